import { once } from 'node:events'
import type { Server } from 'node:http'
import type { AddressInfo, Socket } from 'node:net'
import pLimit from 'p-limit'
import type { Store } from '../../store/store.ts'
import type { Network } from '../../table/routes.ts'
import { refuse } from '../words.ts'
import type { MachineAddress } from './adapters.ts'
import { isLoopback, isWildcard, localhostAddresses, loopback, urlOf } from './addresses.ts'
import { type Relay, relayTo } from './relay.ts'

export type LookUp = () => MachineAddress[] | Promise<MachineAddress[]>

type Addresses = Pick<Network, 'addresses' | 'adapters'>

const openKey = 'networkOpen'

/** The addresses that the server listens on: its own, and the network's while the host keeps it open. */
export class Listeners {
  readonly #publicUrl: () => string | undefined
  readonly #server: Server
  readonly #store: Store
  readonly #lookUp: LookUp
  readonly #host: string | undefined
  readonly #network = new Map<string, Relay>()
  readonly #inTurn = pLimit(1)
  #ipv6: Relay | undefined

  constructor(
    server: Server,
    store: Store,
    lookUp: LookUp,
    { host, publicUrl }: { host?: string; publicUrl: () => string | undefined },
  ) {
    this.#publicUrl = publicUrl
    this.#server = server
    this.#store = store
    this.#lookUp = lookUp
    this.#host = host
  }

  get #bound(): AddressInfo {
    return this.#server.address() as AddressInfo
  }

  /** Starts listening, and gives the address for a browser on this machine. */
  async start(port: number): Promise<{ url: string; port: number }> {
    const host = this.#host ?? loopback
    try {
      await once(this.#server.listen({ port, host }), 'listening')
    } catch (thrown) {
      const { code } = thrown as NodeJS.ErrnoException
      if (code === 'EADDRINUSE') refuse('portBusy', { port: String(port) })
      if (code === 'EACCES' || code === 'ERR_SOCKET_BAD_PORT') refuse('portForbidden', { port: String(port) })
      refuse('badHost', { host })
    }
    return { url: urlOf(await this.#ownName(), this.#bound.port), port: this.#bound.port }
  }

  /** Also catches up with the machine's addresses, which change when a laptop moves. */
  network(): Promise<Network> {
    return this.#change(async () => {
      if (this.#host !== undefined) return this.#fixedNetwork()
      const open = this.#store.preference(openKey) === true
      return { open, fixed: false, ...(await this.#listenOn(open ? await this.#lookUp() : [])) }
    })
  }

  setOpen(open: boolean, asker: Socket): Promise<Network> {
    return this.#change(async () => {
      if (this.#host !== undefined) refuse('networkFixed')
      const heard = await this.#listenOn(open ? await this.#lookUp() : [], asker)
      if (open && heard.addresses.length === 0) refuse('noNetwork')
      this.#store.setPreference(openKey, open)
      return { open, fixed: false, ...heard }
    })
  }

  async close(): Promise<void> {
    await this.#inTurn(() => undefined)
    for (const relay of [this.#ipv6, ...this.#network.values()]) relay?.close()
    this.#server.close()
    this.#server.closeAllConnections()
  }

  async #ownName(): Promise<string> {
    const { address } = this.#bound
    if (address === '::') return 'localhost'
    if (address !== loopback && !isWildcard(address)) return address
    try {
      // Browsers try ::1 first for `localhost`: another program there would be handed the host's link.
      this.#ipv6 = await this.#relay('::1')
    } catch (thrown) {
      if ((thrown as NodeJS.ErrnoException).code === 'EADDRINUSE') return loopback
    }
    return (await localhostAddresses()).includes(loopback) ? 'localhost' : loopback
  }

  async #fixedNetwork(): Promise<Network> {
    const { address, port } = this.#bound
    const open = !isLoopback(address)
    if (isWildcard(address)) return { open, fixed: true, ...this.#described(await this.#lookUp()) }
    return { open, fixed: true, addresses: open ? [urlOf(address, port)] : [] }
  }

  /** Gives those that could be listened on. */
  async #listenOn(wanted: readonly MachineAddress[], spared?: Socket): Promise<Addresses> {
    for (const [address, relay] of this.#network) {
      if (wanted.some((each) => each.address === address)) continue
      relay.close(spared)
      this.#network.delete(address)
    }
    for (const { address } of wanted) {
      const relay = this.#network.get(address) ?? (await this.#relay(address).catch(() => undefined))
      if (relay) this.#network.set(address, relay)
    }
    return this.#described(wanted.filter(({ address }) => this.#network.has(address)))
  }

  #described(found: readonly MachineAddress[]): Addresses {
    const addresses = found.map(({ address }) => urlOf(address, this.#bound.port))
    return found.length > 1 ? { addresses, adapters: found.map(({ name, kind }) => ({ name, kind })) } : { addresses }
  }

  #relay(host: string): Promise<Relay> {
    return relayTo(this.#server, host, this.#bound.port)
  }

  async #change(work: () => Promise<Network>): Promise<Network> {
    const publicUrl = this.#publicUrl()
    return { ...(await this.#inTurn(work)), ...(publicUrl && { publicUrl }) }
  }
}
