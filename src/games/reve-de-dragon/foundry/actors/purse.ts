import { maxCoins } from '../../../../engine/state.ts'
import { SOL } from '../../gear/belongings.ts'
import { word } from '../../words.ts'
import { priceOf, quantityOf } from '../items/goods.ts'
import { fold } from '../names.ts'
import { counts, type FoundryRecord } from '../record.ts'

/** In deniers, from its name where the file gives none: "Argent (1 sol)". */
function worthOf(coin: FoundryRecord): number {
  const [, count = 0, unit] = /(\d{1,6}) (sol|denier)/.exec(fold(coin.name)) ?? []
  const stated = coin.decimal('valeur_deniers', coin.field('value'), counts)
  return stated || SOL * (priceOf(coin) ?? 0) || Number(count) * (unit === 'sol' ? SOL : 1)
}

/** In deniers. */
export function readPurse(actor: FoundryRecord, coins: readonly FoundryRecord[]): number {
  const what = word('field.purse')
  const counted = (key: string): number => actor.decimal(`argent.${key}.value`, what, counts) ?? 0
  let total = coins.length > 0 ? 0 : SOL * counted('sols') + counted('deniers')
  for (const coin of coins) {
    const worth = worthOf(coin)
    const quantity = quantityOf(coin)
    if (worth === 0 && quantity > 0) coin.warn('worthless', { name: coin.name })
    total += worth * quantity
  }
  return actor.figure(Math.round(total), what, [0, maxCoins]) ?? 0
}
