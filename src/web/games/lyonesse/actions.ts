import type { Id } from '../../../engine/state.ts'
import { creatures } from '../../../games/lyonesse/content/creatures.ts'
import { opponentsOf } from '../../../games/lyonesse/fight/state.ts'
import type { Character } from '../../../games/lyonesse/sheet/sheet.ts'
import { choicesOf, entryChoices, type Field, field } from '../../core/forms/fields.ts'
import { able, fightChoices } from '../../core/people.ts'
import { checkAction, groupCheck, opposedCheck, shootAction } from './checks/checks.tsx'
import { afterEffectAction, harms } from './health/care-actions.tsx'
import { progressActions } from './sheet/progress.tsx'
import type { Action, Table } from './table.ts'
import type { Translator } from './words.ts'

function calmOrTension(table: Table, t: Translator): Action[] {
  if (table.fights.length > 0) return []
  const ids: ('calm' | 'tension')[] = table.world.tense ? ['calm'] : ['calm', 'tension']
  return ids.map((id) => ({ id, pane: 'roster', gm: true, label: t(`lyo.${id}`), rule: 'LYO-08' }))
}

function setPair(table: Table, t: Translator): Action {
  const standing = able(table, ({ id }) => table.fightOf(id)?.fighters[id]?.fled === false)

  function against(who: Id = ''): Field<'target'> {
    const fight = table.fightOf(who)
    const options = standing.filter(
      ({ value }) => value !== who && fight?.fighters[value] && !table.character(value)?.hidden,
    )
    return field.target(t('lyo.against'), options, fight && opponentsOf(fight, who)[0])
  }

  return {
    id: 'setPair',
    pane: 'fight',
    gm: true,
    rule: 'LYO-20',
    label: t('lyo.setPair'),
    fields: ({ who }) => [
      field.choice('who', t('ui.who'), standing),
      against(who),
      field.choice('state', t('field.pairs'), choicesOf(t, 'pair', ['advantage', 'level', 'parted'])),
    ],
  }
}

/** For a GM who wants to step in between the volley, the exchanges and each wound. */
function playStep(table: Table, t: Translator): Action {
  const options = fightChoices(table)
  return {
    id: 'playRound',
    pane: 'fight',
    gm: true,
    rule: 'LYO-19',
    args: { stepByStep: true },
    label: t('lyo.playStep'),
    ...(options.length > 1 && { fields: [field.choice('fight', t('ui.fight.which'), options)] }),
  }
}

function addCreature(table: Table, t: Translator): Action {
  const options = entryChoices(t, table, creatures)
  return {
    id: 'addCreature',
    pane: 'party',
    gm: true,
    label: t('lyo.addCreature'),
    help: t('lyo.addCreature.help'),
    fields: ({ creature }) => [
      field.choice('creature', t('content.creature'), options),
      field.text('name', t('ui.name'), {
        value: options.find(({ value }) => value === creature)?.label,
        required: true,
      }),
    ],
  }
}

export function actions(table: Table, t: Translator, character: Character | undefined): Action[] {
  const own = character &&
    character.status !== 'dead' && [
      checkAction(table, t, character),
      opposedCheck(table, t, character),
      shootAction(table, t, character),
      ...progressActions(table, t, character),
    ]
  return [
    groupCheck(table, t),
    ...calmOrTension(table, t),
    ...(own || []),
    ...harms(table, t, character),
    afterEffectAction(table, t, character?.id),
    ...(table.fights.length > 0 ? [setPair(table, t), playStep(table, t)] : []),
    addCreature(table, t),
  ]
}
