import { houseModifiers } from '../../../engine/house.ts'
import { d, sum } from '../../../engine/play.ts'
import { figures, rowOf } from '../content/tables.ts'
import { effective, initiativeBonus, modifier, nonZero, vitalityOf } from '../scores.ts'
import type { Play } from '../shape.ts'
import type { Actor } from './actor.ts'

/** RED-23, RED-91 */
function rollInitiative(play: Play, { character }: Actor): number {
  const courage = modifier(initiativeBonus(character), 'courage', 'RED-06')
  const modifiers = nonZero([courage, ...houseModifiers(character, play.clock.now, 'initiative')])
  const working = { modifiers, on: 'dice' } as const
  const die = d(rowOf(figures, play).initiativeDie)
  const rolled =
    play.roll(die, { by: character.id, for: 'initiative', rule: 'RED-23', working, minor: true }) + sum(modifiers)
  return vitalityOf(character) === 'lastBreath' && rolled > 0 ? Math.ceil(rolled / 2) : rolled
}

/** Sorts those who are level so far by their `depth`-th tie-breaking die, rolling it if need be. */
function breakTies(play: Play, tied: Actor[], depth: number): Actor[] {
  if (tied.length < 2) return tied
  play.each(tied, ({ fighter }) => {
    const spec = { by: fighter.id, for: 'tieBreak', rule: 'RED-23', minor: true, automatic: true }
    fighter.ties[depth] ??= play.roll(d(rowOf(figures, play).initiativeDie), spec)
  })
  return ranked(tied, ({ fighter }) => fighter.ties[depth] ?? 0).flatMap((group) => breakTies(play, group, depth + 1))
}

/** Groups of equal value, from the highest. */
function ranked(actors: Actor[], valueFor: (actor: Actor) => number): Actor[][] {
  if (actors.length < 2) return [actors]
  const values = actors.map(valueFor)
  return [...new Set(values)]
    .sort((a, b) => b - a)
    .map((value) => actors.filter((_actor, index) => values[index] === value))
}

/** RED-23: automatic initiative, then the roll, then Courage, then Adresse, then more dice. */
export function initiativeOrder(play: Play, actors: Actor[]): Actor[] {
  const method = play.settings.initiative
  play.each(actors, (actor) => {
    const { fighter } = actor
    if (method === 'courage') fighter.initiative = null
    else if (method === 'eachRound' || fighter.initiative === null)
      Object.assign(fighter, { initiative: rollInitiative(play, actor), ties: [] })
  })
  const criteria: ((actor: Actor) => number)[] = [
    ({ fight, fighter }) => (fighter.firstIn === fight.round ? 1 : 0),
    ({ fighter }) => fighter.initiative ?? 0,
    ({ character }) => effective(play, character, 'courage'),
    ({ character }) => effective(play, character, 'dexterity'),
  ]
  const groups = criteria.reduce((sofar, valueFor) => sofar.flatMap((group) => ranked(group, valueFor)), [actors])
  return groups.flatMap((group) => breakTies(play, group, 0))
}
