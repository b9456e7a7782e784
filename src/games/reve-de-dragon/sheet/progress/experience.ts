import { best } from '../../../../engine/data.ts'
import { inParty } from '../../../../engine/rules/roles.ts'
import type { Label } from '../../../../engine/words/label.ts'
import type { Play } from '../../types.ts'
import { word } from '../../words.ts'
import type { Characteristic, DerivedCharacteristic, Score } from '../characteristics.ts'
import { gainOwnXp, type SkillEntry } from '../own-skills.ts'
import { settleMaxima } from '../settle.ts'
import type { Ability, Cause, Person } from '../sheet.ts'
import { isSkill, type Skill } from '../skills.ts'
import { levelCost, trunkOf, valueCost } from './costs.ts'

/** RDD-63: where the experience of a derived characteristic may go. */
export const components: Record<DerivedCharacteristic, Characteristic[]> = {
  melee: ['strength', 'agility'],
  missile: ['sight', 'dexterity'],
  throw: ['sight', 'dexterity', 'strength'],
  evasion: ['agility'],
}

export function abilityName(ability: Ability | DerivedCharacteristic): Label {
  return word(isSkill(ability) ? `skill.${ability}` : `score.${ability}`)
}

export function valueIn(person: Person, ability: Ability): number {
  return isSkill(ability) ? person.skills[ability] : person.characteristics[ability]
}

/** RDD-63: the cost of the next value. Nothing if it can rise no further. */
export function nextCost(person: Person, ability: Ability): number | undefined {
  const next = valueIn(person, ability) + 1
  if (isSkill(ability)) return next <= 50 ? levelCost(next) : undefined
  const highest = ability === 'strength' ? Math.min(20, person.characteristics.size + 4) : 20
  return ability !== 'size' && next <= highest ? valueCost(next) : undefined
}

function raise(play: Play, person: Person, ability: Ability, cause: Cause): void {
  const value = valueIn(person, ability) + 1
  if (isSkill(ability)) {
    for (const skill of value <= 0 ? trunkOf(ability) : [ability])
      person.skills[skill] = Math.max(person.skills[skill], value)
  } else {
    person.characteristics[ability] = value
    if (ability === 'dream') person.dreamThreshold = Math.min(1000, person.dreamThreshold + 1)
    settleMaxima(person)
  }
  person.growth[`${ability}_${value}`] = { at: play.clock.now, ability, value, cause }
  play.report({ type: 'rose', who: person.id, what: abilityName(ability), value, rule: 'RDD-63' })
}

/** RDD-63: spends an ability's experience as soon as it pays for the next value. */
export function riseIfPaid(play: Play, person: Person, ability: Ability, cause: Cause): void {
  for (;;) {
    const [cost, held] = [nextCost(person, ability), person.xp[ability] ?? 0]
    if (cost === undefined || held < cost) return
    person.xp[ability] = held - cost
    raise(play, person, ability, cause)
  }
}

/** RDD-63: Thanatos feeds on the other path that has the most. */
function feedThanatos(play: Play, person: Person, wanted: number): void {
  const path = best(['oniros', 'hypnos', 'narcos'] as const, (each) => person.xp[each] ?? 0) ?? 'oniros'
  const amount = Math.min(wanted, person.xp[path] ?? 0)
  if (amount === 0) return
  person.xp[path] = (person.xp[path] ?? 0) - amount
  play.report({ type: 'xpLost', who: person.id, what: abilityName(path), amount, rule: 'RDD-63' })
}

/** RDD-63 */
export function gainXp(play: Play, person: Person, ability: Ability, amount: number, cause: Cause): void {
  if (amount <= 0 || ability === 'size') return
  person.xp[ability] = (person.xp[ability] ?? 0) + amount
  play.report({ type: 'xpGained', who: person.id, what: abilityName(ability), amount, rule: 'RDD-63' })
  if (ability === 'thanatos') feedThanatos(play, person, amount)
  riseIfPaid(play, person, ability, cause)
}

/** What a check exercises. */
export interface Training {
  score: Score
  skill?: Skill | undefined
  own?: SkillEntry | undefined
}

/** RDD-63: the characteristic that gains from a check on this score. */
function trainedBy(score: Exclude<Score, 'melee' | 'missile' | 'throw'>): Characteristic {
  if (score === 'perception') return 'sight'
  if (score === 'luckPoints') return 'luck'
  if (score === 'dreamPoints') return 'dream'
  return score === 'evasion' ? 'agility' : score
}

/** RDD-63: after a particular success. What the player must share out waits on the sheet, so that no fight stops for it. */
export function learn(play: Play, person: Person, { score, skill, own }: Training, adjustment: number): void {
  if (adjustment >= 0 || !inParty(person)) return
  // RDD-73
  if (Object.values(person.marks).some(({ acts }) => acts?.noXp)) return
  const half = Math.floor(-adjustment / 2)
  const amount = skill || own ? half : Math.max(1, half)
  if (score !== 'melee' && score !== 'missile' && score !== 'throw') {
    gainXp(play, person, trainedBy(score), amount, 'particular')
  } else if (amount > 0) {
    person.unassignedXp[score] = (person.unassignedXp[score] ?? 0) + amount
    play.report({ type: 'xpGained', who: person.id, what: abilityName(score), amount, rule: 'RDD-63' })
  }
  if (skill) gainXp(play, person, skill, -adjustment - half, 'particular')
  if (own) gainOwnXp(play, person, own, -adjustment - half)
}
