// What the records of a campaign's file must be. Whatever a table opens without mending is taken.
import type * as z from 'zod'
import type { Game } from '../../engine/game.ts'
import { type Path, parse } from '../../engine/parse.ts'
import type { Fight } from '../../engine/state.ts'
import { Refusal, type Suffix } from '../../engine/words/label.ts'
import { gmSeat, type Seat } from '../campaign/seats/seats.ts'
import type { Entry } from '../journal/journal.ts'
import type { Campaign } from '../protocol.ts'
import { entrySchema, flawOf, isHarmless, kindOfKey, schemaOf } from '../records.ts'
import { type Key, refuse } from '../words.ts'
import type { Draft } from './campaign-draft.ts'

const deepest = 64
const required = ['campaign', 'clock', 'settings', 'content', 'world', `seat:${gmSeat}`]
const bearingIds = ['character:', 'fight:', 'seat:', 'revoked:', 'pending:', 'page:', 'picture:', 'shown:']

function refuseAt(path: Path, fault: Suffix<Key, 'invalid'>): never {
  const params = { place: { text: path.join('.') }, cause: { key: `invalid.${fault}` } }
  throw new Refusal('refusal.invalid' satisfies Key, params, path)
}

export function check<T>(schema: z.ZodType<T>, value: unknown, path: Path): T {
  try {
    return parse(schema, value, (inner) => ({ text: [...path, ...inner].join('.') }))
  } catch (thrown) {
    if (!(thrown instanceof Refusal)) throw thrown
    const { params } = thrown.reason
    throw new Refusal('refusal.invalid' satisfies Key, { place: { text: path.join('.') }, ...params }, path)
  }
}

function checkNesting(value: unknown, path: Path): void {
  const flaw = flawOf(value, deepest)
  if (flaw === 'tooDeep') refuse('campaignTooDeep', { place: path.join('.'), limit: deepest })
  if (flaw) refuseAt([...path, '…', '__proto__'], flaw)
}

/** What can be asked of an entity before its game and its version are known. */
export function checkStorable(key: string, value: unknown): void {
  const path = ['entities', key.slice(0, 120)]
  checkNesting(value, path)
  if (!/^[ -~]{1,120}$/.test(key)) refuseAt(path, 'other')
}

export function checkEntry(draft: Draft, index: number, entry: unknown): asserts entry is Entry {
  const path = ['journal', String(index)]
  checkNesting(entry, path)
  const { seq, id } = check(entrySchema, entry, path)
  if (seq !== index + 1) refuseAt([...path, 'seq'], 'outOfOrder')
  if (draft.hasEntry(id)) refuseAt([...path, 'id'], 'repeatedId')
}

export function checkEntity(game: Game, keys: ReadonlySet<string>, key: string, value: unknown): void {
  const path = ['entities', key]
  const schema = schemaOf(game, key)
  if (schema?.safeParse(value).error?.issues.some((issue) => !isHarmless(issue))) check(schema, value, path)
  const kind = kindOfKey(key)
  if (bearingIds.includes(kind) && (value as { id: string }).id !== key.slice(kind.length))
    refuseAt([...path, 'id'], 'notItsKey')
  if (key === 'campaign' && (value as Campaign).game !== game.id) refuseAt([...path, 'game'], 'otherGame')
  if (key === `seat:${gmSeat}` && ((value as Seat).role !== 'gm' || !(value as Seat).admitted)) refuseAt(path, 'other')
  if (kind !== 'fight:') return
  const stranger = Object.keys((value as Fight).fighters).find((who) => !keys.has(`character:${who}`))
  if (stranger) refuseAt([...path, 'fighters', stranger], 'noSuchCharacter')
}

export function checkComplete(keys: ReadonlySet<string>): void {
  for (const key of required) if (!keys.has(key)) refuseAt(['entities', key], 'missing')
}
