import { recordOf } from '../../../../engine/data.ts'
import { activities, type Character } from '../../../../games/redon/sheet/sheet.ts'
import { DAY } from '../../../../games/redon/time/calendar.ts'
import { choicesOf, type FieldList, field } from '../../../core/forms/fields.ts'
import { partyField, partyOf } from '../fields.ts'
import { type Action, type Args, type Table, type Ui, waitUntil } from '../table.ts'
import type { Translator } from '../words.ts'

const routineFlags = ['sleepsAtNight', 'warmClothing', 'sheltered', 'airless'] as const

type Supply = 'plenty' | 'counted' | 'none'

/** A flag on which the party differs is a choice instead. */
type RoutineForm = Pick<Args['setRoutine'], 'party' | 'activity'> & {
  water?: Supply
  waterDays?: number
  food?: Supply
  foodDays?: number
} & Partial<Record<(typeof routineFlags)[number], boolean | 'yes' | 'no'>>

/** What they all have, or nothing if they differ. */
function common<T>(values: T[]): T | undefined {
  return values.every((value) => value === values[0]) ? values[0] : undefined
}

function supplyFields(
  { table, t }: Ui,
  what: 'water' | 'food',
  routines: Character['routine'][],
  chosen: Supply | undefined,
): FieldList<keyof RoutineForm> {
  const { now } = table.clock
  const left = common(routines.map((routine) => Math.max(0, (routine[`${what}Until`] ?? Infinity) - now)))
  const isCounted = left !== undefined && left > 0 && left < Infinity
  const initial =
    left === undefined ? { none: t('red.unchanged') } : { value: isCounted ? 'counted' : left > 0 ? 'plenty' : 'none' }
  const days = isCounted
    ? {
        value: Math.ceil((left * 100) / DAY) / 100,
        hint: t('red.endsIn', { wait: waitUntil(table, t, now + left) }),
      }
    : { value: 1 }
  return [
    field.choice(what, t(`field.${what}Until`), choicesOf(t, `red.${what}`, ['plenty', 'counted', 'none']), initial),
    chosen === 'counted' &&
      field.number(`${what}Days`, t(`red.${what}.days`), { ...days, min: 0, max: 3650, required: true }),
  ]
}

function supplied(choice: Supply | undefined, days: number | undefined): Args['setRoutine']['water'] {
  return choice === 'plenty' ? choice : choice === 'none' ? 0 : days
}

/** For one character, or for the whole party. Where those ticked differ, each keeps their own unless told otherwise. */
export function routineAction(table: Table, t: Translator, character?: Character): Action<RoutineForm> {
  const ticked = (character ? [character] : partyOf(table)).map(({ id }) => id)
  const unchanged = { none: t('red.unchanged') }
  return {
    pane: 'weather',
    gm: true,
    label: character ? t('red.routine.of', { name: character.name }) : t('red.routine.all'),
    rule: 'RED-75',
    edits: true,
    about: ['party'],
    fields(values) {
      const routines = (values.party ?? ticked).flatMap((id) => table.character(id)?.routine ?? [])
      const value = common(routines.map(({ activity }) => activity))
      return [
        field.choice(
          'activity',
          t('field.activity'),
          choicesOf(t, 'activity', activities),
          value ? { value } : unchanged,
        ),
        ...supplyFields({ table, t }, 'water', routines, values.water),
        ...supplyFields({ table, t }, 'food', routines, values.food),
        ...routineFlags.map((name) => {
          const value = common(routines.map((routine) => routine[name]))
          return value === undefined || typeof values[name] === 'string'
            ? field.choice(name, t(`field.${name}`), choicesOf(t, 'value', ['yes', 'no']), unchanged)
            : field.flag(name, t(`field.${name}`), { value })
        }),
        partyField(table, t, ticked),
      ]
    },
    command({ party }, send, { activity, water, waterDays, food, foodDays, ...changed }) {
      const supplies = { water: supplied(water, waterDays), food: supplied(food, foodDays) }
      const flags = recordOf(routineFlags, (name) =>
        typeof changed[name] === 'string' ? changed[name] === 'yes' : changed[name],
      )
      return send('setRoutine', { party, activity, ...supplies, ...flags })
    },
  }
}
