import type { Translator } from '../../../engine/words/translate.ts'
import { damageTypes, slots } from '../../../games/terres-indecises/content/armour.ts'
import { creatures } from '../../../games/terres-indecises/content/creatures.ts'
import type { Character } from '../../../games/terres-indecises/sheet/sheet.ts'
import { type Action, characterField, choicesOf, entryChoices, type Field, type Values } from '../../core/actions.ts'
import { everyone } from '../../core/everyone.ts'
import { groupTest, opposedTest, testAction } from './checks/rolls.tsx'
import { deedsOf } from './fight/deeds.tsx'
import { living, named, type Table } from './table.ts'

const conditions = ['unaware', 'knockedOut', 'dead'] as const

/** What the GM improvises, in a fight or out of one. */
function improvised(table: Table, t: Translator, character: Character | undefined): Action[] {
  const common = { pane: table.fights.length > 0 ? 'fight' : 'care', gm: true }
  const who = characterField('who', t('ui.who'), everyone(table), character?.id)
  const sheetOf = (values: Values): Character | undefined => table.character(values.who as string)
  const edit = ({ who, ...values }: Values): { type: string; args: object } => ({
    type: 'editCharacter',
    args: { who, edits: Object.entries(values).map(([field, value]) => ({ path: [field], value })) },
  })
  const amount = (name: 'nextBonus' | 'nextPenalty', values: Values): Field => ({
    ...{ kind: 'number', name, label: t(`field.${name}`) },
    ...{ value: sheetOf(values)?.[name] ?? 0, min: 0, max: 100, step: 5 },
  })
  return [
    {
      ...common,
      id: 'wound',
      label: t('ind.wound'),
      rule: 'IND-39',
      fields: (values) => [
        who,
        { kind: 'number', name: 'steps', label: t('content.cell.steps'), value: 1, min: 0, max: 12 },
        {
          kind: 'choice',
          name: 'damage',
          label: t('content.spell.damage'),
          options: choicesOf(t, 'damage', damageTypes),
          value: 'other',
        },
        ...((values.damage ?? 'other') === 'other'
          ? []
          : [
              {
                kind: 'choice',
                name: 'zone',
                label: t('content.face.slot'),
                options: choicesOf(t, 'slot', slots),
                value: 'torso',
              } satisfies Field,
            ]),
        { kind: 'number', name: 'shock', label: t('field.shock'), value: 20, min: 20, max: 200, step: 10 },
        { kind: 'flag', name: 'knockOut', label: t('ind.knockOut') },
      ],
    },
    {
      ...common,
      id: 'conditions',
      label: t('ind.conditions'),
      rule: 'IND-20',
      fields: (values) => [
        who,
        ...conditions.map(
          (name): Field => ({ kind: 'flag', name, label: t(`field.${name}`), value: sheetOf(values)?.[name] ?? false }),
        ),
      ],
      command: edit,
    },
    {
      ...common,
      id: 'nextAction',
      label: t('ind.nextAction'),
      rule: 'IND-23',
      fields: (values) => [who, amount('nextBonus', values), amount('nextPenalty', values)],
      command: edit,
    },
  ]
}

function fighterCorrection(table: Table, t: Translator): Action {
  const fighters = everyone(table, (id) => table.fightOf(id) !== undefined)
  const figures = ['initiative', 'actionPoints'] as const
  return {
    id: 'editFight',
    pane: 'fight',
    gm: true,
    label: t('ind.editFighter'),
    rule: 'IND-18',
    fields({ who }) {
      const fighter = table.fightOf(who as string)?.fighters[who as string]
      return [
        characterField('who', t('ui.who'), fighters),
        ...figures.map(
          (name): Field => ({ kind: 'number', name, label: t(`field.${name}`), value: fighter?.[name] ?? 0 }),
        ),
      ]
    },
    command: ({ who, ...values }) => ({
      type: 'editFight',
      args: {
        fight: table.fightOf(who as string)?.id,
        edits: figures.map((name) => ({ path: ['fighters', who, name], value: values[name] })),
      },
    }),
  }
}

function summon(table: Table, t: Translator): Action {
  const [fight] = table.fights
  return {
    id: 'summon',
    pane: 'add',
    gm: true,
    label: t('ind.summon'),
    help: t('ind.summon.help'),
    submit: t('ui.add'),
    fields: [
      { kind: 'choice', name: 'creature', label: t('content.creature'), options: entryChoices(t, table, creatures) },
      { kind: 'text', name: 'name', label: t('ui.name') },
      { kind: 'number', name: 'count', label: t('ui.add.copies'), value: 1, min: 1, max: 20 },
      { kind: 'flag', name: 'hidden', label: t('ui.hidden') },
    ],
    command: (values) => ({
      type: 'summon',
      args: {
        ...values,
        name: (String(values.name ?? '').trim() || t(creatures.label(table, String(values.creature)))).slice(0, 70),
        fight: fight?.id,
      },
    }),
  }
}

function rest(table: Table, t: Translator, pane: string): Action {
  const party = living(table)
  return {
    id: 'rest',
    pane,
    gm: true,
    label: t('ind.rest'),
    help: t('ind.rest.help'),
    rule: 'IND-44',
    fields: [
      { kind: 'number', name: 'hours', label: t('ind.hours'), value: 10, min: 1, max: 720 },
      { kind: 'flag', name: 'sleep', label: t('ind.rest.sleep'), value: true },
      { kind: 'several', name: 'party', label: t('ui.who'), options: party, value: party.map(({ value }) => value) },
    ],
  }
}

function award(table: Table, t: Translator): Action {
  const heroes = table.roster.filter(({ role, look }) => role !== 'foe' && !look.dead)
  const players = heroes.filter(({ role }) => role === 'player').map(({ id }) => id)
  return {
    id: 'award',
    pane: 'party',
    gm: true,
    label: t('ind.award'),
    help: t('ind.award.help'),
    rule: 'IND-14',
    fields: [
      { kind: 'text', name: 'experience', label: t('field.experience') },
      { kind: 'several', name: 'party', label: t('ui.who'), options: named(heroes), value: players },
    ],
  }
}

export function actions(table: Table, t: Translator, character: Character | undefined): Action[] {
  const own =
    character && !character.dead
      ? [testAction(table, t, character), opposedTest(table, t, character), ...deedsOf(table, t, character)]
      : []
  const timely =
    table.fights.length > 0 ? [fighterCorrection(table, t)] : [rest(table, t, 'care'), rest(table, t, 'time')]
  if (table.roster.length === 0) return [summon(table, t)]
  return [groupTest(table, t), ...own, ...improvised(table, t, character), ...timely, award(table, t), summon(table, t)]
}
