import { afflictions } from '../../../../games/redon/content/magic.ts'
import {
  type Character,
  causes,
  conditions,
  limbs,
  modifierScopes,
  woundKinds,
} from '../../../../games/redon/sheet/sheet.ts'
import { type Action, choicesOf, type Field } from '../../../core/actions.ts'
import { choiceField, entriesOf, flagField, numberField, partyField, shown } from '../fields.ts'
import type { Desk, Hand } from '../table.ts'
import { balsamonAction } from './care-actions.tsx'

export function harmAction({ table, t }: Desk, character: Character | undefined): Action {
  return {
    id: 'harm',
    pane: 'roster',
    gm: true,
    label: t('red.harm'),
    rule: 'RED-69',
    fields: [
      numberField('amount', t('field.points'), 3, 1, 10_000),
      { ...choiceField('temporary', t('red.harm.kind'), choicesOf(t, 'field', causes)), none: t('roll.wounds') },
      flagField('protectionCounts', t('red.protectionCounts')),
      partyField(table, t, character ? [character.id] : []),
    ],
  }
}

/** A condition or a modifier, for whom the caller says. */
export function improvisations({ t }: Desk): (Omit<Action, 'pane'> & { fields: Field[] })[] {
  return [
    {
      id: 'setCondition',
      gm: true,
      label: t('red.setCondition'),
      rule: 'RED-05',
      fields: [
        choiceField('condition', t('red.condition'), choicesOf(t, 'condition', conditions), 'stunned'),
        { ...numberField('rounds', t('red.duration'), undefined, 1, 1_000_000), hint: t('red.duration.help') },
      ],
    },
    {
      id: 'addModifier',
      gm: true,
      label: t('red.addModifier'),
      rule: 'RED-03',
      fields: [
        { kind: 'text', name: 'name', label: t('red.reason'), value: t('red.circumstances') },
        numberField('value', t('field.value'), -1, -30, 30),
        choiceField('on', t('field.on'), choicesOf(t, 'quality', modifierScopes)),
      ],
    },
  ]
}

/** What the GM may put one character through. */
export function mishapActions(hand: Hand): Action[] {
  const { table, t, character } = hand
  const base = { pane: 'sheet', gm: true, args: { who: character.id } }
  if (character.dead) return [{ ...base, id: 'resurrect', label: t('derived.resurrection'), rule: 'RED-08' }]
  const rolled = { none: t('red.rolled') }
  return [
    {
      ...base,
      id: 'fall',
      label: t('danger.fall'),
      rule: 'RED-77',
      fields: [numberField('metres', t('red.metres'), 6, 1, 10_000)],
    },
    {
      ...base,
      id: 'criticalWound',
      label: t('roll.criticalWound'),
      rule: 'RED-78',
      fields: ({ kind }) =>
        shown(
          { ...choiceField('kind', t('field.kind'), choicesOf(t, 'wound', woundKinds)), ...rolled },
          kind !== undefined &&
            kind !== 'headTrauma' && {
              ...choiceField('limb', t('field.location'), choicesOf(t, 'limb', limbs)),
              ...rolled,
            },
        ),
    },
    {
      ...base,
      id: 'afflict',
      label: t('red.afflict'),
      rule: 'RED-15',
      fields: [choiceField('affliction', t('field.kind'), entriesOf(table, t, afflictions))],
    },
    ...improvisations({ table, t }).map((action) => ({ ...action, ...base })),
    {
      ...base,
      id: 'systemShock',
      label: t('derived.systemShock'),
      rule: 'RED-08',
      help: t('red.systemShock.help'),
      submit: t('option.roll'),
      fields: [],
    },
    balsamonAction(hand),
  ]
}
