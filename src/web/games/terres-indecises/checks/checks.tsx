import { asNextAction, atDifficulty, type Test, testOf } from '../../../../games/terres-indecises/checks/checks.ts'
import { difficultySchema } from '../../../../games/terres-indecises/checks/success.ts'
import { characteristics, skills } from '../../../../games/terres-indecises/content/abilities.ts'
import { type Pair, pairOf } from '../../../../games/terres-indecises/sheet/levels.ts'
import { type Character, isConscious } from '../../../../games/terres-indecises/sheet/sheet.ts'
import { choicesOf, entryChoices, type Field, type FieldList, field, type Values } from '../../../core/forms/fields.ts'
import { unlessRefused } from '../../../core/odds.ts'
import { ablePlayers, characterChoices, living } from '../../../core/people.ts'
import { PartyOdds } from '../../../parts/odds/party-odds.tsx'
import { type Action, type Args, canAct, hindrance, isOut, type Table } from '../table.ts'
import type { Translator } from '../words.ts'
import { ContestOdds, TestOdds } from './odds.tsx'

export function circumstancesField<N extends string>(t: Translator, name: N, value = 0): Field<N> {
  return field.number(name, t('modifier.circumstances'), { value, min: -100, max: 100, step: 5 })
}

const pairNames = ['characteristic', 'skill'] as const

/** The characteristic follows the skill, until it is picked by hand. */
function pairFields<N extends string>(
  table: Table,
  t: Translator,
  character: Character | undefined,
  given: Partial<Pair>,
  values: Values,
  [first, second]: readonly [N, N],
): Field<N>[] {
  const ownSkills = character?.ownSkills ?? {}
  const skill = (second in values ? values[second] : given.skill) as string | undefined
  const usual = skill === undefined ? undefined : (ownSkills[skill] ?? skills.get(table, skill))?.characteristic
  const options = [
    ...entryChoices(t, table, skills, given.skill && !ownSkills[given.skill] ? [given.skill] : []),
    ...Object.entries(ownSkills).map(([value, { name }]) => ({ value, label: name })),
  ]
  return [
    field.choice(first, t('field.characteristic'), entryChoices(t, table, characteristics), {
      value: given.characteristic ?? usual,
      spread: false,
    }),
    field.choice(second, t('ind.skill'), options, { value: given.skill, none: t('ind.skill.none'), spread: false }),
  ]
}

export function difficultyField(t: Translator, more: 'automatic'[] = [], value = 'normal'): Field<'difficulty'> {
  const options = choicesOf(t, 'difficulty', [...more, ...difficultySchema.options])
  return field.choice('difficulty', t('ind.difficulty.label'), options, { value })
}

function testFor(table: Table, character: Character | undefined, values: Partial<Args['test']>): Test | undefined {
  const { difficulty = 'normal', modifier } = values
  if (!character || difficulty === 'automatic') return undefined
  return unlessRefused(() =>
    atDifficulty(testOf(table, character, pairOf(table, character, values), modifier), difficulty),
  )
}

function gmFlags(table: Table, t: Translator, character: Character): FieldList<'free' | 'secret'> {
  const value = !canAct(table, character)
  return [
    (value || table.fightOf(character.id)) && field.flag('free', t('ind.test.free'), { value }),
    field.flag('secret', t('ind.test.secret')),
  ]
}

/** IND-19: a test that the GM calls for costs no action. */
function obstacleFor(table: Table, t: Translator, character: Character): (values: Values) => string | undefined {
  const reason = hindrance(table, character)
  return ({ free, secret }) => (reason && !free && !secret ? t(reason) : undefined)
}

export function testAction(table: Table, t: Translator, character: Character, pair: Partial<Pair> = {}): Action {
  const obstacle = obstacleFor(table, t, character)
  return {
    id: 'test',
    pane: 'sheet',
    label: t('ind.test', { name: character.name }),
    rule: 'IND-05',
    submit: t('option.roll'),
    args: { who: character.id },
    disabled: !table.isGm && obstacle({}),
    obstacle,
    fields: (values) => [
      difficultyField(t, table.isGm ? ['automatic'] : []),
      ...pairFields(table, t, character, pair, values, pairNames),
      circumstancesField(t, 'modifier'),
      ...(table.isGm ? gmFlags(table, t, character) : []),
    ],
    preview(values) {
      const test = testFor(table, character, values)
      return test && <TestOdds test={values.free || values.secret ? test : asNextAction(test, character)} />
    },
  }
}

export function groupTest(table: Table, t: Translator): Action {
  return {
    id: 'groupTest',
    pane: 'roster',
    gm: true,
    label: t('ind.groupTest'),
    rule: 'IND-05',
    submit: t('ind.groupTest.call'),
    fields: (values) => [
      difficultyField(t),
      // Nothing was picked on a sheet beforehand, so each is one tap away.
      ...pairFields(table, t, undefined, {}, values, pairNames).map((field) => ({ ...field, spread: true })),
      field.party(t, living(table), ablePlayers(table)),
      circumstancesField(t, 'modifier'),
      field.flag('secret', t('ind.test.secret')),
    ],
    preview: (values) => (
      <PartyOdds
        party={values.party}
        odds={(who) => {
          const test = testFor(table, table.character(who), values)
          return test && <TestOdds small test={test} />
        }}
      />
    ),
  }
}

export function opposedTest(table: Table, t: Translator, character: Character): Action {
  const others = table.roster.filter(({ id, look }) => id !== character.id && !isOut(look))
  return {
    id: 'oppose',
    pane: 'sheet',
    gm: true,
    label: t('ind.oppose'),
    help: t('ind.oppose.help', { name: character.name }),
    rule: 'IND-09',
    submit: t('option.roll'),
    args: { who: character.id },
    disabled: isConscious(character) ? others.length === 0 && t('ind.why.nobody') : t('ind.why.unconscious'),
    obstacle: obstacleFor(table, t, character),
    fields: (values) => [
      ...pairFields(table, t, character, {}, values, pairNames),
      circumstancesField(t, 'modifier'),
      field.choice('target', t('ind.oppose.against'), characterChoices(table, others), { spread: true }),
      ...pairFields(table, t, table.character(values.target), {}, values, ['targetCharacteristic', 'targetSkill']),
      circumstancesField(t, 'targetModifier'),
      field.flag('resists', t('ind.oppose.resists'), { value: true }),
      ...gmFlags(table, t, character),
    ],
    preview: (_values, call) => <ContestOdds who={character.id} call={call} />,
  }
}
