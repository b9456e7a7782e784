import type { ContentList } from '../../../engine/rules/content.ts'
import type { Id } from '../../../engine/state.ts'
import { signed, type Translator } from '../../../engine/words/translate.ts'
import { nameOf } from '../../../games/reve-de-dragon/gear/belongings.ts'
import { creatureCharacteristics, scores } from '../../../games/reve-de-dragon/sheet/characteristics.ts'
import { ownSkillsOf } from '../../../games/reve-de-dragon/sheet/own-skills.ts'
import type { Character } from '../../../games/reve-de-dragon/sheet/sheet.ts'
import { skillIds } from '../../../games/reve-de-dragon/sheet/skills.ts'
import { type Choice, characterField, choicesOf, entryChoices, type Field } from '../../core/actions.ts'
import { everyone } from '../../core/everyone.ts'
import { isOut, type Table } from './table.ts'

const difficulties = [3, 2, 1, 0, -1, -2, -3, -4, -5, -6, -7, -8]

export function difficultyField(t: Translator): Field {
  const options = difficulties.map((value) => ({ value, label: signed(value) }))
  return { kind: 'choice', name: 'difficulty', label: t('modifier.difficulty'), options, value: 0, spread: true }
}

/** Anything that is added to a check's adjustment. */
export function adjustmentField(name: string, label: string, value = 0): Field {
  return { kind: 'number', name, label, value, min: -30, max: 30, signed: true }
}

export function circumstancesField(t: Translator): Field {
  return adjustmentField('circumstances', t('modifier.circumstances'))
}

export function sorted(t: Translator, choices: Choice[]): Choice[] {
  return choices.sort((a, b) => a.label.localeCompare(b.label, t.language))
}

export function moraleField(t: Translator, character: Character | undefined): Field[] {
  if (character?.kind !== 'person') return []
  return [{ kind: 'flag', name: 'morale', label: t(character.morale > 0 ? 'stake.morale' : 'stake.despair') }]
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
export function aptitudeFields(
  table: Table,
  t: Translator,
  character: Character | undefined,
  { skill, score, prefix = '' }: { skill?: string | undefined; score?: string | undefined; prefix?: string },
): Field[] {
  const offered = character?.kind === 'creature' ? creatureCharacteristics : scores.filter((id) => id !== 'perception')
  const pick = { kind: 'choice', spread: false } as const
  return [
    {
      ...pick,
      name: `${prefix}skill`,
      label: t('rdd.skill'),
      options: skillChoices(table, t, character),
      value: skill,
      none: t('rdd.noSkill'),
    },
    {
      ...pick,
      name: `${prefix}score`,
      label: t('rdd.score'),
      options: choicesOf(t, 'score', offered),
      value: score,
      none: t('rdd.usualScore'),
    },
  ]
}

export function living(table: Table, isWanted: (id: Id) => boolean = () => true): Choice<Id>[] {
  return everyone(table, (id) => table.characterView(id)?.look.state !== 'dead' && isWanted(id))
}

/** The players' characters who can act are ticked, unless `ticked` says who. */
export function partyField(table: Table, t: Translator, ticked?: Id[], isWanted?: (id: Id) => boolean): Field {
  const party = table.roster.filter(({ role, look }) => role === 'player' && !isOut(look)).map(({ id }) => id)
  return {
    kind: 'several',
    name: 'party',
    label: t('ui.who'),
    options: living(table, isWanted),
    value: ticked ?? party,
  }
}

export function whoField(table: Table, label: string, value?: Id, name = 'who'): Field {
  return characterField(name, label, living(table), value)
}

export function isPerson(table: Table): (id: Id) => boolean {
  return (id) => table.character(id)?.kind === 'person'
}

/** One entry of a content list. */
export function entryField(table: Table, t: Translator, list: ContentList, name: string): Field {
  const options = entryChoices(t, table, list)
  return {
    kind: 'choice',
    name,
    label: t(`content.${list.kind}`),
    options,
    hint: options.length > 0 ? undefined : t('rdd.emptyList'),
  }
}
