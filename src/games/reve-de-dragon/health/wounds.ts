import { type Dice, d, type Modifier, sum } from '../../../engine/play.ts'
import { nonZero } from '../../../engine/rules/modifiers.ts'
import { modifier } from '../checks/modifiers.ts'
import { isRuined, nameOf } from '../gear/belongings.ts'
import { endVisit } from '../magic/dreamlands/visit.ts'
import { isEntity, woundsOf } from '../sheet/body.ts'
import { type Character, type Location, type Wound, type WoundGrade, woundSchema, woundSlots } from '../sheet/sheet.ts'
import { rouse, schedule } from '../time/timers.ts'
import type { Play } from '../types.ts'
import { word } from '../words.ts'
import { die, loseEndurance, loseLife, rollEnduranceLoss } from './vitals.ts'

export const damageTables = ['lethal', 'nonLethal'] as const
export type DamageTable = (typeof damageTables)[number]

export interface Harm {
  wound: WoundGrade | 'bruise'
  endurance: Dice | 'all'
  life: number
}

/** The life that a critical wound costs at a total of 20. */
const criticalLoss = 4

/** RDD-41 */
export function harmOf(table: DamageTable, total: number): Harm | undefined {
  const isLethal = table === 'lethal'
  if (total <= 0) return undefined
  if (total <= 10) return { wound: 'bruise', endurance: d(4), life: 0 }
  if (total <= 15) return { wound: isLethal ? 'light' : 'bruise', endurance: d(6), life: 0 }
  if (total <= 19) return { wound: isLethal ? 'serious' : 'light', endurance: d(6, 2), life: isLethal ? 2 : 0 }
  return { wound: isLethal ? 'critical' : 'light', endurance: 'all', life: isLethal ? criticalLoss + total - 20 : 0 }
}

/** One total stands for all those of its row, so that exact odds follow the row once. */
function rowOf(total: number): number {
  return total <= 0 ? 0 : total <= 10 ? 10 : total <= 15 ? 15 : Math.max(19, total)
}

// biome-ignore format: a table reads best in rows
const locationTables: Record<Character['kind'], [highest: number, Location][]> = {
  person: [[3, 'shin'], [7, 'thigh'], [9, 'belly'], [12, 'chest'], [14, 'forearm'], [18, 'shoulder'], [19, 'head'], [20, 'face']],
  creature: [[7, 'legs'], [18, 'body'], [20, 'head']],
}

export function locationOf(kind: Character['kind'], face: number): Location {
  return locationTables[kind].find(([highest]) => face <= highest)?.[1] ?? 'head'
}

function locate(play: Play, victim: Character): Location {
  const face = play.flavour(d(20), { by: victim.id, for: 'location', rule: 'RDD-41' })
  return locationOf(victim.kind, face)
}

const untended = woundSchema.parse({ grade: 'light' })

/** A wound that nobody has tended. */
export function freshWound(grade: WoundGrade, location: Location | null): Wound {
  return { ...untended, grade, location, aid: { ...untended.aid } }
}

/** RDD-42: the grade under which a wound is recorded; nothing if it is a second critical one. */
function recordedAs(victim: Character, grade: WoundGrade): WoundGrade | undefined {
  if (woundsOf(victim, grade).length < woundSlots[grade]) return grade
  return grade === 'critical' ? undefined : recordedAs(victim, grade === 'light' ? 'serious' : 'critical')
}

/** RDD-41: an entity loses the same dice of endurance and nothing else; on the last row, 3d6 and all that exceeds 20. */
function drainEntity(play: Play, entity: Character, { endurance, life }: Harm): void {
  const rolled = rollEnduranceLoss(play, entity, endurance === 'all' ? d(6, 3) : endurance, 'RDD-41')
  const lost = endurance === 'all' ? rolled + life - criticalLoss : rolled
  play.report({ type: 'drained', who: entity.id, rule: 'RDD-41' })
  loseEndurance(play, entity, lost, 'RDD-41')
}

/** RDD-41, RDD-42, in their order: the wound, life, endurance, fatigue, the endurance roll. */
export function suffer(play: Play, victim: Character, harm: Harm): void {
  if (victim.dead) return
  if (isEntity(victim)) {
    drainEntity(play, victim, harm)
    return
  }
  const who = victim.id
  let { endurance, life } = harm
  const grade = harm.wound === 'bruise' ? 'bruise' : recordedAs(victim, harm.wound)
  if (grade === undefined) {
    die(play, victim, 'RDD-42')
    return
  }
  if (grade === 'bruise') play.report({ type: 'bruised', who, rule: 'RDD-40' })
  else {
    const location = locate(play, victim)
    victim.wounds[play.newId()] = freshWound(grade, location)
    const rule = grade === harm.wound ? 'RDD-41' : 'RDD-42'
    const type = grade === 'light' ? 'lightlyWounded' : 'badlyWounded'
    play.report({ type, who, grade, location: word(`location.${location}`), rule })
    endVisit(play, victim)
    if (grade === 'critical' && harm.wound !== 'critical') [endurance, life] = ['all', criticalLoss]
  }
  rouse(play, victim)
  loseLife(play, victim, life, 'RDD-41')
  if (victim.dead || victim.endurance === 0) {
    schedule(play, victim)
    return
  }
  const lost = endurance === 'all' ? victim.endurance : rollEnduranceLoss(play, victim, endurance, 'RDD-41')
  loseEndurance(play, victim, lost, 'RDD-41', grade === 'critical')
}

export interface Blow {
  table: DamageTable
  /** RDD-34. The roll adds protection to it. */
  modifiers: readonly Modifier[]
  penetration?: number
  /** RDD-33: against a fall protection is at most 2; the GM may also rule that none counts. */
  protection?: 'full' | 'fall' | 'none'
  /** RDD-37: what the hit adds to the armour's wear. */
  impact?: number
}

/** RDD-37: worn armour is rolled at each hit. */
function armourOf(play: Play, victim: Character): number {
  const armour = victim.kind === 'person' ? victim.armour : null
  if (!armour || isRuined(armour)) return 0
  if (armour.degraded === 0) return armour.protection
  const spec = { by: victim.id, for: 'armour', rule: 'RDD-37', minor: true }
  return play.grade(d(armour.protection), spec, (face) => Math.max(0, face - (armour.degraded - 1)))
}

/** RDD-33 */
function protectionOf(play: Play, victim: Character, { penetration = 0, protection = 'full' }: Blow): number {
  if (protection === 'none') return 0
  const total = Math.max(0, armourOf(play, victim) - penetration) + victim.naturalProtection
  return protection === 'fall' ? Math.min(2, total) : total
}

/** RDD-37 */
function wearArmour(play: Play, victim: Character, { impact = 0, protection }: Blow): void {
  const armour = victim.kind === 'person' ? victim.armour : null
  if (!armour || impact <= 0 || protection === 'none' || !play.settings.deterioration) return
  if (!isRuined(armour)) armour.wear += impact
  while (armour.wear >= 10 && !isRuined(armour)) {
    armour.wear -= 10
    armour.degraded++
    const type = isRuined(armour) ? 'armourRuined' : 'armourDegraded'
    play.report({ type, who: victim.id, armour: nameOf('armour', armour), rule: 'RDD-37' })
  }
}

/** RDD-40 */
export function damageRoll(play: Play, victim: Character, blow: Blow): void {
  if (victim.dead) return
  const modifiers = nonZero(...blow.modifiers, modifier(-protectionOf(play, victim, blow), 'protection', 'RDD-33'))
  const table = isEntity(victim) ? 'lethal' : blow.table
  const working = { modifiers, on: 'dice' as const }
  const spec = { by: victim.id, for: 'damage', label: word(`roll.damage.${table}`), rule: 'RDD-40', working }
  const total = play.grade(d(10, 2), spec, (dice) => rowOf(dice + sum(modifiers)))
  const harm = harmOf(table, total)
  if (harm) suffer(play, victim, harm)
  else play.report({ type: 'unharmed', who: victim.id, rule: 'RDD-41' })
  wearArmour(play, victim, blow)
}

/** RDD-52: any physical action reopens a critical wound that had been tended. */
export function exert(play: Play, character: Character): void {
  for (const wound of woundsOf(character, 'critical')) {
    if (!wound.firstAid && !wound.fullCare) continue
    Object.assign(wound, freshWound('critical', wound.location), { worsened: wound.worsened })
    play.report({ type: 'reopened', who: character.id, rule: 'RDD-52' })
    schedule(play, character)
  }
}
