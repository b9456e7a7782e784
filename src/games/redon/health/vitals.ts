import { consent } from '../../../engine/rules/house.ts'
import { mendGrip } from '../gear/grip.ts'
import type { RuleId } from '../reference/origins.ts'
import { visible } from '../sheet/look.ts'
import { type Cause, type Character, type Condition, temporaryTotal } from '../sheet/sheet.ts'
import { MINUTE, timeOfDay } from '../time/calendar.ts'
import { isCold, schedule } from '../time/routine.ts'
import type { Play } from '../types.ts'
import { word } from '../words.ts'

export const conditionRules: Record<Condition, RuleId> = {
  surprised: 'RED-22',
  stunned: 'RED-43',
  knockedOut: 'RED-42',
  paralysed: 'RED-88',
  prone: 'RED-34',
  held: 'RED-38',
  netted: 'RED-39',
  checked: 'RED-90',
  invisible: 'RED-85',
  avertingGaze: 'RED-88',
  drugged: 'RED-81',
  sunstroke: 'RED-72',
  hypothermia: 'RED-73',
  thirsty: 'RED-75',
  starving: 'RED-76',
  suffocating: 'RED-71',
  spent: 'RED-74',
  sprinting: 'RED-68',
  winded: 'RED-68',
  limping: 'RED-68',
}

/** RED-05: the rest of this round, if one is being fought, and the next `rounds`. */
export function afterRounds(play: Play, character: Character, rounds: number): number {
  return play.clock.now + (rounds + (play.fightOf(character.id)?.underway ? 1 : 0)) * play.settings.roundSeconds
}

/** RED-70: they come while hours pass, so the log says when. */
const weakening: readonly Condition[] = ['sunstroke', 'hypothermia', 'thirsty', 'starving']

/** RED-43: a condition given again starts afresh, and does not stack. */
export function give(play: Play, character: Character, condition: Condition, until: number | null = null): void {
  const isNew = !character.conditions[condition] || until !== null
  character.conditions[condition] = { until }
  if (!isNew) return
  const [who, what, rule] = [character.id, word(`condition.${condition}`), conditionRules[condition]]
  if (weakening.includes(condition)) play.report({ type: 'weakened', who, what, rule, ...timeOfDay(play.clock.now) })
  else play.report({ type: visible.includes(condition) ? 'plainlyBegan' : 'conditionBegan', who, what, rule })
}

export function lift(play: Play, character: Character, condition: Condition): void {
  if (!character.conditions[condition]) return
  delete character.conditions[condition]
  const what = word(`condition.${condition}`)
  const type = visible.includes(condition) ? 'plainlyEnded' : 'conditionEnded'
  play.report({ type, who: character.id, what, rule: conditionRules[condition] })
}

/** RED-72, RED-73: a third of the base is "33%", compared exactly. */
function reviewExposure(play: Play, character: Character): void {
  const { heat, cold } = character.temporaryDamage
  const { world } = play
  const deep = character.baseLife * 33
  if (heat * 100 < deep) lift(play, character, 'sunstroke')
  else if (world.sun && !world.night && !character.routine.sheltered) give(play, character, 'sunstroke')
  if (!isCold(character, world)) lift(play, character, 'hypothermia')
  else if (cold * 100 >= deep) give(play, character, 'hypothermia')
}

/** RED-71, RED-75, RED-76: air, water and food each end their own ordeal. */
function reviewSupplies(play: Play, character: Character): void {
  const { routine, conditions, ordeals } = character
  const { now } = play.clock
  if ((routine.waterUntil ?? now) >= now) {
    lift(play, character, 'thirsty')
    delete ordeals.thirst
  }
  if ((routine.foodUntil ?? now) >= now) {
    lift(play, character, 'starving')
    delete ordeals.hunger
  }
  if (conditions.suffocating && !routine.airless) {
    lift(play, character, 'suffocating')
    conditions.knockedOut ??= { until: now + play.settings.roundSeconds }
  }
}

/** Whoever the GM spares is left stable, with nothing that would kill him again at once. */
function spare(play: Play, character: Character): void {
  character.life = Math.max(character.life, play.settings.deathThreshold + 1)
  character.stable = true
  character.routine.airless = false
  for (const wound of Object.values(character.wounds)) Object.assign(wound, { bleedsAt: null, killsAt: null })
  review(play, character)
}

export function die(play: Play, character: Character, rule: RuleId): void {
  if (!character.dead && play.settings.askBeforeDeath && !consent(play, character.id, word('consent.death'), rule)) {
    spare(play, character)
    return
  }
  if (!character.dead) play.report({ type: 'died', who: character.id, rule })
  Object.assign(character, {
    dead: true,
    unconscious: true,
    diesAt: null,
    stable: false,
    conditions: {},
    afflictions: {},
  })
  schedule(play, character)
}

/** RED-92 */
function reviewDying(play: Play, character: Character): void {
  if (character.life > 0) character.stable = false
  if (character.life > 0 || character.stable) character.diesAt = null
  else if (character.diesAt === null) {
    character.diesAt = play.clock.now + character.qualities.constitution * MINUTE
    play.report({ type: 'dying', who: character.id, rule: 'RED-92' })
  }
}

/** RED-42, RED-69, RED-71, RED-78, RED-92 */
function reviewConsciousness(play: Play, character: Character): void {
  const { conditions, routine } = character
  const unconscious =
    temporaryTotal(character) >= character.life ||
    conditions.knockedOut !== undefined ||
    conditions.suffocating !== undefined ||
    Object.values(character.wounds).some(({ coma }) => coma)
  if (unconscious === character.unconscious) return
  character.unconscious = unconscious
  play.report({ type: unconscious ? 'fainted' : 'cameRound', who: character.id })
  // Whoever collapses on the road does not set off again by himself.
  if (unconscious && routine.activity !== 'sleep') routine.activity = 'rest'
}

/** Draws every consequence of a character's state. Call it after any change. */
export function review(play: Play, character: Character): void {
  character.life = Math.min(character.life, character.baseLife)
  for (const why of mendGrip(play, character)) {
    if (why !== 'notAtHand')
      play.report({ type: 'gripChanged', who: character.id, why: word(`refusal.${why}`), rule: 'RED-36' })
  }
  if (character.dead || character.life <= play.settings.deathThreshold) {
    die(play, character, 'RED-92')
    return
  }
  reviewSupplies(play, character)
  reviewExposure(play, character)
  reviewDying(play, character)
  reviewConsciousness(play, character)
  schedule(play, character)
}

export function hurt(play: Play, character: Character, amount: number, rule: RuleId): void {
  if (amount <= 0 || character.dead) return
  character.life = Math.max(-100_000, character.life - amount)
  character.stable = false
  play.report({ type: 'wounded', who: character.id, amount, rule })
  review(play, character)
}

/** RED-69: what comes once the total has reached his life is dealt as wounds. */
export function hurtTemporarily(play: Play, character: Character, amount: number, cause: Cause, rule: RuleId): void {
  if (amount <= 0 || character.dead) return
  if (temporaryTotal(character) >= character.life) {
    hurt(play, character, amount, 'RED-69')
    return
  }
  character.temporaryDamage[cause] += amount
  play.report({ type: 'sapped', who: character.id, amount, cause, rule })
  review(play, character)
}

export function heal(play: Play, character: Character, points: number, rule: RuleId): void {
  const amount = Math.min(points, character.baseLife - character.life)
  character.life += amount
  if (amount > 0) play.report({ type: 'healed', who: character.id, amount, rule })
  review(play, character)
}

/** RED-92 */
export function stabilise(play: Play, character: Character): void {
  if (character.diesAt === null) return
  character.stable = true
  play.report({ type: 'stabilised', who: character.id, rule: 'RED-92' })
  review(play, character)
}

/** RED-82: the id of a wound that needs a tourniquet. */
export function bleedingWound({ dead, wounds }: Character): string | undefined {
  return dead ? undefined : Object.keys(wounds).find((id) => wounds[id]?.bleedsAt !== null)
}
