import { once } from 'node:events'
import { resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import fastify from 'fastify'
import { Refusal } from '../engine/words/label.ts'
import { loadGame } from '../games/index.ts'
import { isDamage } from '../store/database/faults.ts'
import { explained } from '../store/database/open.ts'
import { defaultFolder } from '../store/folder.ts'
import { Store } from '../store/store.ts'
import { liveSurroundings } from '../table/campaign/create.ts'
import { gmSeat } from '../table/campaign/seats/seats.ts'
import type { Surroundings } from '../table/journal/transaction.ts'
import type { Network } from '../table/routes.ts'
import { Backups } from './backups/backups.ts'
import { Discord } from './discord/discord.ts'
import { discordApi } from './discord/webhook.ts'
import { findCloudflared, type Program } from './distance/cloudflared.ts'
import { PublicAddress } from './distance/public-address.ts'
import { Tunnel } from './distance/tunnel.ts'
import type { Report } from './failure.ts'
import { api } from './http/api.ts'
import { addPages } from './http/pages.ts'
import { defaultLimits, type Limits } from './limits.ts'
import { machineAddresses } from './network/adapters.ts'
import { publicUrlOf } from './network/addresses.ts'
import { Listeners, type LookUp } from './network/listeners.ts'
import { type GameLoader, Rooms } from './rooms/rooms.ts'
import type { Services } from './services.ts'
import { clearUnfinished } from './transfers/importing.ts'
import { Transfers } from './transfers/transfers.ts'
import { refuse } from './words.ts'

export interface ServerOptions {
  /** 7777 by default; 0 takes any free one. */
  port?: number
  /** Listens there and nowhere else. By default, on loopback until the host opens the network. */
  host?: string
  /** Where a tunnel or a proxy shows this server. Invitations lead there. */
  publicUrl?: string
  /** The data folder; the user's by default. */
  data?: string
  /** Voids earlier host's links, GMs' tokens and invitations. Players keep their seats. */
  revokeLinks?: boolean
  surroundings?: Surroundings
  /** The folder of the built web app. */
  web?: string
  loadGame?: GameLoader
  /** The addresses that opening the network listens on. */
  networkAddresses?: LookUp
  /** For tests: a stand-in for cloudflared. No flag or request sets it. */
  findCloudflared?: () => Program | undefined
  /** For tests: a stand-in for Discord. No flag or request sets it. */
  discordApi?: string
  limits?: Partial<Limits>
  report?: Report
}

export interface RunningServer {
  /** The host's link, which holds a token. */
  link: string
  port: number
  /** The data folder, in full. */
  data: string
  /** As it was at the start. */
  network: Network
  /** A host's link that the first browser to follow it uses up. */
  linkForOnce(): string
  /** Settles when the host has pressed Quit, and the server has closed. */
  quitted: Promise<void>
  close(): Promise<void>
}

// The same folder from src/ and from dist/.
const builtWeb = fileURLToPath(new URL('../../dist/web', import.meta.url))

/** An hour, for a long campaign's file on a slow line. */
const uploadMs = 3_600_000

/** Starts a server, or throws a `Refusal` that `messages/` words. */
export async function startServer(options: ServerOptions = {}): Promise<RunningServer> {
  const { port = 7777, host, surroundings = liveSurroundings(Date.now) } = options
  // Node would take an empty host for every address.
  if (host?.trim() === '') refuse('badHost', { host })
  const text = options.publicUrl
  const publicUrl = text === undefined ? undefined : (publicUrlOf(text) ?? refuse('badPublicUrl', { text }))
  const data = resolve(options.data ?? defaultFolder())
  const limits = { ...defaultLimits, ...options.limits }
  const store = new Store(data, surroundings.wallClock)
  const log = options.report ?? ((fault) => console.error(fault instanceof Refusal ? fault.message : fault))
  function report(fault: unknown): void {
    if (isDamage(fault)) store.upkeep.damage.notePage()
    log(fault)
  }
  // A proxy on this machine is believed about its visitors' addresses, so that each has limits of their own.
  const app = fastify({ bodyLimit: limits.bodyBytes, requestTimeout: uploadMs, trustProxy: 'loopback' })
  const quitting = new AbortController()
  const rooms = new Rooms(store, options.loadGame ?? loadGame, surroundings, limits)
  const tunnel = new Tunnel(app.server, data, options.findCloudflared ?? findCloudflared, limits.tunnelStartMs)
  const publicAddress = new PublicAddress(store, tunnel, publicUrl)
  const discord = new Discord({ store, rooms, limits, report }, options.discordApi ?? discordApi)
  const services: Services = {
    data,
    quit: () => quitting.abort(),
    store,
    limits,
    rooms,
    transfers: new Transfers(limits.transferIdleMs),
    listeners: new Listeners(app.server, store, options.networkAddresses ?? machineAddresses, {
      host,
      publicUrl: () => publicAddress.url,
    }),
    publicAddress,
    discord,
    backups: new Backups(store, limits, surroundings.wallClock, report),
    report,
  }

  let closing: Promise<void> | undefined
  function close(): Promise<void> {
    discord.close()
    closing ??= Promise.all([services.transfers.close(), services.listeners.close(), tunnel.close()])
      .then(() => app.close())
      .finally(async () => {
        services.rooms.close()
        await services.backups.stop()
        store.close()
      })
    return closing
  }

  try {
    // Any other damage can be dealt with from the home page, but not damage to this list.
    store.campaigns()
    if (options.revokeLinks) {
      store.tokens.revokeMasters(gmSeat)
      discord.unlinkAll()
    }
    // On a disk that is full or read-only, that can wait.
    await clearUnfinished(store).catch(report)
    await addPages(app, resolve(options.web ?? builtWeb))
    app.get('/health', async () => ({ status: 'ok' }))
    await app.register((scope) => api(scope, services), { prefix: '/api' })
    await app.ready()
    const own = await services.listeners.start(port)
    const network = await services.listeners.network()
    services.backups.start()
    const linkWith = (token: string): string => `${own.url}#/host/${token}`
    return {
      link: linkWith(store.tokens.issueAnyway({ kind: 'host' })),
      linkForOnce: () => linkWith(store.tokens.issueForOnce()),
      port: own.port,
      data,
      network,
      quitted: once(quitting.signal, 'abort').then(close),
      close,
    }
  } catch (thrown) {
    await close()
    throw explained(thrown, data)
  }
}
