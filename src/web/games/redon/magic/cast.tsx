import type { Id } from '../../../../engine/state.ts'
import { spells } from '../../../../games/redon/content/magic.ts'
import { costOf } from '../../../../games/redon/magic/spells.ts'
import { woundName } from '../../../../games/redon/sheet/scores.ts'
import { field } from '../../../core/fields.ts'
import { living } from '../../../core/people.ts'
import { entriesOf } from '../fields.ts'
import type { Action, Hand } from '../table.ts'

export function castAction({ table, t, character }: Hand, id?: string, target?: string): Action {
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
      const wounds = Object.entries(table.character(values.target)?.wounds ?? {}).map(([value, wound]) => ({
        value,
        label: t(woundName(wound)),
      }))
      return [
        !id && field.choice('spell', t('field.spell'), entriesOf(table, t, spells, character.spells)),
        field.choice('target', t('field.target'), living(table), {
          value: target ?? character.id,
          none: spell?.effect === 'none' && spell.condition === 'none' ? t('ui.none') : undefined,
        }),
        spell?.byPoints && field.number('points', t('field.points'), { value: 10, min: 1, max: 1000 }),
        spell?.effect === 'healing' &&
          wounds.length > 0 &&
          field.choice('wound', t('red.spentOn'), wounds, { none: t('field.life') }),
      ]
    },
    preview(values) {
      const spell = spellIn(values)
      if (!spell) return null
      const cost = {
        cost: costOf(spell, Number(values.points ?? 1)),
        left: character[spell.pool],
        pool: t(`pool.${spell.pool}`),
        rounds: spell.castingRounds,
      }
      return <p className="hint">{t('red.spellCost', cost)}</p>
    },
  }
}
