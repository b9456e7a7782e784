import { tacticNames } from '../../../games/sans-des/fight/intentions.ts'
import { isStanding } from '../../../games/sans-des/health/vitals.ts'
import { isAffordable, spellsKnown } from '../../../games/sans-des/magic/spells.ts'
import type { Character } from '../../../games/sans-des/sheet/sheet.ts'
import { choicesOf, field } from '../../core/forms/fields.ts'
import { able } from '../../core/people.ts'
import { contestAction, groupTest, insightAction, testAction } from './checks/checks.tsx'
import { circumstancesField } from './fields.ts'
import { castAction, strikeAction } from './fight/blows.tsx'
import { takeAction } from './gear/gear.tsx'
import { harmActions, partyActivity } from './health/care-actions.tsx'
import { learnAction } from './magic/magic.tsx'
import { grantAction } from './sheet/progress.tsx'
import { type Action, fightersSeen, type Table } from './table.ts'
import type { Translator } from './words.ts'

function fightActions(table: Table, t: Translator): Action[] {
  const fighters = able(table, ({ id }) => table.fightOf(id))
  if (fighters.length === 0) return []
  const fighterOf = (who = ''): { modifier: number; pursues: boolean } | undefined => table.fightOf(who)?.fighters[who]
  const fights = table.fights.map((fight) => ({
    value: fight.id,
    label: fightersSeen(table, fight)
      .slice(0, 3)
      .map(({ name }) => name)
      .join(', '),
  }))
  const common = { pane: 'fight', gm: true }
  return [
    {
      ...common,
      id: 'setModifier',
      label: t('san.setModifier'),
      help: t('san.setModifier.help'),
      rule: 'SAN-24',
      edits: true,
      about: ['who'],
      fields: ({ who }) => [field.who(t, fighters), circumstancesField(t, fighterOf(who)?.modifier)],
    },
    {
      ...common,
      id: 'playTurn',
      label: t('san.playBest'),
      help: t('san.playBest.help'),
      rule: 'SAN-28',
      submit: t('san.playTurn'),
      fields: [
        fights.length > 1 && field.choice('fight', t('ui.fight.which'), fights),
        field.choice('tactic', t('san.tactic'), choicesOf(t, 'tactic', tacticNames)),
      ],
    },
    {
      ...common,
      id: 'setPursuit',
      label: t('san.pursuit'),
      help: t('san.pursuit.help'),
      rule: 'SAN-29',
      edits: true,
      about: ['who'],
      fields: ({ who }) => [
        field.who(t, fighters),
        field.flag('pursues', t('san.pursues'), { value: fighterOf(who)?.pursues }),
      ],
    },
  ]
}

function ownActions(table: Table, t: Translator, character: Character): Action[] {
  const { id: who, airless } = character
  const always = [insightAction(t, character), takeAction(table, t, character), learnAction(table, t, character)]
  if (!isStanding(character)) return always
  const mayCast = !table.fightOf(who) && spellsKnown(table, character).some(isAffordable)
  const dive: Action = { id: 'holdBreath', pane: 'sheet', label: t('san.holdBreath'), rule: 'SAN-07', args: { who } }
  return [
    testAction(table, t, character),
    contestAction(table, t, character),
    ...(mayCast ? [castAction(table, t, character)] : []),
    strikeAction(table, t, character),
    ...(airless ? [] : [dive]),
    ...always,
  ]
}

export function actions(table: Table, t: Translator, character: Character | undefined): Action[] {
  if (table.roster.length === 0) return []
  return [
    groupTest(table, t),
    grantAction(table, t),
    ...fightActions(table, t),
    ...(character && !character.dead ? ownActions(table, t, character) : []),
    ...harmActions(table, t, character),
    partyActivity(table, t),
    { ...partyActivity(table, t), pane: 'care' },
  ]
}
