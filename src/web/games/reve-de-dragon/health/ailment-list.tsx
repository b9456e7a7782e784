import type { ReactNode } from 'react'
import { keysOf } from '../../../../engine/data.ts'
import type { Id } from '../../../../engine/state.ts'
import { signed } from '../../../../engine/words/translate.ts'
import { stockOf } from '../../../../games/reve-de-dragon/gear/supplies.ts'
import { remedyList } from '../../../../games/reve-de-dragon/gear/wares.ts'
import { ailmentList } from '../../../../games/reve-de-dragon/health/ailment-list.ts'
import { afflictionName } from '../../../../games/reve-de-dragon/health/ailments.ts'
import type { Character } from '../../../../games/reve-de-dragon/sheet/sheet.ts'
import { type Choice, entryChoices, field } from '../../../core/forms/fields.ts'
import { characterChoices } from '../../../core/people.ts'
import { ActionButton } from '../../../parts/forms/form.tsx'
import { Chip } from '../../../parts/layout.tsx'
import { RemoveButton } from '../../../parts/remove-button.tsx'
import { barred, whyDead, whyNoAction, whyNone } from '../obstacles.ts'
import { type Action, type Table, useGame, waitFor } from '../table.ts'
import { type Translator, useT } from '../words.ts'
import { diagnose } from './ailments.tsx'
import { healersOf } from './care-actions.tsx'

/** The GM may also give a dose that is in nobody's pack, and is offered first what cures the ailment. */
function giveRemedy(table: Table, t: Translator, patient: Character, cures: Id[]): Action<{ who?: Id; remedy: Id }> {
  const doses = (who: Id): Choice<Id>[] =>
    entryChoices(t, table, remedyList, cures).flatMap(({ value, label }) => {
      const count = stockOf([table.character(who) ?? patient, patient], value)
      return count > 0 ? { value, label: t('rdd.remedy.stock', { remedy: label, count }) } : []
    })
  const givers = barred(table, characterChoices(table, healersOf(table, patient.id)), (giver) =>
    doses(giver.id).length > 0 ? whyNoAction(table, t, giver) : t('rdd.why.noRemedy'),
  )
  const stocked = givers.find(({ disabled }) => !disabled)?.value
  return {
    pane: 'care',
    label: t('rdd.remedy'),
    disabled: whyDead(t, patient) ?? (table.isGm ? undefined : whyNone(givers)),
    rule: 'RDD-57',
    fields({ who }) {
      const options = who ? doses(who) : entryChoices(t, table, remedyList)
      const value = options.find((option) => cures.includes(option.value))?.value
      const none = table.isGm ? t('rdd.remedy.provided') : undefined
      return [
        field.choice('who', t('rdd.remedy.from'), givers, { value: stocked, none }),
        field.choice('remedy', t('content.remedy'), options, { value }),
      ]
    },
    command: ({ who, remedy }, send) =>
      send('giveRemedy', { who: who ?? patient.id, target: patient.id, remedy, provided: !who }),
  }
}

export function Ailments({ character }: { character: Character }): ReactNode {
  const t = useT()
  const table = useGame()
  const who = character.id
  const ailments = Object.entries(character.ailments)
  if (ailments.length === 0) return null
  const hasHealer = !character.dead && healersOf(table, who).length > 0
  return (
    <ul className="lines">
      {ailments.map(([id, affliction]) => {
        const { at, dose, remedies } = affliction
        const name = t(afflictionName(table, id, affliction))
        const known = Object.entries(remedies ?? {}).map(
          ([remedy, bonus]) => `${t(remedyList.label(table, remedy))} ${signed(bonus)}`,
        )
        const cures = table.isGm ? ailmentList.get(table, id)?.remedies : remedies
        const wait = waitFor(table, at)
        return (
          <li key={id}>
            <div>
              <strong className="toned bad">{name}</strong>{' '}
              <small>{[t('rdd.ailment.next', { wait }), ...known].join(' · ')}</small>
            </div>
            {dose !== null && <Chip tone="good">{t('field.dose')}</Chip>}
            {remedies === null && hasHealer && <ActionButton small action={diagnose(table, t, who)} />}
            {(table.isGm || hasHealer) && (
              <ActionButton small action={giveRemedy(table, t, character, keysOf(cures ?? {}))} />
            )}
            {table.isGm && (
              <RemoveButton
                name={name}
                onClick={() => table.send('editCharacter', { who, edits: [{ path: ['ailments', id] }] })}
              />
            )}
          </li>
        )
      })}
    </ul>
  )
}
