import { keysOf } from '../../../../engine/data.ts'
import type { Translator } from '../../../../engine/words/translate.ts'
import { dangers, materials } from '../../../../games/redon/content/tables.ts'
import { surfaces } from '../../../../games/redon/health/hazards.ts'
import { activities, type Character } from '../../../../games/redon/sheet/sheet.ts'
import { DAY } from '../../../../games/redon/time/calendar.ts'
import { type Action, choicesOf, type Field, type Values } from '../../../core/actions.ts'
import {
  choiceField,
  circumstancesField,
  companyOf,
  entriesOf,
  flagField,
  numberField,
  partyField,
  shown,
  thingsOf,
} from '../fields.ts'
import { type Table, weatherOf } from '../table.ts'

export function weatherAction(table: Table, t: Translator): Action {
  const { temperature, wind, sun } = weatherOf(table)
  return {
    id: 'setWeather',
    pane: 'weather',
    gm: true,
    label: t('red.setWeather'),
    help: t('red.setWeather.help'),
    rule: 'RED-72',
    fields: [
      { ...numberField('temperature', t('field.temperature'), temperature, -90, 90), signed: false },
      { ...numberField('wind', t('field.wind'), wind, 0, 500), step: 10 },
      flagField('sun', t('field.sun'), sun),
    ],
  }
}

const routineFlags = ['sleepsAtNight', 'warmClothing', 'sheltered', 'airless'] as const

/** For one character, or for the whole party. Where its members differ, each keeps their own unless told otherwise. */
export function routineAction(table: Table, t: Translator, character?: Character): Action {
  const routines = (character ? [character] : companyOf(table)).map(({ routine }) => routine)
  const [routine] = routines
  const differs = (key: keyof Character['routine']): boolean => routines.some((each) => each[key] !== routine?.[key])
  const supply = (what: 'water' | 'food', values: Values): (Field | false)[] => {
    const until = routine?.[`${what}Until`] ?? null
    const days = until === null ? 1 : Math.round(((until - table.clock.now) / DAY) * 10) / 10
    const field = choiceField(what, t(`field.${what}Until`), choicesOf(t, `red.${what}`, ['plenty', 'counted', 'none']))
    return [
      differs(`${what}Until`)
        ? { ...field, none: t('red.unchanged') }
        : { ...field, value: until === null ? 'plenty' : days > 0 ? 'counted' : 'none' },
      values[what] === 'counted' && numberField(`${what}Days`, t(`red.${what}.days`), days > 0 ? days : 1, 0, 3650),
    ]
  }
  const supplied = (choice: unknown, days: unknown): unknown =>
    choice === 'counted' ? days : choice === 'none' ? 0 : choice
  const flag = (name: (typeof routineFlags)[number]): Field =>
    differs(name)
      ? { ...choiceField(name, t(`field.${name}`), choicesOf(t, 'value', ['yes', 'no'])), none: t('red.unchanged') }
      : flagField(name, t(`field.${name}`), routine?.[name])
  return {
    id: 'setRoutine',
    pane: 'weather',
    gm: true,
    label: character ? t('red.routine.of', { name: character.name }) : t('red.routine.all'),
    rule: 'RED-75',
    fields: (values) =>
      shown(
        choiceField('activity', t('field.activity'), choicesOf(t, 'activity', activities), routine?.activity),
        ...supply('water', values),
        ...supply('food', values),
        ...routineFlags.map(flag),
        partyField(table, t, character && [character.id]),
      ),
    command({ water, waterDays, food, foodDays, ...args }) {
      for (const name of routineFlags) if (typeof args[name] === 'string') args[name] = args[name] === 'yes'
      return {
        type: 'setRoutine',
        args: { ...args, water: supplied(water, waterDays), food: supplied(food, foodDays) },
      }
    },
  }
}

export function surpriseAction(table: Table, t: Translator, party?: string[]): Action {
  const fields = [circumstancesField(t), partyField(table, t, party)]
  return {
    id: 'surprise',
    pane: 'party',
    gm: true,
    label: t('roll.surprise'),
    rule: 'RED-22',
    submit: t('option.roll'),
    fields,
  }
}

function objectSave(table: Table, t: Translator, owner: Character | undefined): Action {
  const things = owner ? thingsOf(table, t, owner, ({ broken }) => !broken) : []
  return {
    id: 'objectSave',
    pane: 'party',
    gm: true,
    label: t('roll.objectSave'),
    rule: 'RED-86',
    submit: t('option.roll'),
    fields: ({ danger, material }) =>
      shown(
        choiceField('material', t('red.material'), entriesOf(table, t, materials), 'glass'),
        choiceField('danger', t('red.danger'), choicesOf(t, 'danger', dangers), 'fall'),
        danger === 'fall' && { ...numberField('metres', t('red.metres'), 1.5, 0, 1000), step: 1.5 },
        danger === 'fall' && choiceField('surface', t('red.surface'), choicesOf(t, 'surface', keysOf(surfaces))),
        flagField('magic', t('modifier.magicObject')),
        material === 'hardMetal' && flagField('frozen', t('modifier.frozen')),
        things.length > 0 && {
          ...choiceField('item', t('red.belongingOf', { name: owner?.name ?? '' }), things),
          none: t('ui.none'),
        },
      ),
    command: (args) => ({ type: 'objectSave', args: { ...args, ...(args.item !== undefined && { who: owner?.id }) } }),
  }
}

export function worldActions(table: Table, t: Translator, character: Character | undefined): Action[] {
  const party = partyField(table, t)
  const refresh = (what: 'water' | 'food'): Action => ({
    id: 'refresh',
    pane: 'time',
    gm: true,
    args: { what },
    fields: [party],
    label: t(`red.refresh.${what}`),
    help: t('red.refresh.help'),
    rule: what === 'water' ? 'RED-75' : 'RED-76',
  })
  return [
    weatherAction(table, t),
    routineAction(table, t),
    refresh('water'),
    refresh('food'),
    {
      id: 'braceWind',
      pane: 'time',
      gm: true,
      label: t('roll.wind'),
      rule: 'RED-90',
      submit: t('option.roll'),
      fields: [party],
    },
    {
      id: 'award',
      pane: 'party',
      gm: true,
      label: t('red.award'),
      rule: 'RED-16',
      fields: [numberField('experience', t('field.experience'), 100, 1, 1_000_000), party],
    },
    surpriseAction(table, t),
    objectSave(table, t, character),
    { id: 'birth', pane: 'party', gm: true, label: t('roll.birth'), rule: 'RED-89' },
  ]
}
