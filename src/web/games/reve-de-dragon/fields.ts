import type { ContentList } from '../../../engine/rules/content.ts'
import type { Id } from '../../../engine/state.ts'
import { signed } from '../../../engine/words/translate.ts'
import { nameOf } from '../../../games/reve-de-dragon/gear/belongings.ts'
import { creatureCharacteristics, scores } from '../../../games/reve-de-dragon/sheet/characteristics.ts'
import { ownSkillsOf } from '../../../games/reve-de-dragon/sheet/own-skills.ts'
import type { Character } from '../../../games/reve-de-dragon/sheet/sheet.ts'
import { skillIds } from '../../../games/reve-de-dragon/sheet/skills.ts'
import { type Choice, choicesOf, entryChoices, type Field, field, sorted } from '../../core/fields.ts'
import type { Table } from './table.ts'
import { type Translator, wordFor } from './words.ts'

const difficulties = [3, 2, 1, 0, -1, -2, -3, -4, -5, -6, -7, -8]

export function difficultyField(t: Translator): Field<'difficulty'> {
  const options = difficulties.map((value) => ({ value, label: signed(value) }))
  return field.choice('difficulty', t('modifier.difficulty'), options, { value: 0, spread: true })
}

export function circumstancesField(t: Translator): Field<'circumstances'> {
  return field.modifier('circumstances', t('modifier.circumstances'))
}

export function moraleField(t: Translator, character: Character | undefined): Field<'morale'>[] {
  if (character?.kind !== 'person') return []
  return [field.flag('morale', t(character.morale > 0 ? 'stake.morale' : 'stake.despair'))]
}

function skillChoices(table: Table, t: Translator, character: Character | undefined): Choice[] {
  const choices =
    character?.kind === 'creature'
      ? Object.entries(character.skills).map(([value, skill]) => ({ value, label: t(nameOf('skill', skill)) }))
      : [
          ...choicesOf(t, 'skill', skillIds),
          ...ownSkillsOf(table, character).map(({ id, label }) => ({ value: id, label: t(label) })),
        ]
  return sorted(t, choices)
}

/** A skill and a score. Either may be left out: a skill alone takes its usual score. */
export function aptitudeFields<Prefix extends string = ''>(
  table: Table,
  t: Translator,
  character: Character | undefined,
  { skill, score, prefix = '' as Prefix }: { skill?: string | undefined; score?: string | undefined; prefix?: Prefix },
): Field<`${NoInfer<Prefix>}${'skill' | 'score'}`>[] {
  const offered = character?.kind === 'creature' ? creatureCharacteristics : scores.filter((id) => id !== 'perception')
  return [
    field.choice(`${prefix}skill`, t('rdd.skill'), skillChoices(table, t, character), {
      value: skill,
      none: t('rdd.noSkill'),
      spread: false,
    }),
    field.choice(`${prefix}score`, t('rdd.score'), choicesOf(t, 'score', offered), {
      value: score,
      none: t('rdd.usualScore'),
      spread: false,
    }),
  ]
}

export function isPerson(table: Table): (seen: { id: Id }) => boolean {
  return ({ id }) => table.character(id)?.kind === 'person'
}

/** One entry of a content list. */
export function entryField<N extends string>(table: Table, t: Translator, list: ContentList, name: N): Field<N> {
  const options = entryChoices(t, table, list)
  return field.choice(name, t(wordFor('content', list.kind)), options, {
    hint: options.length > 0 ? undefined : t('rdd.emptyList'),
  })
}
