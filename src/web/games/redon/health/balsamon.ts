import { own } from '../../../../engine/data.ts'
import type { Id } from '../../../../engine/state.ts'
import { balsamonNeeded } from '../../../../games/redon/health/care.ts'
import { bleedingWound } from '../../../../games/redon/health/vitals.ts'
import { woundName } from '../../../../games/redon/sheet/scores.ts'
import type { Character, Wound } from '../../../../games/redon/sheet/sheet.ts'
import { type FieldList, field } from '../../../core/forms/fields.ts'
import type { Action, CharacterUi, Table, Ui } from '../table.ts'

/** RED-82: nothing brings back a severed limb, once it has stopped bleeding. */
function curableWounds(patient: Character | undefined): [Id, Wound][] {
  const wounds = Object.entries(patient?.wounds ?? {})
  return wounds.filter(([, { kind, bleedsAt }]) => kind !== 'severedLimb' || bleedsAt !== null)
}

/** RED-93: it restores life or mends a critical wound, and does nothing for temporary damage. */
export function needsBalsamon(table: Table, id: Id): boolean {
  const patient = table.character(id)
  if (!patient) return table.characterView(id)?.look.health !== 'unhurt'
  return patient.life < patient.baseLife || curableWounds(patient).length > 0
}

/** What it is spent on, and its points: by default, as many as that needs. */
export function balsamonFields(
  { table, t }: Ui,
  patient: Character | undefined,
  spentOn: Id | undefined,
  most = 1000,
): FieldList<'wound' | 'points'> {
  const lost = patient ? patient.baseLife - patient.life : 10
  const wounds = curableWounds(patient).map(([value, wound]) => ({ value, label: t(woundName(wound)) }))
  const wound = own(patient?.wounds ?? {}, spentOn)
  const needed = wound ? balsamonNeeded(table, wound) : Math.max(1, lost)
  return [
    wounds.length > 0 &&
      field.choice('wound', t('red.spentOn'), wounds, {
        value: patient && bleedingWound(patient),
        none: lost > 0 ? t('field.life') : undefined,
      }),
    field.number('points', t('field.points'), {
      value: Math.min(needed, most),
      min: 1,
      max: most,
      required: true,
      hint: patient && t('red.pointsNeeded', { needed }),
    }),
  ]
}

export function balsamonAction(ui: CharacterUi): Action {
  const { table, t, character } = ui
  return {
    id: 'balsamon',
    pane: 'sheet',
    gm: true,
    label: t('spell.balsamon'),
    help: t('red.balsamon.help'),
    rule: 'RED-93',
    args: { who: character.id },
    disabled: !needsBalsamon(table, character.id) && t('red.why.noWound'),
    fields: ({ wound }) => balsamonFields(ui, character, wound),
  }
}
