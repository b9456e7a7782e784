import { messageKilobytes } from '../table/routes.ts'

export interface Limits {
  /** Of a socket message. A command may carry imported characters. */
  messageBytes: number
  messageDepth: number
  /** By seat, once a burst has been used up. */
  messagesPerSecond: number
  messageBurst: number
  /** A further socket closes the seat's oldest. */
  socketsPerSeat: number
  bodyBytes: number
  /** What may wait for a client that has stopped reading, before it is dropped. Its largest message is not counted. */
  backlogBytes: number
  /** By address, for anyone but the host and GMs. */
  requestsPerMinute: number
  /** By address. Behind a proxy, every seat comes back from the same one after a restart. */
  socketsPerMinute: number
  helloMs: number
  /** A socket that has not answered one ping by the next is dropped. */
  pingMs: number
  /** A table that nobody is at leaves memory after this long. */
  idleMs: number
  /** An import or an export that makes no progress for this long is ended, and a previewed file is dropped. */
  transferIdleMs: number
  backupCheckMs: number
  /** The database's main file is at most this far behind. */
  settleMs: number
  /** Room that is set aside on the disk, for deleting a campaign once that is full. */
  reserveBytes: number
  /** A tunnel that is not connected by then is stopped. */
  tunnelStartMs: number
  /** The messages that may wait for one Discord channel. Beyond that, the oldest are dropped. */
  discordQueue: number
  /** Of one request, which may carry a picture. */
  discordTimeoutMs: number
  /** After a first failure. It doubles with each further one. */
  discordRetryMs: number
  /** The GM is told of a message that has waited this long. */
  discordLateMs: number
  /** The channel is told who is awaited once the table has been still for this long. */
  discordQuietMs: number
}

export const defaultLimits: Limits = {
  messageBytes: messageKilobytes * 1024,
  messageDepth: 32,
  messagesPerSecond: 30,
  messageBurst: 300,
  socketsPerSeat: 10,
  bodyBytes: 64 * 1024,
  backlogBytes: 16 * 1024 * 1024,
  requestsPerMinute: 600,
  socketsPerMinute: 6000,
  helloMs: 10_000,
  pingMs: 30_000,
  idleMs: 300_000,
  transferIdleMs: 900_000,
  backupCheckMs: 600_000,
  settleMs: 2000,
  reserveBytes: 8 * 1024 * 1024,
  tunnelStartMs: 90_000,
  discordQueue: 200,
  discordTimeoutMs: 60_000,
  discordRetryMs: 1000,
  discordLateMs: 15_000,
  discordQuietMs: 10_000,
}
