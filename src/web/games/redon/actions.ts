import { isStanding } from '../../../games/redon/fight/actor.ts'
import type { Character } from '../../../games/redon/sheet/sheet.ts'
import { type Choice, type Field, field } from '../../core/forms/fields.ts'
import { living } from '../../core/people.ts'
import { featActions, groupCheck } from './checks/checks.tsx'
import { harmAction, improvisations, mishapActions } from './health/harm-actions.ts'
import { type Action, actorOf, type Table } from './table.ts'
import { worldActions } from './time/world-actions.ts'
import type { Translator } from './words.ts'

/** What needs no turn, for any fighter of this seat: by default, the one who acts now. */
function fighterActions(table: Table, t: Translator): Action[] {
  const fighters = living(table, ({ id }) => {
    const actor = table.controls(id) && actorOf(table, id)
    return actor && isStanding(actor)
  })
  if (fighters.length === 0) return []
  const acting = fighters.find(({ value }) => table.fightOf(value)?.turn === value)
  const whoAmong = (options: Choice[]): Field<'who'> => field.who(t, options, acting?.value)
  const gaze = (averted: boolean): Action[] => {
    const options = fighters.filter(({ value }) => averted === !table.character(value)?.conditions.avertingGaze)
    const label = t(averted ? 'red.avertGaze' : 'red.faceGaze')
    const form = { label, submit: label, help: t('red.avertGaze.help'), fields: [whoAmong(options)] }
    return options.length > 0 ? [{ id: 'avertGaze', pane: 'fight', rule: 'RED-88', args: { averted }, ...form }] : []
  }
  return [
    ...improvisations({ table, t }, { pane: 'fight' }, whoAmong(fighters)),
    ...gaze(true),
    ...gaze(false),
    {
      id: 'yield',
      pane: 'fight',
      label: t('red.yield'),
      rule: 'RED-24',
      fields: [whoAmong(fighters)],
      submit: t('red.yield'),
      help: t('red.yield.help'),
    },
  ]
}

export function actions(table: Table, t: Translator, character: Character | undefined): Action[] {
  const ui = character && { table, t, character }
  return [
    groupCheck(table, t),
    harmAction({ table, t }, character),
    ...(ui && !character.unconscious ? featActions(ui) : []),
    ...fighterActions(table, t),
    ...(ui ? mishapActions(ui) : []),
    ...worldActions(table, t, character),
  ]
}
