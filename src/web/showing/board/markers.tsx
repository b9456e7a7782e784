import { EyeOff, MapPin } from 'lucide-react'
import { type KeyboardEvent, type PointerEvent, type ReactNode, useRef, useState } from 'react'
import { own } from '../../../engine/data.ts'
import type { Id } from '../../../engine/state.ts'
import type { Marker, Spot } from '../../../table/showing/shown.ts'
import { isHidden } from '../../core/people.ts'
import { type TableClient, useTable } from '../../core/table.ts'
import { classes } from '../../core/text.ts'
import { initialOf } from '../../parts/portrait.tsx'
import { usePicture } from '../use-picture.ts'
import { useWords } from '../words.ts'
import { placedAt, spotAt, within } from './spots.ts'

export function markerName(table: TableClient, { who, label }: Pick<Marker, 'who' | 'label'>): string {
  return label ?? table.nameOf(who)
}

function isUnseen(table: TableClient, { who, hidden }: Marker): boolean {
  return table.isGm && (hidden || (who !== undefined && isHidden(table, who)))
}

function classOf(table: TableClient, marker: Marker): string {
  const seen = table.characterView(marker.who)
  const isOut = seen && table.screens.isOut(seen.look)
  return classes('marker', seen?.role ?? 'label', isOut && 'out', isUnseen(table, marker) && 'concealed')
}

function Face({ marker }: { marker: Marker }): ReactNode {
  const table = useTable()
  const portrait = usePicture(table.view[`portrait:${marker.who}`])
  const name = markerName(table, marker)
  return (
    <>
      <span className="disc" aria-hidden>
        {portrait ? <img src={portrait} alt="" /> : marker.who ? initialOf(name) : <MapPin />}
      </span>
      <span className="name">
        {isUnseen(table, marker) && <EyeOff aria-hidden />} {name}
      </span>
    </>
  )
}

export function FixedMarker({ marker }: { marker: Marker }): ReactNode {
  return (
    <span className={classOf(useTable(), marker)} style={placedAt(marker)}>
      <Face marker={marker} />
    </span>
  )
}

const arrows: Record<string, Spot> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
}
/** In pixels: a hand that only taps moves a little too. */
const leastDrag = 4

interface MovableProps {
  shown: Id
  marker: Marker
  isSelected: boolean
  onSelect(): void
}

/** The GM's. The others see it move once it is let go. */
export function MovableMarker({ shown, marker, isSelected, onSelect }: MovableProps): ReactNode {
  const t = useWords()
  const table = useTable()
  const [moved, setMoved] = useState<Spot>()
  const grip = useRef<{ clientX: number; clientY: number; from: Spot }>(undefined)
  const name = markerName(table, marker)

  function grab({ currentTarget, pointerId, clientX, clientY }: PointerEvent): void {
    currentTarget.setPointerCapture(pointerId)
    grip.current = { clientX, clientY, from: moved ?? marker }
    onSelect()
  }

  function drag({ currentTarget: { parentElement: picture }, clientX, clientY }: PointerEvent): void {
    const start = grip.current
    if (!start || !picture) return
    if (!moved && Math.hypot(clientX - start.clientX, clientY - start.clientY) < leastDrag) return
    const [from, to] = [spotAt(picture, start), spotAt(picture, { clientX, clientY })]
    setMoved(within({ x: start.from.x + to.x - from.x, y: start.from.y + to.y - from.y }))
  }

  function step(event: KeyboardEvent): void {
    const arrow = own(arrows, event.key)
    if (!arrow) return
    event.preventDefault()
    const [{ x, y }, length] = [moved ?? marker, event.shiftKey ? 0.05 : 0.01]
    setMoved(within({ x: x + arrow.x * length, y: y + arrow.y * length }))
  }

  async function drop(): Promise<void> {
    grip.current = undefined
    if (!moved) return
    await table.send('editMarker', { shown, id: marker.id, to: moved })
    setMoved((latest) => (latest === moved ? undefined : latest))
  }

  return (
    <button
      type="button"
      className={classes(classOf(table, marker), moved && 'moving')}
      style={placedAt(moved ?? marker)}
      aria-label={isUnseen(table, marker) ? t('showing.marker.unseen', { name }) : name}
      aria-description={t('showing.marker.keys')}
      aria-pressed={isSelected}
      onFocus={onSelect}
      onPointerDown={grab}
      onPointerMove={drag}
      onLostPointerCapture={drop}
      onKeyDown={step}
      onKeyUp={drop}
    >
      <Face marker={marker} />
    </button>
  )
}
