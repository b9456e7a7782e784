// RDD-70: draconic signs.
import { own } from '../../../../engine/data.ts'
import { d } from '../../../../engine/play.ts'
import type { Id } from '../../../../engine/state.ts'
import { attempt } from '../../checks/attempts.ts'
import { type Check, checkOf } from '../../checks/checks.ts'
import { modifier } from '../../checks/modifiers.ts'
import type { Person } from '../../sheet/sheet.ts'
import { HOUR } from '../../time/calendar.ts'
import type { Play } from '../../types.ts'
import { refuse, word } from '../../words.ts'
import { type Terrain, terrainOf, terrains } from '../dreamlands/map.ts'
import { trueCell } from '../dreamlands/position.ts'
import { dropSign, endVisit } from '../dreamlands/visit.ts'
import type { DraconicSign, Path } from '../state.ts'

export type SignFigures = Pick<DraconicSign, 'difficulty' | 'worth'> & { terrains: Terrain[] }

/** By the face of a d5: the difficulty, the worth of a success and of a particular, and the number of terrains. */
// biome-ignore format: a table reads best in rows
export const randomSigns = [[0, 6, 9, 14], [-2, 10, 15, 10], [-3, 15, 22, 7], [-5, 20, 30, 4], [-8, 30, 45, 1]] as const

export function randomSign(play: Play): SignFigures {
  const spec = { by: null, rule: 'RDD-70', minor: true, secret: true }
  const [difficulty, success, particular, count] =
    randomSigns[play.roll(d(5), { ...spec, for: 'sign' }) - 1] ?? randomSigns[0]
  const left = [...terrains]
  const drawn = count === left.length ? left.splice(0) : []
  while (drawn.length < count)
    drawn.push(...left.splice(play.roll(d(left.length), { ...spec, for: 'terrain', automatic: true }) - 1, 1))
  return {
    difficulty,
    worth: { success, significant: success, particular },
    terrains: terrains.filter((terrain) => drawn.includes(terrain)),
  }
}

/** The terrains of a secret one go into the world, which only the GM sees. */
export function giveSign(
  play: Play,
  person: Person,
  { difficulty, worth, terrains }: SignFigures,
  { fleeting, isSecret }: { fleeting: boolean; isSecret: boolean },
): void {
  const id = play.newId()
  const { now } = play.clock
  const until = fleeting ? now - (now % HOUR) + 2 * HOUR : null
  person.signs[id] = { difficulty, worth: { ...worth }, terrains: isSecret ? null : [...terrains], until }
  if (isSecret) play.world.signs[id] = [...terrains]
  play.report({ type: 'signGained', who: person.id, difficulty, fleeting, rule: 'RDD-70' })
  revealSigns(play, person)
}

/** Tells the dreamer the terrains of each sign on one of which the half-dream stands. */
export function revealSigns(play: Play, person: Person): void {
  if (!person.halfDream.visit) return
  for (const [id, sign] of Object.entries(person.signs)) {
    if (sign.terrains) continue
    // One that came from another campaign has left its terrains there, and can be read anywhere.
    const hidden = own(play.world.signs, id) ?? terrains
    if (!hidden.includes(terrainOf(trueCell(play, person)))) continue
    sign.terrains = [...hidden]
    delete play.world.signs[id]
    const where = { list: hidden.map((terrain) => word(`terrain.${terrain}`)) }
    play.report({ type: 'signSeen', who: person.id, where, rule: 'RDD-70' })
  }
}

export function isOnSign({ halfDream: { cell, lost } }: Person, { terrains }: DraconicSign): boolean {
  const terrain = lost ?? (cell && terrainOf(cell))
  return Boolean(terrain && terrains?.includes(terrain))
}

export function readingCheck(person: Person, now: number, { difficulty }: DraconicSign, path: Path): Check {
  const modifiers = [modifier(difficulty, 'difficulty', 'RDD-70')]
  const check = checkOf(person, now, { for: 'reading', rule: 'RDD-70', score: 'intellect', skill: path, modifiers })
  return { ...check, decisive: true }
}

/** Unless one is named, the oldest that can be read here. */
export function readSign(play: Play, person: Person, named: Id | undefined, path: Path): void {
  revealSigns(play, person)
  const held = Object.entries(person.signs).filter(([id]) => id === (named ?? id))
  const [id, sign] =
    held.find(([, each]) => isOnSign(person, each)) ?? held[0] ?? refuse('unknownSign', { name: person.name })
  if (!isOnSign(person, sign)) refuse('signElsewhere')
  play.report({ type: 'readsSign', who: person.id, rule: 'RDD-70' })
  const amount = own(sign.worth, attempt(play, person, readingCheck(person, play.clock.now, sign, path))) ?? 0
  if (amount > 0) {
    person.spellXp[path] = (person.spellXp[path] ?? 0) + amount
    play.report({ type: 'spellXpGained', who: person.id, path: word(`skill.${path}`), amount, rule: 'RDD-70' })
  }
  dropSign(play, person, id)
  endVisit(play, person)
}
