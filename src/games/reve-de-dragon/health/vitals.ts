import { type Dice, d, sum, type Working } from '../../../engine/play.ts'
import { consent, houseModifiers } from '../../../engine/rules/house.ts'
import { nonZero } from '../../../engine/rules/modifiers.ts'
import { strictlyUnder } from '../checks/morale.ts'
import type { RuleId } from '../reference/origins.ts'
import { isConscious, isEntity, isExhausted, maxEnduranceOf, thresholdOf } from '../sheet/body.ts'
import { riseIfPaid } from '../sheet/progress/experience.ts'
import type { Character } from '../sheet/sheet.ts'
import { endOfRound, HOUR, ROUND } from '../time/calendar.ts'
import { reviewSleep, schedule } from '../time/timers.ts'
import type { Play } from '../types.ts'
import { word } from '../words.ts'

/** Someone whom the GM spares keeps just enough life, or an entity just enough endurance, to go on. */
export function die(play: Play, character: Character, rule: RuleId): void {
  if (play.settings.askBeforeDeath && !consent(play, character.id, word('field.dead'), rule)) {
    character.life = Math.max(character.life, 0 - Math.floor(thresholdOf(character)))
    if (isEntity(character)) character.endurance = 1
    return
  }
  character.dead = true
  character.asleep = null
  play.report({ type: isEntity(character) ? 'destroyed' : 'died', who: character.id, rule })
  schedule(play, character)
}

/** RDD-48 */
export function loseLife(play: Play, character: Character, amount: number, rule: RuleId): void {
  if (amount <= 0 || character.dead || isEntity(character)) return
  const before = character.life
  const threshold = thresholdOf(character)
  character.life = Math.max(before - amount, -Math.floor(threshold) - 1)
  play.report({ type: 'lifeLost', who: character.id, amount, rule })
  if (character.life < -threshold) die(play, character, 'RDD-48')
  if (!character.dead && before > 0 && character.life <= 0)
    play.report({ type: 'coma', who: character.id, rule: 'RDD-48' })
  schedule(play, character)
}

/** RDD-43 */
export function addFatigue(play: Play, character: Character, wanted: number): void {
  if (character.kind !== 'person') return
  const amount = Math.min(wanted, 2 * maxEnduranceOf(character) - character.fatigue)
  if (amount <= 0) return
  character.fatigue += amount
  play.report({ type: 'tired', who: character.id, amount, rule: 'RDD-43' })
  if (!isExhausted(character)) return
  play.report({ type: 'exhausted', who: character.id, rule: 'RDD-43' })
  reviewSleep(play, character)
}

/** Says why a d20's target is not the sum of its figures. */
function limitRemarks(highest: number, target: number, rule: RuleId): Working['remarks'] {
  if (target === highest) return undefined
  return [{ label: word(target < highest ? 'remark.twentyFails' : 'remark.onePasses'), rule }]
}

/** RDD-46 */
function enduranceRoll(play: Play, character: Character): void {
  const modifiers = nonZero(strictlyUnder(play, 'RDD-46'), ...houseModifiers(character, play.clock.now, 'health'))
  const highest = character.endurance + sum(modifiers)
  const target = Math.min(19, highest)
  const score = { value: character.endurance, label: word('derived.endurance') }
  const working = { score, modifiers, on: 'target' as const, target, remarks: limitRemarks(highest, target, 'RDD-46') }
  const grade = play.grade(d(20), { by: character.id, for: 'endurance', rule: 'RDD-46', working }, (die) => {
    if (die > 1) return die <= target ? 'passed' : 'failed'
    return die <= target ? 'passedOnOne' : 'failedOnOne'
  })
  if (character.kind === 'person' && (grade === 'passedOnOne' || grade === 'failedOnOne')) {
    character.xp.constitution = (character.xp.constitution ?? 0) + 1
    play.report({ type: 'hardened', who: character.id, rule: 'RDD-46' })
    riseIfPaid(play, character, 'constitution', 'hardened')
  }
  if (grade === 'passed' || grade === 'passedOnOne') return
  character.stunnedUntil = endOfRound(play.clock.now) + ROUND
  play.report({ type: 'stunned', who: character.id, rule: 'RDD-46' })
}

export function rollEnduranceLoss(play: Play, { id }: Character, dice: Dice, rule: RuleId): number {
  return play.roll(dice, { by: id, for: 'enduranceLoss', rule, minor: true })
}

/** RDD-45. Fainting costs a point of life, unless `faintingIsPaid` says that the same blow already takes it. */
export function loseEndurance(
  play: Play,
  character: Character,
  wanted: number,
  rule: RuleId,
  faintingIsPaid = false,
): void {
  const amount = Math.min(wanted, character.endurance)
  if (amount <= 0 || character.dead) return
  character.endurance -= amount
  play.report({ type: 'enduranceLost', who: character.id, amount, rule })
  addFatigue(play, character, amount)
  if (isEntity(character)) {
    if (character.endurance === 0) die(play, character, 'RDD-67')
  } else if (character.endurance === 0) {
    if (character.life > 0) play.report({ type: 'fainted', who: character.id, rule: 'RDD-45' })
    if (!faintingIsPaid) loseLife(play, character, 1, 'RDD-45')
  } else if (amount >= 2 && isConscious(character)) enduranceRoll(play, character)
  schedule(play, character)
}

/** Raises life or endurance to a value, and tells of anyone who comes round. */
export function recover(
  play: Play,
  character: Character,
  vital: 'life' | 'endurance',
  upTo: number,
  rule: RuleId,
): void {
  const amount = upTo - character[vital]
  if (amount <= 0) return
  const wasConscious = isConscious(character)
  character[vital] = upTo
  play.report({ type: vital === 'life' ? 'lifeRegained' : 'enduranceRegained', who: character.id, amount, rule })
  if (!wasConscious && isConscious(character)) play.report({ type: 'cameRound', who: character.id, rule: 'RDD-45' })
}

/** RDD-49 */
export function lifeRoll(play: Play, character: Character): void {
  const { life, timers } = character
  const { now } = play.clock
  const interval = timers.lifeRoll?.interval ?? ROUND
  const modifiers = houseModifiers(character, now, 'health')
  const highest = life + sum(modifiers)
  const target = Math.min(19, Math.max(1, highest))
  const score = { value: life, label: word('derived.life') }
  const working = { score, modifiers, on: 'target' as const, target, remarks: limitRemarks(highest, target, 'RDD-49') }
  const grade = play.grade(d(20), { by: character.id, for: 'life', rule: 'RDD-49', working }, (die) => {
    if (die === 1) return life > 0 ? 'respite' : 'passed'
    return die === 20 ? 'fatal' : die <= target ? 'passed' : 'failed'
  })
  // The respite stretches the intervals of an untreated wound, not those counted in hours.
  const isStretched = grade === 'respite' && interval < HOUR / 2
  timers.lifeRoll = { interval, at: now + interval * (isStretched ? 20 : 1) }
  if (grade === 'fatal') die(play, character, 'RDD-49')
  if (grade === 'failed') loseLife(play, character, 1, 'RDD-49')
}
