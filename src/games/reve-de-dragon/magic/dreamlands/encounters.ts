import { d, type Option, type Question } from '../../../../engine/play.ts'
import type { Id } from '../../../../engine/state.ts'
import { isSuccess, type Outcome } from '../../checks/resolution.ts'
import { loseLife } from '../../health/vitals.ts'
import type { Person } from '../../sheet/sheet.ts'
import type { Play } from '../../types.ts'
import { word } from '../../words.ts'
import { marksOn, thresholdCeiling } from '../marks/mark-effects.ts'
import { addMark, clearCell, endMark, fixMark, nearestReserve, repress } from '../marks/marks.ts'
import { changeDream, draconicDie, masteryCheck, rollMastery } from '../points.ts'
import { fireReserve } from '../spells/reserves.ts'
import { badEncounters, type Encounter, encounterList, encounterRow, rolledEncounters } from './encounter-table.ts'
import { cellsOf, type Direction, directions, terrainOf } from './map.ts'
import { enter, findBearings, place, randomCell, reportPlace, shift, trueCell } from './position.ts'
import { endVisit } from './visit.ts'

export type Encountered = NonNullable<Person['halfDream']['encounter']>

/** RDD-60, RDD-62 */
export function settleDragonDream(play: Play, person: Person, strength: number, outcome: Outcome): void {
  if (!isSuccess(outcome)) {
    addMark(play, person, 'tail', 'RDD-60')
    if (outcome === 'total-failure') addMark(play, person, 'tail', 'RDD-60')
    return
  }
  changeDream(play, person, strength, 'RDD-60')
  if (person.dreamThreshold < thresholdCeiling(person)) {
    person.dreamThreshold++
    play.report({ type: 'thresholdMoved', who: person.id, change: 1, rule: 'RDD-60' })
  }
  if (outcome === 'particular') addMark(play, person, 'head', 'RDD-60')
}

function mastered(play: Play, person: Person, behaviour: Encounter['behaviour'], strength: number): void {
  const { visit } = person.halfDream
  if (behaviour === 'flower') changeDream(play, person, strength, 'RDD-60')
  if (!visit || (behaviour !== 'messenger' && behaviour !== 'ferryman' && behaviour !== 'changer')) return
  // Choosing a cell on the map would give the position away.
  findBearings(play, person)
  visit.boon = { kind: behaviour, strength }
  play.report({ type: 'boon', who: person.id, kind: behaviour, strength, rule: 'RDD-60' })
}

function randomDirection(play: Play, { id }: Person): Direction {
  const face = play.roll(d(6), { by: id, for: 'drift', rule: 'RDD-60', automatic: true, minor: true, secret: true })
  return directions[face - 1] ?? 'north'
}

function hold(play: Play, { halfDream, id }: Person, met: Encountered): void {
  halfDream.encounter = met
  if (halfDream.visit) halfDream.visit.hasty = false
  play.report({ type: 'held', who: id, rule: 'RDD-60' })
}

/** RDD-60, RDD-74 */
function whirl(play: Play, person: Person, { drift, dreamLost = drift, lifeLost = 0 }: Encounter): void {
  for (let cell = 0; cell < drift; cell++) if (!shift(play, person, randomDirection(play, person))) break
  if (drift > 0) reportPlace(play, person)
  changeDream(play, person, -dreamLost, 'RDD-60')
  loseLife(play, person, lifeLost, 'RDD-74')
}

/** RDD-74: to the nearest reserve, which goes off; with none, in a straight line. */
function carryOff(play: Play, person: Person, strength: number): void {
  const reserve = nearestReserve(play, person)
  if (reserve) place(play, person, reserve, false)
  else {
    const direction = randomDirection(play, person)
    for (let cell = 0; cell < strength; cell++) if (!shift(play, person, direction)) break
  }
  reportPlace(play, person)
  if (reserve) fireReserve(play, person, reserve)
}

function unmastered(play: Play, person: Person, encounter: Encounter, met: Encountered): void {
  const { behaviour } = encounter
  if (behaviour === 'eater') changeDream(play, person, -met.strength, 'RDD-60')
  if (behaviour === 'breaker') endVisit(play, person)
  if (behaviour === 'reflection' || behaviour === 'whirl') hold(play, person, met)
  if (behaviour === 'whirl') whirl(play, person, encounter)
  if (behaviour === 'madFerryman') carryOff(play, person, met.strength)
  if (behaviour !== 'changer') return
  const here = trueCell(play, person)
  const others = cellsOf(terrainOf(here)).filter((cell) => cell !== here)
  enter(play, person, randomCell(play, person, others))
  reportPlace(play, person)
}

/** RDD-60 */
export function master(play: Play, person: Person, met: Encountered): void {
  const encounter = encounterList.get(play, met.kind)
  person.halfDream.encounter = null
  if (!encounter) return
  const outcome = rollMastery(play, person, 'encounter', met.strength)
  if (encounter.behaviour === 'dragonDream') settleDragonDream(play, person, met.strength, outcome)
  else if (isSuccess(outcome)) mastered(play, person, encounter.behaviour, met.strength)
  else unmastered(play, person, encounter, met)
}

export function reportEncounter(play: Play, { id }: Person, { kind, strength }: Encountered): void {
  play.report({ type: 'encountered', who: id, what: encounterList.label(play, kind), strength, rule: 'RDD-60' })
}

function encounterQuestion(
  play: Play,
  person: Person,
  { behaviour, repression }: Encounter,
  strength: number,
): Question {
  const count = person.halfDream.repression + repression
  const master: Option = {
    id: 'master',
    label: word('option.master'),
    hint: word(`encounter.${behaviour}.stakes`, { strength }),
    detail: masteryCheck(person, play.clock.now, 'encounter', strength),
  }
  const risk = word('option.repress.hint', { count, risk: Math.min(100, 5 * count) })
  const dismiss: Option =
    repression === 0
      ? { id: 'ignore', label: word('option.ignore'), hint: word('option.ignore.hint'), kind: 'repress' }
      : { id: 'repress', label: word('option.repress'), hint: risk }
  const slip: Option = { id: 'slip', label: word('option.slip'), hint: word('option.slip.hint') }
  return { for: 'encounter', rule: 'RDD-60', options: [master, dismiss, slip], suggested: master }
}

/** RDD-60: rolls its strength, and plays the dreamer's answer. */
export function meet(play: Play, person: Person, kind: Id, encounter: Encounter): void {
  const { behaviour, dice, sides, bonus = 0 } = encounter
  const spec = { by: person.id, for: 'encounterStrength', rule: 'RDD-60', minor: true }
  const strength =
    behaviour === 'dragonDream' ? 7 + draconicDie(play, person, 'RDD-60') : play.roll(d(sides, dice), spec) + bonus
  const met = { kind, strength }
  reportEncounter(play, person, met)
  const { choice } = play.ask(person.id, encounterQuestion(play, person, encounter, strength))
  if (choice.id === 'master') master(play, person, met)
  else if (choice.id === 'repress') repress(play, person, encounter.repression)
  else if (choice.id === 'slip') {
    endVisit(play, person)
    person.halfDream.encounter = met
    play.report({ type: 'slipped', who: person.id, rule: 'RDD-60' })
  } else play.report({ type: 'ignored', who: person.id, rule: 'RDD-60' })
}

type Gift = 'flower' | 'ferryman' | 'messenger'

function giftOption(id: Gift): Option & { id: Gift } {
  return { id, label: word(`encounter.${id}`), hint: word(`encounter.${id}.gift`) }
}

/** RDD-73: false if no mark has a gift left on this cell. */
function takeGift(play: Play, person: Person): boolean {
  const cell = trueCell(play, person)
  const [id, mark] = marksOn(person, cell).find(([, { acts }]) => acts?.encounter?.is === 'gift') ?? []
  if (!id || !mark) return false
  const options = [giftOption('flower'), giftOption('ferryman'), giftOption('messenger')] as const
  const { choice } = play.ask(person.id, { for: 'gift', rule: 'RDD-73', options, suggested: options[0] })
  const strength = play.roll(d(6, 2), { by: person.id, for: 'encounterStrength', rule: 'RDD-73', minor: true })
  play.report({ type: 'encountered', who: person.id, what: choice.label, strength, rule: 'RDD-73' })
  // The map would show which gift is gone.
  findBearings(play, person)
  mastered(play, person, choice.id, strength)
  clearCell(play, person, id, mark, cell)
  return true
}

/** RDD-74: the id of a bad encounter, if a mark calls for one. */
function badEncounter(play: Play, person: Person): Id | undefined {
  const [id, mark] = Object.entries(person.marks).find(([, { acts }]) => acts?.encounter?.is === 'bad') ?? []
  const due = mark?.acts?.encounter
  if (!id || !due) return undefined
  if (due.draconicCount) fixMark(play, person, id, mark)
  if (!person.marks[id]) return badEncounter(play, person)
  due.count = Math.max(0, due.count - 1)
  if (due.count === 0) endMark(play, person, id)
  return badEncounters[play.roll(d(7), { by: person.id, for: 'badEncounter', rule: 'RDD-74', minor: true }) - 1]
}

function usualEncounter(play: Play, person: Person): Id | undefined {
  const terrain = terrainOf(trueCell(play, person))
  const spec = { by: person.id, for: 'encounterKind', rule: 'RDD-60', minor: true }
  return rolledEncounters[play.grade(d(100), spec, (die) => encounterRow(terrain, die))]
}

/** RDD-60 */
export function rollEncounter(play: Play, person: Person): void {
  if (takeGift(play, person)) return
  if (!play.grade(d(7), { by: person.id, for: 'encounter', rule: 'RDD-60', minor: true }, (die) => die === 7)) return
  const rolled = badEncounter(play, person) ?? usualEncounter(play, person)
  const [kind, encounter] = encounterList.offered(play).find(([id]) => id === rolled) ?? []
  if (kind && encounter) meet(play, person, kind, encounter)
}
