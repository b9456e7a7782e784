import { own } from '../../../engine/data.ts'
import type { Option } from '../../../engine/play.ts'
import type { Id } from '../../../engine/state.ts'
import { aptitudes, resources } from '../content/aptitudes.ts'
import type { Rated } from '../sheet/aptitudes.ts'
import { dieName, sizeOf } from '../sheet/ladder.ts'
import type { Character } from '../sheet/sheet.ts'
import type { Context, Play } from '../types.ts'
import { refuse, word } from '../words.ts'

/** A roll that points may help. `resource` replaces the aptitude's own, at the GM's word. */
export interface Helped extends Rated {
  resource?: Id | null | undefined
}

export function resourceOf(context: Context, { aptitude, resource }: Helped): Id {
  return resource ?? aptitudes.get(context, aptitude)?.resource ?? 'wits'
}

export function halfDie(rank: number): number {
  return Math.floor(sizeOf(rank) / 2)
}

function caps(context: Context, character: Character, roll: Helped): { pool: number; rating: number; die: number } {
  const rating = own(character.resources, resourceOf(context, roll)) ?? 0
  return { pool: character.pool, rating, die: halfDie(roll.rank) }
}

/** LYO-07 */
export function maxPoints(context: Context, character: Character, roll: Helped): number {
  const { pool, rating, die } = caps(context, character, roll)
  return Math.min(pool, rating, die)
}

/** Of the points that were declared, those that the roll may still take. */
export function cappedPoints(context: Context, character: Character, roll: Helped, declared = 0): number {
  return declared === 0 ? 0 : Math.min(declared, maxPoints(context, character, roll))
}

/** Refuses more points than the roll may take, and says which cap is in the way. */
export function allowPoints(context: Context, character: Character, roll: Helped, points: number): void {
  const { pool, rating, die } = caps(context, character, roll)
  if (points > die) refuse('overHalfDie', { die: dieName(context, roll.rank), most: die })
  if (points > rating) refuse('overRating', { resource: resources.label(context, resourceOf(context, roll)), rating })
  if (points > pool) refuse('poolShort', { name: character.name, pool, needed: points })
}

export function spend(play: Play, character: Character, points: number, rule = 'LYO-07'): void {
  if (points === 0) return
  character.pool -= points
  play.report({ type: 'spent', who: character.id, points, rule })
}

function pointsOption(points: number, most: number, detail?: object): Option & { points: number } {
  const kind = points === 0 ? 'none' : points === most ? 'most' : 'some'
  const option = { id: `spend:${points}`, kind, label: word('option.spend', { points }), points }
  return detail ? { ...option, detail: { ...detail, points } } : option
}

/** Asks for points before a roll that the character did not start. `detail` lets a screen show each option's odds. */
export function askPoints(play: Play, character: Character, roll: Helped, purpose: string, detail?: object): number {
  const most = maxPoints(play, character, roll)
  if (most === 0) return 0
  const suggested = pointsOption(0, most, detail)
  const options = [suggested]
  for (let points = 1; points <= most; points++) options.push(pointsOption(points, most, detail))
  return play.ask(character.id, { for: purpose, rule: 'LYO-07', options, suggested }).choice.points
}

export function isInHazard({ fire, breath }: Character): boolean {
  return fire !== null || breath !== null
}

export function isTense(play: Play, character: Character): boolean {
  return play.world.tense || isInHazard(character) || play.fightOf(character.id) !== undefined
}

/** LYO-07: outside a tense moment, offers the points that a failed roll lacks. Gives how many were added. */
export function topUp(play: Play, character: Character, roll: Helped, declared: number, lacking: number): number {
  const { pool, rating, die } = caps(play, character, roll)
  if (lacking <= 0 || lacking > pool || declared + lacking > Math.min(rating, die) || isTense(play, character)) return 0
  const suggested = pointsOption(0, lacking)
  const options = [suggested, pointsOption(lacking, lacking)]
  const { points } = play.ask(character.id, { for: 'topUp', rule: 'LYO-07', options, suggested }).choice
  if (points > 0) play.report({ type: 'toppedUp', who: character.id, points, rule: 'LYO-07' })
  spend(play, character, points)
  return points
}
