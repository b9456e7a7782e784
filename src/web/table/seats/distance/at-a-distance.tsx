import { Copy, Globe, Link, MessagesSquare } from 'lucide-react'
import type { ReactNode } from 'react'
import type { Distance } from '../../../../table/distance.ts'
import { copy } from '../../../core/browser/clipboard.ts'
import { useHostToken } from '../../../core/browser/places.ts'
import { call } from '../../../core/network/api.ts'
import { Button } from '../../../parts/button.tsx'
import { Dialog, useOpen } from '../../../parts/dialog.tsx'
import { Problem } from '../../../parts/problem.tsx'
import { type Invitation, InvitationLink } from '../invitation-link.tsx'
import { useT, word } from '../words.ts'
import { DiscordChannel } from './discord-channel.tsx'
import { OwnAddress } from './own-address.tsx'
import { useChange } from './use-distance.ts'

const downloads = 'https://developers.cloudflare.com/cloudflare-one/connections/connect-networks/downloads/'
const installers = { windows: 'winget install --id Cloudflare.cloudflared', mac: 'brew install cloudflared', linux: '' }

function HowToInstall({ system }: Pick<Distance, 'system'>): ReactNode {
  const t = useT()
  const command = installers[system]
  return (
    <div className="panel stack" role="alert">
      <p>
        {t('tunnel.missing')} {t('tunnel.install', { system })}
      </p>
      <p>
        <a href={downloads} target="_blank" rel="noreferrer">
          {t('tunnel.downloads')}
        </a>
      </p>
      {command && (
        <p className="row hint">
          {t('tunnel.install.command')} <code>{command}</code>
          <Button small look="quiet" icon={Copy} label={t('tunnel.install.copy')} onClick={() => copy(command)} />
        </p>
      )}
    </div>
  )
}

function TunnelTrouble({ tunnel: { trouble, detail }, system }: Distance): ReactNode {
  const t = useT()
  if (!trouble) return null
  if (trouble.cause === 'missing') return <HowToInstall system={system} />
  return (
    <div>
      <Problem label={word(`tunnel.${trouble.cause}`)} />
      {detail && (
        <details className="hint">
          <summary>{t('tunnel.detail')}</summary>
          <samp className="program-output">{detail}</samp>
        </details>
      )}
    </div>
  )
}

/** An address cannot be had back, so one tap is not enough to drop it. */
function CloseTunnel({ onClose }: { onClose(): Promise<boolean> }): ReactNode {
  const t = useT()
  return (
    <Dialog title={t('tunnel.close')} submit={t('tunnel.close')} onSubmit={onClose}>
      <p>{t('tunnel.close.help')}</p>
    </Dialog>
  )
}

/** For the players who are elsewhere. */
export function AtADistance({ distance, invitation }: { distance: Distance; invitation: Invitation }): ReactNode {
  const t = useT()
  const open = useOpen()
  const [host] = useHostToken()
  const [change, refusal] = useChange()
  const { url, own, fixed, tunnel, discord } = distance
  const isOff = tunnel.state === 'off'
  const toggle = (token: string): Promise<boolean> => change(() => call('PUT tunnel', token, { open: isOff }))
  const button = host && !(isOff && url) && (
    <Button
      look={isOff ? 'primary' : 'quiet'}
      icon={Globe}
      onClick={() => (tunnel.state === 'on' ? open(<CloseTunnel onClose={() => toggle(host)} />) : toggle(host))}
    >
      {t(isOff ? 'tunnel.open' : 'tunnel.close')}
    </Button>
  )
  return (
    <>
      <Problem label={refusal} />
      {/* A host who has turned to an address of their own no longer needs the tunnel. */}
      {!(isOff && url) && <TunnelTrouble {...distance} />}
      {url ? (
        <InvitationLink address={url} invitation={invitation} button={button}>
          <p>{t('invite.public')}</p>
          {tunnel.state === 'on' && <p className="hint">{t('tunnel.on')}</p>}
        </InvitationLink>
      ) : host ? (
        <>
          <p>{t('tunnel.help')}</p>
          <p className="hint">{t('tunnel.exposes')}</p>
          {tunnel.state === 'starting' && <p role="status">{t('tunnel.starting')}</p>}
          <div className="row">{button}</div>
        </>
      ) : (
        <p>{t('tunnel.hostOnly')}</p>
      )}
      <div className="row">
        {host && !fixed && isOff && (
          <Button small look="quiet" icon={Link} onClick={() => open(<OwnAddress host={host} />)}>
            {t(own ? 'address.change' : 'address.use')}
          </Button>
        )}
        <Button small look="quiet" icon={MessagesSquare} onClick={() => open(<DiscordChannel />)}>
          {t(discord.language && discord.allowed ? 'discord.open.linked' : 'discord.open')}
        </Button>
      </div>
    </>
  )
}
