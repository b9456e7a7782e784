import { type ReactNode, useEffect, useState } from 'react'
import type { Id } from '../../../engine/state.ts'
import type { Pointed } from '../../../table/protocol.ts'
import { useTable } from '../../core/table.ts'
import { useT } from '../../words.ts'
import { placedAt } from './spots.ts'

const shownMs = 3000

/** Where each seat has just pointed. */
export function Points({ shown }: { shown: Id }): ReactNode {
  const t = useT()
  const { connection, seats } = useTable()
  const [points, setPoints] = useState<Pointed[]>([])
  useEffect(
    () =>
      connection.pointed.subscribe(() => {
        const point = connection.pointed.get()
        if (point?.shown !== shown) return
        setPoints((earlier) => [...earlier.filter(({ seat }) => seat !== point.seat), point])
        setTimeout(() => setPoints((all) => all.filter((each) => each !== point)), shownMs)
      }),
    [connection, shown],
  )
  return points.map((point) => (
    <span key={`${point.seat} ${point.x} ${point.y}`} className="point" style={placedAt(point)}>
      <span className="name">{seats.find(({ id }) => id === point.seat)?.name || t('seat.gm')}</span>
    </span>
  ))
}
