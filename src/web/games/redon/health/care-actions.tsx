import type { ReactNode } from 'react'
import type { Id } from '../../../../engine/state.ts'
import type { Check } from '../../../../games/redon/checks/checks.ts'
import { refuseUsedToday } from '../../../../games/redon/checks/skills.ts'
import { aidCheck, arrowCheck, type Care, refuseIdleCare, woundOf } from '../../../../games/redon/health/care.ts'
import { bleedingWound } from '../../../../games/redon/health/vitals.ts'
import { isConscious } from '../../../../games/redon/sheet/look.ts'
import type { Character } from '../../../../games/redon/sheet/sheet.ts'
import { field } from '../../../core/fields.ts'
import { characterChoices } from '../../../core/people.ts'
import { CheckOdds } from '../checks/odds.tsx'
import { woundField } from '../fields.ts'
import { type Action, type CharacterUi, type Table, type Ui, useGame } from '../table.ts'
import { useT } from '../words.ts'

/** RED-20: at the same degree, someone else does better than the patient. */
export function healerRank({ id, skills }: Character, patient: Id): number {
  return (skills.firstAid?.degree ?? 0) - (id === patient ? 0.5 : 0)
}

/** Those of this seat who could try, the most skilled first. The GM may let anyone, but foes tend only their own. */
function healersOf(table: Table, target: Id, needsSkill: boolean): Character[] {
  const isFoe = table.characterView(target)?.role === 'foe'
  return table.characters
    .filter((each) => (isFoe || each.role !== 'foe') && table.controls(each.id) && isConscious(each))
    .filter(({ skills }) => table.isGm || !needsSkill || skills.firstAid)
    .sort((a, b) => healerRank(b, target) - healerRank(a, target))
}

type CareForm = { who: Id; firstAid?: boolean }

interface Injury {
  wound?: string
  arrow?: string
}

/** Throws what the table would answer, so that the form can say it beforehand. */
function refuseCare(table: Table, patient: Character, { wound, arrow }: Injury): void {
  if (wound !== undefined) refuseIdleCare(table, woundOf(patient, wound))
  else if (arrow === undefined && patient.diesAt === null) refuseUsedToday(table, patient, 'firstAid')
}

/** Five minutes of care move the clock for everyone. */
function Delay(): ReactNode {
  const t = useT()
  const table = useGame()
  if (table.fights.length > 0) return <p className="toned bad">{t('refusal.tooLongForAFight')}</p>
  const bleeding = table.characters.filter((each) => each.role !== 'foe' && bleedingWound(each))
  if (bleeding.length === 0) return <p className="hint">{t('red.care.takes')}</p>
  const names = { list: bleeding.map(({ name }) => ({ text: name })) }
  return <p className="toned dire">{t('red.care.bleeding', { names, count: bleeding.length })}</p>
}

/** First aid, one check on a critical wound, or pulling out an arrow. */
export function careAction(
  { table, t }: Ui,
  target: Id,
  on: Injury = {},
  by?: Character,
): Action<CareForm> | undefined {
  const healers = healersOf(table, target, on.arrow === undefined).filter(({ id }) => !by || id === by.id)
  const [first] = healers
  if (!first) return undefined
  const id = on.arrow ? 'pullArrow' : on.wound ? 'tendWound' : 'firstAid'
  const patient = table.character(target)
  const isTourniquet = (patient?.wounds[on.wound ?? '']?.bleedsAt ?? null) !== null
  const careBy = ({ who }: CareForm): Care => {
    const healer = table.character(who) ?? first
    // Only the patient's id bears on the check, so a foe's sheet is not needed.
    return { healer, patient: { ...healer, id: target }, untrained: table.isGm && !healer.skills.firstAid }
  }
  const checkFor = (values: CareForm): Check => {
    if (patient) refuseCare(table, patient, on)
    if (!on.arrow) return aidCheck(table, careBy(values), 'RED-20')
    return arrowCheck(table, careBy(values), patient?.arrows[on.arrow]?.barbed ?? false, values.firstAid === true)
  }
  return {
    pane: 'care',
    label: t(isTourniquet ? 'red.tourniquet' : `red.${id}`),
    help: t('red.whose', { name: t('red.patient'), what: table.nameOf(target) }),
    rule: on.arrow ? 'RED-83' : isTourniquet ? 'RED-82' : on.wound ? 'RED-78' : 'RED-20',
    submit: t('option.roll'),
    fields: [
      field.choice('who', t('red.healer'), characterChoices(table, healers)),
      on.arrow !== undefined && field.flag('firstAid', t('red.withFirstAid')),
    ],
    preview: (values: CareForm) => (
      <>
        <CheckOdds check={() => checkFor(values)} />
        {!on.arrow && !isTourniquet && <Delay />}
      </>
    ),
    command(values, send) {
      const args = { who: values.who, target, untrained: careBy(values).untrained }
      if (on.arrow) return send('pullArrow', { ...args, arrow: on.arrow, firstAid: values.firstAid })
      return on.wound ? send('tendWound', { ...args, wound: on.wound }) : send('firstAid', args)
    },
  }
}

export function balsamonAction({ t, character }: CharacterUi): Action {
  return {
    id: 'balsamon',
    pane: 'sheet',
    gm: true,
    label: t('spell.balsamon'),
    help: t('red.balsamon.help'),
    rule: 'RED-93',
    args: { who: character.id },
    fields: [field.number('points', t('field.points'), { value: 10, min: 1, max: 1000 }), woundField(t, character)],
  }
}
