import { type ReactNode, useState } from 'react'
import type { Id } from '../../../engine/state.ts'
import type { SeatView } from '../../../table/protocol.ts'
import { useTable } from '../../core/table.ts'
import { Dialog } from '../../parts/dialog.tsx'
import { Choices } from '../../parts/forms/inputs.tsx'
import { characterName, type EarlierSeat, earlierSeats, useFormerSeats } from './earlier-seats.ts'
import { useT } from './words.ts'

/** Says that two seats are one person. */
export function TakeOver({ seat }: { seat: SeatView }): ReactNode {
  const t = useT()
  const table = useTable()
  const earlier = earlierSeats(seat, table.seats, useFormerSeats() ?? [])
  const [replaces, setReplaces] = useState<Id>()

  function describe(other: EarlierSeat): string {
    const details = [
      ...other.characters.map((who) => characterName(table, who)),
      'pages' in other && t('seats.former', { pages: other.pages }),
      table.online.includes(other.id) && t('ui.online'),
    ].filter(Boolean)
    return `${other.name || t('seats.unnamed')}${details.length > 0 ? ` (${details.join(', ')})` : ''}`
  }

  return (
    <Dialog
      title={t('seats.takeOver.title', { name: seat.name })}
      submit={t('seats.takeOver.submit')}
      disabled={replaces === undefined}
      onSubmit={() => table.send('admit', { seat: seat.id, replaces })}
    >
      <p>{t('seats.takeOver.help', { name: seat.name })}</p>
      <Choices
        label={t('seats.takeOver.which')}
        options={earlier.map((other) => ({ value: other.id, label: describe(other) }))}
        value={replaces}
        onChange={setReplaces}
      />
    </Dialog>
  )
}
