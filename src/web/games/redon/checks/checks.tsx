import type { Translator } from '../../../../engine/words/translate.ts'
import { harderUseName, type Trial, trialCheck, trialName } from '../../../../games/redon/checks/skills.ts'
import { skills } from '../../../../games/redon/content/people.ts'
import { roomToGrow } from '../../../../games/redon/sheet/progress.ts'
import { qualities } from '../../../../games/redon/sheet/qualities.ts'
import { type Action, choicesOf, type Field, type Values } from '../../../core/actions.ts'
import {
  choiceField,
  circumstancesField,
  entriesOf,
  flagField,
  livingOf,
  numberField,
  partyField,
  shown,
} from '../fields.ts'
import { type Hand, type Table, weatherOf } from '../table.ts'
import { CheckOdds } from './odds.tsx'

function harderUseField(table: Table, t: Translator, skill: unknown): Field | undefined {
  const hasOne = typeof skill === 'string' && skills.get(table, skill)?.harderUse
  return hasOne ? flagField('harderUse', t(harderUseName(skill))) : undefined
}

export function checkAction({ table, t, character }: Hand, trial: Trial): Action {
  const { skill: id } = trial
  const skill = id === undefined ? undefined : skills.get(table, id)
  const args = { who: character.id, ...trial, untrained: table.isGm && id !== undefined && !character.skills[id] }
  return {
    id: 'check',
    pane: 'sheet',
    label: t(trialName(table, trial)),
    rule: id ? 'RED-17' : trial.save ? 'RED-15' : 'RED-01',
    args,
    submit: t('option.roll'),
    fields: shown(
      circumstancesField(t),
      harderUseField(table, t, id),
      skill &&
        skill.usesPerDay > 0 &&
        id !== 'firstAid' &&
        choiceField('target', t('red.patient'), livingOf(table), character.id),
      flagField('half', t('modifier.half')),
      table.isGm && flagField('secret', t('red.secretly')),
    ),
    preview: (values) => (
      <CheckOdds check={() => trialCheck(table, character, { ...args, ...values }, weatherOf(table).wind)} />
    ),
  }
}

export function groupCheck(table: Table, t: Translator): Action {
  const tested = (kind: unknown): Field => {
    if (kind === 'skill') return choiceField('skill', t('red.tested.skill'), entriesOf(table, t, skills))
    if (kind === 'save') return choiceField('save', t('red.tested.save'), choicesOf(t, 'save', ['anything', 'poison']))
    return choiceField('quality', t('red.tested.quality'), choicesOf(t, 'quality', qualities), 'perception')
  }
  return {
    id: 'groupCheck',
    pane: 'roster',
    gm: true,
    label: t('red.groupCheck'),
    rule: 'RED-01',
    submit: t('red.callFor'),
    fields: ({ kind, skill }) =>
      shown(
        choiceField('kind', t('red.tested'), choicesOf(t, 'red.tested', ['quality', 'skill', 'save'])),
        tested(kind),
        circumstancesField(t),
        kind === 'skill' && harderUseField(table, t, skill),
        flagField('half', t('modifier.half')),
        flagField('secret', t('red.secretly')),
        partyField(table, t),
      ),
    command: ({ kind, ...args }: Values) => ({ type: 'groupCheck', args: { ...args, untrained: kind === 'skill' } }),
  }
}

export function forceAction({ t, character }: Hand, what: 'doors' | 'bars'): Action {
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

export function levelUp({ table, t, character }: Hand): Action {
  const room = roomToGrow(table, character)
  return {
    id: 'levelUp',
    pane: 'sheet',
    label: t('red.levelUp', { level: character.level + 1 }),
    rule: 'RED-16',
    args: { who: character.id },
    fields: shown(
      room.quality.length > 0 && choiceField('quality', t('red.raise.quality'), choicesOf(t, 'quality', room.quality)),
      room.combat.length > 0 && choiceField('combat', t('red.raise.combat'), choicesOf(t, 'quality', room.combat)),
      room.skill.length > 0 &&
        choiceField(
          'skill',
          t('red.raise.skill'),
          entriesOf(table, t, skills, room.skill),
          Object.keys(character.skills)[0],
        ),
    ),
  }
}

export function locateAction({ table, t, character }: Hand): Action {
  const who = character.id
  const unseen = table.roster.filter(({ id, look }) => id !== who && look.conditions.includes('invisible'))
  return {
    pane: 'sheet',
    submit: t('option.roll'),
    args: { who },
    id: 'locate',
    label: t('roll.locate'),
    rule: 'RED-85',
    fields: shown(
      unseen.length > 0 &&
        choiceField(
          'target',
          t('field.target'),
          unseen.map(({ id, name }) => ({ value: id, label: name })),
        ),
      character.skills.listening && flagField('listening', t('skill.listening')),
      table.isGm && numberField('modifier', t('red.circumstances'), -8, -10, -6),
    ),
  }
}

/** The rarer checks of one character. */
export function featActions(hand: Hand): Action[] {
  const { table, t, character } = hand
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
      fields: [numberField('metres', t('red.metres'), 6, 1, 300), circumstancesField(t)],
      preview: ({ modifier = 0 }) => (
        <CheckOdds
          caption={t('red.perStretch')}
          check={() => trialCheck(table, character, { ...climbing, modifier: Number(modifier) }, 0)}
        />
      ),
    },
    { ...roll, id: 'sprint', label: t('roll.sprint'), rule: 'RED-68' },
    locateAction(hand),
    {
      ...roll,
      id: 'disbelieve',
      gm: true,
      label: t('roll.illusion'),
      rule: 'RED-84',
      help: t('red.disbelieve.help'),
      fields: [numberField('level', t('modifier.illusionist'), 5, 1, 100)],
    },
    {
      ...roll,
      id: 'concentrate',
      label: t('care.concentration'),
      rule: 'RED-87',
      help: t('red.concentrate.help'),
      fields: [numberField('wounds', t('roll.wounds'), 0, 0, 1000), circumstancesField(t)],
    },
  ]
}
