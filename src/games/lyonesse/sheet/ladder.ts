import * as z from 'zod'
import { d, type Modifier, type RollSpec, type Working } from '../../../engine/play.ts'
import type { Label } from '../../../engine/words/label.ts'
import type { Context, Play } from '../types.ts'
import { word } from '../words.ts'

/** LYO-01: a rank is a place in this list. */
export const ladder = ['none', 'd4-1', 'd4', 'd6', 'd8', 'd10', 'd12', 'd20', 'd30'] as const
export type Die = (typeof ladder)[number]
/** Every rank that has a die. */
export const ranks = [...ladder.keys()].slice(1)
const sizes = [0, 3, 4, 6, 8, 10, 12, 20, 30]

export const dieSchema = z.enum(ladder).meta({ words: 'die' })

export function rankOf(die: Die): number {
  return ladder.indexOf(die)
}

export function dieOf(rank: number): Die {
  return ladder[rank] ?? 'none'
}

/** Also the highest result of the die. */
export function sizeOf(rank: number): number {
  return sizes[rank] ?? 0
}

export function dieName(context: Context, rank: number): Label {
  return word(`die.${rank === 1 ? context.settings.lowestDie : dieOf(rank)}`)
}

const bands = [2, 4, 6, 8, 10, 12, 20]

/** LYO-42, LYO-47: paces fallen and syllables spoken climb the ladder alike. */
export function rankCovering(amount: number): number {
  return 1 + bands.filter((upTo) => amount > upTo).length
}

/** The die's own result, without the modifiers, which are only shown. At rank 0 nothing is rolled (LYO-34). */
export function throwDie(play: Play, rank: number, spec: RollSpec, shown: Modifier[] = [], target?: number): number {
  if (rank === 0) return 0
  const isLowered = rank === 1 && play.settings.lowestDie === 'd4-1'
  const modifiers = isLowered ? [{ value: -1, label: word('die.d4-1'), rule: 'LYO-01' }, ...shown] : shown
  const working: Working = { modifiers, on: modifiers.length > 0 ? 'dice' : 'target' }
  if (target !== undefined) working.target = target
  const face = play.roll(d(isLowered ? 4 : sizeOf(rank)), { working, ...spec })
  return isLowered ? face - 1 : face
}
