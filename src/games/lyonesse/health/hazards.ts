import { own } from '../../../engine/data.ts'
import type { Id } from '../../../engine/state.ts'
import { type Poison, poisons } from '../content/ills.ts'
import { type Die, dieOf, rankCovering } from '../sheet/ladder.ts'
import type { Character, FireExtent } from '../sheet/sheet.ts'
import { MINUTE, ROUND } from '../time/calendar.ts'
import type { Play } from '../types.ts'
import { word } from '../words.ts'
import { endure, type Ordeal, undergo } from './wounds.ts'

/** By then no die has stood a chance for a long while, and the figures stay within what a sheet holds. */
const maxDoublings = 16

export function doubled(times: number): number {
  return 2 ** Math.min(times, maxDoublings)
}

export const fireForces: Record<FireExtent, Die> = { halfLimb: 'd4', limb: 'd10', body: 'd30' }

/** LYO-41, after so many tests. */
export function fireOrdeal(extent: FireExtent, tests: number): Ordeal {
  const force = { die: fireForces[extent], label: word('cause.fire') }
  return { rule: 'LYO-41', difficulty: { force, times: doubled(tests), plus: tests === 0 ? -3 : 0 } }
}

export function burn(play: Play, victim: Character): void {
  const { fire } = victim
  if (!fire) return
  const ordeal = fireOrdeal(fire.extent, fire.tests)
  fire.at = play.clock.now + ROUND
  const extent = word(`fireExtent.${fire.extent}`)
  play.report({ type: 'burns', who: victim.id, extent, test: ++fire.tests, rule: 'LYO-41' })
  endure(play, victim, ordeal, 'fire')
}

/** LYO-42 */
export function fallOrdeal(paces: number): Ordeal {
  const harm = { die: dieOf(rankCovering(paces)), label: word('cause.fall') }
  return { rule: 'LYO-42', difficulty: 0, harm, valuedByHarm: true }
}

export function fall(play: Play, victim: Character, paces: number): void {
  play.report({ type: 'falls', who: victim.id, paces, rule: 'LYO-42' })
  if (paces < 1) play.report({ type: 'unhurt', who: victim.id, rule: 'LYO-42' })
  else endure(play, victim, fallOrdeal(paces), 'fall')
}

/** LYO-43, as a single test. */
export function poisonOrdeal({ difficulty, damage }: Poison): Ordeal {
  return { rule: 'LYO-43', difficulty, harm: { die: damage, label: word('cause.poison') } }
}

/** The poison goes unnamed: its victim need not know what it is. */
export function sicken(play: Play, victim: Character, poison: Poison): void {
  const ordeal = poisonOrdeal(poison)
  const { rule, difficulty } = ordeal
  play.report({ type: 'sickens', who: victim.id, rule })
  if (play.settings.poisonTest === 'single') endure(play, victim, ordeal, 'poison')
  else if (undergo(play, victim, { rule, difficulty }, false).outcome === 'unhurt') {
    play.report({ type: 'unhurt', who: victim.id, rule })
  } else endure(play, victim, { ...ordeal, difficulty: 0, valuedByHarm: true }, 'poison')
}

/** One test now, and the others on the clock. */
export function expose(play: Play, victim: Character, id: Id, poison: Poison): void {
  const interval = poison.interval * MINUTE
  if (poison.tests > 1) victim.poisons[id] = { left: poison.tests - 1, interval, at: play.clock.now + interval }
  sicken(play, victim, poison)
}

export function relapse(play: Play, victim: Character): void {
  const [id = ''] = Object.entries(victim.poisons).find(([, { at }]) => at <= play.clock.now) ?? []
  const [course, poison] = [own(victim.poisons, id), poisons.get(play, id)]
  if (!course) return
  course.at = play.clock.now + course.interval
  if (--course.left === 0 || !poison) delete victim.poisons[id]
  if (poison) sicken(play, victim, poison)
}
