import './seats.css'
import type { ReactNode } from 'react'
import type { FormerSeat } from '../../../table/campaign/seats/former-seats.ts'
import type { SeatView } from '../../../table/protocol.ts'
import { MoreWords } from '../../core/more-words.tsx'
import { useTable } from '../../core/table.ts'
import { Button } from '../../parts/button.tsx'
import { useOpen } from '../../parts/dialog.tsx'
import { characterName, doubtAbout, earlierSeats, likeliest, useFormerSeats } from './earlier-seats.ts'
import { requestNumber } from './request-number.ts'
import { TakeOver } from './take-over.tsx'
import { useT, words } from './words.ts'

/** Someone who asks for a seat, in the GM's banner and in Invite alike. */
export function Newcomer({ seat, former }: { seat: SeatView; former: FormerSeat[] }): ReactNode {
  const t = useT()
  const table = useTable()
  const open = useOpen()
  const [wanted] = seat.characters
  const character = characterName(table, wanted)
  const holder = wanted === undefined ? undefined : table.holder(wanted)
  const earlier = earlierSeats(seat, table.seats, former)
  const likely = likeliest(seat, earlier)
  const doubt = doubtAbout(seat, earlier, table)
  const admit = (replaces?: string) => () => table.send('admit', { seat: seat.id, replaces })
  const asked = character
    ? 'seats.request.as'
    : seat.role === 'player'
      ? 'seats.request.player'
      : 'seats.request.spectator'
  return (
    <div className="knock">
      <p>{t(asked, { name: seat.name, character })}</p>
      {likely && (
        <small>
          {t('seats.same.help', { name: likely.name })} {t('seats.same.number', { number: requestNumber(seat.id) })}
        </small>
      )}
      {likely && doubt && <small className="toned dire">{t(`seats.same.${doubt}`, { name: likely.name })}</small>}
      {holder && (
        <small>{t(holder === likely ? 'seats.takenOtherwise' : 'seats.request.taken', { name: holder.name })}</small>
      )}
      <div className="row">
        {likely && (
          <Button look={doubt ? undefined : 'primary'} onClick={admit(likely.id)}>
            {t('seats.same', { name: likely.name })}
          </Button>
        )}
        <Button look={likely ? undefined : 'primary'} onClick={admit()}>
          {t(likely ? 'seats.admitAsNew' : 'seats.request.admit')}
        </Button>
        {earlier.some((other) => other !== likely) && (
          <Button look="quiet" onClick={() => open(<TakeOver seat={seat} />)}>
            {t('seats.takeOver')}
          </Button>
        )}
        <Button look="quiet" onClick={() => table.send('revoke', { seat: seat.id })}>
          {t('seats.request.refuse')}
        </Button>
      </div>
    </div>
  )
}

export function NewcomerBanners(): ReactNode {
  const waiting = useTable().seats.filter(({ admitted }) => !admitted)
  const former = useFormerSeats()
  return (
    <MoreWords words={words}>
      {former &&
        waiting.map((seat) => (
          <section key={seat.id} className="decision brief">
            <Newcomer seat={seat} former={former} />
          </section>
        ))}
    </MoreWords>
  )
}
