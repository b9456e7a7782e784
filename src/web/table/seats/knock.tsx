import type { ReactNode } from 'react'
import type { FormerSeat } from '../../../table/campaign/seats/former-seats.ts'
import type { SeatView } from '../../../table/protocol.ts'
import { useTable } from '../../core/table.ts'
import { Button } from '../../parts/button.tsx'
import { useOpen } from '../../parts/dialog.tsx'
import { characterName, doubtAbout, earlierSeats, likeliest, useFormerSeats } from './earlier-seats.ts'
import { knockNumber } from './knock-number.ts'
import { TakeOver } from './take-over.tsx'
import { Worded } from './worded.tsx'
import { useT } from './words.ts'

/** Someone who asks for a seat, in the GM's banner and in Invite alike. */
export function Knock({ seat, former }: { seat: SeatView; former: FormerSeat[] }): ReactNode {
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
  const asked = character ? 'ui.knock.as' : seat.role === 'player' ? 'ui.knock.player' : 'ui.knock.spectator'
  return (
    <div className="knock">
      <p>{t(asked, { name: seat.name, character })}</p>
      {likely && (
        <small>
          {t('seats.same.help', { name: likely.name })} {t('seats.same.number', { number: knockNumber(seat.id) })}
        </small>
      )}
      {likely && doubt && <small className="toned dire">{t(`seats.same.${doubt}`, { name: likely.name })}</small>}
      {holder && (
        <small>{t(holder === likely ? 'seats.takenOtherwise' : 'ui.knock.taken', { name: holder.name })}</small>
      )}
      <div className="row">
        {likely && (
          <Button look={doubt ? undefined : 'primary'} onClick={admit(likely.id)}>
            {t('seats.same', { name: likely.name })}
          </Button>
        )}
        <Button look={likely ? undefined : 'primary'} onClick={admit()}>
          {t(likely ? 'seats.admitAsNew' : 'ui.knock.admit')}
        </Button>
        {earlier.some((other) => other !== likely) && (
          <Button
            look="quiet"
            onClick={() =>
              open(
                <Worded>
                  <TakeOver seat={seat} />
                </Worded>,
              )
            }
          >
            {t('seats.takeOver')}
          </Button>
        )}
        <Button look="quiet" onClick={() => table.send('revoke', { seat: seat.id })}>
          {t('ui.knock.refuse')}
        </Button>
      </div>
    </div>
  )
}

export function KnockBanners(): ReactNode {
  const waiting = useTable().seats.filter(({ admitted }) => !admitted)
  const former = useFormerSeats()
  return (
    <Worded>
      {former &&
        waiting.map((seat) => (
          <section key={seat.id} className="decision brief">
            <Knock seat={seat} former={former} />
          </section>
        ))}
    </Worded>
  )
}
