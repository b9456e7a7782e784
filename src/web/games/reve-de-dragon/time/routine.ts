import { inParty } from '../../../../engine/rules/roles.ts'
import type { Id } from '../../../../engine/state.ts'
import { marchFatigue } from '../../../../games/reve-de-dragon/health/fatigue.ts'
import { activities, type Character, diets, grounds, paces } from '../../../../games/reve-de-dragon/sheet/sheet.ts'
import { choicesOf, field } from '../../../core/forms/fields.ts'
import { living } from '../../../core/people.ts'
import type { Action, Table } from '../table.ts'
import type { Translator } from '../words.ts'

type Routine = Character['routine']
type RoutineForm = Partial<Omit<Routine, 'sleepsAtNight'>> & { party?: Id[]; sleeps?: 'yes' | 'no' }

/** For one character, or for the whole party. What differs from one to another is left as it is, unless it is picked. */
export function routineAction(table: Table, t: Translator, character?: Character): Action<RoutineForm> {
  const tasks = Object.entries(character?.tasks ?? {}).map(([value, { name }]) => ({ value, label: name }))
  const members = character ? [character] : table.characters.filter((each) => inParty(each) && !each.dead)
  const ticked = members.map(({ id }) => id)
  const offered = activities.filter((each) => each !== 'task' || tasks.length > 0)
  return {
    pane: 'time',
    gm: true,
    label: character ? t('rdd.routine.of', { name: character.name }) : t('rdd.routine.all'),
    rule: 'RDD-43',
    edits: true,
    about: ['party'],
    fields({ party = ticked, activity, ground = 'easy' }) {
      const routines = party.flatMap((id) => table.character(id)?.routine ?? [])
      function shared<V>(read: (routine: Routine) => V | undefined): { value?: V | undefined; none?: string } {
        const [value, ...others] = new Set(routines.map(read))
        return value === undefined || others.length > 0 ? { none: t('rdd.unchanged') } : { value }
      }
      const kept = paces.filter((pace) => marchFatigue[ground][pace] !== undefined)
      const speeds = kept.map((value) => ({ value, label: `${value}\u00a0km` }))
      const doing = shared((routine) => offered.find((each) => each === routine.activity))
      const sleeps = shared(({ sleepsAtNight }) => (sleepsAtNight ? 'yes' : 'no'))
      return [
        field.choice('activity', t('field.routine'), choicesOf(t, 'activity', offered), doing),
        activity === 'march' &&
          field.choice(
            'ground',
            t('rdd.ground'),
            choicesOf(t, 'ground', grounds),
            shared((each) => each.ground),
          ),
        activity === 'march' &&
          field.choice(
            'pace',
            t('rdd.pace'),
            speeds,
            shared((each) => each.pace),
          ),
        activity === 'work' &&
          field.number('effort', t('rdd.effort'), { min: 0, max: 100, value: shared((each) => each.effort).value }),
        activity === 'task' &&
          field.choice('task', t('activity.task'), tasks, { value: character?.routine.task ?? undefined }),
        field.choice('sleeps', t('rdd.sleepsAtNight'), choicesOf(t, 'value', ['yes', 'no']), sleeps),
        table.settings.provisions &&
          field.choice(
            'diet',
            t('field.diet'),
            choicesOf(t, 'diet', diets),
            shared((each) => each.diet),
          ),
        !character && field.party(t, living(table), ticked),
      ]
    },
    command: (_values, send, { party = ticked, sleeps, ...routine }) =>
      send('setRoutine', { party, routine: { ...routine, ...(sleeps && { sleepsAtNight: sleeps === 'yes' }) } }),
  }
}
