import { expect } from 'vitest'
import { isRecord } from '../../src/engine/data.ts'
import { entitiesOfKind } from '../../src/engine/entities.ts'
import { settingsSchema } from '../../src/engine/rules/settings.ts'

/** JSON with its keys in order, since an undo may put them back in another. */
export function canonical(value) {
  const sorted = (record) => Object.fromEntries(Object.entries(record).sort(([a], [b]) => (a < b ? -1 : 1)))
  return JSON.stringify(value, (_key, each) => (isRecord(each) ? sorted(each) : each))
}

/** For plain data. Two views share most of their parts, which then cost nothing to compare. */
function isAlike(one, other) {
  if (one === other) return true
  if (Array.isArray(one))
    return Array.isArray(other) && one.length === other.length && one.every((item, at) => isAlike(item, other[at]))
  if (one?.constructor !== Object || other?.constructor !== Object) return false
  for (const key in one) if (!isAlike(one[key], other[key])) return false
  for (const key in other) if (!Object.hasOwn(one, key) && other[key] !== undefined) return false
  return true
}

/** Compares as JSON would, many times faster than `toEqual`, which only words a failure. */
export function expectSame(actual, expected, message) {
  if (isAlike(actual, expected)) return
  const [one, other] = [canonical(actual), canonical(expected)]
  if (one !== other) expect(JSON.parse(one ?? 'null'), message).toEqual(JSON.parse(other ?? 'null'))
}

/** What rules may change. Seats, prompts and the redo stack are outside undo. */
export function gameState(entities) {
  return Object.fromEntries(
    [...entities].filter(([key]) => /^(clock|settings|content|world|stash|groups|away:|character:|fight:)/.test(key)),
  )
}

/** The places that would not come back from JSON as they went in. */
export function notJson(value, place, mayBeUndefined = false) {
  if (value === null || ['string', 'boolean'].includes(typeof value) || Number.isFinite(value)) return []
  if (Array.isArray(value)) return value.flatMap((item, index) => notJson(item, `${place}.${index}`, mayBeUndefined))
  if (!isRecord(value) || Object.getPrototypeOf(value) !== Object.prototype) return [`${place} is ${String(value)}`]
  return Object.entries(value).flatMap(([key, item]) =>
    item === undefined && mayBeUndefined ? [] : notJson(item, `${place}.${key}`, mayBeUndefined),
  )
}

/** The schema must take the value, and find nothing to fill in. */
export function expectFits(schema, value, place) {
  const { data, error } = schema.safeParse(value)
  expect(error?.issues, `${place} must fit its schema`).toBeUndefined()
  expectSame(value, data, `${place} must be as its schema gives it`)
}

/** Checks the entities that differ from those of `before`. */
export function expectValid(game, entities, before = new Map()) {
  for (const [key, entity] of Object.entries(gameState(entities))) {
    if (entity === before.get(key)) continue
    const [kind] = key.split(':')
    expect(notJson(entity, key), 'state must be plain JSON').toEqual([])
    const schema =
      kind === 'settings' ? settingsSchema(game.settings) : game[kind === 'character' ? 'sheet' : kind]?.schema
    if (schema) expectFits(schema, entity, key)
  }
  const fighters = entitiesOfKind(entities, 'fight').flatMap((fight) => Object.keys(fight.fighters))
  const strays = fighters.filter((id, index) => !entities.has(`character:${id}`) || fighters.indexOf(id) < index)
  expect(strays, 'a fighter must exist, and be in one fight').toEqual([])
}
