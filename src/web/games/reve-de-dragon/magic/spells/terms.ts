import type { Context } from '../../../../../engine/play.ts'
import { signed } from '../../../../../engine/words/translate.ts'
import { cellName } from '../../../../../games/reve-de-dragon/magic/dreamlands/cell-names.ts'
import { pathsOf } from '../../../../../games/reve-de-dragon/magic/spells/spells.ts'
import type { Spell } from '../../../../../games/reve-de-dragon/magic/state.ts'
import type { Translator } from '../../words.ts'

/** "Narcos · Cité · R−4 · r1+ · rituel", as players write it. */
export function spellTerms(context: Context, t: Translator, spell: Spell): string {
  const places = [
    ...spell.terrains.map((terrain) => t(`terrain.${terrain}`)),
    ...(spell.cell ? [t(cellName(context, spell.cell))] : []),
  ]
  return [
    pathsOf(spell)
      .map((path) => t(`skill.${path}`))
      .join(', '),
    places.join(', ') || t('rdd.dream.anywhere'),
    spell.difficulty === null ? t('rdd.dream.variable') : `R${signed(spell.difficulty)}`,
    `r${spell.cost}${spell.variableCost ? '+' : ''}`,
    ...(spell.ritual ? [t('field.ritual')] : []),
  ].join(' · ')
}
