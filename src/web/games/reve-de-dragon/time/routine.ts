import type { Translator } from '../../../../engine/words/translate.ts'
import { marchFatigue } from '../../../../games/reve-de-dragon/health/fatigue.ts'
import {
  activities,
  type Character,
  diets,
  type Ground,
  grounds,
  paces,
} from '../../../../games/reve-de-dragon/sheet/sheet.ts'
import { type Action, choicesOf, type Field } from '../../../core/actions.ts'
import { partyField } from '../fields.ts'
import type { Table } from '../table.ts'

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
      const kept = paces.filter(
        (pace) => marchFatigue[(values['routine.ground'] ?? 'easy') as Ground][pace] !== undefined,
      )
      const fields: (Field | false)[] = [
        {
          kind: 'choice',
          name: 'routine.activity',
          label: t('field.routine'),
          options: choicesOf(t, 'activity', offered),
          value: current?.activity,
        },
        activity === 'march' && {
          kind: 'choice',
          name: 'routine.ground',
          label: t('rdd.ground'),
          options: choicesOf(t, 'ground', grounds),
          value: current?.ground,
        },
        activity === 'march' && {
          kind: 'choice',
          name: 'routine.pace',
          label: t('rdd.pace'),
          options: kept.map((value) => ({ value, label: `${value}\u00a0km` })),
          value: current?.pace,
        },
        activity === 'work' && {
          kind: 'number',
          name: 'routine.effort',
          label: t('rdd.effort'),
          min: 0,
          max: 100,
          value: current?.effort ?? 2,
        },
        activity === 'task' && { kind: 'choice', name: 'routine.task', label: t('activity.task'), options: tasks },
        {
          kind: 'flag',
          name: 'routine.sleepsAtNight',
          label: t('rdd.sleepsAtNight'),
          value: current?.sleepsAtNight ?? true,
        },
        table.settings.provisions && {
          kind: 'choice',
          name: 'routine.diet',
          label: t('field.diet'),
          options: choicesOf(t, 'diet', diets),
          value: current?.diet,
        },
        partyField(table, t, character ? [character.id] : everyone),
      ]
      return fields.filter((field) => field !== false)
    },
  }
}
