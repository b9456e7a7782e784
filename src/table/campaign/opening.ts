// Puts a stored campaign in order before it is played: the disk may have spoiled it, or an upgrade changed the rules.

import { isRecord, isSame } from '../../engine/data.ts'
import { entitiesOfKind } from '../../engine/entities.ts'
import type { Game } from '../../engine/game.ts'
import type { Label } from '../../engine/words/label.ts'
import type { TableEvent } from '../events.ts'
import { type Entry, type Ledger, lastSeq } from '../journal/journal.ts'
import { rebuiltFromJournal, Unreadable } from '../journal/rebuild.ts'
import { type Surroundings, Transaction } from '../journal/transaction.ts'
import { kindOfKey, usable } from '../records.ts'
import { type Pending, pendingsOf } from '../running/pending.ts'
import { cancel, resume } from '../running/perform.ts'
import { storePortraits } from '../showing/portraits.ts'
import { upgradeCampaign } from '../upgrades/campaign.ts'
import { word } from '../words.ts'
import { newEntities } from './new-entities.ts'
import { gmSeat } from './seats/seats.ts'

type Fate = Extract<TableEvent, { type: 'recordSpoiled' }>['fate']

function notice(record: Label, fate: Fate): Pick<Entry, 'kind' | 'command' | 'by' | 'audience' | 'events'> {
  const event: TableEvent = { type: 'recordSpoiled', record, fate }
  return { kind: 'notice', command: 'open', by: { seat: gmSeat, name: '' }, audience: [gmSeat], events: [event] }
}

/** What a ledger gives for an entry that it cannot read. */
export function spoiledEntry(seq: number, id: string): Entry {
  const blank = { sentAt: 0, time: 0, cast: {}, changes: [], reads: [], writes: [], undone: false }
  return { seq, id, group: seq, ...blank, ...notice(word('record.entry', { seq }), 'setAside') }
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
  const fresh = newEntities(tx.game, { name: '?' }).get(key)
  const found = rebuiltFromJournal(tx.ledger, key, fresh)
  const rebuilt = found === undefined ? undefined : usable(tx.game, key, found)
  if (fresh !== undefined) replace(tx, key, rebuilt ?? fresh, 'reset')
  else replace(tx, key, rebuilt, rebuilt === undefined ? 'setAside' : 'rebuilt')
}

/** The entities that `checkAhead` has found usable as they are. */
const checked = new WeakSet<object>()

/** Spares `putInOrder` the check of this very object, for a caller that spreads that work over time. */
export function checkAhead(game: Game, key: string, value: unknown): void {
  if (typeof value === 'object' && value !== null && usable(game, key, value) === value) checked.add(value)
}

function mendEntities(tx: Transaction): void {
  for (const [key, stored] of [...tx.entities]) {
    const value = checked.has(stored as object) ? stored : usable(tx.game, key, stored)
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

/** Upgrades and mends a stored campaign, and gives its state. One that is in order is not written to. */
export function putInOrder(game: Game, ledger: Ledger, surroundings: Surroundings): Map<string, unknown> {
  let stored = ledger.entities()
  if (upgradeCampaign(game, ledger, stored)) stored = ledger.entities()
  const tx = new Transaction(game, ledger, surroundings, stored, lastSeq(ledger))
  mendEntities(tx)
  storePortraits(tx)
  for (const pending of pendingsOf(tx.entities)) retry(tx, pending)
  const commit = tx.toCommit('')
  if ([...commit.entities].every(([key, value]) => isSame(stored.get(key), value))) return stored
  ledger.commit({ ...commit, receipt: `opened/${surroundings.newId()}` })
  return ledger.entities()
}
