import * as z from 'zod'
import { flag, int } from '../../../engine/rules/schemas.ts'
import { type Id, idSchema } from '../../../engine/state.ts'
import { allowAction, check, circumstances } from '../checks/checks.ts'
import { allowPoints, cappedPoints } from '../checks/resources.ts'
import { type Missile, missiles } from '../content/arms.ts'
import type { Blow } from '../health/wounds.ts'
import { baseRank, type Rated, rated } from '../sheet/aptitudes.ts'
import type { Character } from '../sheet/sheet.ts'
import type { Context, Play } from '../types.ts'
import { refuse, word } from '../words.ts'

// LYO-29
const rule = 'LYO-29'
const ranges = ['short', 'medium', 'long'] as const
export type Range = (typeof ranges)[number]
export const rangeDifficulties: Record<Range, number> = { short: 1, medium: 3, long: 6 }

export const shotSchema = z.strictObject({
  target: idSchema,
  missile: idSchema,
  /** In paces. */
  distance: z.number().min(0).max(100_000),
  /** Rolls Dexterity, or Strength for a heavy missile, even with the speciality. */
  fallback: flag,
  modifier: int(-30, 30),
  points: int(0, 100),
})
export type Shot = z.output<typeof shotSchema>

/** Nothing beyond long range. */
export function rangeOf(missile: Missile, distance: number): Range | undefined {
  return ranges.find((range) => Math.ceil(distance) <= missile[range])
}

export function aimOf(context: Context, shooter: Character, missile: Missile, fallback = false): Rated {
  const isSkilled = !fallback && baseRank(context, shooter, missile.speciality) > 0
  return rated(context, shooter, isSkilled ? missile.speciality : missile.heavy ? 'strength' : 'dexterity')
}

export function missilesOf(context: Context, { equipment }: Character): Id[] {
  const improvised = missiles.offered(context).flatMap(([id, { improvised }]) => (improvised ? [id] : []))
  return [...new Set([...equipment.missiles, ...improvised])].filter((id) => missiles.get(context, id))
}

/** Refuses a shot that cannot be made. */
function aimShot(context: Context, shooter: Character, shot: Shot): { aim: Rated; range: Range } {
  const label = missiles.label(context, shot.missile)
  const missile = missilesOf(context, shooter).includes(shot.missile) ? missiles.get(context, shot.missile) : undefined
  if (!missile) refuse('noSuchMissile', { name: shooter.name, missile: label })
  const range = rangeOf(missile, shot.distance) ?? refuse('outOfRange', { missile: label, long: missile.long })
  const aim = aimOf(context, shooter, missile, shot.fallback)
  allowAction(context, shooter, aim, rangeDifficulties[range])
  return { aim, range }
}

export function allowShot(context: Context, shooter: Character, shot: Shot): void {
  allowPoints(context, shooter, aimShot(context, shooter, shot).aim, shot.points)
}

/** Gives the blow, if the shot lands. */
export function shoot(play: Play, shooter: Character, shot: Shot): Blow | undefined {
  const { aim, range } = aimShot(play, shooter, shot)
  const [who, { target, missile }] = [shooter.id, shot]
  const label = missiles.label(play, missile)
  play.report({ type: 'shoots', who, target, missile: label, range: word(`range.${range}`), rule })
  const margin = check(play, shooter, {
    ...aim,
    for: 'shot',
    kind: 'shot',
    rule,
    modifiers: circumstances(shot.modifier),
    points: cappedPoints(play, shooter, aim, shot.points),
    difficulty: rangeDifficulties[range],
  })
  play.report(margin > 0 ? { type: 'hit', who, target, rule } : { type: 'missed', who, rule })
  return margin > 0 ? { margin, weapon: null, missile } : undefined
}
