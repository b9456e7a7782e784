import type { Id } from '../../../engine/state.ts'
import type { EntryView, LogPage } from '../../../table/protocol.ts'
import type { TableClient } from '../table.ts'

export interface Stretch {
  before?: Id | undefined
  after?: Id | undefined
  asPlayers?: boolean
  /** Long entries come abridged. */
  brief?: boolean
  group?: Id | undefined
}

/** How far back one request reads. Past it, the reader is told that there is more. */
const maxPages = 10

/** Reads a stretch of the log backwards, until `isEnough` says so of what has been read. */
export async function readBack(
  { connection, viewAs }: Pick<TableClient, 'connection' | 'viewAs'>,
  stretch: Stretch,
  isEnough: (entries: EntryView[]) => boolean = () => false,
): Promise<LogPage> {
  let read: LogPage = { entries: [], more: true }
  for (let pages = 0; pages < maxPages && read.more && !isEnough(read.entries); pages++) {
    const before = read.entries[0]?.id ?? stretch.before
    const { entries, more } = await connection.query({ type: 'log', ...stretch, ...viewAs, before, limit: 300 })
    read = { entries: [...entries, ...read.entries], more }
  }
  return read
}
