import { inParty } from '../../../engine/rules/roles.ts'
import type { Id } from '../../../engine/state.ts'
import { HOUR } from '../../../engine/time/calendar.ts'
import { damageTypes, slots } from '../../../games/terres-indecises/content/armour.ts'
import { creatures } from '../../../games/terres-indecises/content/creatures.ts'
import type { Character } from '../../../games/terres-indecises/sheet/sheet.ts'
import { choicesOf, entryChoices, type Field, field, textOf, type Values } from '../../core/forms/fields.ts'
import { isFightWanted } from '../../core/navigation.ts'
import { characterChoices, everyone, living } from '../../core/people.ts'
import { groupTest, opposedTest, testAction } from './checks/checks.tsx'
import { otherActions } from './fight/other-actions.tsx'
import type { Action, Args, Table } from './table.ts'
import type { Translator } from './words.ts'

const conditions = ['unaware', 'knockedOut', 'dead'] as const

type SheetForm = { who: Id }

/** What the GM improvises, in a fight or out of one. */
function improvised(table: Table, t: Translator, character: Character | undefined): Action[] {
  const common = { pane: table.fights.length > 0 ? 'fight' : 'care', gm: true }
  const who = field.character('who', t('ui.who'), everyone(table), character?.id)
  const editing = { ...common, edits: true, about: ['who'] } as const
  const sheetOf = (values: Partial<SheetForm>): Character | undefined => table.character(values.who)
  const edit = ({ who }: SheetForm, send: Table['send'], { who: _who, ...changed }: Values): Promise<boolean> =>
    send('editCharacter', {
      who,
      edits: Object.entries(changed).map(([field, value]) => ({ path: [field], value })),
    })
  const amount = (name: 'nextBonus' | 'nextPenalty', values: Partial<SheetForm>): Field =>
    field.number(name, t(`field.${name}`), { value: sheetOf(values)?.[name] ?? 0, min: 0, max: 100, step: 5 })
  return [
    {
      ...common,
      id: 'wound',
      label: t('ind.wound'),
      rule: 'IND-39',
      fields: (values) => [
        field.character('who', t('ui.who'), living(table), character?.id),
        field.number('steps', t('content.cell.steps'), { value: 1, min: 0, max: 12 }),
        field.choice('damage', t('content.spell.damage'), choicesOf(t, 'damage', damageTypes), { value: 'other' }),
        (values.damage ?? 'other') !== 'other' &&
          field.choice('zone', t('content.face.slot'), choicesOf(t, 'slot', slots), { value: 'torso' }),
        field.number('shock', t('field.shock'), { value: 20, min: 20, max: 200, step: 10 }),
        field.flag('knockOut', t('ind.knockOut')),
      ],
    },
    {
      ...editing,
      label: t('ind.conditions'),
      rule: 'IND-20',
      fields: (values) => [
        who,
        ...conditions.map((name) => field.flag(name, t(`field.${name}`), { value: sheetOf(values)?.[name] ?? false })),
      ],
      command: edit,
    },
    {
      ...editing,
      label: t('ind.nextAction'),
      rule: 'IND-23',
      fields: (values) => [who, amount('nextBonus', values), amount('nextPenalty', values)],
      command: edit,
    },
  ]
}

function fighterCorrection(
  table: Table,
  t: Translator,
): Action<{ who: Id; initiative?: number; actionPoints?: number }> {
  const fighters = everyone(table, ({ id }) => table.fightOf(id) !== undefined)
  const figures = ['initiative', 'actionPoints'] as const
  return {
    pane: 'fight',
    gm: true,
    label: t('ind.editFighter'),
    rule: 'IND-18',
    edits: true,
    about: ['who'],
    fields({ who = '' }) {
      const fighter = table.fightOf(who)?.fighters[who]
      return [
        field.character('who', t('ui.who'), fighters),
        ...figures.map((name) =>
          field.number(name, t(`field.${name}`), { value: fighter?.[name] ?? 0, required: true }),
        ),
      ]
    },
    command: ({ who }, send, changed) =>
      send('editFight', {
        fight: table.fightOf(who)?.id ?? '',
        edits: figures
          .filter((name) => name in changed)
          .map((name) => ({ path: ['fighters', who, name], value: changed[name] })),
      }),
  }
}

function summon(table: Table, t: Translator): Action<Args['summon']> {
  const [fight] = table.fights
  return {
    pane: 'add',
    gm: true,
    label: t('ind.summon'),
    help: t('ind.summon.help'),
    submit: t('ui.add'),
    fields: [
      field.choice('creature', t('content.creature'), entryChoices(t, table, creatures)),
      field.text('name', t('ui.name')),
      field.number('count', t('ui.add.copies'), { value: 1, min: 1, max: 20 }),
      field.flag('hidden', t('ui.hidden'), { value: !fight && !isFightWanted.get() }),
    ],
    command: (values, send) =>
      send('summon', {
        ...values,
        name: (textOf(values.name) ?? t(creatures.label(table, values.creature))).slice(0, 70),
        fight: fight?.id,
      }),
  }
}

function rest(table: Table, t: Translator, pane: string): Action {
  const party = living(table)
  const friends = living(table, inParty).map(({ value }) => value)
  return {
    id: 'rest',
    pane,
    gm: true,
    label: t('ind.rest'),
    help: t('ind.rest.help'),
    rule: 'IND-44',
    takes: ({ hours = 10 }: Partial<Args['rest']>) => hours * HOUR,
    fields: [
      field.number('hours', t('ind.hours'), { value: 10, min: 1, max: 720 }),
      field.flag('sleep', t('ind.rest.sleep'), { value: true }),
      field.party(t, party, friends),
    ],
  }
}

function award(table: Table, t: Translator): Action {
  const heroes = table.roster.filter((seen) => inParty(seen) && !seen.look.dead)
  const players = heroes.filter(({ role }) => role === 'player').map(({ id }) => id)
  return {
    id: 'award',
    pane: 'party',
    gm: true,
    label: t('ind.award'),
    help: t('ind.award.help'),
    rule: 'IND-14',
    fields: [
      field.text('experience', t('field.experience'), { required: true }),
      field.party(t, characterChoices(table, heroes), players),
    ],
  }
}

export function actions(table: Table, t: Translator, character: Character | undefined): Action[] {
  const own =
    character && !character.dead
      ? [testAction(table, t, character), opposedTest(table, t, character), ...otherActions(table, t, character)]
      : []
  const timely =
    table.fights.length > 0 ? [fighterCorrection(table, t)] : [rest(table, t, 'care'), rest(table, t, 'time')]
  if (table.roster.length === 0) return [summon(table, t)]
  return [groupTest(table, t), ...own, ...improvised(table, t, character), ...timely, award(table, t), summon(table, t)]
}
