import { own } from '../../../../engine/data.ts'
import { inParty, wouldTend } from '../../../../engine/rules/roles.ts'
import type { Id } from '../../../../engine/state.ts'
import type { Check } from '../../../../games/redon/checks/checks.ts'
import { total } from '../../../../games/redon/checks/modifiers.ts'
import { refuseUsedToday } from '../../../../games/redon/checks/skills.ts'
import { aidCheck, arrowCheck, type Care, careSeconds, refuseIdleCare } from '../../../../games/redon/health/care.ts'
import { bleedingWound } from '../../../../games/redon/health/vitals.ts'
import { cureOf } from '../../../../games/redon/health/wounds.ts'
import { isConscious } from '../../../../games/redon/sheet/look.ts'
import { woundName } from '../../../../games/redon/sheet/scores.ts'
import type { Character, Wound } from '../../../../games/redon/sheet/sheet.ts'
import { HOUR } from '../../../../games/redon/time/calendar.ts'
import type { Passage } from '../../../core/forms/actions.ts'
import { field } from '../../../core/forms/fields.ts'
import { characterChoices, living } from '../../../core/people.ts'
import { CheckOdds } from '../checks/preview.ts'
import { isFriendOf } from '../fields.ts'
import { refusalOf, whyNoTurn, whyNoWork, whyUnable } from '../obstacles.ts'
import { type Action, type CharacterUi, type Table, type Ui, waitUntil } from '../table.ts'
import { workTime } from '../time/work.ts'

/** RED-20: at the same degree, someone else does better than the patient. */
export function healerRank({ id, skills }: Character, patient: Id): number {
  return (skills.firstAid?.degree ?? 0) - (id === patient ? 0.5 : 0)
}

/** Those of this seat who could try, the most skilled first. The GM may let anyone, but foes and neutrals tend only their own. */
function healersOf(table: Table, target: Id, needsSkill: boolean): Character[] {
  const patient = table.characterView(target)
  return table.characters
    .filter((each) => (inParty(each) || wouldTend(each, patient)) && table.controls(each.id) && isConscious(each))
    .filter(({ skills }) => table.isGm || !needsSkill || skills.firstAid)
    .sort((a, b) => healerRank(b, target) - healerRank(a, target))
}

type CareForm = { who: Id; firstAid?: boolean }
type CareAction = Extract<Action<CareForm>, { id?: undefined }> & {
  takes(values: Partial<CareForm>): Passage | undefined
}

interface Injury {
  wound?: string
  arrow?: string
}

/** RED-20, RED-78, RED-92: first aid restores life or averts a death, and does nothing for temporary damage. */
function needsFirstAid(table: Table, id: Id): boolean {
  const patient = table.character(id)
  if (!patient) return table.characterView(id)?.look.health !== 'unhurt'
  return patient.life < patient.baseLife || Object.values(patient.wounds).some(({ killsAt }) => killsAt !== null)
}

function whyNoFirstAid({ table, t }: Ui, id: Id): string | undefined {
  const patient = table.character(id)
  if (!needsFirstAid(table, id)) return t('red.why.noWound')
  const isUsed = patient?.diesAt === null && refusalOf(t, () => refuseUsedToday(table, patient, 'firstAid'))
  return isUsed ? t('red.why.usedToday') : undefined
}

function whyNoTending({ table, t }: Ui, wound: Wound): string | undefined {
  if (!refusalOf(t, () => refuseIdleCare(table, wound))) return undefined
  const isDone = wound.triedAt === null || wound.checks >= (cureOf(table, wound.kind)?.checks ?? 0)
  return isDone ? t('red.why.tended') : t('red.why.wait', { wait: waitUntil(table, t, (wound.triedAt ?? 0) + HOUR) })
}

/** First aid, one check on a critical wound, or pulling out an arrow. */
export function careAction(ui: Ui, target: Id, on: Injury = {}, by?: Character): CareAction | undefined {
  const { table, t } = ui
  // RED-79: the checks count only if one same healer passes them.
  const passed = ({ tending }: Character): number => own(tending, on.wound) ?? 0
  const healers = healersOf(table, target, on.arrow === undefined)
    .filter(({ id }) => !by || id === by.id)
    .sort((a, b) => passed(b) - passed(a))
  const [first] = healers
  if (!first) return undefined
  const id = on.arrow ? 'pullArrow' : on.wound ? 'tendWound' : 'firstAid'
  const patient = table.character(target)
  const wound = own(patient?.wounds ?? {}, on.wound)
  const isTourniquet = wound !== undefined && wound.bleedsAt !== null
  const isQuick = isTourniquet || on.arrow !== undefined
  const options = characterChoices(table, healers).map((choice) => ({
    ...choice,
    disabled: isQuick ? whyNoTurn({ ...ui, character: table.character(choice.value) ?? first }) : undefined,
  }))
  const careBy = (who: Id | undefined): Care => {
    const healer = table.character(who) ?? first
    // Only the patient's id bears on the check, so a foe's sheet is not needed.
    return { healer, patient: { ...healer, id: target }, untrained: table.isGm && !healer.skills.firstAid }
  }
  const checkFor = ({ who, firstAid = false }: Partial<CareForm>): Check =>
    on.arrow
      ? arrowCheck(table, careBy(who), patient?.arrows[on.arrow]?.barbed ?? false, firstAid)
      : aidCheck(table, careBy(who), 'RED-20')
  const isSkillBetter = (who: Id | undefined): boolean =>
    careBy(who).healer.skills.firstAid !== undefined &&
    total(checkFor({ who, firstAid: true })) > total(checkFor({ who }))
  return {
    pane: 'care',
    label: t(isTourniquet ? 'red.tourniquet' : `red.${id}`),
    help: t('red.whose', { name: t('red.patient'), what: table.nameOf(target) }),
    rule: on.arrow ? 'RED-83' : isTourniquet ? 'RED-82' : on.wound ? 'RED-78' : 'RED-20',
    submit: t('option.roll'),
    disabled: isQuick
      ? options.every(({ disabled }) => disabled) && options[0]?.disabled
      : ((wound ? whyNoTending(ui, wound) : whyNoFirstAid(ui, target)) ?? whyNoWork(ui)),
    fields: ({ who }) => [
      field.choice('who', t('red.healer'), options),
      on.arrow !== undefined && field.flag('firstAid', t('red.withFirstAid'), { value: isSkillBetter(who) }),
    ],
    obstacle: (values) => refusalOf(t, () => checkFor(values)),
    takes({ who = first.id }: Partial<CareForm>) {
      if (on.arrow || table.fights.length > 0) return undefined
      return workTime(table, who, isTourniquet ? table.settings.roundSeconds : careSeconds, target)
    },
    preview: (values: CareForm) => <CheckOdds check={() => checkFor(values)} />,
    command({ who, firstAid }, send) {
      const args = { who, target, untrained: careBy(who).untrained }
      if (on.arrow) return send('pullArrow', { ...args, arrow: on.arrow, firstAid })
      return on.wound ? send('tendWound', { ...args, wound: on.wound }) : send('firstAid', args)
    },
  }
}

interface Need {
  target: Id
  on: Injury
  label: string
  /** Life hangs on it. */
  isUrgent: boolean
}

function needsOf({ table, t }: Ui, target: Id, name: string): Need[] {
  const patient = table.character(target)
  const need = (on: Injury, what: string | false, isUrgent: boolean): Need => ({
    target,
    on,
    label: what ? t('red.whose', { name, what }) : name,
    isUrgent,
  })
  const bleeding = patient && bleedingWound(patient)
  // Any other care would leave him to bleed for five minutes.
  if (bleeding) return [need({ wound: bleeding }, t('red.tourniquet'), true)]
  const isDying = (patient?.diesAt ?? null) !== null
  return [
    ...(needsFirstAid(table, target) ? [need({}, isDying && t('care.rescue'), isDying)] : []),
    ...Object.entries(patient?.wounds ?? {}).map(([id, wound]) =>
      need({ wound: id }, t(woundName(wound)), wound.killsAt !== null),
    ),
    ...Object.keys(patient?.arrows ?? {}).map((arrow) => need({ arrow }, t('roll.pullArrow'), false)),
  ]
}

/** The skill, tapped on a sheet: all the care that he could give, his own side and the most urgent first. */
export function healerAction(ui: CharacterUi): Action<{ care: string }> {
  const { table, t, character } = ui
  const rank = ({ target, on, isUrgent }: Need): number =>
    (isFriendOf(ui, target) ? 0 : 3) + (isUrgent ? (on.wound ? 0 : 1) : 2)
  const options = living(table)
    .flatMap(({ value, label }) => needsOf(ui, value, label))
    .sort((a, b) => rank(a) - rank(b))
    .flatMap(({ target, on, label }) => {
      const action = careAction(ui, target, on, character)
      return action ? [{ value: `${target}/${on.wound ?? on.arrow}`, label, disabled: action.disabled, action }] : []
    })
  const chosen = (care: string | undefined): CareAction | undefined =>
    options.find(({ value }) => value === care)?.action
  const values = { who: character.id, firstAid: true }
  const isIdle = options.every(({ disabled }) => disabled)
  return {
    pane: 'sheet',
    label: t('skill.firstAid'),
    rule: 'RED-20',
    submit: t('option.roll'),
    disabled: whyUnable(ui) ?? (isIdle && (options[0]?.disabled || t('red.why.noPatient'))),
    fields: [field.choice('care', t('red.patient'), options)],
    takes: ({ care }) => chosen(care)?.takes(values),
    preview: ({ care }: { care: string }) => chosen(care)?.preview?.(values),
    command: async ({ care }, send) => (await chosen(care)?.command(values, send, values)) ?? false,
  }
}
