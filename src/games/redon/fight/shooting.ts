import { befalls, type Check, qualityCheck, rollsBy } from '../checks/checks.ts'
import { modifier, nothing } from '../checks/modifiers.ts'
import { grids, type Missile, missiles, ranges, type Size } from '../content/arms.ts'
import { figures, rowOf } from '../content/tables.ts'
import { isUsable, nameOf, type Piece, thingOf } from '../gear/gear.ts'
import { type Look, lookOf } from '../sheet/look.ts'
import { impactBonus } from '../sheet/scores.ts'
import type { Belonging, Character } from '../sheet/sheet.ts'
import { windAt, windModifier } from '../time/weather.ts'
import type { Context, Play } from '../types.ts'
import { refuse, word } from '../words.ts'
import { avoidance, unseenMalus } from './blows/blow-check.ts'
import { dealDamage, isMasterly, rollAttack } from './blows/damage.ts'

export interface Shot {
  /** The id of a belonging. */
  weapon: string
  /** In metres. */
  distance: number
  size?: Size | undefined
  /** In metres per second, across the line of fire. */
  speed?: number
  aimed?: boolean
  avoid?: readonly Piece[]
  barbed?: boolean
  modifier?: number
}

type Carried = { thing: Belonging; missile: Missile }

export function missileOf(context: Context, character: Character, id: string | null): Carried | undefined {
  const thing = thingOf(character, id)
  const missile = isUsable(thing) && thing.kind === 'missile' ? missiles.get(context, thing.type ?? '') : undefined
  return thing && missile && { thing, missile }
}

/** What he could shoot with this round: the bow in his hand, or anything that is thrown as it is drawn. */
export function readyMissiles(context: Context, character: Character): string[] {
  return Object.keys(character.belongings).filter((id) => {
    const shoots = missileOf(context, character, id)?.missile.shoots
    return shoots && (id === character.equipped.main || shoots === 'thrown' || shoots === 'siege')
  })
}

/** RED-46: the speeds, in metres per second, that each cost one more point. */
export const speedSteps = [4, 7, 9, 13]

export function speedMalus(speed: number): number {
  return -speedSteps.filter((from) => speed >= from).length
}

/** RED-44 to RED-47, RED-90. `wind` is in km/h. */
export function shotCheck(context: Context, shooter: Character, shot: Shot, wind: number, look?: Look): Check {
  const { missile } = missileOf(context, shooter, shot.weapon) ?? refuse('noMissile')
  const range =
    ranges.find((each) => shot.distance <= missile[each]) ?? refuse('outOfRange', { metres: missile.extreme })
  const size = shot.size ?? look?.size ?? 'medium'
  const grid = grids.get(context, missile.grid) ?? grids.entries.standard
  const gust = windAt(wind)[missile.shoots === 'siege' ? 'siege' : 'ranged'] ?? refuse('windForbidsShot')
  const cell = word('modifier.range', { range: word(`range.${range}`), size: word(`size.${size}`) })
  const modifiers = [
    modifier(grid?.[range][size] ?? 0, cell, 'RED-45'),
    modifier(speedMalus(shot.speed ?? 0), 'movingTarget', 'RED-46'),
    modifier(shot.aimed ? 1 : 0, 'aimed', 'RED-46'),
    windModifier(wind, gust),
    unseenMalus(context, look?.conditions.includes('invisible') ?? false),
    modifier(shot.modifier ?? 0, 'circumstances', 'RED-46'),
    ...avoidance(look, shot.avoid ?? [], 'RED-47'),
  ]
  return qualityCheck(context, shooter, 'dexterity', { for: 'shot', rule: 'RED-44', modifiers })
}

/** RED-44: no parry, no dodge, no fumble. Without a victim it is a shot at a mark. */
export function shoot(play: Play, shooter: Character, victim: Character | undefined, shot: Shot): void {
  const check = shotCheck(play, shooter, shot, play.world.wind, victim && lookOf(victim, play))
  const { thing, missile } = missileOf(play, shooter, shot.weapon) ?? refuse('noMissile')
  const who = shooter.id
  const target = victim?.id ?? null
  const what = nameOf(play, thing)
  play.report({ type: victim ? 'shoots' : 'shootsAtMark', who, target, what, metres: shot.distance, rule: 'RED-44' })
  const grade = rollAttack(play, check, { masterStroke: true, fumble: false })
  play.report({ type: grade === 'failure' ? 'missed' : isMasterly(grade) ? 'masterHit' : 'hit', who, target })
  if (grade === 'failure' || !victim) return
  const bonuses = [
    missile.shoots === 'thrown' ? impactBonus(play, shooter) : nothing,
    modifier(thing.magic, 'magic', 'RED-28'),
  ]
  const wounds = dealDamage(play, shooter, victim, { grade, formula: missile, bonuses, avoid: shot.avoid })
  if (wounds > 0 && missile.shoots === 'arrow') lodgeArrow(play, victim, shot.barbed ?? false)
}

/** RED-83 */
function lodgeArrow(play: Play, victim: Character, barbed: boolean): void {
  if (victim.dead || !befalls(play, rowOf(figures, play).lodgeChance, rollsBy(victim.id, 'lodging', 'RED-83'))) return
  victim.arrows[play.newId()] = { barbed }
  play.report({ type: 'arrowLodged', who: victim.id, rule: 'RED-83' })
}
