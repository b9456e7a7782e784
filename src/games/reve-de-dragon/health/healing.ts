import type { Modifier } from '../../../engine/play.ts'
import { houseModifiers } from '../../../engine/rules/house.ts'
import { nonZero } from '../../../engine/rules/modifiers.ts'
import { scoreOf } from '../checks/aptitudes.ts'
import { type Check, rollCheck } from '../checks/checks.ts'
import { modifier } from '../checks/modifiers.ts'
import { isSuccess } from '../checks/resolution.ts'
import type { RuleId } from '../reference/origins.ts'
import { lifeLost, maxima, woundsOf } from '../sheet/body.ts'
import { type Character, type Wound, woundGrades, woundSlots } from '../sheet/sheet.ts'
import type { Play } from '../types.ts'
import { word } from '../words.ts'
import { gravity } from './care.ts'
import { loseLife, recover } from './vitals.ts'
import { freshWound } from './wounds.ts'

/** RDD-50, RDD-54: the days between healing checks; none are made before a grave wound has had full care. */
export function healingPeriod(wound: Wound): number | undefined {
  if (wound.grade !== 'light') return wound.fullCare ? gravity[wound.grade] : undefined
  return wound.firstAid || wound.fullCare || wound.herbBonus !== null ? gravity.light : 6
}

/** RDD-54, RDD-55, RDD-57: the general condition has no bearing on it. */
export function constitutionCheck(
  play: Play,
  character: Character,
  purpose: string,
  rule: RuleId,
  adjustments: Modifier[],
): Check {
  const score = scoreOf(character, 'constitution')
  const modifiers = nonZero(...adjustments, ...houseModifiers(character, play.clock.now, 'health'))
  return { by: character.id, for: purpose, rule, score, modifiers, trains: { score: 'constitution' } }
}

/** RDD-54 */
function healingCheck(play: Play, character: Character, id: string, wound: Wound): void {
  const who = character.id
  const { grade, location } = wound
  const lower = woundGrades[woundGrades.indexOf(grade) - 1]
  if (lower && woundsOf(character, lower).length >= woundSlots[lower]) return
  const check = constitutionCheck(play, character, 'healing', 'RDD-54', [
    modifier(wound.careBonus ?? 0, 'care', 'RDD-53'),
    modifier(wound.herbBonus ?? 0, 'herbs', 'RDD-54'),
    modifier(-lifeLost(character), 'lifeLost', 'RDD-54'),
  ])
  const outcome = rollCheck(play, { ...check, label: word('roll.healing', { grade }) })
  if (isSuccess(outcome)) {
    if (lower) character.wounds[id] = { ...freshWound(lower, location), firstAid: true, fullCare: true }
    else delete character.wounds[id]
    play.report({ type: 'woundHealed', who, grade, rule: 'RDD-54' })
    return
  }
  Object.assign(wound, { careBonus: null, herbBonus: null })
  if (outcome === 'total-failure' || !play.settings.dailyHealingRetry) wound.waited = 0
  if (outcome !== 'total-failure') return
  play.report({ type: 'infected', who, rule: 'RDD-54' })
  loseLife(play, character, 1, 'RDD-54')
}

/** RDD-54, RDD-66: every wound ages by the full day that has ended, and those due are checked, the lightest first. */
export function healWounds(play: Play, character: Character): void {
  const wounds = Object.entries(character.wounds)
  wounds.sort(([, a], [, b]) => gravity[a.grade] - gravity[b.grade])
  for (const [id, wound] of wounds) {
    if (!wound.partDay || play.settings.healingByDawns) {
      wound.age++
      wound.waited++
    }
    wound.partDay = false
    const period = healingPeriod(wound)
    if (!character.dead && period !== undefined && wound.waited >= period) healingCheck(play, character, id, wound)
  }
}

/** RDD-55 */
export function recoverLife(play: Play, character: Character): void {
  const isIll = character.ailing || Object.keys(character.ailments).length > 0
  if (character.dead || isIll || lifeLost(character) === 0 || Object.keys(character.wounds).length > 0) return
  const decoction = modifier(character.decoction ?? 0, 'decoction', 'RDD-55')
  const lost = modifier(-lifeLost(character), 'lifeLost', 'RDD-55')
  character.decoction = null
  const outcome = rollCheck(play, constitutionCheck(play, character, 'recovery', 'RDD-55', [decoction, lost]))
  if (outcome === 'total-failure') loseLife(play, character, 1, 'RDD-55')
  if (!isSuccess(outcome)) return
  const gain = outcome === 'particular' ? 2 : 1
  recover(play, character, 'life', Math.min(maxima(character).life, character.life + gain), 'RDD-55')
}
