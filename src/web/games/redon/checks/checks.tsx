import type { Id } from '../../../../engine/state.ts'
import type { Check } from '../../../../games/redon/checks/checks.ts'
import {
  harderUseName,
  refuseUsedToday,
  type Trial,
  trialCheck,
  trialName,
} from '../../../../games/redon/checks/skills.ts'
import { afflictions } from '../../../../games/redon/content/magic.ts'
import { skills } from '../../../../games/redon/content/people.ts'
import { isConscious } from '../../../../games/redon/sheet/look.ts'
import { roomToGrow } from '../../../../games/redon/sheet/progress.ts'
import { qualities } from '../../../../games/redon/sheet/qualities.ts'
import type { Character } from '../../../../games/redon/sheet/sheet.ts'
import { windOnSenses } from '../../../../games/redon/time/weather.ts'
import { refuse } from '../../../../games/redon/words.ts'
import { type Choice, choicesOf, type Field, field } from '../../../core/forms/fields.ts'
import { characterChoices, living } from '../../../core/people.ts'
import { PartyOdds } from '../../../parts/odds/party-odds.tsx'
import { circumstancesField, partyField, partyOf, sortedEntries } from '../fields.ts'
import { refusalOf, whyNoAction, whyUnable } from '../obstacles.ts'
import { type Action, type Args, type CharacterUi, type Table, type Ui, weatherOf } from '../table.ts'
import type { Translator } from '../words.ts'
import { CheckOdds } from './preview.ts'

function harderUseField(table: Table, t: Translator, skill: Id | undefined): Field<'harderUse'> | undefined {
  const hasOne = skill !== undefined && skills.get(table, skill)?.harderUse
  return hasOne ? field.flag('harderUse', t(harderUseName(skill))) : undefined
}

/** For a skill with a daily limit. RED-19: a fever is treated only on those who have one, as far as this seat knows. */
function patientsOf({ table, t }: Ui, skill: Id): Choice<Id>[] {
  const hasFever = ({ afflictions: ills }: Character): boolean =>
    Object.keys(ills).some((id) => afflictions.get(table, id)?.nature === 'fever')
  return living(table).flatMap((choice) => {
    const patient = table.character(choice.value)
    if (patient && skill === 'treatFever' && !hasFever(patient)) return []
    const isUsed = patient && refusalOf(t, () => refuseUsedToday(table, patient, skill))
    return [{ ...choice, disabled: isUsed ? t('red.why.usedToday') : undefined }]
  })
}

export function checkAction(ui: CharacterUi, trial: Trial): Action {
  const { table, t, character } = ui
  const { skill: id } = trial
  const patients = id !== undefined && skills.get(table, id)?.usesPerDay ? patientsOf(ui, id) : undefined
  const open = patients?.filter(({ disabled }) => !disabled)
  const likely = open?.find(({ value }) => table.character(value))?.value
  const args = { who: character.id, ...trial, untrained: table.isGm && id !== undefined && !character.skills[id] }
  const checkFor = (values: Trial): Check => trialCheck(table, character, { ...args, ...values }, weatherOf(table).wind)
  return {
    id: 'check',
    pane: 'sheet',
    label: t(trialName(table, trial)),
    rule: id ? 'RED-17' : trial.save ? 'RED-15' : 'RED-01',
    args,
    submit: t('option.roll'),
    disabled: (!trial.save && whyUnable(ui)) || (open?.length === 0 && t('red.why.noPatient')),
    fields: [
      circumstancesField(t),
      harderUseField(table, t, id),
      patients &&
        field.choice('target', t('red.patient'), patients, likely ? { value: likely } : { none: t('red.nobody') }),
      field.flag('half', t('modifier.half')),
      table.isGm && field.flag('secret', t('red.secretly')),
    ],
    obstacle: (values) =>
      patients && !values.target ? t('red.why.pickPatient') : refusalOf(t, () => checkFor(values)),
    preview: (values) => <CheckOdds check={() => checkFor(values)} />,
  }
}

export function groupCheck(table: Table, t: Translator): Action<Args['groupCheck'] & { kind: string }> {
  // A skill with a daily limit needs a patient.
  const shared = skills.offeredIds(table).filter((id) => !skills.get(table, id)?.usesPerDay)
  const awake = partyOf(table)
    .filter(isConscious)
    .map(({ id }) => id)
  const tested = (kind: string | undefined): Field<'skill' | 'save' | 'quality'> => {
    if (kind === 'skill') return field.choice('skill', t('red.tested.skill'), sortedEntries(table, t, skills, shared))
    if (kind === 'save') return field.choice('save', t('red.tested.save'), choicesOf(t, 'save', ['anything', 'poison']))
    return field.choice('quality', t('red.tested.quality'), choicesOf(t, 'quality', qualities), { value: 'perception' })
  }
  return {
    pane: 'roster',
    gm: true,
    label: t('red.groupCheck'),
    rule: 'RED-01',
    submit: t('red.callFor'),
    fields: ({ kind, skill }) => [
      field.choice('kind', t('red.tested'), choicesOf(t, 'red.tested', ['quality', 'skill', 'save'])),
      tested(kind),
      circumstancesField(t),
      kind === 'skill' && harderUseField(table, t, skill),
      field.flag('half', t('modifier.half')),
      field.flag('secret', t('red.secretly')),
      partyField(table, t, kind === 'save' ? undefined : awake),
    ],
    obstacle: ({ party = [], ...trial }) =>
      refusalOf(t, () => {
        for (const character of party.flatMap((id) => table.character(id) ?? [])) {
          if (!trial.save && !isConscious(character)) refuse('cannotAct', { name: character.name })
          trialCheck(table, character, { ...trial, untrained: true }, weatherOf(table).wind)
        }
      }),
    preview: ({ party, ...trial }) => (
      <PartyOdds
        party={party}
        odds={(who) => {
          const character = table.character(who)
          const terms = { ...trial, untrained: true }
          return (
            character && <CheckOdds small check={() => trialCheck(table, character, terms, weatherOf(table).wind)} />
          )
        }}
      />
    ),
    command: ({ kind, ...args }, send) => send('groupCheck', { ...args, untrained: kind === 'skill' }),
  }
}

export function forceAction(ui: CharacterUi, what: 'doors' | 'bars'): Action {
  const { t, character } = ui
  const args = { who: character.id, what }
  return {
    id: 'force',
    pane: 'sheet',
    label: t(`derived.${what}`),
    rule: 'RED-07',
    disabled: whyNoAction(ui),
    args,
    submit: t('option.roll'),
    fields: [circumstancesField(t)],
  }
}

export function levelUp({ table, t, character }: CharacterUi): Action {
  const room = roomToGrow(table, character)
  const open = sortedEntries(table, t, skills, room.skill)
  return {
    id: 'levelUp',
    pane: 'sheet',
    label: t('red.levelUp', { level: character.level + 1 }),
    rule: 'RED-16',
    args: { who: character.id },
    fields: [
      room.quality.length > 0 && field.choice('quality', t('red.raise.quality'), choicesOf(t, 'quality', room.quality)),
      room.combat.length > 0 && field.choice('combat', t('red.raise.combat'), choicesOf(t, 'quality', room.combat)),
      room.skill.length > 0 &&
        field.choice('skill', t('red.raise.skill'), open, { value: Object.keys(character.skills)[0] }),
    ],
  }
}

export function locateAction({ table, t, character }: CharacterUi): Action {
  const who = character.id
  const unseen = table.roster.filter(({ id, look }) => id !== who && look.conditions.includes('invisible'))
  return {
    pane: 'sheet',
    submit: t('option.roll'),
    args: { who },
    id: 'locate',
    label: t('roll.locate'),
    rule: 'RED-85',
    fields: [
      unseen.length > 0 && field.choice('target', t('field.target'), characterChoices(table, unseen)),
      character.skills.listening && field.flag('listening', t('skill.listening')),
      table.isGm && field.number('modifier', t('red.circumstances'), { value: -8, min: -10, max: -6 }),
    ],
    obstacle: () => refusalOf(t, () => windOnSenses(table, weatherOf(table).wind)),
  }
}

export function climbAction(ui: CharacterUi): Action {
  const { table, t, character } = ui
  const untrained = !character.skills.climbing
  return {
    id: 'climb',
    pane: 'sheet',
    label: t('red.climb'),
    help: t('red.climb.help'),
    rule: 'RED-18',
    submit: t('option.roll'),
    args: { who: character.id, untrained },
    disabled: untrained && !table.isGm ? t('modifier.untrained') : whyNoAction(ui),
    fields: [field.number('metres', t('red.metres'), { value: 6, min: 1, max: 300 }), circumstancesField(t)],
    preview: ({ modifier = 0 }) => (
      <CheckOdds
        caption={t('red.perStretch')}
        check={() => trialCheck(table, character, { skill: 'climbing', untrained, modifier }, 0)}
      />
    ),
  }
}

/** RED-68 */
function whyNoSprint(ui: CharacterUi): string | undefined {
  const { winded, limping, prone, checked } = ui.character.conditions
  if (winded || limping) return ui.t('red.why.breather')
  return prone || checked ? ui.t(prone ? 'condition.prone' : 'condition.checked') : whyNoAction(ui)
}

/** The rarer checks of one character. */
export function featActions(ui: CharacterUi): Action[] {
  const { t, character } = ui
  const roll = { pane: 'sheet', submit: t('option.roll'), args: { who: character.id } }
  return [
    climbAction(ui),
    { ...roll, id: 'sprint', label: t('roll.sprint'), rule: 'RED-68', disabled: whyNoSprint(ui) },
    locateAction(ui),
    {
      ...roll,
      id: 'disbelieve',
      gm: true,
      label: t('roll.illusion'),
      rule: 'RED-84',
      help: t('red.disbelieve.help'),
      fields: [field.number('level', t('modifier.illusionist'), { value: 5, min: 1, max: 100 })],
    },
    {
      ...roll,
      id: 'concentrate',
      label: t('care.concentration'),
      rule: 'RED-87',
      help: t('red.concentrate.help'),
      fields: [field.number('wounds', t('roll.wounds'), { value: 0, min: 0, max: 1000 }), circumstancesField(t)],
    },
  ]
}
