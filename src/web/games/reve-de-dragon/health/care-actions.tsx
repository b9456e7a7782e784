import { best } from '../../../../engine/data.ts'
import type { Id } from '../../../../engine/state.ts'
import { signed } from '../../../../engine/words/translate.ts'
import { targetOf } from '../../../../games/reve-de-dragon/checks/checks.ts'
import { herbList } from '../../../../games/reve-de-dragon/gear/wares.ts'
import { type CareKind, careCheck, herbsOf } from '../../../../games/reve-de-dragon/health/care.ts'
import { isConscious } from '../../../../games/reve-de-dragon/sheet/body.ts'
import type { Character, Person } from '../../../../games/reve-de-dragon/sheet/sheet.ts'
import { type Choice, choicesOf, type Field, field } from '../../../core/fields.ts'
import { characterChoices, living } from '../../../core/people.ts'
import { CheckOdds } from '../checks/odds.tsx'
import { circumstancesField, moraleField } from '../fields.ts'
import type { Action, Table } from '../table.ts'
import { peopleOf } from '../table.ts'
import type { Translator } from '../words.ts'

/** Those whom this seat could have tend someone. The GM's foes tend only foes. */
export function healersOf(table: Table, patient?: Id): Person[] {
  const isFoe = table.characterView(patient)?.role === 'foe'
  return peopleOf(table).filter(
    (each) => table.controls(each.id) && isConscious(each) && (each.role !== 'foe' || isFoe),
  )
}

/** Each name comes with its level in the skill. */
export function healerChoices(healers: Person[], skill: 'surgery' | 'medicine'): Choice<Id>[] {
  return healers.map(({ id, name, skills }) => ({ value: id, label: `${name} (${signed(skills[skill])})` }))
}

function healerField(t: Translator, healers: Person[], value: Id | undefined): Field<'who'> {
  return field.choice('who', t('rdd.healer'), healerChoices(healers, 'surgery'), { value })
}

type TendForm = { who: Id; circumstances?: number; morale?: boolean; goesOn?: boolean; luck?: boolean }

/** Without a wound, the gravest that needs it is tended: a player cannot tell a foe's wounds apart. */
export function tend(table: Table, t: Translator, kind: CareKind, target: Id, woundId?: Id): Action<TendForm> {
  const patient = table.character(target)
  const wound = patient?.wounds[woundId ?? '']
  const healers = healersOf(table, target)
  const checkBy = (healer: Character | undefined, circumstances = 0) =>
    healer && patient && wound && careCheck(kind, { healer, patient, wound }, table.clock.now, circumstances)
  const likeliest = best(healers, (healer) => {
    const check = checkBy(healer)
    return (check ? targetOf(check) : 0) + (table.fightOf(healer.id)?.turn === healer.id ? 1000 : 0)
  })
  const mayGoOn = kind === 'firstAid' && table.fights.length === 0
  return {
    pane: 'care',
    label: t('rdd.tend', { care: t(`roll.${kind}`), name: table.nameOf(target) }),
    rule: 'RDD-53',
    submit: t('option.roll'),
    fields: (values) => [
      healerField(t, healers, likeliest?.id),
      circumstancesField(t),
      ...moraleField(t, table.character(values.who)),
      mayGoOn && field.flag('goesOn', t('rdd.tend.goesOn'), { value: true }),
      mayGoOn && values.goesOn !== false && field.flag('luck', t('rdd.tend.luck')),
    ],
    command: ({ goesOn, luck, ...values }, send) =>
      send(kind, { ...values, target, wound: woundId, ...(goesOn === true && { rounds: 20, luck: luck === true }) }),
    preview: ({ who, circumstances, morale }) => (
      <CheckOdds check={checkBy(table.character(who), circumstances)} morale={morale} />
    ),
  }
}

export function herbField(table: Table, t: Translator, { who, target }: { who?: Id; target?: Id }): Field<'herb'> {
  const owners = [who, target].flatMap((id) => table.character(id) ?? [])
  const options = herbsOf(table, owners).map(({ id, level, count }) => ({
    value: id,
    label: t('rdd.herb', { herb: herbList.label(table, id), level, count }),
  }))
  return field.choice('herb', t('rdd.herbs'), options, { hint: options.length > 0 ? undefined : t('rdd.herbs.none') })
}

export function herbalist(table: Table, t: Translator, target?: Id): Field<'who'> {
  const healers = healersOf(table, target)
  const sprigs = (healer: Character): number => herbsOf(table, [healer]).reduce((total, { count }) => total + count, 0)
  return healerField(t, healers, best(healers, sprigs)?.id)
}

export function applyHerb(table: Table, t: Translator, target: Id, wound: Id): Action {
  return {
    id: 'applyHerb',
    pane: 'care',
    label: t('rdd.tend', { care: t('rdd.herbs'), name: table.nameOf(target) }),
    rule: 'RDD-54',
    args: { target, wound },
    fields: (values) => [herbalist(table, t, target), herbField(table, t, { ...values, target })],
  }
}

export function careActions(table: Table, t: Translator, character: Character | undefined): Action[] {
  const healers = healersOf(table)
  if (healers.length === 0) return []
  return [
    {
      id: 'giveDecoction',
      pane: 'care',
      label: t('rdd.decoction'),
      help: t('rdd.decoction.help'),
      rule: 'RDD-55',
      fields: (values) => [
        field.character('target', t('rdd.patient'), living(table), character?.id),
        herbalist(table, t),
        herbField(table, t, values),
      ],
    },
    {
      id: 'tearBandages',
      pane: 'care',
      label: t('rdd.bandages'),
      rule: 'RDD-53',
      fields: [
        field.choice('who', t('ui.who'), characterChoices(table, healers), { value: character?.id }),
        field.choice('source', t('rdd.source'), choicesOf(t, 'rdd.source', ['shirt', 'cloth'])),
      ],
    },
  ]
}
