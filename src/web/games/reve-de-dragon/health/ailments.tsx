import { best } from '../../../../engine/data.ts'
import type { Id } from '../../../../engine/state.ts'
import { ailmentList } from '../../../../games/reve-de-dragon/health/ailment-list.ts'
import type { Character } from '../../../../games/reve-de-dragon/sheet/sheet.ts'
import { drinkCheck } from '../../../../games/reve-de-dragon/time/provisions.ts'
import { field } from '../../../core/forms/fields.ts'
import { ablePlayers, living } from '../../../core/people.ts'
import { EachOdds } from '../checks/odds.tsx'
import { entryField, mortals, peopleField } from '../fields.ts'
import { type Reason, whyNoAction, whyNone, whyNotAlert, whyUnable } from '../obstacles.ts'
import type { Action, Table } from '../table.ts'
import type { Translator } from '../words.ts'
import { healerChoices, healersOf } from './care-actions.tsx'

export function diagnose(table: Table, t: Translator, target: Id | undefined): Action {
  const doctors = healersOf(table, target)
  const why = (doctor: Character): Reason => whyNotAlert(table, t, doctor) ?? whyNoAction(table, t, doctor)
  const options = healerChoices(doctors, 'medicine', why)
  const ablest = best(
    doctors.filter((doctor) => !why(doctor)),
    ({ skills }) => skills.medicine,
  )
  return {
    id: 'diagnose',
    pane: 'care',
    label: t('rdd.diagnose'),
    disabled: whyNone(options),
    rule: 'RDD-57',
    submit: t('option.roll'),
    fields: [
      field.choice('who', t('rdd.doctor'), options, { value: ablest?.id }),
      field.character('target', t('rdd.patient'), living(table), target),
    ],
  }
}

export function ailmentActions(table: Table, t: Translator, character: Character | undefined): Action[] {
  return [
    ...(healersOf(table).length > 0 ? [diagnose(table, t, character?.id)] : []),
    {
      id: 'afflict',
      pane: 'care',
      gm: true,
      label: t('rdd.afflict'),
      rule: 'RDD-57',
      fields: [
        entryField(table, t, ailmentList, 'ailment'),
        field.party(t, mortals(table), character ? [character.id] : []),
      ],
    },
    {
      id: 'drink',
      pane: 'care',
      gm: true,
      label: t('rdd.drink'),
      rule: 'RDD-65',
      submit: t('option.roll'),
      fields: [
        field.number('strength', t('modifier.drinkStrength'), { value: 1, min: 0, max: 20 }),
        peopleField(table, t, ablePlayers(table), (drinker) => whyUnable(t, drinker)),
      ],
      preview({ party = [], strength = 0 }) {
        const drinkers = party.map(table.character).filter((each) => each?.kind === 'person')
        return <EachOdds checks={drinkers.map((drinker) => drinkCheck(drinker, table.clock.now, strength))} />
      },
    },
  ]
}
