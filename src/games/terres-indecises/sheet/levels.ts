import type { Modifier } from '../../../engine/play.ts'
import { sum } from '../../../engine/play.ts'
import type { Id } from '../../../engine/state.ts'
import type { Label } from '../../../engine/words/label.ts'
import { characteristics, skills } from '../content/abilities.ts'
import { aptitudes } from '../content/peoples.ts'
import { weapons } from '../content/weapons.ts'
import { armourPenalty } from '../gear/armour.ts'
import { weaponLabel, weaponNamed } from '../gear/arms.ts'
import type { Context } from '../types.ts'
import { refuse, word } from '../words.ts'
import { aptitudesOf } from './aptitudes.ts'
import type { Character } from './sheet.ts'

/** What a test rests on. Both have passed `idSchema`, and so are safe as keys. */
export interface Pair {
  characteristic: string
  skill?: string | undefined
}

function skillLabel(context: Context, character: Character, id: string): Label {
  const named = character.ownSkills[id]
  return named ? { text: named.name } : skills.label(context, id)
}

/** The pair that a command names. A skill alone takes its usual characteristic. */
export function pairOf(context: Context, character: Character, { characteristic, skill }: Partial<Pair>): Pair {
  const known =
    skill === undefined
      ? undefined
      : (character.ownSkills[skill] ?? skills.get(context, skill) ?? refuse('unknownSkill', { skill }))
  if (characteristic !== undefined && !characteristics.get(context, characteristic))
    refuse('unknownCharacteristic', { characteristic })
  return { characteristic: characteristic ?? known?.characteristic ?? refuse('nothingToTest'), skill }
}

/** "Adresse + Esquive" */
export function pairLabel(context: Context, character: Character, { characteristic, skill }: Pair): Label {
  const first = characteristics.label(context, characteristic)
  return skill === undefined ? first : word('test.pair', { first, second: skillLabel(context, character, skill) })
}

/** IND-03, IND-11, IND-34, IND-38: the terms of a test's level. Only the armour's may end in a half. */
export function levelsOf(context: Context, character: Character, pair: Pair, wielded: Id | null): Modifier[] {
  const { characteristic, skill } = pair
  const base = character.characteristics[characteristic] ?? 0
  const terms: Modifier[] = [{ value: base, label: characteristics.label(context, characteristic), rule: 'IND-03' }]
  const held = characteristic === 'power' ? weaponNamed(character, wielded) : undefined
  const might = (held && weapons.get(context, held.kind)?.might) ?? 0
  if (held && might > base) terms.push({ value: might - base, label: weaponLabel(context, held), rule: 'IND-34' })
  for (const [id, { raises, levels }] of aptitudesOf(context, character)) {
    if (raises === characteristic && levels !== 0)
      terms.push({ value: levels, label: aptitudes.label(context, id), rule: 'IND-11' })
  }
  if (skill !== undefined) {
    const value = character.ownSkills[skill]?.level ?? character.skills[skill] ?? 0
    terms.push({ value, label: skillLabel(context, character, skill), rule: 'IND-03' })
  }
  const penalty = characteristic === 'initiative' || skill === 'dodge' ? armourPenalty(context, character.armour) : 0
  if (penalty > 0) terms.push({ value: -penalty, label: word('modifier.armour'), rule: 'IND-38' })
  return terms
}

export function levelOf(context: Context, character: Character, pair: Pair, wielded = character.wielded): number {
  return sum(levelsOf(context, character, pair, wielded))
}
