import { best } from '../../../../engine/data.ts'
import type { Id } from '../../../../engine/state.ts'
import { signed } from '../../../../engine/words/translate.ts'
import { targetOf } from '../../../../games/reve-de-dragon/checks/checks.ts'
import { bandagesFrom, type CareKind, careCheck, fullCareTime } from '../../../../games/reve-de-dragon/health/care.ts'
import { isConscious } from '../../../../games/reve-de-dragon/sheet/body.ts'
import type { Character, Person } from '../../../../games/reve-de-dragon/sheet/sheet.ts'
import { ROUND } from '../../../../games/reve-de-dragon/time/calendar.ts'
import { type Choice, field } from '../../../core/fields.ts'
import { characterChoices } from '../../../core/people.ts'
import { CheckOdds } from '../checks/odds.tsx'
import { circumstancesField, moraleField } from '../fields.ts'
import { type Reason, whyNone, whyNotAlert, whyNoWork } from '../obstacles.ts'
import type { Action, Table } from '../table.ts'
import { peopleOf } from '../table.ts'
import { workTime } from '../time/work.ts'
import type { Translator } from '../words.ts'

/** Those whom this seat could have tend someone. The GM's foes tend only foes. */
export function healersOf(table: Table, patient?: Id): Person[] {
  const isFoe = table.characterView(patient)?.role === 'foe'
  return peopleOf(table).filter(
    (each) => table.controls(each.id) && isConscious(each) && (each.role !== 'foe' || isFoe),
  )
}

/** Each name comes with its level in the skill, or the reason why they cannot do it. */
export function healerChoices(
  healers: Person[],
  skill: 'surgery' | 'medicine',
  why: (healer: Person) => Reason,
): Choice<Id>[] {
  return healers.map((healer) => ({
    value: healer.id,
    label: `${healer.name} (${signed(healer.skills[skill])})`,
    disabled: why(healer),
  }))
}

/** In a row, outside a fight. */
const maxAidRounds = 20

type TendForm = { who: Id; circumstances?: number; morale?: boolean; goesOn?: boolean; luck?: boolean }

/** Without a wound, the gravest that needs it is tended: a player cannot tell a foe's wounds apart. */
export function tend(table: Table, t: Translator, kind: CareKind, target: Id, woundId?: Id): Action<TendForm> {
  const patient = table.character(target)
  const wound = patient?.wounds[woundId ?? '']
  const healers = healersOf(table, target)
  const checkBy = (healer: Character | undefined, circumstances = 0) =>
    healer && patient && wound && careCheck(kind, { healer, patient, wound }, table.clock.now, circumstances)
  const why = (healer: Person): Reason => whyNotAlert(table, t, healer) ?? whyNoWork(table, t, healer)
  const options = healerChoices(healers, 'surgery', why)
  const likeliest = best(
    healers.filter((healer) => !why(healer)),
    (healer) => {
      const check = checkBy(healer)
      return check ? targetOf(check) : healer.skills.surgery
    },
  )
  const mayGoOn = kind === 'firstAid' && table.fights.length === 0
  const party = table.characters.filter(({ id, role }) => role !== 'foe' || id === target).map(({ id }) => id)
  return {
    pane: 'care',
    disabled: whyNone(options),
    takes({ who, goesOn }) {
      if (goesOn) return { seconds: maxAidRounds * ROUND, atMost: true, party }
      const passage = workTime(table, who, kind === 'fullCare' && wound ? fullCareTime(wound) : ROUND)
      return passage && { ...passage, party }
    },
    label: t('rdd.tend', { care: t(`roll.${kind}`), name: table.nameOf(target) }),
    rule: 'RDD-53',
    submit: t('option.roll'),
    fields: (values) => [
      field.choice('who', t('rdd.healer'), options, { value: likeliest?.id }),
      circumstancesField(t),
      ...moraleField(t, table.character(values.who)),
      mayGoOn && field.flag('goesOn', t('rdd.tend.goesOn'), { value: true }),
      mayGoOn && values.goesOn !== false && field.flag('luck', t('rdd.tend.luck')),
    ],
    command: ({ goesOn, luck, ...values }, send) =>
      send(kind, {
        ...values,
        target,
        wound: woundId,
        ...(goesOn === true && { rounds: maxAidRounds, luck: luck === true }),
      }),
    preview: ({ who, circumstances, morale }) => (
      <CheckOdds check={checkBy(table.character(who), circumstances)} morale={morale} />
    ),
  }
}

export function tearBandages(table: Table, t: Translator, character: Character | undefined): Action {
  const owners = healersOf(table)
  return {
    id: 'tearBandages',
    pane: 'care',
    label: t('rdd.bandages'),
    rule: 'RDD-53',
    fields({ who }) {
      const owner = owners.find(({ id }) => id === who)
      const sources = (['shirt', 'cloth'] as const).map((value) => ({
        value,
        label: t('rdd.source.gives', {
          source: t(`rdd.source.${value}`),
          count: owner ? bandagesFrom(owner, value) : 0,
        }),
        disabled: value === 'shirt' && owner?.shirtTorn && t('rdd.why.shirtTorn'),
      }))
      return [
        field.choice('who', t('ui.who'), characterChoices(table, owners), { value: character?.id }),
        field.choice('source', t('rdd.source'), sources),
      ]
    },
  }
}
