import type { Translator } from '../../../engine/words/translate.ts'
import { creatures } from '../../../games/lyonesse/content/creatures.ts'
import type { Character } from '../../../games/lyonesse/sheet/sheet.ts'
import { type Action, choicesOf, entryChoices } from '../../core/actions.ts'
import { checkAction, groupCheck, opposedCheck, shootAction } from './checks/check-actions.tsx'
import { peopleChoices } from './fields.ts'
import { afterEffectAction, harms } from './health/care-actions.tsx'
import { growthActions } from './sheet/growth-actions.tsx'
import type { Table } from './table.ts'

function mood(table: Table, t: Translator): Action[] {
  if (table.fights.length > 0) return []
  const ids = table.world.tense ? ['calm'] : ['calm', 'tension']
  return ids.map((id) => ({ id, pane: 'roster', gm: true, label: t(`lyo.${id}`), rule: 'LYO-08' }))
}

function setPair(table: Table, t: Translator): Action {
  const standing = peopleChoices(table, ({ id, look }) => look.status === 'active' && table.fightOf(id) !== undefined)
  return {
    ...{ id: 'setPair', pane: 'fight', gm: true, rule: 'LYO-20' },
    label: t('lyo.setPair'),
    fields: ({ who }) => [
      { kind: 'choice', name: 'who', label: t('ui.who'), options: standing },
      {
        kind: 'choice',
        name: 'target',
        label: t('lyo.against'),
        options: standing.filter(({ value }) => value !== who),
      },
      {
        kind: 'choice',
        name: 'state',
        label: t('field.pairs'),
        options: choicesOf(t, 'pair', ['advantage', 'level', 'parted']),
      },
    ],
  }
}

/** For a GM who wants to step in between the volley, the exchanges and each wound. */
function playStep({ fights, characterView }: Table, t: Translator): Action {
  const options = fights.map(({ id, fighters }) => ({
    value: id,
    label: Object.keys(fighters)
      .slice(0, 3)
      .map((who) => characterView(who)?.name)
      .join(', '),
  }))
  return {
    ...{ id: 'playRound', pane: 'fight', gm: true, rule: 'LYO-19', args: { stepByStep: true } },
    label: t('lyo.playStep'),
    ...(options.length > 1 && { fields: [{ kind: 'choice', name: 'fight', label: t('ui.fight.which'), options }] }),
  }
}

function addCreature(table: Table, t: Translator): Action {
  const options = entryChoices(t, table, creatures)
  return {
    ...{ id: 'addCreature', pane: 'party', gm: true },
    label: t('lyo.addCreature'),
    help: t('lyo.addCreature.help'),
    fields: ({ creature }) => [
      { kind: 'choice', name: 'creature', label: t('content.creature'), options },
      {
        kind: 'text',
        name: 'name',
        label: t('ui.name'),
        value: options.find(({ value }) => value === creature)?.label,
      },
    ],
  }
}

export function actions(table: Table, t: Translator, character: Character | undefined): Action[] {
  const own = character && [
    checkAction(table, t, character),
    opposedCheck(table, t, character),
    shootAction(table, t, character),
    ...growthActions(table, t, character),
  ]
  return [
    groupCheck(table, t),
    ...mood(table, t),
    ...(own ?? []),
    ...harms(table, t, character),
    afterEffectAction(table, t, character?.id),
    ...(table.fights.length > 0 ? [setPair(table, t), playStep(table, t)] : []),
    addCreature(table, t),
  ]
}
