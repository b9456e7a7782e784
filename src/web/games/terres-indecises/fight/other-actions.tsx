import { spellTest } from '../../../../games/terres-indecises/checks/checks.ts'
import { destinyOf } from '../../../../games/terres-indecises/checks/destiny.ts'
import { spells } from '../../../../games/terres-indecises/content/magic.ts'
import {
  isBeast,
  loadedOf,
  maxShots,
  powersOf,
  UNARMED,
  weaponLabel,
  weaponNamed,
} from '../../../../games/terres-indecises/gear/arms.ts'
import { granted, surgeOf } from '../../../../games/terres-indecises/sheet/aptitudes.ts'
import { type Character, isConscious } from '../../../../games/terres-indecises/sheet/sheet.ts'
import { field } from '../../../core/forms/fields.ts'
import { circumstancesField } from '../checks/checks.tsx'
import { ContestOdds, TestOdds } from '../checks/odds.tsx'
import { around, canHeal, pane, potionAction, recipientField, selfCare } from '../health/remedies.tsx'
import type { Action, Table } from '../table.ts'
import { canAct } from '../table.ts'
import type { Translator } from '../words.ts'

/** IND-31 */
function reloads(table: Table, t: Translator, { id: who, weapons }: Character): Action[] {
  return Object.entries(weapons)
    .filter(([, each]) => maxShots(table, each) > 0 && loadedOf(each) < each.capacity)
    .map(([weapon, each]) => ({
      id: 'reload',
      pane,
      label: t('ind.reload', { weapon: weaponLabel(table, each) }),
      args: { who, weapon },
    }))
}

/** IND-19 */
function draws(table: Table, t: Translator, character: Character): Action[] {
  const { id: who, weapons, wielded } = character
  const options = Object.entries(weapons)
    .filter(([id]) => id !== wielded)
    .map(([value, each]) => ({ value, label: t(weaponLabel(table, each)) }))
  if (wielded !== null && !isBeast(table, character)) options.push({ value: UNARMED, label: t('arm.unarmed') })
  if (options.length === 0) return []
  const fields = [field.choice('weapon', t('field.wielded'), options)]
  return [{ id: 'draw', pane, label: t('ind.draw'), rule: 'IND-19', args: { who }, fields }]
}

/** IND-34 */
function powers(table: Table, t: Translator, character: Character): Action[] {
  const held = weaponNamed(character, character.wielded)
  const isSurging = surgeOf(table, character) > 0
  return (held && isConscious(character) ? powersOf(table, held) : [])
    .filter(({ effect, left }) => left > 0 && (effect === 'narrated' || (effect === 'extraAction' && !isSurging)))
    .map(({ index, effect, left }) => ({
      id: 'usePower',
      pane,
      label: t('about.power', { effect: t(`effect.${effect}`), left }),
      args: { who: character.id, power: index },
    }))
}

/** IND-47. An attack spell is cast from the fight's own panel. */
function castAction(table: Table, t: Translator, character: Character, id: string): Action | undefined {
  const spell = spells.get(table, id)
  if (!spell || spell.attack || spell.destiny > destinyOf(table, character)) return undefined
  const present = around(table, character)
  return {
    id: 'cast',
    pane,
    label: t('ind.cast', { spell: spells.label(table, id) }),
    help: t('ind.cast.cost', { count: spell.destiny }),
    rule: 'IND-47',
    submit: t('option.roll'),
    args: { who: character.id, spell: id },
    disabled: spell.heals > 0 && !present.some((each) => canHeal(table, each)) && t('ind.why.nobodyToHeal'),
    fields: [
      recipientField(table, t('field.target'), character, present, spell.heals),
      circumstancesField(t, 'modifier'),
    ],
    preview: ({ modifier }) => <TestOdds test={spellTest(table, character, spell, modifier)} />,
  }
}

/** IND-46 */
function fleeAction(t: Translator, { id: who }: Character): Action {
  return {
    id: 'flee',
    pane,
    label: t('ind.flee'),
    help: t('ind.flee.help'),
    rule: 'IND-46',
    submit: t('option.roll'),
    args: { who },
    preview: (_values, call) => <ContestOdds who={who} call={call} />,
  }
}

/** All that a character can do right now, besides attacking and testing. */
export function otherActions(table: Table, t: Translator, character: Character): Action[] {
  const plain = (id: 'buyAction' | 'teleport' | 'move'): Action => ({
    id,
    pane,
    label: t(`ind.${id}`),
    args: { who: character.id },
  })
  const fight = table.fightOf(character.id)
  const canBuy =
    fight?.active === character.id &&
    !fight.fighters[character.id]?.sidelined &&
    isConscious(character) &&
    destinyOf(table, character) > 0
  const free = [
    ...(canBuy ? [plain('buyAction')] : []),
    ...selfCare(table, t, character),
    ...powers(table, t, character),
  ]
  if (!canAct(table, character)) return free
  const canTeleport = granted(table, character, 'teleport').length > 0 && destinyOf(table, character) > 0
  const potion = potionAction(table, t, [character], around(table, character))
  return [
    ...free,
    ...reloads(table, t, character),
    ...(potion ? [potion] : []),
    ...character.spells.flatMap((id) => castAction(table, t, character, id) ?? []),
    ...draws(table, t, character),
    ...(canTeleport ? [plain('teleport')] : []),
    ...(fight ? [plain('move'), fleeAction(t, character)] : []),
  ]
}
