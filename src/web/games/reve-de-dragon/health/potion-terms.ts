import { powerOf } from '../../../../games/reve-de-dragon/health/potion-figures.ts'
import type { Potion } from '../../../../games/reve-de-dragon/magic/state.ts'
import type { Translator } from '../words.ts'

export function potionFigures(t: Translator, potion: Potion): string {
  return t('rdd.potion.figures', { bonus: potion.bonus, power: powerOf(potion) })
}
