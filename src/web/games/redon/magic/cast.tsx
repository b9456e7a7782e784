import type { Id } from '../../../../engine/state.ts'
import { spells } from '../../../../games/redon/content/magic.ts'
import { costOf } from '../../../../games/redon/magic/spells.ts'
import { field } from '../../../core/fields.ts'
import { living } from '../../../core/people.ts'
import { sortedEntries, woundField } from '../fields.ts'
import type { Action, CharacterUi } from '../table.ts'

export function castAction({ table, t, character }: CharacterUi, id?: string, target?: string): Action {
  const spellIn = (values: { spell?: Id }) => spells.get(table, String(values.spell ?? id))
  return {
    id: 'cast',
    pane: 'sheet',
    label: id ? t(spells.label(table, id)) : t('red.cast'),
    rule: 'RED-87',
    submit: t('red.cast'),
    args: { who: character.id, spell: id },
    fields(values) {
      const spell = spellIn(values)
      return [
        !id && field.choice('spell', t('field.spell'), sortedEntries(table, t, spells, character.spells)),
        field.choice('target', t('field.target'), living(table), {
          value: target ?? character.id,
          none: spell?.effect === 'none' && spell.condition === 'none' ? t('ui.none') : undefined,
        }),
        spell?.byPoints && field.number('points', t('field.points'), { value: 10, min: 1, max: 1000 }),
        spell?.effect === 'healing' && woundField(t, table.character(values.target)),
      ]
    },
    preview(values) {
      const spell = spellIn(values)
      if (!spell) return null
      const cost = {
        cost: costOf(spell, values.points ?? 1),
        left: character[spell.pool],
        pool: t(`pool.${spell.pool}`),
        rounds: spell.castingRounds,
      }
      return <p className="hint">{t('red.spellCost', cost)}</p>
    },
  }
}
