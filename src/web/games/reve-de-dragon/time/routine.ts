import { marchFatigue } from '../../../../games/reve-de-dragon/health/fatigue.ts'
import { activities, type Character, diets, grounds, paces } from '../../../../games/reve-de-dragon/sheet/sheet.ts'
import { choicesOf, field } from '../../../core/fields.ts'
import { living } from '../../../core/people.ts'
import type { Action, Table } from '../table.ts'
import type { Translator } from '../words.ts'

/** For one character, or for the whole party. */
export function routineAction(table: Table, t: Translator, character?: Character): Action {
  const tasks = Object.entries(character?.tasks ?? {}).map(([value, { name }]) => ({ value, label: name }))
  const everyone = table.characters.filter(({ role, dead }) => role !== 'foe' && !dead).map(({ id }) => id)
  const current = character?.routine
  return {
    id: 'setRoutine',
    pane: 'time',
    gm: true,
    label: character ? t('rdd.routine.of', { name: character.name }) : t('rdd.routine.all'),
    rule: 'RDD-43',
    fields(values) {
      const offered = activities.filter((each) => each !== 'task' || tasks.length > 0)
      const activity = values['routine.activity']
      const ground = grounds.find((each) => each === values['routine.ground']) ?? 'easy'
      const kept = paces.filter((pace) => marchFatigue[ground][pace] !== undefined)
      const speeds = kept.map((value) => ({ value, label: `${value}\u00a0km` }))
      return [
        field.choice('routine.activity', t('field.routine'), choicesOf(t, 'activity', offered), {
          value: current?.activity,
        }),
        activity === 'march' &&
          field.choice('routine.ground', t('rdd.ground'), choicesOf(t, 'ground', grounds), { value: current?.ground }),
        activity === 'march' && field.choice('routine.pace', t('rdd.pace'), speeds, { value: current?.pace }),
        activity === 'work' &&
          field.number('routine.effort', t('rdd.effort'), { min: 0, max: 100, value: current?.effort ?? 2 }),
        activity === 'task' && field.choice('routine.task', t('activity.task'), tasks),
        field.flag('routine.sleepsAtNight', t('rdd.sleepsAtNight'), { value: current?.sleepsAtNight ?? true }),
        table.settings.provisions &&
          field.choice('routine.diet', t('field.diet'), choicesOf(t, 'diet', diets), { value: current?.diet }),
        field.party(t, living(table), character ? [character.id] : everyone),
      ]
    },
  }
}
