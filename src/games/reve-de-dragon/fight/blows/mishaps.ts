import { d, type Modifier } from '../../../../engine/play.ts'
import { consent } from '../../../../engine/rules/house.ts'
import { nonZero } from '../../../../engine/rules/modifiers.ts'
import { type Aptitude, scoreOf } from '../../checks/aptitudes.ts'
import { checkOf, rollCheck } from '../../checks/checks.ts'
import { figureOf, modifier } from '../../checks/modifiers.ts'
import { isSuccess } from '../../checks/resolution.ts'
import { isBroken, type Weapon } from '../../gear/belongings.ts'
import { settleHands } from '../../gear/hands.ts'
import { loseEndurance, loseLife } from '../../health/vitals.ts'
import { damageRoll } from '../../health/wounds.ts'
import type { RuleId } from '../../reference/origins.ts'
import type { Character } from '../../sheet/sheet.ts'
import { endOfRound, ROUND } from '../../time/calendar.ts'
import type { Play } from '../../types.ts'
import { word } from '../../words.ts'
import { type Arm, armName, impactOf, weaponOf } from '../arms.ts'
import { stands } from '../intentions.ts'
import type { Combatant, Fight } from '../state.ts'

function resists(
  play: Play,
  character: Character,
  purpose: string,
  rule: RuleId,
  { score, skill }: Aptitude,
  strain: Modifier,
): boolean {
  const spec = { for: purpose, rule, score, skill, modifiers: [strain], passive: true }
  return isSuccess(rollCheck(play, checkOf(character, play.clock.now, spec)))
}

export function letGo(character: Character, weapon: Weapon): void {
  weapon.dropped = true
  if (character.kind === 'person') settleHands(character)
}

function drop(play: Play, character: Character, arm: Arm, weapon: Weapon, rule: RuleId): void {
  letGo(character, weapon)
  play.report({ type: 'weaponDropped', who: character.id, weapon: armName(arm), rule })
}

/** RDD-37, RDD-38: the weapon checks its resistance at −force, and loses that much if it fails. */
function strainWeapon(play: Play, character: Character, arm: Arm, force: Modifier, rule: RuleId): void {
  const weapon = weaponOf(character, arm)
  if (character.kind !== 'person' || weapon?.resistance == null) return
  const score = { value: weapon.resistance, label: word('score.resistance') }
  const label = word('roll.resistance', { weapon: armName(arm) })
  if (
    isSuccess(rollCheck(play, { by: character.id, for: 'resistance', label, rule, score, modifiers: nonZero(force) }))
  )
    return
  const isSpared =
    -force.value >= weapon.resistance &&
    play.settings.askBeforeBreakage &&
    !consent(play, character.id, word('event.weaponBroken', { weapon: armName(arm) }), rule)
  const amount = isSpared ? weapon.resistance - 1 : -force.value
  if (amount <= 0) return
  weapon.resistance = Math.max(0, weapon.resistance - amount)
  const who = character.id
  if (isBroken(weapon)) play.report({ type: 'weaponBroken', who, weapon: armName(arm), rule })
  else play.report({ type: 'weaponDamaged', who, weapon: armName(arm), rule, amount })
  settleHands(character)
}

/** RDD-37: after a heavy blow that was parried, though not with a particular. */
export function wearParryingWeapon(
  play: Play,
  defender: Character,
  parrying: Arm,
  attacker: Character,
  arm: Arm,
  isHeavy: boolean,
): void {
  const weapon = weaponOf(defender, parrying)
  const isHacked =
    (arm.group === 'sword' || arm.group === 'shortSword') && (parrying.group === 'axe' || parrying.group === 'spear')
  if (!play.settings.deterioration || !weapon || !(isHeavy || isHacked)) return
  const impact = figureOf(attacker.id, -impactOf(attacker, arm), 'impact', 'RDD-34')
  strainWeapon(play, defender, parrying, impact, 'RDD-37')
  if (isBroken(weapon) || parrying.group === 'shield') return
  if (!resists(play, defender, 'grip', 'RDD-37', { score: 'strength', skill: parrying.skill }, impact)) {
    drop(play, defender, parrying, weapon, 'RDD-37')
  }
}

/** RDD-38 */
export function knockBack(play: Play, { character, fighter }: Combatant, attacker: Character, arm: Arm): void {
  if (!play.settings.knockback) return
  const margin = character.characteristics.size - scoreOf(attacker, 'strength').value - arm.damage
  const shock = figureOf(attacker.id, margin, 'shock', 'RDD-38')
  const score = { value: 10, label: word('modifier.base') }
  const outcome = rollCheck(play, { by: character.id, for: 'knockback', rule: 'RDD-38', score, modifiers: [shock] })
  if (isSuccess(outcome)) return
  fighter.round.pushedBack = true
  play.report({ type: 'pushedBack', who: character.id, rule: 'RDD-38' })
  if (outcome !== 'total-failure' && resists(play, character, 'balance', 'RDD-38', { score: 'agility' }, shock)) return
  character.prone = true
  play.report({ type: 'fell', who: character.id, rule: 'RDD-38' })
}

export type Fumble = 'knockedOut' | 'jostle' | 'fall' | 'drop' | 'strain' | 'stumble' | 'winded'

/** RDD-38. The table mirrors itself around 11. */
export function fumbleOf(total: number, isArmed: boolean): Fumble {
  const row = Math.min(total, 22 - total)
  if (row <= 4) return row === 2 ? 'knockedOut' : row === 3 ? 'jostle' : 'fall'
  if (!isArmed) return row <= 7 ? 'stumble' : 'winded'
  return row === 5 ? 'drop' : row <= 7 ? 'strain' : row <= 9 ? 'stumble' : 'winded'
}

function severity(play: Play, { id }: Character, count: number): number {
  return play.roll(d(6, count), { by: id, rule: 'RDD-38', for: 'severity', minor: true })
}

/** RDD-38 */
function shake(play: Play, fumbler: Character, victim: Character, score: 'agility' | 'empathy'): void {
  const strain = modifier(-severity(play, fumbler, 1), 'fumble', 'RDD-38')
  if (resists(play, victim, 'composure', 'RDD-38', { score, skill: 'vigilance' }, strain)) return
  victim.shakenUntil = endOfRound(play.clock.now) + ROUND
  play.report({ type: 'shaken', who: victim.id, rule: 'RDD-38' })
}

const fumbles: Record<Fumble, (play: Play, fumbler: Combatant, arm: Arm | undefined, fight: Fight) => void> = {
  knockedOut(play, { character }) {
    loseEndurance(play, character, character.endurance, 'RDD-38', true)
    loseLife(play, character, 1, 'RDD-38')
  },
  jostle(play, { character, fighter }, _arm, { fighters }) {
    const ally = Object.values(fighters).find(
      (each) => each !== fighter && each.side === fighter.side && stands(play, each),
    )
    if (ally) shake(play, character, play.character(ally.id), 'empathy')
  },
  fall(play, { character }) {
    const modifiers = [modifier(-severity(play, character, 1), 'fumble', 'RDD-38')]
    damageRoll(play, character, { table: 'nonLethal', modifiers, protection: 'fall' })
  },
  drop(play, { character }, arm) {
    const weapon = arm && weaponOf(character, arm)
    if (arm && weapon) drop(play, character, arm, weapon, 'RDD-38')
  },
  strain(play, { character }, arm) {
    if (arm) strainWeapon(play, character, arm, modifier(-severity(play, character, 2), 'fumble', 'RDD-38'), 'RDD-38')
  },
  stumble: (play, { character }) => shake(play, character, character, 'agility'),
  winded: (play, { character }) => loseEndurance(play, character, severity(play, character, 2), 'RDD-38'),
}

/** RDD-38. `arm` is what the fumbler attacked or parried with; nothing for a dodge. */
export function fumble(play: Play, fight: Fight, fumbler: Combatant, arm: Arm | undefined): void {
  if (!play.settings.fumbles) return
  const rule = 'RDD-38'
  const by = fumbler.character.id
  const isArmed = arm !== undefined && weaponOf(fumbler.character, arm) !== undefined
  const effect = play.grade(d(10, 2), { by, rule, for: 'fumble' }, (total) => fumbleOf(total, isArmed))
  if (!play.settings.askBeforeFumble || consent(play, by, word(`grade.${effect}`), rule))
    fumbles[effect](play, fumbler, arm, fight)
}
