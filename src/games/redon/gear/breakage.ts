import type { Modifier } from '../../../engine/play.ts'
import { requireEntry } from '../../../engine/rules/content.ts'
import { consent } from '../../../engine/rules/house.ts'
import { nonZero } from '../../../engine/rules/modifiers.ts'
import type { Id } from '../../../engine/state.ts'
import type { Label } from '../../../engine/words/label.ts'
import { befalls, gradeCheck, passes, percentCheck, rollsBy, stated } from '../checks/checks.ts'
import { modifier, total } from '../checks/modifiers.ts'
import { type Danger, materials } from '../content/tables.ts'
import type { RuleId } from '../reference/origins.ts'
import type { Character } from '../sheet/sheet.ts'
import type { Play } from '../types.ts'
import { refuse, word } from '../words.ts'
import { nameOf, type Worn, wearOf } from './gear.ts'

export const surfaces = { hard: 0, wood: 1, soft: 5 }

export interface Mishap {
  material: string
  danger: Danger
  magic: boolean
  /** Hard metal, chilled and then struck hard. */
  frozen?: boolean
  metres?: number
  surface?: keyof typeof surfaces
}

/** RED-86: here a natural 20 is no automatic failure. */
export function objectSurvives(play: Play, by: Id | null, mishap: Mishap): boolean {
  const { material, danger, magic, frozen, metres = 1.5, surface = 'hard' } = mishap
  const row = requireEntry(play, materials, material)
  if (danger === 'fall' && metres < 1.5) return true
  const modifiers: Modifier[] = [modifier(magic ? 2 : 0, 'magicObject', 'RED-86')]
  if (frozen) modifiers.push(modifier(material === 'hardMetal' ? -10 : refuse('onlyHardMetal'), 'frozen', 'RED-86'))
  if (danger === 'fall') {
    modifiers.push(modifier(1 - Math.floor(metres / 1.5), 'height', 'RED-86'))
    modifiers.push(modifier(surfaces[surface], word(`surface.${surface}`), 'RED-86'))
  }
  const label: Label = { list: [materials.label(play, material), word(`danger.${danger}`)] }
  const { score } = stated(row[danger], label)
  const check = { ...rollsBy(by, 'objectSave', 'RED-86'), score, modifiers: nonZero(...modifiers) }
  return gradeCheck(play, check, (die) => (die <= total(check) ? 'success' : 'failure')) === 'success'
}

export function isSparedBreaking(play: Play, owner: Character, consequence: Label, rule: RuleId): boolean {
  return play.settings.askBeforeBreaking && !consent(play, owner.id, consequence, rule)
}

/** RED-32 */
export function riskDamage(play: Play, owner: Character, { thing, type }: Worn): void {
  if (!befalls(play, type.risk, rollsBy(owner.id, 'armourRisk', 'RED-32'))) return
  const save = percentCheck(12 + 12 * thing.magic, 'magicSave', rollsBy(owner.id, 'magicSave', 'RED-32'))
  if (thing.magic > 0 && passes(play, save)) return
  if (isSparedBreaking(play, owner, word('consent.damage', { what: nameOf(play, thing) }), 'RED-32')) return
  thing.wear++
  const state = word(`wear.${wearOf(play, thing)}`)
  play.report({ type: 'pieceDamaged', who: owner.id, what: nameOf(play, thing), state, rule: 'RED-32' })
}
