import { keysOf, recordOf } from '../../../../engine/data.ts'
import { dangers, materials } from '../../../../games/redon/content/tables.ts'
import { surfaces } from '../../../../games/redon/gear/breakage.ts'
import { activities, type Character } from '../../../../games/redon/sheet/sheet.ts'
import { DAY } from '../../../../games/redon/time/calendar.ts'
import { choicesOf, type Field, type FieldList, field } from '../../../core/fields.ts'
import { circumstancesField, partyField, partyOf, sortedEntries, thingsOf } from '../fields.ts'
import { type Action, type Args, type Table, weatherOf } from '../table.ts'
import type { Translator } from '../words.ts'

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
      field.number('temperature', t('field.temperature'), { value: temperature, min: -90, max: 90, signed: false }),
      field.number('wind', t('field.wind'), { value: wind, min: 0, max: 500, step: 10 }),
      field.flag('sun', t('field.sun'), { value: sun }),
    ],
  }
}

const routineFlags = ['sleepsAtNight', 'warmClothing', 'sheltered', 'airless'] as const

type Supply = 'plenty' | 'counted' | 'none'

/** A flag on which the party differs is a choice instead. */
type RoutineForm = Pick<Args['setRoutine'], 'party' | 'activity'> & {
  water?: Supply
  waterDays?: number
  food?: Supply
  foodDays?: number
} & Partial<Record<(typeof routineFlags)[number], boolean | 'yes' | 'no'>>

/** For one character, or for the whole party. Where its members differ, each keeps their own unless told otherwise. */
export function routineAction(table: Table, t: Translator, character?: Character): Action<RoutineForm> {
  const routines = (character ? [character] : partyOf(table)).map(({ routine }) => routine)
  const [routine] = routines
  const differs = (key: keyof Character['routine']): boolean => routines.some((each) => each[key] !== routine?.[key])
  const supply = (what: 'water' | 'food', values: Partial<RoutineForm>): FieldList<keyof RoutineForm> => {
    const until = routine?.[`${what}Until`] ?? null
    const days = until === null ? 1 : Math.round(((until - table.clock.now) / DAY) * 10) / 10
    const current = until === null ? 'plenty' : days > 0 ? 'counted' : 'none'
    const initial = differs(`${what}Until`) ? { none: t('red.unchanged') } : { value: current }
    const options = choicesOf(t, `red.${what}`, ['plenty', 'counted', 'none'])
    return [
      field.choice(what, t(`field.${what}Until`), options, initial),
      values[what] === 'counted' &&
        field.number(`${what}Days`, t(`red.${what}.days`), { value: days > 0 ? days : 1, min: 0, max: 3650 }),
    ]
  }
  const supplied = (choice?: Supply, days?: number): Args['setRoutine']['water'] =>
    choice === 'counted' ? days : choice === 'none' ? 0 : choice
  const flag = (name: (typeof routineFlags)[number]): Field<typeof name> =>
    differs(name)
      ? field.choice(name, t(`field.${name}`), choicesOf(t, 'value', ['yes', 'no']), { none: t('red.unchanged') })
      : field.flag(name, t(`field.${name}`), { value: routine?.[name] })
  return {
    pane: 'weather',
    gm: true,
    label: character ? t('red.routine.of', { name: character.name }) : t('red.routine.all'),
    rule: 'RED-75',
    fields: (values) => [
      field.choice('activity', t('field.activity'), choicesOf(t, 'activity', activities), { value: routine?.activity }),
      ...supply('water', values),
      ...supply('food', values),
      ...routineFlags.map(flag),
      partyField(table, t, character && [character.id]),
    ],
    command({ party, activity, water, waterDays, food, foodDays, ...flags }, send) {
      const supplies = { water: supplied(water, waterDays), food: supplied(food, foodDays) }
      const ticked = recordOf(routineFlags, (name) =>
        typeof flags[name] === 'string' ? flags[name] === 'yes' : flags[name],
      )
      return send('setRoutine', { party, activity, ...supplies, ...ticked })
    },
  }
}

export function surpriseAction(table: Table, t: Translator, party?: string[]): Action {
  return {
    id: 'surprise',
    pane: 'party',
    gm: true,
    label: t('roll.surprise'),
    rule: 'RED-22',
    submit: t('option.roll'),
    fields: [circumstancesField(t), partyField(table, t, party)],
  }
}

function objectSave(table: Table, t: Translator, owner: Character | undefined): Action<Args['objectSave']> {
  const things = owner ? thingsOf({ table, t, character: owner }, ({ broken }) => !broken) : []
  return {
    pane: 'party',
    gm: true,
    label: t('roll.objectSave'),
    rule: 'RED-86',
    submit: t('option.roll'),
    fields: ({ danger, material }) => [
      field.choice('material', t('red.material'), sortedEntries(table, t, materials), { value: 'glass' }),
      field.choice('danger', t('red.danger'), choicesOf(t, 'danger', dangers), { value: 'fall' }),
      danger === 'fall' && field.number('metres', t('red.metres'), { value: 1.5, min: 0, max: 1000, step: 1.5 }),
      danger === 'fall' && field.choice('surface', t('red.surface'), choicesOf(t, 'surface', keysOf(surfaces))),
      field.flag('magic', t('modifier.magicObject')),
      material === 'hardMetal' && field.flag('frozen', t('modifier.frozen')),
      things.length > 0 &&
        field.choice('item', t('red.belongingOf', { name: owner?.name ?? '' }), things, { none: t('ui.none') }),
    ],
    command: (args, send) => send('objectSave', { ...args, ...(args.item !== undefined && { who: owner?.id }) }),
  }
}

export function worldActions(table: Table, t: Translator, character: Character | undefined): Action[] {
  const party = partyField(table, t)
  const onParty = { pane: 'time', gm: true, fields: [party] }
  const refresh = (what: 'water' | 'food'): Action => ({
    ...onParty,
    id: 'refresh',
    args: { what },
    label: t(`red.refresh.${what}`),
    help: t('red.refresh.help'),
    rule: what === 'water' ? 'RED-75' : 'RED-76',
  })
  return [
    weatherAction(table, t),
    routineAction(table, t),
    refresh('water'),
    refresh('food'),
    { ...onParty, id: 'braceWind', label: t('roll.wind'), rule: 'RED-90', submit: t('option.roll') },
    {
      id: 'award',
      pane: 'party',
      gm: true,
      label: t('red.award'),
      rule: 'RED-16',
      fields: [field.number('experience', t('field.experience'), { value: 100, min: 1, max: 1_000_000 }), party],
    },
    surpriseAction(table, t),
    objectSave(table, t, character),
    { id: 'birth', pane: 'party', gm: true, label: t('roll.birth'), rule: 'RED-89' },
  ]
}
