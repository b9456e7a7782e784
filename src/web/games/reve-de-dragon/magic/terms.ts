import { signed } from '../../../../engine/words/translate.ts'
import type { Spell } from '../../../../games/reve-de-dragon/magic/state.ts'
import type { Translator } from '../words.ts'

/** "Narcos · Cité · R−4 · r1+ · rituel", as players write it. */
export function spellTerms(t: Translator, spell: Spell): string {
  const places = [...spell.terrains.map((terrain) => t(`terrain.${terrain}`)), ...(spell.cell ? [spell.cell] : [])]
  return [
    t(`skill.${spell.path}`),
    places.join(', ') || t('rdd.dream.anywhere'),
    spell.difficulty === null ? t('rdd.dream.variable') : `R${signed(spell.difficulty)}`,
    `r${spell.cost}${spell.variableCost ? '+' : ''}`,
    ...(spell.ritual ? [t('field.ritual')] : []),
  ].join(' · ')
}
