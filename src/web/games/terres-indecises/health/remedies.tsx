import { wouldTend } from '../../../../engine/rules/roles.ts'
import { dayOf } from '../../../../engine/time/calendar.ts'
import { destinyOf } from '../../../../games/terres-indecises/checks/destiny.ts'
import { potions } from '../../../../games/terres-indecises/content/magic.ts'
import { belongingLabel } from '../../../../games/terres-indecises/gear/goods.ts'
import { careTest, healersAmong } from '../../../../games/terres-indecises/health/care.ts'
import { FIGHT_CEILING } from '../../../../games/terres-indecises/health/health.ts'
import { vitalityTestOf } from '../../../../games/terres-indecises/health/vitality.ts'
import type { Look } from '../../../../games/terres-indecises/sheet/look.ts'
import { type Belonging, type Character, isConscious, stepOf } from '../../../../games/terres-indecises/sheet/sheet.ts'
import type { CharacterView } from '../../../../table/protocol.ts'
import { type Choice, type Field, field } from '../../../core/forms/fields.ts'
import { characterChoices, isHidden } from '../../../core/people.ts'
import { circumstancesField } from '../checks/checks.tsx'
import { TestOdds } from '../checks/odds.tsx'
import type { Action, Table } from '../table.ts'
import { canAct } from '../table.ts'
import type { Translator } from '../words.ts'

/** These have their buttons beside whoever they concern, and are also found with Ctrl+K. */
export const pane = 'inPlace'

/** IND-41 */
export function canHeal(table: Table, { id, look }: CharacterView<Look>): boolean {
  return !look.dead && stepOf(look) > (table.fightOf(id) ? FIGHT_CEILING : 0)
}

/** Whom a potion or a spell goes to. A cure lists only those it can help, and picks the giver, or else a friend. */
export function recipientField(
  table: Table,
  label: string,
  giver: Character,
  present: CharacterView<Look>[],
  heals: number,
): Field<'target'> {
  const patients = heals > 0 ? present.filter((each) => canHeal(table, each)) : present
  const isFriend = (each: CharacterView<Look>): boolean => wouldTend(each, giver) && !isHidden(table, each.id)
  const likely =
    patients.find(({ id }) => id === giver.id) ?? patients.find((each) => present.length === 1 || isFriend(each))
  return field.target(label, characterChoices(table, patients), likely?.id)
}

/** Those within arm's reach: in the same fight, or in none. */
export function around(table: Table, { id }: Character): CharacterView<Look>[] {
  return table.roster.filter((other) => !other.look.dead && table.fightOf(other.id)?.id === table.fightOf(id)?.id)
}

/** IND-15 */
function destinyHealing(table: Table, t: Translator, character: Character): Action | undefined {
  const seen = table.characterView(character.id)
  const isSpent = table.fightOf(character.id)?.fighters[character.id]?.healed === true
  if (!seen || !canHeal(table, seen) || !isConscious(character) || destinyOf(table, character) === 0) return undefined
  if (isSpent && !table.isGm) return undefined
  const label = t(isSpent ? 'ind.healAgain' : 'ind.heal')
  return { id: 'healWithDestiny', pane, label, args: { who: character.id, beyondLimit: isSpent } }
}

/** IND-40, IND-42, IND-43 */
export function vitalityAction(table: Table, t: Translator, character: Character): Action | undefined {
  const fight = table.fightOf(character.id)
  const test = vitalityTestOf(table, character)
  const isTimely = fight
    ? fight.active === character.id && !fight.fighters[character.id]?.tested
    : !isConscious(character)
  const isPaid = isConscious(character)
    ? canAct(table, character)
    : character.knockedOut || destinyOf(table, character) > 0
  if (!test || character.dead || !isTimely || !isPaid) return undefined
  const how = character.state === 'coma' ? 'coma' : character.knockedOut ? 'knockedOut' : 'awake'
  return {
    id: 'testVitality',
    pane,
    label: t('ind.vitality'),
    help: t(`ind.vitality.${how}`),
    rule: test.rule,
    submit: t('option.roll'),
    args: { who: character.id },
    preview: () => <TestOdds test={test} />,
  }
}

/** What someone can do for themselves now. */
export function selfCare(table: Table, t: Translator, character: Character): Action[] {
  return [destinyHealing(table, t, character), vitalityAction(table, t, character)].filter((each) => each !== undefined)
}

function potionsOf(table: Table, t: Translator, { belongings }: Character): Choice[] {
  return Object.entries(belongings)
    .filter(([, { potion, count }]) => potion && count > 0)
    .map(([value, item]) => ({ value, label: `${t(belongingLabel(table, item))} (${item.count})` }))
}

/** IND-45: from one of these `givers` to one of these `patients`. */
export function potionAction(
  table: Table,
  t: Translator,
  givers: Character[],
  patients: CharacterView<Look>[],
): Action | undefined {
  const able = givers.filter((each) => canAct(table, each) && potionsOf(table, t, each).length > 0)
  const [first] = able
  if (!first || patients.length === 0) return undefined
  const healingOf = ({ potion = '' }: Partial<Belonging> = {}): number => potions.get(table, potion)?.heals ?? 0
  const onlyHeal = able.every(({ belongings }) =>
    Object.values(belongings).every((item) => !item.potion || item.count === 0 || healingOf(item) > 0),
  )
  return {
    id: 'potion',
    pane,
    label: t('ind.potion'),
    rule: 'IND-45',
    submit: t('ind.potion.give'),
    disabled: onlyHeal && !patients.some((each) => canHeal(table, each)) && t('ind.why.nobodyToHeal'),
    fields({ who, item = '' }) {
      const giver = table.character(who) ?? first
      return [
        field.choice('who', t('ind.potion.from'), characterChoices(table, able), {
          value: patients.length === 1 ? patients[0]?.id : undefined,
        }),
        field.choice('item', t('field.potion'), potionsOf(table, t, giver)),
        recipientField(table, t('ind.potion.to'), giver, patients, healingOf(giver.belongings[item])),
      ]
    },
  }
}

/** IND-45: the best healer comes first. */
export function careAction(
  table: Table,
  t: Translator,
  healers: Character[],
  patient: CharacterView<Look>,
): Action | undefined {
  const { state } = patient.look
  const able = healersAmong(table, healers).filter(({ id }) => !table.fightOf(id))
  const isDone = patient.look.caredOn === dayOf(table.clock.now)
  if (able.length === 0 || isDone || table.fightOf(patient.id) || !canHeal(table, patient)) return undefined
  return {
    id: 'care',
    pane,
    label: t('ind.care', { name: patient.name }),
    rule: 'IND-45',
    submit: t('option.roll'),
    args: { target: patient.id },
    fields: [field.choice('who', t('ind.care.by'), characterChoices(table, able)), circumstancesField(t, 'modifier')],
    preview({ who, modifier }) {
      const healer = table.character(who)
      return healer && <TestOdds test={careTest(table, healer, state, modifier)} />
    },
  }
}
