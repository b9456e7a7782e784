import type { Id } from '../../../../engine/state.ts'
import { afflictions } from '../../../../games/redon/content/magic.ts'
import {
  type Character,
  causes,
  conditions,
  limbs,
  modifierScopes,
  woundKinds,
} from '../../../../games/redon/sheet/sheet.ts'
import { choicesOf, type Field, field } from '../../../core/forms/fields.ts'
import { partyField, sortedEntries } from '../fields.ts'
import type { Action, CharacterUi, Ui } from '../table.ts'
import { balsamonAction } from './balsamon.ts'

export function harmAction({ table, t }: Ui, character: Character | undefined): Action {
  return {
    id: 'harm',
    pane: 'roster',
    gm: true,
    label: t('red.harm'),
    rule: 'RED-69',
    fields: [
      field.number('amount', t('field.points'), { value: 3, min: 1, max: 10_000 }),
      field.choice('temporary', t('red.harm.kind'), choicesOf(t, 'field', causes), { none: t('roll.wounds') }),
      field.flag('protectionCounts', t('red.protectionCounts')),
      partyField(table, t, character ? [character.id] : []),
    ],
  }
}

type Placement = { pane: string; args?: { who: Id } }

/** A condition or a modifier, for the character in `args`, or the one picked in `who`. */
export function improvisations({ table, t }: Ui, base: Placement, who?: Field<'who'>): Action[] {
  return [
    {
      ...base,
      id: 'setCondition',
      gm: true,
      label: t('red.setCondition'),
      rule: 'RED-05',
      fields: [
        who,
        field.choice('condition', t('red.condition'), choicesOf(t, 'condition', conditions), { value: 'stunned' }),
        field.number('rounds', t('red.duration'), { min: 1, max: 1_000_000, hint: t('red.duration.help') }),
      ],
      obstacle({ who = base.args?.who, condition, rounds }) {
        const isOn = condition !== undefined && table.character(who)?.conditions[condition] !== undefined
        return isOn && (rounds === undefined || condition === 'prone') ? t('red.why.hasCondition') : undefined
      },
    },
    {
      ...base,
      id: 'addModifier',
      gm: true,
      label: t('red.addModifier'),
      rule: 'RED-03',
      fields: [
        who,
        field.text('name', t('red.reason'), { value: t('red.circumstances'), required: true }),
        field.number('value', t('field.value'), { value: -1, min: -30, max: 30 }),
        field.choice('on', t('field.on'), choicesOf(t, 'quality', modifierScopes)),
      ],
    },
  ]
}

/** What the GM may put one character through. */
export function mishapActions(ui: CharacterUi): Action[] {
  const { table, t, character } = ui
  const base = { pane: 'sheet', gm: true, args: { who: character.id } }
  if (character.dead) return [{ ...base, id: 'resurrect', label: t('derived.resurrection'), rule: 'RED-08' }]
  const rolled = { none: t('red.rolled') }
  return [
    {
      ...base,
      id: 'fall',
      label: t('danger.fall'),
      rule: 'RED-77',
      fields: [field.number('metres', t('red.metres'), { value: 6, min: 1, max: 10_000 })],
    },
    {
      ...base,
      id: 'criticalWound',
      label: t('roll.criticalWound'),
      rule: 'RED-78',
      fields: ({ kind }) => [
        field.choice('kind', t('field.kind'), choicesOf(t, 'wound', woundKinds), rolled),
        kind !== undefined &&
          kind !== 'headTrauma' &&
          field.choice('limb', t('field.location'), choicesOf(t, 'limb', limbs), rolled),
      ],
    },
    {
      ...base,
      id: 'afflict',
      label: t('red.afflict'),
      rule: 'RED-15',
      fields: [field.choice('affliction', t('field.kind'), sortedEntries(table, t, afflictions))],
    },
    ...improvisations(ui, base),
    {
      ...base,
      id: 'systemShock',
      label: t('derived.systemShock'),
      rule: 'RED-08',
      help: t('red.systemShock.help'),
      submit: t('option.roll'),
      fields: [],
    },
    balsamonAction(ui),
  ]
}
