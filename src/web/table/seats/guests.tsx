import { Combine, UserX } from 'lucide-react'
import type { ReactNode } from 'react'
import { entitiesOfKind } from '../../../engine/entities.ts'
import { inParty } from '../../../engine/rules/roles.ts'
import type { SeatView } from '../../../table/protocol.ts'
import { useWanted } from '../../core/network/use-wanted.ts'
import { useTable } from '../../core/table.ts'
import { Button } from '../../parts/button.tsx'
import { Dialog, useOpen } from '../../parts/dialog.tsx'
import { Several } from '../../parts/forms/inputs.tsx'
import { Block, Chip } from '../../parts/layout.tsx'
import { earlierSeats, useFormerSeats } from './earlier-seats.ts'
import { Newcomer } from './newcomer.tsx'
import { TakeOver } from './take-over.tsx'
import { useT } from './words.ts'

function Revoke({ seat: { id, name } }: { seat: SeatView }): ReactNode {
  const t = useT()
  const { send } = useTable()
  return (
    <Dialog
      title={t('ui.invite.revoke', { name })}
      submit={t('seats.revoke')}
      onSubmit={() => send('revoke', { seat: id })}
    >
      <p>{t('seats.revoke.help', { name })}</p>
    </Dialog>
  )
}

function Characters({ seat }: { seat: SeatView }): ReactNode {
  const t = useT()
  const { roster, entities, holder, send } = useTable()
  useWanted('awayHead:')
  const isHeld = (id: string): boolean => seat.characters.includes(id)
  const away = entitiesOfKind(entities, 'awayHead')
    .filter(({ why, id }) => why === 'absent' || isHeld(id))
    .map(({ why, ...character }) => ({ ...character, name: `${character.name} (${t(`ui.away.${why}`)})` }))
  const options = [...roster, ...away]
    .filter((each) => inParty(each) || isHeld(each.id))
    .map(({ id, name }) => {
      const other = isHeld(id) ? undefined : holder(id)
      return { value: id, label: other ? t('seats.heldBy', { character: name, name: other.name }) : name }
    })
  return (
    <Several
      unlabelled
      label={t('ui.invite.plays', { name: seat.name })}
      options={options}
      value={seat.characters}
      onChange={(characters) => void send('admit', { seat: seat.id, characters })}
    />
  )
}

function Guest({ seat, mayTakeOver }: { seat: SeatView; mayTakeOver: boolean }): ReactNode {
  const t = useT()
  const open = useOpen()
  const isOnline = useTable().online.includes(seat.id)
  const { name } = seat
  return (
    <li>
      <strong>{name}</strong>
      <Chip tone={isOnline ? 'good' : 'plain'}>{t(isOnline ? 'ui.online' : 'ui.away')}</Chip>
      {seat.role === 'spectator' && <small>{t('ui.role.spectator')}</small>}
      {mayTakeOver && (
        <Button
          look="quiet"
          icon={Combine}
          label={t('seats.takeOver.title', { name })}
          onClick={() => open(<TakeOver seat={seat} />)}
        />
      )}
      <Button
        look="quiet"
        icon={UserX}
        label={t('ui.invite.revoke', { name })}
        onClick={() => open(<Revoke seat={seat} />)}
      />
      {seat.role === 'player' && <Characters seat={seat} />}
    </li>
  )
}

export function Guests(): ReactNode {
  const t = useT()
  const { seats } = useTable()
  const former = useFormerSeats()
  if (!former) return null
  const guests = seats.filter(({ role }) => role !== 'gm').sort((a, b) => Number(a.admitted) - Number(b.admitted))
  const withPages = former.filter(({ pages }) => pages > 0).map(({ name }) => name || t('seats.unnamed'))
  return (
    <Block title={t('ui.invite.seats')}>
      {guests.length === 0 && <p className="hint">{t('ui.invite.nobody')}</p>}
      <ul className="lines guests">
        {guests.map((seat) =>
          seat.admitted ? (
            <Guest key={seat.id} seat={seat} mayTakeOver={earlierSeats(seat, seats, former).length > 0} />
          ) : (
            <li key={seat.id}>
              <Newcomer seat={seat} former={former} />
            </li>
          ),
        )}
      </ul>
      {withPages.length > 0 && <p className="hint">{t('seats.orphaned', { names: withPages.join(', ') })}</p>}
    </Block>
  )
}
