import type { Id } from '../../engine/state.ts'
import type { Commit, Entry, Ledger } from '../../table/journal/journal.ts'

/**
 * Opens a campaign although what the opening mends or upgrades cannot be saved: that stays in memory, where it can be
 * read and exported. The first command has it saved too, or is refused.
 */
export function openUnsaved<T>(
  stored: Ledger,
  open: (ledger: Ledger) => T,
  saveTogether: (commits: readonly Commit[]) => void,
): T {
  const commits: Commit[] = []
  const entries = new Map<number, Entry>()
  let isOpen = false

  function commit(next: Commit): void {
    if (!isOpen) {
      commits.push(next)
      for (const entry of next.entries) entries.set(entry.seq, entry)
      return
    }
    saveTogether([...commits, next])
    commits.length = 0
    entries.clear()
  }

  function entities(): Map<string, unknown> {
    const state = stored.entities()
    for (const [key, value] of commits.flatMap((each) => [...each.entities])) {
      if (value === undefined) state.delete(key)
      else state.set(key, JSON.parse(JSON.stringify(value)))
    }
    return state
  }

  function entriesBefore(seq: number, limit: number): Entry[] {
    const page = stored.entriesBefore(seq, limit).map((entry) => entries.get(entry.seq) ?? entry)
    for (let added = (page[0]?.seq ?? 0) + 1; added < seq && entries.has(added); added++)
      page.unshift(entries.get(added) as Entry)
    return page.slice(0, limit)
  }

  const opened = open({
    ...stored,
    commit,
    entities,
    entriesBefore,
    entry: (id: Id) => [...entries.values()].find((entry) => entry.id === id) ?? stored.entry(id),
    picture: (hash) =>
      commits.find(({ pictures }) => pictures?.get(hash))?.pictures?.get(hash) ?? stored.picture?.(hash),
  })
  isOpen = true
  return opened
}
