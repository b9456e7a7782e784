import { once } from 'node:events'
import type { Server } from 'node:http'
import { type AddressInfo, createServer, type Socket } from 'node:net'
import type { Store } from '../../store/store.ts'
import type { Network } from '../../table/routes.ts'
import { refuse } from '../words.ts'
import { isLoopback, isWildcard, localhostAddresses, urlOf } from './addresses.ts'

interface Relay {
  /** Drops its connections too, but for one that still awaits its answer. */
  close(spared?: Socket): void
}

const loopback = '127.0.0.1'
const openKey = 'networkOpen'

/** The addresses that the server listens on: its own, and the network's while the host keeps it open. */
export class Listeners {
  readonly publicUrl: string | undefined
  readonly #server: Server
  readonly #store: Store
  readonly #lookUp: () => string[]
  readonly #host: string | undefined
  readonly #network = new Map<string, Relay>()
  #ipv6: Relay | undefined
  #turn: Promise<unknown> = Promise.resolve()

  constructor(
    server: Server,
    store: Store,
    lookUp: () => string[],
    { host, publicUrl }: { host?: string; publicUrl?: string },
  ) {
    this.publicUrl = publicUrl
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
    return this.#inTurn(async () => {
      if (this.#host !== undefined) return this.#fixedNetwork()
      const open = this.#store.preference(openKey) === true
      return { open, fixed: false, addresses: await this.#listenOn(open ? this.#lookUp() : []) }
    })
  }

  setOpen(open: boolean, asker: Socket): Promise<Network> {
    return this.#inTurn(async () => {
      if (this.#host !== undefined) refuse('networkFixed')
      const addresses = await this.#listenOn(open ? this.#lookUp() : [], asker)
      if (open && addresses.length === 0) refuse('noNetwork')
      this.#store.setPreference(openKey, open)
      return { open, fixed: false, addresses }
    })
  }

  async close(): Promise<void> {
    await this.#turn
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

  #fixedNetwork(): Network {
    const { address, port } = this.#bound
    const reachable = isWildcard(address) ? this.#lookUp() : isLoopback(address) ? [] : [address]
    return { open: !isLoopback(address), fixed: true, addresses: reachable.map((own) => urlOf(own, port)) }
  }

  /** Gives the addresses that could be listened on. */
  async #listenOn(wanted: readonly string[], spared?: Socket): Promise<string[]> {
    for (const [address, relay] of this.#network) {
      if (wanted.includes(address)) continue
      relay.close(spared)
      this.#network.delete(address)
    }
    for (const address of wanted) {
      const relay = this.#network.get(address) ?? (await this.#relay(address).catch(() => undefined))
      if (relay) this.#network.set(address, relay)
    }
    return [...this.#network.keys()].map((address) => urlOf(address, this.#bound.port))
  }

  /** Listens on one more address, and hands its connections to the same HTTP server. */
  async #relay(host: string): Promise<Relay> {
    const sockets = new Set<Socket>()
    const listener = createServer({ allowHalfOpen: true, noDelay: true }, (socket) => {
      sockets.add(socket.once('close', () => sockets.delete(socket)))
      this.#server.emit('connection', socket)
    })
    await once(listener.listen({ port: this.#bound.port, host }), 'listening')
    return {
      close(spared) {
        listener.close()
        for (const socket of sockets) if (socket !== spared) socket.destroy()
      },
    }
  }

  #inTurn(work: () => Promise<Network>): Promise<Network> {
    const { publicUrl } = this
    const result = this.#turn.then(work).then((network) => ({ ...network, ...(publicUrl && { publicUrl }) }))
    this.#turn = result.catch(() => undefined)
    return result
  }
}
