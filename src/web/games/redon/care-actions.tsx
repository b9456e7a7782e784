import type { Id } from '../../../engine/state.ts'
import { aidCheck, arrowCheck, type Care } from '../../../games/redon/care.ts'
import { afflictions } from '../../../games/redon/content/magic.ts'
import { isConscious } from '../../../games/redon/look.ts'
import { woundName } from '../../../games/redon/scores.ts'
import { type Character, causes, conditions, limbs, modifierScopes, woundKinds } from '../../../games/redon/sheet.ts'
import { type Action, choicesOf, type Values } from '../../core/actions.ts'
import { choiceField, entriesOf, flagField, numberField, partyField, shown } from './fields.ts'
import { CheckOdds } from './odds.tsx'
import type { Hand, Table } from './table.ts'

type Desk = Pick<Hand, 'table' | 't'>

/** RED-20: at the same degree, someone else does better than the patient. */
export function healerRank({ id, skills }: Character, patient: Id): number {
  return (skills.firstAid?.degree ?? 0) - (id === patient ? 0.5 : 0)
}

/** Those of this seat who could try, the most skilled first. The GM may let anyone. */
function healersOf(table: Table, target: Id, needsSkill: boolean): Character[] {
  return table.characters
    .filter(
      (each) => table.controls(each.id) && isConscious(each) && (table.isGm || !needsSkill || each.skills.firstAid),
    )
    .sort((a, b) => healerRank(b, target) - healerRank(a, target))
}

/** First aid, one check on a critical wound, or pulling out an arrow. */
export function careAction(
  { table, t }: Desk,
  target: Id,
  on: { wound?: string; arrow?: string } = {},
): Action | undefined {
  const healers = healersOf(table, target, on.arrow === undefined)
  if (healers.length === 0) return undefined
  const id = on.arrow ? 'pullArrow' : on.wound ? 'tendWound' : 'firstAid'
  const careBy = ({ who }: Values): Care => {
    const healer = table.character(String(who)) as Character
    // Only the patient's id bears on the check, so a foe's sheet is not needed.
    return { healer, patient: { ...healer, id: target }, untrained: table.isGm && !healer.skills.firstAid }
  }
  return {
    id,
    pane: 'care',
    label: t(`red.${id}`),
    rule: on.arrow ? 'RED-83' : on.wound ? 'RED-78' : 'RED-20',
    submit: t('option.roll'),
    fields: shown(
      choiceField(
        'who',
        t('red.healer'),
        healers.map(({ id, name }) => ({ value: id, label: name })),
      ),
      on.arrow !== undefined && flagField('firstAid', t('red.withFirstAid')),
    ),
    preview(values) {
      const barbed = table.character(target)?.arrows[on.arrow ?? '']?.barbed ?? false
      const care = careBy(values)
      return (
        <CheckOdds
          check={() =>
            on.arrow ? arrowCheck(table, care, barbed, values.firstAid === true) : aidCheck(table, care, 'RED-20')
          }
        />
      )
    },
    command: (values) => ({ type: id, args: { ...values, ...on, target, untrained: careBy(values).untrained } }),
  }
}

export function balsamonAction({ t, character }: Hand): Action {
  const wounds = Object.entries(character.wounds).map(([value, wound]) => ({ value, label: t(woundName(wound)) }))
  return {
    id: 'balsamon',
    pane: 'sheet',
    gm: true,
    label: t('spell.balsamon'),
    help: t('red.balsamon.help'),
    rule: 'RED-93',
    args: { who: character.id },
    fields: shown(
      numberField('points', t('field.points'), 10, 1, 1000),
      wounds.length > 0 && { ...choiceField('wound', t('red.spentOn'), wounds), none: t('field.life') },
    ),
  }
}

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

/** What the GM may put one character through. */
export function ordealActions(hand: Hand): Action[] {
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
      ...{ ...base, id: 'criticalWound', label: t('roll.criticalWound'), rule: 'RED-78' },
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
    {
      ...{ ...base, id: 'setCondition', label: t('red.setCondition'), rule: 'RED-05' },
      fields: [
        choiceField('condition', t('red.condition'), choicesOf(t, 'condition', conditions), 'stunned'),
        { ...numberField('rounds', t('red.duration'), undefined, 1, 1_000_000), hint: t('red.duration.help') },
      ],
    },
    {
      ...{ ...base, id: 'addModifier', label: t('red.addModifier'), rule: 'RED-03' },
      fields: [
        { kind: 'text', name: 'name', label: t('red.reason') },
        numberField('value', t('field.value'), -1, -30, 30),
        choiceField('on', t('field.on'), choicesOf(t, 'quality', modifierScopes)),
      ],
    },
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
