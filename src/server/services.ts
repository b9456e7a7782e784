import type { Store } from '../store/store.ts'
import type { Backups } from './backups/backups.ts'
import type { Discord } from './discord/discord.ts'
import type { PublicAddress } from './distance/public-address.ts'
import type { Report } from './failure.ts'
import type { Limits } from './limits.ts'
import type { Listeners } from './network/listeners.ts'
import type { Rooms } from './rooms/rooms.ts'
import type { Transfers } from './transfers/transfers.ts'

/** What routes and sockets work with. */
export interface Services {
  /** The data folder, in full. */
  data: string
  /** Has the server closed. */
  quit(): void
  store: Store
  rooms: Rooms
  transfers: Transfers
  backups: Backups
  listeners: Listeners
  publicAddress: PublicAddress
  discord: Discord
  limits: Limits
  report: Report
}
