import './seats.css'
import { type ReactNode, useState } from 'react'
import { useLoaded } from '../../core/browser/loading.ts'
import { recall, remember } from '../../core/browser/storage.ts'
import { withWords } from '../../core/more-words.tsx'
import { call } from '../../core/network/api.ts'
import { attempt } from '../../core/notices.ts'
import { useTable } from '../../core/table.ts'
import { Dialog } from '../../parts/dialog.tsx'
import { Choices } from '../../parts/forms/inputs.tsx'
import { Problem } from '../../parts/problem.tsx'
import { AtHome } from './at-home.tsx'
import { AtADistance } from './distance/at-a-distance.tsx'
import { loadDistance, useDistance } from './distance/use-distance.ts'
import { Guests } from './guests.tsx'
import { useT, words } from './words.ts'

const ways = ['home', 'distance'] as const

/** The server keeps only a token's hash, so this browser keeps the token, to show the same code again. */
async function invitationFor(place: string, gm: string): Promise<string> {
  const kept = recall<string>(`invitation.${place}`)
  if (kept && (await call('GET invitation', kept).catch(() => undefined))) return kept
  const { token } = await call('POST invitations', gm)
  remember(`invitation.${place}`, token)
  return token
}

function InviteDialog(): ReactNode {
  const t = useT()
  const { place, token } = useTable()
  const distance = useDistance()
  const [changes, setChanges] = useState(0)
  const [way, setWay] = useState<(typeof ways)[number]>()
  const { value, failure } = useLoaded(String(changes), () =>
    Promise.all([invitationFor(place, token), call('GET network', token), loadDistance(token)]),
  )
  async function change(work: () => Promise<unknown>): Promise<void> {
    if (await attempt(work)) setChanges(changes + 1)
  }
  if (!value || !distance)
    return (
      <Dialog title={t('ui.invite')}>
        <Problem label={failure} />
      </Dialog>
    )

  const [invited, network] = value
  const { url, tunnel } = distance
  // Settled once, so that stopping the tunnel does not turn the page.
  if (!way) setWay(url || tunnel.state !== 'off' || tunnel.trouble ? 'distance' : 'home')
  const invitation = { token: invited, renew: () => change(() => call('DELETE invitations', token)) }
  return (
    <Dialog wide title={t('ui.invite')}>
      <Choices
        unlabelled
        label={t('invite.where')}
        options={ways.map((each) => ({ value: each, label: t(`invite.${each}`) }))}
        value={way}
        onChange={setWay}
      />
      {way === 'distance' ? (
        <AtADistance distance={distance} invitation={invitation} />
      ) : (
        <AtHome
          network={network}
          invitation={invitation}
          setOpen={(host, open) => change(() => call('PUT network', host, { open }))}
        />
      )}
      <Guests />
    </Dialog>
  )
}

export const Invite = withWords(InviteDialog, words)
