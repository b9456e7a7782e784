import { own } from '../../../engine/data.ts'
import type { Id } from '../../../engine/state.ts'
import type { Label } from '../../../engine/words/label.ts'
import { aptitudes } from '../content/aptitudes.ts'
import { type Trade, trades } from '../content/origins.ts'
import type { Context } from '../types.ts'
import { rankOf } from './ladder.ts'
import { type Character, woundCount } from './sheet.ts'

/** An aptitude, and the rank at which it is rolled. */
export interface Rated {
  aptitude: Id
  rank: number
}

/** LYO-02, LYO-10: the rank of someone who has done nothing to get it. */
export function birthRank(context: Context, id: Id): number {
  const entry = aptitudes.get(context, id)
  return id === 'trade' || (entry && entry.kind !== 'personal' && !entry.speciality) ? 1 : 0
}

/** LYO-02, LYO-18 */
export function highestRank(context: Context, id: Id): number {
  if (id === 'combat') return rankOf('d4')
  return rankOf(aptitudes.get(context, id)?.kind === 'natural' ? 'd10' : 'd30')
}

export function baseRank(context: Context, character: Character, id: Id): number {
  return character.aptitudes[id]?.rank ?? birthRank(context, id)
}

/** LYO-31 */
function lowered(character: Character, rank: number): number {
  return Math.max(0, rank - woundCount(character))
}

export function currentRank(context: Context, character: Character, id: Id): number {
  return lowered(character, baseRank(context, character, id))
}

/** LYO-18: a speciality is rolled with general combat, unless it is better. */
export function rated(context: Context, character: Character, aptitude: Id): Rated {
  const base = baseRank(context, character, aptitude)
  const general = aptitudes.get(context, aptitude)?.speciality ? baseRank(context, character, 'combat') : -1
  return { aptitude: base > general ? aptitude : 'combat', rank: lowered(character, Math.max(base, general)) }
}

/** The aptitude's line on the sheet, written there if it was only implied. */
export function lineOf(context: Context, character: Character, id: Id): Character['aptitudes'][Id] {
  const line = own(character.aptitudes, id) ?? { rank: birthRank(context, id), ticks: 0 }
  character.aptitudes[id] = line
  return line
}

/** Those with a base die, in the order of the list. */
export function heldAptitudes(context: Context, character: Character): Id[] {
  const listed = aptitudes.offeredIds(context)
  return [...new Set([...listed, ...Object.keys(character.aptitudes)])].filter(
    (id) => baseRank(context, character, id) > 0,
  )
}

export function aptitudeName(context: Context, id: Id): Label {
  return aptitudes.label(context, id)
}

export function practises(context: Context, { trade }: Pick<Character, 'trade'>, tag: keyof Trade): boolean {
  return trade.kind !== null && trades.get(context, trade.kind)?.[tag] === true
}

/** As a sheet sets them out. */
export const aptitudeGroups = ['natural', 'common', 'combat', 'personal'] as const

export function groupOf(context: Context, id: Id): (typeof aptitudeGroups)[number] {
  const entry = aptitudes.get(context, id)
  return id === 'combat' || entry?.speciality ? 'combat' : (entry?.kind ?? 'personal')
}
