import type { Store } from '../store/store.ts'
import type { Report } from './failure.ts'
import type { Limits } from './limits.ts'
import type { Listeners } from './listeners.ts'
import type { Rooms } from './rooms.ts'

/** What routes and sockets work with. */
export interface Services {
  store: Store
  rooms: Rooms
  listeners: Listeners
  limits: Limits
  report: Report
}
