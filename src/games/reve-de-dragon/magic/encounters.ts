import { d, type Option, type Question } from '../../../engine/play.ts'
import type { Id } from '../../../engine/state.ts'
import { isSuccess, type Outcome } from '../checks/resolution.ts'
import type { Person } from '../sheet/sheet.ts'
import type { Play } from '../types.ts'
import { word } from '../words.ts'
import { type Encounter, encounterList, encounterRow, rolledEncounters } from './encounter-table.ts'
import { cellsOf, directions, terrainOf } from './map.ts'
import { addMark, repress } from './marks.ts'
import { changeDream, draconicDie, masteryCheck, rollMastery } from './points.ts'
import { findBearings, place, randomCell, reportPlace, shift, trueCell } from './position.ts'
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
  if (person.dreamThreshold < person.characteristics.dream) {
    person.dreamThreshold++
    play.report({ type: 'thresholdMoved', who: person.id, change: 1, rule: 'RDD-60' })
  }
  if (outcome === 'particular') addMark(play, person, 'head', 'RDD-60')
}

function mastered(play: Play, person: Person, { behaviour }: Encounter, strength: number): void {
  const { visit } = person.halfDream
  if (behaviour === 'flower') changeDream(play, person, strength, 'RDD-60')
  if (!visit || (behaviour !== 'messenger' && behaviour !== 'ferryman' && behaviour !== 'changer')) return
  // Choosing a cell on the map would give the position away.
  findBearings(play, person)
  visit.boon = { kind: behaviour, strength }
  play.report({ type: 'boon', who: person.id, kind: behaviour, strength, rule: 'RDD-60' })
}

function hold(play: Play, person: Person, met: Encountered, drift: number): void {
  const { halfDream, id } = person
  halfDream.encounter = met
  if (halfDream.visit) halfDream.visit.hasty = false
  play.report({ type: 'held', who: id, rule: 'RDD-60' })
  for (let cell = 0; cell < drift; cell++) {
    const face = play.roll(d(6), { by: id, for: 'drift', rule: 'RDD-60', automatic: true, minor: true, secret: true })
    if (!shift(play, person, directions[face - 1] ?? 'north')) break
  }
  if (drift > 0) reportPlace(play, person)
  changeDream(play, person, -drift, 'RDD-60')
}

function unmastered(play: Play, person: Person, { behaviour, drift }: Encounter, met: Encountered): void {
  if (behaviour === 'eater') changeDream(play, person, -met.strength, 'RDD-60')
  if (behaviour === 'breaker') endVisit(play, person)
  if (behaviour === 'reflection' || behaviour === 'whirl') hold(play, person, met, behaviour === 'whirl' ? drift : 0)
  if (behaviour !== 'changer') return
  const here = trueCell(play, person)
  const others = cellsOf(terrainOf(here)).filter((cell) => cell !== here)
  place(play, person, randomCell(play, person, others))
  reportPlace(play, person)
}

/** RDD-60 */
export function master(play: Play, person: Person, met: Encountered): void {
  const encounter = encounterList.get(play, met.kind)
  person.halfDream.encounter = null
  if (!encounter) return
  const outcome = rollMastery(play, person, 'encounter', met.strength)
  if (encounter.behaviour === 'dragonDream') settleDragonDream(play, person, met.strength, outcome)
  else if (isSuccess(outcome)) mastered(play, person, encounter, met.strength)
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

/** RDD-60 */
export function rollEncounter(play: Play, person: Person): void {
  const spec = { by: person.id, rule: 'RDD-60', minor: true }
  if (!play.grade(d(7), { ...spec, for: 'encounter' }, (die) => die === 7)) return
  const terrain = terrainOf(trueCell(play, person))
  const row = play.grade(d(100), { ...spec, for: 'encounterKind' }, (die) => encounterRow(terrain, die))
  const [kind, encounter] = encounterList.offered(play).find(([id]) => id === rolledEncounters[row]) ?? []
  if (kind && encounter) meet(play, person, kind, encounter)
}
