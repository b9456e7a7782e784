import type { ReactNode } from 'react'
import type { Label } from '../../../../engine/words/label.ts'
import { useRemembered } from '../../../core/browser/storage.ts'
import { MoreWords } from '../../../core/more-words.tsx'
import { useTable } from '../../../core/table.ts'
import { Button } from '../../../parts/button.tsx'
import { useOpen } from '../../../parts/dialog.tsx'
import { onDemand } from '../../../parts/on-demand.ts'
import { Invite } from '../../dialogs.ts'
import { useT, word, words } from '../words.ts'
import { useWatchedDistance } from './use-distance.ts'

const DiscordChannel = onDemand('DiscordChannel', () => import('./discord-channel.tsx'))

interface BannerProps {
  of: 'tunnel' | 'discord'
  label: Label
  since: number
  /** Where it is mended. */
  dialog: ReactNode
}

function Banner({ of, label, since, dialog }: BannerProps): ReactNode {
  const t = useT()
  const open = useOpen()
  const [dismissed, dismiss] = useRemembered(`trouble.${of}.${useTable().place}`, 0)
  if (dismissed === since) return null
  return (
    <section className="decision brief">
      <p>{t(label)}</p>
      <Button look="quiet" onClick={() => dismiss(since)}>
        {t('trouble.dismiss')}
      </Button>
      <Button onClick={() => open(dialog)}>{t('trouble.see')}</Button>
    </section>
  )
}

/** Tells the GM, wherever they are, that the tunnel or the Discord channel has failed. */
export function Troubles(): ReactNode {
  const distance = useWatchedDistance()
  const [tunnel, discord] = [distance?.tunnel.trouble, distance?.discord.trouble]
  const hasOtherAddress = distance?.tunnel.state === 'off' && distance.url !== undefined
  // A missing program is said at once, to whoever pressed the button.
  const isTunnelDown = tunnel && tunnel.cause !== 'missing' && !hasOtherAddress
  if (!isTunnelDown && !discord) return null
  return (
    <MoreWords words={words}>
      {isTunnelDown && (
        <Banner of="tunnel" label={word(`tunnel.${tunnel.cause}`)} since={tunnel.since} dialog={<Invite />} />
      )}
      {discord && (
        <Banner
          of="discord"
          label={word(`discord.${discord.cause}`)}
          since={discord.since}
          dialog={<DiscordChannel />}
        />
      )}
    </MoreWords>
  )
}
