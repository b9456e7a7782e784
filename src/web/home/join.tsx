import { ChevronRight, Eye, UserPlus } from 'lucide-react'
import { type ReactNode, useEffect } from 'react'
import { gameTitle } from '../../games/index.ts'
import type { SeatRequest } from '../../table/protocol.ts'
import { useLoaded } from '../core/browser/loading.ts'
import { keepPlace, placeKey, usePlaces } from '../core/browser/places.ts'
import { go } from '../core/browser/route.ts'
import { useRemembered } from '../core/browser/storage.ts'
import { call } from '../core/network/api.ts'
import { attempt } from '../core/notices.ts'
import { Button } from '../parts/button.tsx'
import { TextInput } from '../parts/forms/inputs.tsx'
import { Cover } from './cover.tsx'
import type { Invited } from './invitation.ts'
import { useT } from './words.ts'

export function Join({ token: invitationToken, invitation, failure }: Invited): ReactNode {
  const t = useT()
  const [name, setName] = useRemembered('name', '')
  const key = invitation && placeKey(invitation.id, 'guest')
  const held = usePlaces()[key ?? '']?.token
  const { value: seated } = useLoaded(held ?? '', async () => held && call('GET seat', held))
  const isSeated = Boolean(seated)
  // The table's page arrives while the player reads this one.
  useEffect(() => void (invitation && import('../table/page.tsx').catch(() => undefined)), [invitation])

  // Whoever scans the code again goes back to their seat.
  useEffect(() => {
    if (isSeated) go(`table/${key}`, { replace: true })
  }, [isSeated, key])

  if (!invitation || !key) return <Cover>{failure && <p role="alert">{t(failure)}</p>}</Cover>

  const sit = (fallback: string, request: Omit<SeatRequest, 'name'>): Promise<boolean> =>
    attempt(async () => {
      const { token } = await call('POST seats', invitationToken, { ...request, name: name.trim() || fallback })
      keepPlace(key, { token, name: invitation.name, game: invitation.game })
      go(`table/${key}`, { replace: true })
    })

  return (
    <Cover game={invitation.game}>
      <section className="stack">
        <h2>{invitation.name}</h2>
        <p className="hint">{t('ui.join.welcome', { game: gameTitle(invitation.game) })}</p>
        <TextInput label={t('ui.join.name')} maxLength={80} value={name} onChange={setName} />
        {invitation.characters.length > 0 && <h3>{t('ui.join.pick')}</h3>}
        <ul className="tiles">
          {invitation.characters.map(({ id, name, taken }) => (
            <li key={id}>
              <Button className="tile" onClick={() => sit(name, { role: 'player', character: id })}>
                <span>
                  <strong>{name}</strong>
                  {taken && <small>{t('ui.join.taken')}</small>}
                </span>
                <ChevronRight aria-hidden />
              </Button>
            </li>
          ))}
        </ul>
        <p className="hint">{t('ui.join.unlisted')}</p>
        <div className="row">
          <Button icon={UserPlus} onClick={() => sit(t('ui.role.player'), { role: 'player' })}>
            {t('ui.join.without')}
          </Button>
          <Button look="quiet" icon={Eye} onClick={() => sit(t('ui.role.spectator'), { role: 'spectator' })}>
            {t('ui.join.watch')}
          </Button>
        </div>
        <a href="#/seat">{t('ui.join.return')}</a>
      </section>
    </Cover>
  )
}
