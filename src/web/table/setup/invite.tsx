import { Copy, Wifi } from 'lucide-react'
import { toDataURL } from 'qrcode'
import { type ReactNode, useState } from 'react'
import type { Network } from '../../../table/routes.ts'
import { call } from '../../core/api.ts'
import { copy } from '../../core/browser/clipboard.ts'
import { useLoaded } from '../../core/browser/loading.ts'
import { useHostToken } from '../../core/browser/places.ts'
import { recall, remember } from '../../core/browser/storage.ts'
import { attempt } from '../../core/notices.ts'
import { useTable } from '../../core/table.ts'
import { Button } from '../../parts/button.tsx'
import { Dialog } from '../../parts/dialog.tsx'
import { Choices } from '../../parts/forms/inputs.tsx'
import { Guests } from './guests.tsx'
import { Worded } from './worded.tsx'
import { useT } from './words.ts'

/** The server keeps only a token's hash, so this browser keeps the token, to show the same code again. */
async function invitationFor(place: string, gm: string): Promise<string> {
  const kept = recall<string>(`invitation.${place}`)
  if (kept && (await call('GET invitation', kept).catch(() => undefined))) return kept
  const { token } = await call('POST invitations', gm)
  remember(`invitation.${place}`, token)
  return token
}

function reachOf(address: string, network: Network): 'computer' | 'network' | 'anyone' {
  if (/^(localhost|127\.[\d.]+|\[::1\])$/.test(new URL(address).hostname)) return 'computer'
  return network.addresses.includes(address) ? 'network' : 'anyone'
}

function Code({ link }: { link: string }): ReactNode {
  const t = useT()
  const { value: image } = useLoaded(link, () => toDataURL(link, { margin: 2, scale: 6 }))
  return <img className="qr" src={image} alt={t('ui.invite.code')} width="220" height="220" />
}

function Invitation(): ReactNode {
  const t = useT()
  const { place, token } = useTable()
  const [host] = useHostToken()
  const [changes, setChanges] = useState(0)
  const [chosen, setChosen] = useState<string>()
  const { value, failure } = useLoaded(String(changes), () =>
    Promise.all([invitationFor(place, token), call('GET network', token)]),
  )
  const change = (work: () => Promise<unknown>) => async (): Promise<void> => {
    if (await attempt(work)) setChanges(changes + 1)
  }
  if (!value) return <Dialog title={t('ui.invite')}>{failure && <p role="alert">{t(failure)}</p>}</Dialog>

  const [invitation, network] = value
  const here = new URL('.', location.href).href
  const nearby = reachOf(here, network) === 'computer' ? [...network.addresses, here] : [here, ...network.addresses]
  const addresses = [...new Set(network.publicUrl ? [network.publicUrl, ...nearby] : nearby)]
  const address = addresses.find((each) => each === chosen) ?? addresses[0] ?? here
  const link = `${address}#/join/${invitation}`
  return (
    <Dialog wide title={t('ui.invite')}>
      <div className="invite">
        <Code link={link} />
        <div className="stack">
          {addresses.length > 1 && (
            <Choices
              label={t('ui.invite.address')}
              options={addresses.map((value) => ({ value, label: new URL(value).host }))}
              value={address}
              onChange={setChosen}
            />
          )}
          <p>{t(address === network.publicUrl ? 'invite.public' : `ui.invite.reach.${reachOf(address, network)}`)}</p>
          <input readOnly aria-label={t('ui.invite.link')} value={link} onFocus={({ target }) => target.select()} />
          <div className="row">
            <Button icon={Copy} onClick={() => copy(link)}>
              {t('ui.invite.copy')}
            </Button>
            {host && !network.fixed && (
              <Button
                look={network.open || network.publicUrl ? 'quiet' : 'primary'}
                icon={Wifi}
                onClick={change(() => call('PUT network', host, { open: !network.open }))}
              >
                {t(network.open ? 'ui.invite.close' : 'ui.invite.open')}
              </Button>
            )}
            <Button look="quiet" onClick={change(() => call('DELETE invitations', token))}>
              {t('ui.invite.renew')}
            </Button>
          </div>
        </div>
      </div>
      <Guests />
    </Dialog>
  )
}

export function Invite(): ReactNode {
  return (
    <Worded>
      <Invitation />
    </Worded>
  )
}
