// Upgrades a whole campaign. The journal holds patches, and a step works on whole entities: so each action's entities
// are rebuilt as they were before and after it, both are upgraded, and the patch is worked out afresh.
import { isSame } from '../../engine/data.ts'
import type { GameBasics } from '../../engine/game.ts'
import type { Upgrade } from '../../engine/upgrade.ts'
import { diff, withChanges } from '../journal/changes.ts'
import { stands, type Undone } from '../journal/history.ts'
import { backwards, type Entry, type Ledger } from '../journal/journal.ts'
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

/** Moves `state`, which stays in its old form, to one side of the entry. Gives the entry's changes in the new form. */
function cross(steps: Upgrade[], state: Map<string, unknown>, entry: Entry, to: 'before' | 'after'): Entry['changes'] {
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
function changesAhead(
  steps: Upgrade[],
  ledger: Ledger,
  state: Map<string, unknown>,
): Map<string, Entry['changes']> | undefined {
  const stack = state.get('redo') as Undone[] | undefined
  try {
    const entries = (stack ?? [])
      .toReversed()
      .flatMap((undone) => undone.entries.flatMap((id) => ledger.entry(id) ?? []))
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

/** Brings a ledger to today's versions, in one commit. False if it needed nothing. */
export function upgradeCampaign(game: GameBasics, ledger: Ledger, stored = ledger.entities()): boolean {
  const versions = versionsIn(stored.get('versions'))
  const steps = stepsSince(game, versions, 'campaignNewer')
  if (steps.length === 0) return false

  const entities = new Map<string, unknown>()
  const state = new Map(stored)
  for (const [key, value] of stored) {
    const upgraded = entityOrAsIs(steps, key, value)
    if (!isSame(upgraded, value)) entities.set(key, upgraded)
    if (value instanceof Unreadable) state.set(key, rebuiltFromJournal(ledger, key))
  }

  const isBlocked = steps.some(({ blocksUndo }) => blocksUndo)
  const ahead = isBlocked ? undefined : changesAhead(steps, ledger, new Map(state))
  if (!ahead) entities.set('redo', undefined)

  let { undoStopsAt = 0 } = versions
  const entries: Entry[] = []
  for (const entry of backwards(ledger)) {
    const revised = { ...entry, changes: ahead?.get(entry.id) ?? entry.changes }
    if (isBlocked) undoStopsAt = Math.max(undoStopsAt, entry.seq)
    try {
      revised.events = upgradedEvents(steps, entry.events)
      if (stands(entry) && entry.seq > undoStopsAt) revised.changes = cross(steps, state, entry, 'before')
    } catch {
      undoStopsAt = Math.max(undoStopsAt, entry.seq)
    }
    if (!isSame(revised, entry)) entries.push(revised)
  }

  const current = currentVersions(game)
  entities.set('versions', { ...current, ...(undoStopsAt > 0 && { undoStopsAt }) })
  ledger.commit({ receipt: `upgraded/${current.table}/${current.game}`, entities, entries })
  return true
}
