import type { Modifier, Option } from '../../../../engine/play.ts'
import { nonZero } from '../../../../engine/rules/modifiers.ts'
import { attempt } from '../../checks/attempts.ts'
import { modifier } from '../../checks/modifiers.ts'
import { isSuccess, type Outcome } from '../../checks/resolution.ts'
import { take } from '../../gear/supplies.ts'
import { damageRoll } from '../../health/wounds.ts'
import { isConscious, type Surprise } from '../../sheet/body.ts'
import { canHarm } from '../../sheet/entities.ts'
import { lookOf } from '../../sheet/look.ts'
import type { Character } from '../../sheet/sheet.ts'
import type { Play } from '../../types.ts'
import { word } from '../../words.ts'
import { type Arm, armDamage, armName, damageTableOf, impactOf, weaponOf } from '../arms.ts'
import type { Combatant, Fight, Fighter } from '../state.ts'
import { type Aim, attackCheck, hardestLeaving, type Manoeuvre, manoeuvreOf } from './aim.ts'
import { defend } from './defence.ts'
import { fumble, knockBack, letGo, wearParryingWeapon } from './mishaps.ts'

export interface Attack extends Aim {
  attacker: Combatant
  defender: Combatant
  arm: Arm
  morale: boolean
  /** The free difficulty is yet to be picked, so as to leave this chance out of 100. */
  leastChance?: number | undefined
  /** RDD-28: the GM's own difficulty for the defence against a shot or a throw. */
  defenceDifficulty?: number | undefined
  /** RDD-33 */
  ignoresProtection: boolean
}

export type Particular = 'force' | 'finesse' | 'speed'

/** RDD-29 */
export function particularsFor(
  { settings }: Pick<Play, 'settings'>,
  fighter: Fighter,
  arm: Arm,
  difficulty: number,
): Particular[] {
  const published = settings.publishedParticulars
  const isNimble = arm.mode === 'melee' && (published ? difficulty < 0 : !arm.slow)
  const maySpeed = (!published || arm.quick) && !fighter.round.twice.includes(arm.weapon)
  return isNimble ? (maySpeed ? ['force', 'finesse', 'speed'] : ['force', 'finesse']) : ['force']
}

function pickParticular(play: Play, attack: Attack): Particular {
  const { character, fighter } = attack.attacker
  const { defender, arm, difficulty, distance, movement, circumstances } = attack
  // The attacker's own order, from which a screen works out the odds of each choice.
  const detail = { who: character.id, target: defender.character.id, difficulty, distance, movement, circumstances }
  const options = particularsFor(play, fighter, arm, difficulty).map((id): Option & { id: Particular } => ({
    id,
    label: word(`option.${id}`),
    hint: word(`option.${id}.hint`),
    detail,
  }))
  const [suggested, other] = options
  const picked =
    suggested && other
      ? play.ask(character.id, { for: 'particular', rule: 'RDD-29', options, suggested }).choice.id
      : 'force'
  if (picked === 'speed') {
    fighter.round.twice.push(arm.weapon)
    fighter.round.again = true
  }
  play.report({ type: 'particular', who: character.id, picked, rule: 'RDD-29' })
  return picked
}

/** RDD-34 */
function damageModifiers(
  { attacker: { character }, arm }: Attack,
  particular: Particular | undefined,
  manoeuvre: Manoeuvre | undefined,
  surprise: Surprise,
): Modifier[] {
  return [
    ...armDamage(character, arm),
    modifier(particular === 'force' ? 5 : 0, 'force', 'RDD-29'),
    modifier(manoeuvre === 'charge' ? 2 : 0, 'charge', 'RDD-31'),
    modifier(manoeuvre === 'feint' ? 1 : 0, 'feint', 'RDD-31'),
    modifier(surprise === 'half' ? 1 : 0, 'halfSurprise', 'RDD-35'),
    modifier(surprise === 'total' ? 10 : 0, 'totalSurprise', 'RDD-35'),
  ]
}

/** The sources count no shots, so an empty quiver forbids nothing: that is the GM's call. */
function spendArrow(play: Play, archer: Character): void {
  if (take([archer], 'arrow', 1) > 0)
    play.report({ type: 'supplyUsed', who: archer.id, supply: word('item.arrow'), amount: 1, rule: 'RDD-32' })
}

/** RDD-25 to RDD-38: one attack, from its check to all its consequences. Given `rolled`, it starts after the check. */
export function strike(play: Play, fight: Fight, attack: Attack, rolled?: Outcome): void {
  const { attacker, defender, arm } = attack
  const { now } = play.clock
  const who = attacker.character.id
  const target = defender.character.id
  const look = lookOf(defender.character, now)
  const manoeuvre = manoeuvreOf(attacker.character, attacker.fighter, now)
  const seen = { look, fighter: defender.fighter }
  const check = attackCheck(attacker.character, attacker.fighter, arm, seen, attack, now)
  if (attack.leastChance !== undefined) {
    attack.difficulty = hardestLeaving(attack.leastChance, check, seen)
    attack.leastChance = undefined
    check.modifiers = [...check.modifiers, ...nonZero(modifier(attack.difficulty, 'freeDifficulty', 'RDD-25'))]
  }

  attacker.character.hidden = false
  attacker.fighter.difficulty = attack.difficulty
  attacker.fighter.round.attacks++
  attacker.fighter.round.again = false
  attacker.fighter.round.used.push(arm.weapon)
  if (arm.skill === 'crossbow') attacker.fighter.shotIn = fight.round
  play.report({
    type: 'attacks',
    who,
    target,
    how: manoeuvre === 'charge' ? 'charge' : arm.mode,
    weapon: armName(arm),
    difficulty: attack.difficulty,
    rule: check.rule,
  })

  if (arm.skill === 'bow' || arm.skill === 'crossbow') spendArrow(play, attacker.character)

  const outcome = rolled ?? attempt(play, attacker.character, check, { morale: attack.morale, inCombat: true })
  if (!isSuccess(outcome)) play.report({ type: 'missed', who, target })
  if (outcome === 'total-failure') fumble(play, fight, attacker, arm)
  const thrown = arm.mode === 'throw' && arm.skill !== 'whip' ? weaponOf(attacker.character, arm) : undefined
  if (thrown) letGo(attacker.character, thrown)
  if (!isSuccess(outcome)) return

  const particular = outcome === 'particular' && !check.reckless ? pickParticular(play, attack) : undefined
  const table = damageTableOf(arm)
  const difficulty = attack.defenceDifficulty ?? attack.difficulty
  const defence = defend(play, fight, defender, { arm, difficulty, finesse: particular === 'finesse', table })
  const isHeavy = particular === 'force' || manoeuvre === 'charge'

  if (defence.stopped) {
    play.report({ type: defence.parrying ? 'parried' : 'dodged', who, target })
    if (!defence.parrying) return
    if (!defence.particular)
      wearParryingWeapon(play, defender.character, defence.parrying, attacker.character, arm, isHeavy)
  } else {
    play.report({ type: 'hit', who, target })
    if (!canHarm(play, attacker.character, defender.character)) return
    defender.fighter.round.hit = true
    damageRoll(play, defender.character, {
      table,
      modifiers: damageModifiers(attack, particular, manoeuvre, look.surprise),
      penetration: arm.ranged?.penetration ?? 0,
      protection: attack.ignoresProtection ? 'none' : 'full',
      impact: impactOf(attacker.character, arm),
    })
    // After the blow, so that the odds of a wound need not follow every branch of the fumble table.
    if (defence.fumbled && isConscious(defender.character)) fumble(play, fight, defender, defence.parrying)
  }
  if (isHeavy && isConscious(defender.character)) knockBack(play, defender, attacker.character, arm)
}
