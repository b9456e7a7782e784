import { own } from '../../engine/data.ts'
import { type Label, refuse, word } from '../../engine/label.ts'
import type { Modifier } from '../../engine/play.ts'
import { aptitudesOf } from './aptitudes.ts'
import { armourPenalty } from './armour.ts'
import { weaponLabel } from './arms.ts'
import { characteristics, skills } from './content/abilities.ts'
import { aptitudes } from './content/peoples.ts'
import { weapons } from './content/weapons.ts'
import type { Context } from './shape.ts'
import type { Character } from './sheet.ts'

/** What a test rests on. */
export interface Pair {
  characteristic: string
  skill?: string | undefined
}

export function skillLabel(context: Context, character: Character, id: string): Label {
  const named = own(character.ownSkills, id)
  return named ? { text: named.name } : skills.label(context, id)
}

/** The pair that a command names. A skill alone takes its usual characteristic. */
export function pairOf(context: Context, character: Character, { characteristic, skill }: Partial<Pair>): Pair {
  const known =
    skill === undefined
      ? undefined
      : (own(character.ownSkills, skill) ?? skills.get(context, skill) ?? refuse('unknownSkill', { skill }))
  if (characteristic !== undefined && !characteristics.get(context, characteristic))
    refuse('unknownCharacteristic', { characteristic })
  return { characteristic: characteristic ?? known?.characteristic ?? refuse('nothingToTest'), skill }
}

/** "Adresse + Esquive" */
export function pairLabel(context: Context, character: Character, { characteristic, skill }: Pair): Label {
  const first = characteristics.label(context, characteristic)
  return skill === undefined ? first : word('test.pair', { first, second: skillLabel(context, character, skill) })
}

/** IND-03: the parts of a test's level, in levels. Only the armour's may end in a half. */
export function levelsOf(
  context: Context,
  character: Character,
  { characteristic, skill }: Pair,
  wielded = character.wielded,
): Modifier[] {
  const base = own(character.characteristics, characteristic) ?? 0
  const levels: Modifier[] = [{ value: base, label: characteristics.label(context, characteristic), rule: 'IND-03' }]
  const held = characteristic === 'power' ? own(character.weapons, wielded) : undefined
  const might = held ? (weapons.get(context, held.kind)?.might ?? 0) : 0
  if (held && might > base) levels.push({ value: might - base, label: weaponLabel(context, held), rule: 'IND-34' })
  if (skill !== undefined) {
    const value = own(character.ownSkills, skill)?.level ?? own(character.skills, skill) ?? 0
    levels.push({ value, label: skillLabel(context, character, skill), rule: 'IND-03' })
  }
  for (const [id, { raises, levels: value }] of aptitudesOf(context, character)) {
    if (value !== 0 && raises === characteristic)
      levels.push({ value, label: aptitudes.label(context, id), rule: 'IND-11' })
  }
  const penalty = characteristic === 'initiative' || skill === 'dodge' ? armourPenalty(context, character.armour) : 0
  if (penalty > 0) levels.push({ value: -penalty, label: word('modifier.armour'), rule: 'IND-38' })
  return levels
}
