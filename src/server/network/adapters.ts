import { createSocket } from 'node:dgram'
import { once } from 'node:events'
import { networkInterfaces } from 'node:os'
import type { Adapter } from '../../table/routes.ts'

export interface MachineAddress extends Adapter {
  address: string
}

const vpn = /^(u?tun|tap|wg|ppp|ipsec|zt|cscotun|gpd)|vpn|wireguard|tailscale|zerotier|nordlynx|hamachi|warp|mullvad/i
const virtual = /^(docker|br-|veth|virbr|vmnet|vboxnet|bridge1\d\d|lx[cd]br)|wsl|virtualbox|vmware|hyper-v/i

/** Reserved for documentation (RFC 5737), so only the default route leads there. */
const nowhere = '198.51.100.1'

/** The address from which this machine would reach another. Connecting a UDP socket picks a route, and sends nothing. */
export async function sourceAddress(destination: string, port: number): Promise<string | undefined> {
  const socket = createSocket('udp4')
  try {
    socket.connect(port, destination)
    await once(socket, 'connect')
    return socket.address().address
  } catch {
    return undefined
  } finally {
    socket.close()
  }
}

/** The likeliest to reach a phone comes first: that of the default route, unless a VPN has taken it. */
export function ranked(found: readonly { name: string; address: string }[], routed?: string): MachineAddress[] {
  const kindOf = (name: string, address: string): Adapter['kind'] =>
    vpn.test(name) ? 'vpn' : virtual.test(name) && address !== routed ? 'virtual' : 'local'
  const rank = ({ kind, address }: MachineAddress): number => (kind === 'local' ? 0 : 2) + (address === routed ? 0 : 1)
  return found
    .map(({ name, address }) => ({ name, address, kind: kindOf(name, address) }))
    .sort((a, b) => rank(a) - rank(b))
}

/** The IPv4 addresses at which other devices may reach this machine. */
export async function machineAddresses(): Promise<MachineAddress[]> {
  const found = Object.entries(networkInterfaces()).flatMap(([name, addresses = []]) =>
    addresses
      .filter(({ family, internal }) => family === 'IPv4' && !internal)
      .map(({ address }) => ({ name, address })),
  )
  return ranked(found, found.length > 1 ? await sourceAddress(nowhere, 9) : undefined)
}
