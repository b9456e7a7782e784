import { backupsIn, rotate } from '../store/backups.ts'
import type { Services } from './services.ts'

const hour = 3_600_000

/**
 * Makes the automatic backups, if anything has been played since the last. Writing one holds up every table,
 * so it waits for them to be empty, but not for more than a day. Gives the function that stops it.
 */
export function scheduleBackups({ store, rooms, limits, report }: Services, wallClock: () => number): () => void {
  function look(): void {
    try {
      const last = backupsIn(store.folder).find(({ reason }) => reason === 'automatic')?.madeAt
      const playedAt = store.campaigns()[0]?.playedAt
      if (playedAt === undefined || playedAt < (last ?? 0)) return
      // A backup from the future means that the clock has been set back.
      if (last !== undefined && Math.abs(wallClock() - last) < (rooms.areEmpty ? hour : 24 * hour)) return
      store.backUp('automatic')
      rotate(store.folder)
    } catch (fault) {
      report(fault)
    }
  }
  look()
  const timer = setInterval(look, limits.backupCheckMs)
  return () => clearInterval(timer)
}
