import { listKeys } from '../../engine/runs/live.ts'
import type { Id } from '../../engine/state.ts'
import { type CampaignState, isOfKind } from '../entities.ts'
import { usable } from '../records.ts'
import { refuse } from '../words.ts'
import { withChanges } from './changes.ts'
import { backwards, type Entry, type Ledger } from './journal.ts'
import type { Transaction } from './transaction.ts'
import { isTyped, withChangesIfUntouched } from './typed.ts'

/** What one undo reverted. The `redo` entity is a stack of these. */
export interface Undone {
  /** Oldest first. */
  entries: Id[]
  /** What they read or wrote. Once one of these changes, redoing them would make no sense. */
  entities: string[]
}

/** Every later entry must be read to find the dependants. All that can be undone can be redone. */
const furthestUndo = 5000

export function overlap(a: readonly string[], b: readonly string[]): boolean {
  return a.some((key) => b.includes(key))
}

/** The keys that an entry has outdated: what it wrote, and the list of characters or fights if one came or went. */
export function writesOf({ writes, changes }: Pick<Entry, 'writes' | 'changes'>): string[] {
  const cameOrWent = (kind: string): boolean =>
    changes.some(({ path }) => path.length === 1 && isOfKind(path[0] ?? '', kind))
  return [...writes, ...Object.entries(listKeys).flatMap(([kind, key]) => (cameOrWent(kind) ? key : []))]
}

/** Time passes for whoever is there, which the entries of the first release do not record. */
function readsOf({ reads, writes }: Entry): string[] {
  return writes.includes('clock') ? [...reads, ...Object.values(listKeys)] : reads
}

export function stands({ kind, undone }: Entry): boolean {
  return kind === 'action' && !undone
}

export function lastAction(ledger: Ledger): Entry | undefined {
  for (const entry of backwards(ledger)) if (stands(entry)) return entry
  return undefined
}

/** The entries that undoing this one reverts: its group, and whatever depends on them. Newest first. */
export function reverted(ledger: Ledger, state: CampaignState, id: Id | undefined): Entry[] {
  let chosen = id === undefined ? undefined : (ledger.entry(id) ?? refuse('nothingToUndo'))
  if (chosen && !stands(chosen)) refuse('nothingToUndo')
  let last: number | undefined
  const later: Entry[] = []
  for (const entry of backwards(ledger)) {
    last ??= entry.seq
    if (stands(entry)) {
      chosen ??= entry
      later.push(entry)
    }
    if (chosen && last - chosen.seq >= furthestUndo) refuse('undoTooOld', { limit: furthestUndo })
    if (chosen && entry.seq <= chosen.group) break
  }
  const { group } = chosen ?? refuse('nothingToUndo')
  if (group <= (state.get('versions')?.undoStopsAt ?? 0)) refuse('undoBeforeUpgrade')
  const written = new Set<string>()
  const taken = later.reverse().filter((entry) => {
    const isTaken = entry.group === group || readsOf(entry).some((key) => written.has(key))
    if (isTaken) for (const key of writesOf(entry)) written.add(key)
    return isTaken
  })
  return taken.reverse()
}

function apply(tx: Transaction, entries: readonly Entry[], side: 'before' | 'after'): void {
  const changes = entries.flatMap((entry) => entry.changes)
  for (const key of new Set(changes.map(({ path }) => path[0] ?? ''))) {
    const value = (isTyped(key) ? withChangesIfUntouched : withChanges)(key, tx.entities.get(key), changes, side)
    // What an old entry puts back may lack fields that have been added since.
    tx.setUnchecked(key, value && (usable(tx.game, key, value) ?? refuse('undoBeforeUpgrade')))
  }
  tx.revised.push(...entries.map((entry) => ({ ...entry, undone: side === 'before' })))
}

/** Returns the entities that it changed. Other actions go too only if the GM has been shown them. */
export function undo(tx: Transaction, id: Id | undefined, shown: readonly Id[]): string[] {
  const entries = reverted(tx.ledger, tx.entities, id)
  const group = entries.at(-1)?.group
  const unseen = entries.filter((entry) => entry.group !== group && !shown.includes(entry.id))
  if (unseen.length > 0) refuse('undoHasDependants', { count: unseen.length })
  apply(tx, entries, 'before')
  // A sheet's timers are dates: put back once time has passed, they would be overdue.
  const isDated = entries.some(({ writes }) => writes.some((key) => isOfKind(key, 'character')))
  const undone: Undone = {
    entries: entries.map((entry) => entry.id).reverse(),
    entities: [...new Set([...entries.flatMap(readsOf), ...(isDated ? ['clock'] : [])])],
  }
  tx.set('redo', [...(tx.get('redo') ?? []), undone].slice(-furthestUndo))
  return entries.flatMap(writesOf)
}

/** Returns the entities that it changed. */
export function redo(tx: Transaction): string[] {
  const stack = tx.get('redo') ?? []
  const entries = (stack.at(-1) ?? refuse('nothingToRedo')).entries.flatMap((id) => tx.ledger.entry(id) ?? [])
  apply(tx, entries, 'after')
  tx.set('redo', stack.slice(0, -1))
  return entries.flatMap(writesOf)
}

/** Drops the redos that these writes have outdated, and the earlier undos, which may build on them. */
export function lapseRedo(tx: Transaction, writes: readonly string[]): void {
  const stack = tx.get('redo') ?? []
  const outdated = stack.findLastIndex(({ entities }) => overlap(entities, writes))
  if (outdated >= 0) tx.set('redo', stack.slice(outdated + 1))
}
