// Upgrades a whole campaign. The journal holds patches, and a step works on whole entities: so each action's entities
// are rebuilt as they were before and after it, both are upgraded, and the patch is worked out afresh.
import { isSame } from '../../engine/data.ts'
import type { GameBasics } from '../../engine/game.ts'
import type { Upgrade } from '../../engine/upgrade.ts'
import { diff, withChanges } from '../journal/changes.ts'
import { stands, type Undone } from '../journal/history.ts'
import { backwards, type Entry, type Journal, type Ledger } from '../journal/journal.ts'
import { rebuiltFromJournal, Unreadable } from '../journal/rebuild.ts'
import { isTyped } from '../journal/typed.ts'
import { versionsSchema } from '../records.ts'
import { upgradedEntity, upgradedEvents } from './values.ts'
import { currentVersions, firstVersions, stepsSince, type Versions } from './versions.ts'

/** The entity `versions`. */
export interface CampaignVersions extends Versions {
  /** Entries up to this `seq` are from before an upgrade that undo cannot cross. */
  undoStopsAt?: number | undefined
}

export function versionsIn(stored: unknown): CampaignVersions {
  return versionsSchema.safeParse(stored).data ?? firstVersions
}

/** A campaign's entities, which need not all be in memory. */
interface Stored {
  keys(): Iterable<string>
  get(key: string): unknown
}

/** The entities at some point of the journal. */
interface State {
  get(key: string): unknown
  set(key: string, value: unknown): void
}

/** It starts as what is stored, and holds only what has been set since. */
function stateOver(journal: Journal, stored: Stored): State {
  const moved = new Map<string, unknown>()
  return {
    get(key) {
      const value = moved.has(key) ? moved.get(key) : stored.get(key)
      return value instanceof Unreadable ? rebuiltFromJournal(journal, key) : value
    },
    set: (key, value) => void moved.set(key, value),
  }
}

/** Moves `state`, which stays in its old form, to one side of the entry. Gives the entry's changes in the new form. */
function cross(steps: Upgrade[], state: State, entry: Entry, to: 'before' | 'after'): Entry['changes'] {
  const keys = new Set(entry.changes.map(({ path }) => path[0] ?? ''))
  return [...keys].flatMap((key) => {
    if (isTyped(key)) return entry.changes.filter(({ path }) => path[0] === key)
    const from = state.get(key)
    state.set(key, withChanges(key, from, entry.changes, to))
    const [before, after] = to === 'after' ? [from, state.get(key)] : [state.get(key), from]
    return diff(upgradedEntity(steps, key, before), upgradedEntity(steps, key, after), [key])
  })
}

/** The new changes of the entries that can be redone, by their id. Nothing, if a step fails on one. */
function changesAhead(steps: Upgrade[], journal: Journal, state: State): Map<string, Entry['changes']> | undefined {
  const stack = state.get('redo') as Undone[] | undefined
  try {
    const entries = (stack ?? [])
      .toReversed()
      .flatMap((undone) => undone.entries.flatMap((id) => journal.entry(id) ?? []))
    return new Map(entries.map((entry) => [entry.id, cross(steps, state, entry, 'after')]))
  } catch {
    return undefined
  }
}

/** A spoiled entity is left for the opening to mend. */
function entityOrAsIs(steps: Upgrade[], key: string, value: unknown): unknown {
  try {
    return value instanceof Unreadable ? value : upgradedEntity(steps, key, value)
  } catch {
    return value
  }
}

/** An entry or an entity in today's form. A `value` that is undefined removes the entity. */
type Upgraded = ({ entry: Entry } | { key: string; value: unknown }) & { isChanged: boolean }

/**
 * Goes through the entries, newest first, then the entities. Each may be stored as soon as it is given.
 * Nothing, if the campaign is of today's versions.
 */
export function* upgradedRecords(game: GameBasics, journal: Journal, stored: Stored): Generator<Upgraded> {
  const versions = versionsIn(stored.get('versions'))
  const steps = stepsSince(game, versions, 'campaignNewer')
  if (steps.length === 0) return

  const isBlocked = steps.some(({ blocksUndo }) => blocksUndo)
  const ahead = isBlocked ? undefined : changesAhead(steps, journal, stateOver(journal, stored))
  const state = stateOver(journal, stored)
  let { undoStopsAt = 0 } = versions
  for (const entry of backwards(journal)) {
    const revised = { ...entry, changes: ahead?.get(entry.id) ?? entry.changes }
    if (isBlocked) undoStopsAt = Math.max(undoStopsAt, entry.seq)
    try {
      revised.events = upgradedEvents(steps, entry.events)
      if (stands(entry) && entry.seq > undoStopsAt) revised.changes = cross(steps, state, entry, 'before')
    } catch {
      undoStopsAt = Math.max(undoStopsAt, entry.seq)
    }
    yield { entry: revised, isChanged: !isSame(revised, entry) }
  }

  for (const key of stored.keys()) {
    const old = stored.get(key)
    const value = entityOrAsIs(steps, key, old)
    yield { key, value, isChanged: !isSame(value, old) }
  }
  if (!ahead) yield { key: 'redo', value: undefined, isChanged: true }
  const value = { ...currentVersions(game), ...(undoStopsAt > 0 && { undoStopsAt }) }
  yield { key: 'versions', value, isChanged: true }
}

/** Brings a ledger to today's versions, in one commit. False if it needed nothing. */
export function upgradeCampaign(game: GameBasics, ledger: Ledger, stored = ledger.entities()): boolean {
  const entities = new Map<string, unknown>()
  const entries: Entry[] = []
  for (const record of upgradedRecords(game, ledger, stored)) {
    if (!record.isChanged) continue
    if ('entry' in record) entries.push(record.entry)
    else entities.set(record.key, record.value)
  }
  if (entities.size === 0) return false
  const current = currentVersions(game)
  ledger.commit({ receipt: `upgraded/${current.table}/${current.game}`, entities, entries })
  return true
}
