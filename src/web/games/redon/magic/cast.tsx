import { best } from '../../../../engine/data.ts'
import type { Id } from '../../../../engine/state.ts'
import { type Spell, spells } from '../../../../games/redon/content/magic.ts'
import { costOf } from '../../../../games/redon/magic/spells.ts'
import { type Choice, type FieldList, field } from '../../../core/forms/fields.ts'
import { isHidden } from '../../../core/people.ts'
import { isFriendOf, sortedEntries, withinReach } from '../fields.ts'
import { balsamonFields, needsBalsamon } from '../health/balsamon.ts'
import { whyNoAction } from '../obstacles.ts'
import { type Action, type CharacterUi, isOut } from '../table.ts'

function isHostile({ effect, resisted, condition }: Spell): boolean {
  if (effect !== 'none') return effect === 'damage'
  return resisted !== 'never' || ['stunned', 'knockedOut', 'prone', 'paralysed'].includes(condition)
}

function needsTarget({ effect, condition }: Spell): boolean {
  return effect !== 'none' || condition !== 'none'
}

function targetsOf(ui: CharacterUi, spell: Spell): Choice<Id>[] {
  return withinReach(ui).filter(({ value }) =>
    spell.effect === 'healing' ? needsBalsamon(ui.table, value) : !isHostile(spell) || value !== ui.character.id,
  )
}

/** An enemy who stands for a hostile spell, the worst hurt friend for a healing one, and otherwise the caster. */
function likelyTarget(ui: CharacterUi, spell: Spell): Id | undefined {
  const { table, character } = ui
  const ids = targetsOf(ui, spell).map(({ value }) => value)
  if (spell.effect === 'healing') {
    const friends = ids.filter((id) => isFriendOf(ui, id)).flatMap((id) => table.character(id) ?? [])
    return best(friends, ({ life, baseLife }) => -life / baseLife)?.id
  }
  if (!isHostile(spell)) return character.id
  const fighters = table.fightOf(character.id)?.fighters
  const enemies = ids.filter((id) => {
    const seen = table.characterView(id)
    return seen && !isOut(seen.look) && !isFriendOf(ui, id) && !fighters?.[id]?.out && !isHidden(table, id)
  })
  return enemies.find((id) => id === fighters?.[character.id]?.foe) ?? enemies[0]
}

function whyNotCast(ui: CharacterUi, spell: Spell | undefined): string | undefined {
  const { t, character } = ui
  if (!spell) return undefined
  if (character[spell.pool] < spell.cost) return t('red.why.tooCostly', { pool: t(`pool.${spell.pool}`) })
  if (!needsTarget(spell) || targetsOf(ui, spell).length > 0) return undefined
  return t(spell.effect === 'healing' ? 'red.why.noPatient' : 'red.why.noTarget')
}

function spellFields(
  ui: CharacterUi,
  spell: Spell,
  { target, wound }: { target?: Id | undefined; wound?: Id | undefined },
): FieldList<'target' | 'points' | 'wound'> {
  const { table, t, character } = ui
  const value = likelyTarget(ui, spell)
  const none = value && needsTarget(spell) ? undefined : t('red.nobody')
  const most = Math.min(1000, spell.cost > 0 ? Math.floor(character[spell.pool] / spell.cost) : Infinity)
  const [spentOn, points] =
    spell.effect === 'healing'
      ? balsamonFields(ui, table.character(target), wound, most)
      : [undefined, field.number('points', t('field.points'), { value: Math.min(10, most), min: 1, max: most })]
  return [
    field.choice('target', t('field.target'), targetsOf(ui, spell), { value, none }),
    spentOn,
    spell.byPoints && points,
  ]
}

/** One spell, or else any that he knows. */
export function castAction(ui: CharacterUi, id?: string): Action {
  const { table, t, character } = ui
  const spellIn = (values: { spell?: Id }) => spells.get(table, String(values.spell ?? id))
  const options = sortedEntries(table, t, spells, id ? [id] : character.spells).map((choice) => ({
    ...choice,
    disabled: whyNotCast(ui, spells.get(table, choice.value)),
  }))
  return {
    id: 'cast',
    pane: 'sheet',
    label: id ? t(spells.label(table, id)) : t('red.cast'),
    rule: 'RED-87',
    submit: t('red.cast'),
    args: { who: character.id, spell: id },
    disabled: whyNoAction(ui) ?? (options.every(({ disabled }) => disabled) && options[0]?.disabled),
    fields(values) {
      const spell = spellIn(values)
      return [!id && field.choice('spell', t('field.spell'), options), ...(spell ? spellFields(ui, spell, values) : [])]
    },
    obstacle(values) {
      const spell = spellIn(values)
      if (!spell) return undefined
      const cost = costOf(spell, values.points ?? 1)
      if (cost > character[spell.pool]) return t('refusal.tooCostly', { cost, pool: t(`pool.${spell.pool}`) })
      return needsTarget(spell) && !values.target ? t('refusal.needsTarget') : undefined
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
