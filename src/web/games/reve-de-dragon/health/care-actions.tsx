import { inParty, wouldTend } from '../../../../engine/rules/roles.ts'
import type { Id } from '../../../../engine/state.ts'
import { signed } from '../../../../engine/words/translate.ts'
import { bandagesFrom } from '../../../../games/reve-de-dragon/health/care.ts'
import { isConscious } from '../../../../games/reve-de-dragon/sheet/body.ts'
import type { Character, Person } from '../../../../games/reve-de-dragon/sheet/sheet.ts'
import { type Choice, field } from '../../../core/forms/fields.ts'
import { characterChoices } from '../../../core/people.ts'
import type { Reason } from '../obstacles.ts'
import type { Action, Table } from '../table.ts'
import { peopleOf } from '../table.ts'
import type { Translator } from '../words.ts'

/** Those whom this seat could have tend someone. Foes and neutrals tend only their own. */
export function healersOf(table: Table, patient?: Id): Person[] {
  const seen = table.characterView(patient)
  return peopleOf(table).filter(
    (each) => table.controls(each.id) && isConscious(each) && (inParty(each) || wouldTend(each, seen)),
  )
}

/** Each name comes with its level in the skill, or the reason why they cannot do it. */
export function healerChoices(
  healers: Person[],
  skill: 'surgery' | 'medicine',
  why: (healer: Person) => Reason,
): Choice<Id>[] {
  return healers.map((healer) => ({
    value: healer.id,
    label: `${healer.name} (${signed(healer.skills[skill])})`,
    disabled: why(healer),
  }))
}

export function tearBandages(table: Table, t: Translator, character: Character | undefined): Action {
  const owners = healersOf(table)
  return {
    id: 'tearBandages',
    pane: 'care',
    label: t('rdd.bandages'),
    rule: 'RDD-53',
    fields({ who }) {
      const owner = owners.find(({ id }) => id === who)
      const sources = (['shirt', 'cloth'] as const).map((value) => ({
        value,
        label: t('rdd.source.gives', {
          source: t(`rdd.source.${value}`),
          count: owner ? bandagesFrom(owner, value) : 0,
        }),
        disabled: value === 'shirt' && owner?.shirtTorn && t('rdd.why.shirtTorn'),
      }))
      return [
        field.choice('who', t('ui.who'), characterChoices(table, owners), { value: character?.id }),
        field.choice('source', t('rdd.source'), sources),
      ]
    },
  }
}
