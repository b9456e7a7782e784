import type { Translator } from '../../../engine/translate.ts'
import type { Character } from '../../../games/redon/sheet.ts'
import type { Action } from '../../core/actions.ts'
import { harmAction, ordealActions } from './care-actions.tsx'
import { featActions, groupCheck } from './checks.tsx'
import type { Hand, Table } from './table.ts'
import { worldActions } from './world-actions.ts'

function fighterActions({ table, t, character }: Hand): Action[] {
  const who = character.id
  if (!table.fightOf(who)) return []
  const averted = character.conditions.avertingGaze === undefined
  const named = (key: string): string => (table.isGm ? t('red.whose', { name: character.name, what: t(key) }) : t(key))
  return [
    {
      id: 'avertGaze',
      pane: 'fight',
      label: named(averted ? 'red.avertGaze' : 'red.faceGaze'),
      rule: 'RED-88',
      args: { who, averted },
    },
    {
      id: 'yield',
      pane: 'fight',
      label: named('red.yield'),
      rule: 'RED-24',
      args: { who },
      fields: [],
      submit: t('red.yield'),
      help: t('red.yield.help'),
    },
  ]
}

export function actions(table: Table, t: Translator, character: Character | undefined): Action[] {
  const hand = character && { table, t, character }
  return [
    groupCheck(table, t),
    harmAction({ table, t }, character),
    ...(hand && !character.unconscious ? [...featActions(hand), ...fighterActions(hand)] : []),
    ...(hand ? ordealActions(hand) : []),
    ...worldActions(table, t, character),
  ]
}
