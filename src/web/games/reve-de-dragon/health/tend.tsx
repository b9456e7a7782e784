import { best } from '../../../../engine/data.ts'
import { inParty } from '../../../../engine/rules/roles.ts'
import type { Id } from '../../../../engine/state.ts'
import { targetOf } from '../../../../games/reve-de-dragon/checks/checks.ts'
import { type CareKind, careCheck, fullCareTime } from '../../../../games/reve-de-dragon/health/care.ts'
import type { Character, Person } from '../../../../games/reve-de-dragon/sheet/sheet.ts'
import { ROUND } from '../../../../games/reve-de-dragon/time/calendar.ts'
import { field } from '../../../core/forms/fields.ts'
import { CheckOdds } from '../checks/odds.tsx'
import { circumstancesField, moraleField } from '../fields.ts'
import { type Reason, whyNone, whyNotAlert, whyNoWork } from '../obstacles.ts'
import type { Action, Table } from '../table.ts'
import { workTime } from '../time/work.ts'
import type { Translator } from '../words.ts'
import { healerChoices, healersOf } from './care-actions.tsx'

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
  const party = table.characters.filter((each) => inParty(each) || each.id === target).map(({ id }) => id)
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
