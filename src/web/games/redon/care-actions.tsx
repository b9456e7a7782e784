import type { Id } from '../../../engine/state.ts'
import { aidCheck, arrowCheck, type Care } from '../../../games/redon/care.ts'
import { isConscious } from '../../../games/redon/look.ts'
import { woundName } from '../../../games/redon/scores.ts'
import type { Character } from '../../../games/redon/sheet.ts'
import type { Action, Values } from '../../core/actions.ts'
import { choiceField, flagField, numberField, shown } from './fields.ts'
import { CheckOdds } from './odds.tsx'
import type { Hand, Table } from './table.ts'

export type Desk = Pick<Hand, 'table' | 't'>

/** RED-20: at the same degree, someone else does better than the patient. */
export function healerRank({ id, skills }: Character, patient: Id): number {
  return (skills.firstAid?.degree ?? 0) - (id === patient ? 0.5 : 0)
}

/** Those of this seat who could try, the most skilled first. The GM may let anyone, but foes tend only their own. */
function healersOf(table: Table, target: Id, needsSkill: boolean): Character[] {
  const isFoe = table.figure(target)?.role === 'foe'
  return table.characters
    .filter(({ role }) => isFoe || role !== 'foe')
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
