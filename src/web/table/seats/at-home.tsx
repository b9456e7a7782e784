import { Wifi } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import type { Network } from '../../../table/routes.ts'
import { useHostToken } from '../../core/browser/places.ts'
import { Button } from '../../parts/button.tsx'
import { Select } from '../../parts/forms/inputs.tsx'
import { type Invitation, InvitationLink } from './invitation-link.tsx'
import { useT } from './words.ts'

function reachOf(address: string, network: Network): 'computer' | 'network' | 'anyone' {
  if (/^(localhost|127\.[\d.]+|\[::1\])$/.test(new URL(address).hostname)) return 'computer'
  return network.addresses.includes(address) ? 'network' : 'anyone'
}

/** This page's own address comes first if another device could use it too. */
function addressesOf(network: Network): [string, ...string[]] {
  const here = new URL('.', location.href).href
  const [first, ...others] = network.addresses
  if (first && (reachOf(here, network) === 'computer' || here === network.publicUrl)) return [first, ...others]
  return [here, ...network.addresses.filter((address) => address !== here)]
}

interface AtHomeProps {
  network: Network
  invitation: Invitation
  setOpen(host: string, open: boolean): Promise<void>
}

/** For the players who are in the room. */
export function AtHome({ network, invitation, setOpen }: AtHomeProps): ReactNode {
  const t = useT()
  const [host] = useHostToken()
  const [chosen, setChosen] = useState<string>()
  const addresses = addressesOf(network)
  const address = addresses.find((each) => each === chosen) ?? addresses[0]
  const options = addresses.map((value) => {
    const adapter = network.adapters?.[network.addresses.indexOf(value)]
    const { host, hostname } = new URL(value)
    return { value, label: adapter ? t('invite.adapter', { ...adapter, address: hostname }) : host }
  })
  const button = host && !network.fixed && (
    <Button look={network.open ? 'quiet' : 'primary'} icon={Wifi} onClick={() => setOpen(host, !network.open)}>
      {t(network.open ? 'ui.invite.close' : 'ui.invite.open')}
    </Button>
  )
  return (
    <InvitationLink address={address} invitation={invitation} button={button}>
      <p>{t(`ui.invite.reach.${reachOf(address, network)}`)}</p>
      {options.length > 1 && (
        <Select label={t('invite.adapters')} options={options} value={address} onChange={setChosen} />
      )}
    </InvitationLink>
  )
}
