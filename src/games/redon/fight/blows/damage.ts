import { d, type Modifier } from '../../../../engine/play.ts'
import { type Check, gradeCheck, rollFormula, rollsBy, winningFaces } from '../../checks/checks.ts'
import type { Formula } from '../../content/fields.ts'
import { masterStrokes, rowAt } from '../../content/tables.ts'
import { riskDamage } from '../../gear/breakage.ts'
import { type Piece, protectionOf, worn } from '../../gear/gear.ts'
import { hurt, hurtTemporarily } from '../../health/vitals.ts'
import { rollCriticalWound } from '../../health/wounds.ts'
import { disturb } from '../../magic/spells.ts'
import type { Character } from '../../sheet/sheet.ts'
import type { Play } from '../../types.ts'

export type AttackGrade = 'perfectStroke' | 'masterStroke' | 'snare' | 'success' | 'failure' | 'fumble'

export function isMasterly(grade: AttackGrade): boolean {
  return grade === 'perfectStroke' || grade === 'masterStroke'
}

/** What the extreme faces may bring. */
export interface Stakes {
  masterStroke: boolean
  fumble: boolean
  /** RED-38 */
  snare?: boolean
}

/** RED-30, RED-33: against a target of 2 or less, a success is only an ordinary hit. */
export function attackGrader(check: Check, stakes: Stakes): (die: number) => AttackGrade {
  const highest = winningFaces(check)
  const isMasterable = stakes.masterStroke && highest > 2
  return (die) => {
    if (die > highest) return die === 20 && stakes.fumble ? 'fumble' : 'failure'
    if (die <= 2 && isMasterable) return die === 1 ? 'perfectStroke' : 'masterStroke'
    return die <= 3 && stakes.snare ? 'snare' : 'success'
  }
}

export function rollAttack(play: Play, check: Check, stakes: Stakes): AttackGrade {
  return gradeCheck(play, check, attackGrader(check, stakes))
}

export interface Hit {
  grade: AttackGrade
  formula: Formula
  bonuses: Modifier[]
  /** RED-48, RED-49: the most impact before `placed` is added. */
  maximum?: number
  placed?: number
  multiplier?: number
  avoid?: readonly Piece[] | undefined
  /** RED-41 */
  temporary?: boolean
  /** RED-38 */
  doubled?: boolean
}

/** RED-31 */
function rollMastery(play: Play, attacker: Character): ReturnType<typeof masterStrokes.get> {
  const rows = masterStrokes.offered(play)
  const index = play.grade(d(20), rollsBy(attacker.id, 'mastery', 'RED-31'), (die) => rowAt(rows, die))
  const [id, row] = rows[index] ?? []
  if (id) play.report({ type: 'mastery', who: attacker.id, what: masterStrokes.label(play, id), rule: 'RED-31' })
  return row
}

/** RED-24, steps 3 and 4. Gives the wounds dealt. */
export function dealDamage(play: Play, attacker: Character, victim: Character, hit: Hit): number {
  const { grade, maximum = Number.POSITIVE_INFINITY, placed = 0 } = hit
  const mastery = grade === 'perfectStroke' ? rollMastery(play, attacker) : undefined
  const rolled = rollFormula(play, hit.formula, rollsBy(attacker.id, 'impact', 'RED-24'), hit.bonuses)
  if (rolled > maximum) play.report({ type: 'capped', who: attacker.id, maximum, rule: 'RED-48' })
  if (placed > 0) play.report({ type: 'placed', who: attacker.id, amount: placed, rule: 'RED-49' })
  const extra = mastery?.extraDice
    ? play.roll(d(6, mastery.extraDice), rollsBy(attacker.id, 'extraImpact', 'RED-31'))
    : 0
  const multiplier = Math.max(hit.multiplier ?? 1, mastery?.multiplier ?? 1)
  if (multiplier > 1) play.report({ type: 'multiplied', who: attacker.id, multiplier, rule: 'RED-24' })
  const impact = (Math.min(rolled, maximum) + placed + extra) * multiplier

  const pierces = isMasterly(grade) && play.settings.masterStroke !== 'protectionCounts'
  const protection = pierces ? 0 : Math.min(impact, protectionOf(play, victim, hit.avoid))
  if (protection > 0) play.report({ type: 'absorbed', who: victim.id, amount: protection, rule: 'RED-29' })
  const wounds = (impact - protection) * (hit.doubled ? 2 : 1)
  if (wounds === 0) play.report({ type: 'unharmed', who: victim.id, rule: 'RED-24' })
  if (hit.temporary) hurtTemporarily(play, victim, wounds, 'other', 'RED-41')
  else hurt(play, victim, wounds, 'RED-24')

  const piece = isMasterly(grade) ? (worn(play, victim, 'shield') ?? worn(play, victim, 'armour')) : undefined
  if (piece) riskDamage(play, victim, piece)
  if (mastery?.criticalWound && !victim.dead) rollCriticalWound(play, victim)
  if (!hit.temporary) disturb(play, victim, wounds)
  return wounds
}
