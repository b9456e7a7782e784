import type { Translator } from '../../../../engine/words/translate.ts'
import { asNextAction, atDifficulty, type Test, testOf } from '../../../../games/terres-indecises/checks/rolls.ts'
import { type Difficulty, difficultySchema } from '../../../../games/terres-indecises/checks/success.ts'
import { characteristics, skills } from '../../../../games/terres-indecises/content/abilities.ts'
import { type Pair, pairOf } from '../../../../games/terres-indecises/sheet/levels.ts'
import type { Character } from '../../../../games/terres-indecises/sheet/sheet.ts'
import { type Action, choicesOf, entryChoices, type Field, type Values } from '../../../core/actions.ts'
import { unlessRefused } from '../../../core/odds.ts'
import { isOut, living, named, type Table } from '../table.ts'
import { ContestOdds, TestOdds } from './odds.tsx'

export function modifierField(t: Translator, name = 'modifier'): Field {
  return {
    kind: 'number',
    name,
    label: t('modifier.circumstances'),
    value: 0,
    min: -100,
    max: 100,
    step: 5,
    signed: true,
  }
}

/** The characteristic follows the skill, until it is picked by hand. */
function pairFields(
  table: Table,
  t: Translator,
  character: Character | undefined,
  given: Partial<Pair>,
  values: Values,
  names = ['characteristic', 'skill'],
): Field[] {
  const [first = '', second = ''] = names
  const ownSkills = character?.ownSkills ?? {}
  const skill = (second in values ? values[second] : given.skill) as string | undefined
  const usual = skill === undefined ? undefined : (ownSkills[skill] ?? skills.get(table, skill))?.characteristic
  const options = [
    ...entryChoices(t, table, skills, given.skill && !ownSkills[given.skill] ? [given.skill] : []),
    ...Object.entries(ownSkills).map(([value, { name }]) => ({ value, label: name })),
  ]
  return [
    {
      kind: 'choice',
      name: first,
      label: t('field.characteristic'),
      options: entryChoices(t, table, characteristics),
      value: given.characteristic ?? usual,
      spread: false,
    },
    {
      kind: 'choice',
      name: second,
      label: t('ind.skill'),
      options,
      value: given.skill,
      none: t('ind.skill.none'),
      spread: false,
    },
  ]
}

function difficultyField(t: Translator, more: string[] = []): Field {
  const options = choicesOf(t, 'difficulty', [...more, ...difficultySchema.options])
  return { kind: 'choice', name: 'difficulty', label: t('ind.difficulty.label'), options, value: 'normal' }
}

function testFor(table: Table, character: Character | undefined, values: Values): Test | undefined {
  if (!character || values.difficulty === 'automatic') return undefined
  const pair = unlessRefused(() => pairOf(table, character, values as Partial<Pair>))
  return (
    pair && atDifficulty(testOf(table, character, pair, Number(values.modifier ?? 0)), values.difficulty as Difficulty)
  )
}

function gmFlags(table: Table, t: Translator, who: string): Field[] {
  const fight = table.fightOf(who)
  const free: Field = { kind: 'flag', name: 'free', label: t('ind.test.free'), value: fight?.active !== who }
  return [...(fight ? [free] : []), { kind: 'flag', name: 'secret', label: t('ind.test.secret') }]
}

export function testAction(table: Table, t: Translator, character: Character, pair: Partial<Pair> = {}): Action {
  return {
    id: 'test',
    pane: 'sheet',
    label: t('ind.test', { name: character.name }),
    rule: 'IND-05',
    submit: t('option.roll'),
    args: { who: character.id },
    fields: (values) => [
      difficultyField(t, table.isGm ? ['automatic'] : []),
      ...pairFields(table, t, character, pair, values),
      modifierField(t),
      ...(table.isGm ? gmFlags(table, t, character.id) : []),
    ],
    preview(values) {
      const test = testFor(table, character, values)
      return test && <TestOdds test={values.free || values.secret ? test : asNextAction(test, character)} />
    },
  }
}

export function groupTest(table: Table, t: Translator): Action {
  const players = table.roster.filter(({ role, look }) => role === 'player' && !isOut(look)).map(({ id }) => id)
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
      ...pairFields(table, t, undefined, {}, values).map((field) => ({ ...field, spread: true })),
      { kind: 'several', name: 'party', label: t('ui.who'), options: living(table), value: players },
      modifierField(t),
      { kind: 'flag', name: 'secret', label: t('ind.test.secret') },
    ],
    preview: (values) => (
      <ul className="lines">
        {(values.party as string[]).map((id) => {
          const test = testFor(table, table.character(id), values)
          return (
            <li key={id}>
              <span>{table.characterView(id)?.name}</span>
              <span className="grows">{test && <TestOdds small test={test} />}</span>
            </li>
          )
        })}
      </ul>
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
    fields: (values) => [
      ...pairFields(table, t, character, {}, values),
      modifierField(t),
      { kind: 'choice', name: 'target', label: t('ind.oppose.against'), options: named(others), spread: true },
      ...pairFields(table, t, table.character(values.target as string), {}, values, [
        'targetCharacteristic',
        'targetSkill',
      ]),
      modifierField(t, 'targetModifier'),
      { kind: 'flag', name: 'resists', label: t('ind.oppose.resists'), value: true },
      ...gmFlags(table, t, character.id),
    ],
    preview: (values) => (
      <ContestOdds who={character.id} call={{ type: 'oppose', args: { who: character.id, ...values } }} />
    ),
  }
}
