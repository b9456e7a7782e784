import type { Id } from '../../../../engine/state.ts'
import { harderUseName, type Trial, trialCheck, trialName } from '../../../../games/redon/checks/skills.ts'
import { skills } from '../../../../games/redon/content/people.ts'
import { roomToGrow } from '../../../../games/redon/sheet/progress.ts'
import { qualities } from '../../../../games/redon/sheet/qualities.ts'
import { choicesOf, type Field, field } from '../../../core/fields.ts'
import { characterChoices, living } from '../../../core/people.ts'
import { circumstancesField, partyField, sortedEntries } from '../fields.ts'
import { type Action, type Args, type CharacterUi, type Table, weatherOf } from '../table.ts'
import type { Translator } from '../words.ts'
import { CheckOdds } from './odds.tsx'

function harderUseField(table: Table, t: Translator, skill: Id | undefined): Field<'harderUse'> | undefined {
  const hasOne = skill !== undefined && skills.get(table, skill)?.harderUse
  return hasOne ? field.flag('harderUse', t(harderUseName(skill))) : undefined
}

export function checkAction({ table, t, character }: CharacterUi, trial: Trial): Action {
  const { skill: id } = trial
  const hasPatient = id !== undefined && id !== 'firstAid' && (skills.get(table, id)?.usesPerDay ?? 0) > 0
  const args = { who: character.id, ...trial, untrained: table.isGm && id !== undefined && !character.skills[id] }
  return {
    id: 'check',
    pane: 'sheet',
    label: t(trialName(table, trial)),
    rule: id ? 'RED-17' : trial.save ? 'RED-15' : 'RED-01',
    args,
    submit: t('option.roll'),
    fields: [
      circumstancesField(t),
      harderUseField(table, t, id),
      hasPatient && field.choice('target', t('red.patient'), living(table), { value: character.id }),
      field.flag('half', t('modifier.half')),
      table.isGm && field.flag('secret', t('red.secretly')),
    ],
    preview: (values) => (
      <CheckOdds check={() => trialCheck(table, character, { ...args, ...values }, weatherOf(table).wind)} />
    ),
  }
}

export function groupCheck(table: Table, t: Translator): Action<Args['groupCheck'] & { kind: string }> {
  const tested = (kind: string | undefined): Field<'skill' | 'save' | 'quality'> => {
    if (kind === 'skill') return field.choice('skill', t('red.tested.skill'), sortedEntries(table, t, skills))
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
      partyField(table, t),
    ],
    command: ({ kind, ...args }, send) => send('groupCheck', { ...args, untrained: kind === 'skill' }),
  }
}

export function forceAction({ t, character }: CharacterUi, what: 'doors' | 'bars'): Action {
  const args = { who: character.id, what }
  return {
    id: 'force',
    pane: 'sheet',
    label: t(`derived.${what}`),
    rule: 'RED-07',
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
  }
}

/** The rarer checks of one character. */
export function featActions(ui: CharacterUi): Action[] {
  const { table, t, character } = ui
  const who = character.id
  const roll = { pane: 'sheet', submit: t('option.roll'), args: { who } }
  const climbing = { skill: 'climbing', untrained: table.isGm && !character.skills.climbing }
  return [
    {
      ...roll,
      id: 'climb',
      label: t('red.climb'),
      rule: 'RED-18',
      args: { who, untrained: climbing.untrained },
      fields: [field.number('metres', t('red.metres'), { value: 6, min: 1, max: 300 }), circumstancesField(t)],
      preview: ({ modifier = 0 }) => (
        <CheckOdds
          caption={t('red.perStretch')}
          check={() => trialCheck(table, character, { ...climbing, modifier }, 0)}
        />
      ),
    },
    { ...roll, id: 'sprint', label: t('roll.sprint'), rule: 'RED-68' },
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
