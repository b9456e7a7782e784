// Puts a stored campaign in order before it is played: the disk may have spoiled it, or an upgrade changed the rules.

import type * as z from 'zod'
import { isRecord } from '../../engine/data.ts'
import { entitiesOfKind } from '../../engine/entities.ts'
import type { Game } from '../../engine/game.ts'
import { type Label, word } from '../../engine/words/label.ts'
import type { TableEvent } from '../events.ts'
import { kindOfKey, schemaOf } from '../files/records.ts'
import { type Change, diff, withValue } from '../journal/changes.ts'
import { afterAll, backwards, type Entry, type Ledger } from '../journal/journal.ts'
import { type Surroundings, Transaction } from '../journal/transaction.ts'
import { type Pending, pendingsOf } from '../running/pending.ts'
import { cancel, resume } from '../running/perform.ts'
import { Table } from '../table.ts'
import { bareEntities } from './create.ts'
import { gmSeat, type Seat } from './seats.ts'

type Fate = Extract<TableEvent, { type: 'recordSpoiled' }>['fate']

/** What a ledger gives for an entity that is no longer JSON. */
export class Unreadable {
  readonly text: string

  constructor(text: string) {
    this.text = text
  }
}

function notice(record: Label, fate: Fate): Pick<Entry, 'kind' | 'command' | 'by' | 'audience' | 'events'> {
  const event: TableEvent = { type: 'recordSpoiled', record, fate }
  return { kind: 'notice', command: 'open', by: { seat: gmSeat, name: '' }, audience: [gmSeat], events: [event] }
}

/** What a ledger gives for an entry that it cannot read. */
export function spoiledEntry(seq: number, id: string): Entry {
  const blank = { sentAt: 0, time: 0, cast: {}, changes: [], reads: [], writes: [], undone: false }
  return { seq, id, group: seq, ...blank, ...notice(word('record.entry', { seq }), 'setAside') }
}

/** A value out of its bounds or a stray field does no harm, and is no reason to take a character away. */
function isHarmless({ code }: z.core.$ZodIssue): boolean {
  return ['too_big', 'too_small', 'unrecognized_keys', 'custom'].includes(code)
}

/** The value, with the defaults of any field that is newer than it. Nothing, if the rules could not work with it. */
function usable(game: Game, key: string, value: unknown): unknown {
  if (value instanceof Unreadable) return undefined
  const result = schemaOf(game, key)?.safeParse(value)
  if (!result) return value
  if (!result.success) return result.error.issues.every(isHarmless) ? value : undefined
  const added = diff(value, result.data, []).filter(({ before }) => before === undefined)
  return added.length > 0 ? result.data : value
}

/** Plays the journal's changes to one entity again, from its creation or else from `start`. */
function replayed(ledger: Ledger, key: string, start: unknown): unknown {
  const changes: Change[] = []
  for (const entry of backwards(ledger)) {
    const own = entry.undone ? [] : entry.changes.filter(({ path }) => path[0] === key)
    changes.push(...own)
    if (own.some(({ path }) => path.length === 1)) break
  }
  const oldestFirst = changes.reverse()
  if (start === undefined && oldestFirst[0]?.path.length !== 1) return undefined
  return oldestFirst.reduce((value, { path, after }) => withValue(value, path.slice(1), after), start)
}

/** The entities that no campaign can do without, as they are in a new one. */
function essentials(game: Game): Map<string, unknown> {
  const gm: Seat = { id: gmSeat, name: '', role: 'gm', admitted: true, characters: [], realDice: false }
  return new Map([...bareEntities(game), ['campaign', { name: '?', game: game.id }], [`seat:${gmSeat}`, gm]])
}

function nameOf(key: string, value: unknown): Label {
  const name = isRecord(value) && typeof value.name === 'string' ? value.name : ''
  return name && kindOfKey(key) === 'character:' ? word('record.character', { name }) : word('record.other', { key })
}

/** What was stored is kept under `spoiled:<id>`, where an export still shows it. */
function replace(tx: Transaction, key: string, value: unknown, fate: Fate): void {
  const stored = tx.entities.get(key)
  const text = stored instanceof Unreadable ? stored.text : (JSON.stringify(stored) ?? '')
  const { id } = tx.append({ ...notice(nameOf(key, value ?? stored), fate), time: 0 })
  tx.set(`spoiled:${id}`, { key, text })
  tx.setUnchecked(key, value)
}

function mend(tx: Transaction, key: string): void {
  const fresh = essentials(tx.game).get(key)
  const replay = replayed(tx.ledger, key, fresh)
  const rebuilt = replay === undefined ? undefined : usable(tx.game, key, replay)
  if (fresh !== undefined) replace(tx, key, rebuilt ?? fresh, 'reset')
  else replace(tx, key, rebuilt, rebuilt === undefined ? 'setAside' : 'rebuilt')
}

function mendEntities(tx: Transaction): void {
  for (const [key, stored] of [...tx.entities]) {
    const value = usable(tx.game, key, stored)
    if (value === undefined) mend(tx, key)
    else if (value !== stored) tx.setUnchecked(key, value)
  }
  for (const { id, fighters } of entitiesOfKind(tx.entities, 'fight')) {
    if (Object.keys(fighters).some((who) => !tx.get(`character:${who}`)))
      replace(tx, `fight:${id}`, undefined, 'setAside')
  }
  for (const entry of tx.added) entry.time = tx.get('clock')?.now ?? 0
}

/** Today's rules may ask something else, or nothing, or no longer know the command. */
function retry(tx: Transaction, pending: Pending): void {
  if (!tx.get(`pending:${pending.id}`)) return
  try {
    resume(tx, pending)
  } catch {
    if (tx.get(`pending:${pending.id}`)) cancel(tx, pending, 'lapsed')
  }
}

/** Opens a stored campaign. One that is in order is not written to. */
export function openTable(game: Game, ledger: Ledger, surroundings: Surroundings): Table {
  const stored = ledger.entities()
  const tx = new Transaction(game, ledger, surroundings, stored, ledger.entriesBefore(afterAll, 1)[0]?.seq ?? 0)
  mendEntities(tx)
  for (const pending of pendingsOf(tx.entities)) retry(tx, pending)
  const commit = tx.toCommit('')
  const isChanged = [...commit.entities].some(([key, value]) => diff(stored.get(key), value, []).length > 0)
  if (isChanged) ledger.commit({ ...commit, receipt: `opened/${surroundings.newId()}` })
  return new Table(game, ledger, surroundings)
}
