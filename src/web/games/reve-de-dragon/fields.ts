import type { ContentList } from '../../../engine/rules/content.ts'
import type { Id } from '../../../engine/state.ts'
import type { Label } from '../../../engine/words/label.ts'
import { signed } from '../../../engine/words/translate.ts'
import { nameOf } from '../../../games/reve-de-dragon/gear/belongings.ts'
import { isEntity } from '../../../games/reve-de-dragon/sheet/body.ts'
import { creatureCharacteristics, scores } from '../../../games/reve-de-dragon/sheet/characteristics.ts'
import { allSkills } from '../../../games/reve-de-dragon/sheet/own-skills.ts'
import type { Character } from '../../../games/reve-de-dragon/sheet/sheet.ts'
import { type Choice, choicesOf, entryChoices, type Field, field, sorted } from '../../core/forms/fields.ts'
import { ablePlayers, living } from '../../core/people.ts'
import { barred, type Reason } from './obstacles.ts'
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

export function skillChoices(t: Translator, skills: readonly { id: Id; label: Label }[]): Choice[] {
  const choices = skills.map(({ id, label }) => ({ value: id, label: t(label) }))
  return sorted(t, choices)
}

function skillsOf(table: Table, character: Character | undefined): { id: Id; label: Label }[] {
  if (character?.kind !== 'creature') return allSkills(table, character)
  return Object.entries(character.skills).map(([id, skill]) => ({ id, label: nameOf('skill', skill) }))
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
    field.choice(`${prefix}skill`, t('rdd.skill'), skillChoices(t, skillsOf(table, character)), {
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

/** The living who are not creatures. */
export function peopleField(
  table: Table,
  t: Translator,
  ticked = ablePlayers(table),
  why: (person: Character) => Reason = () => undefined,
): Field<'party'> {
  const people = living(table, ({ id }) => table.character(id)?.kind === 'person')
  return field.party(t, barred(table, people, why), ticked)
}

/** RDD-67: the living, but for those whom this seat knows to be entities. */
export function mortals(table: Table): Choice<Id>[] {
  return living(table, ({ id }) => {
    const character = table.character(id)
    return !character || !isEntity(character)
  })
}

/** One entry of a content list. */
export function entryField<N extends string>(table: Table, t: Translator, list: ContentList, name: N): Field<N> {
  const options = entryChoices(t, table, list)
  return field.choice(name, t(wordFor('content', list.kind)), options, {
    hint: options.length > 0 ? undefined : t('rdd.emptyList'),
  })
}
