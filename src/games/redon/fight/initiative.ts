import { type Dice, d, sum } from '../../../engine/play.ts'
import { houseModifiers } from '../../../engine/rules/house.ts'
import { nonZero } from '../../../engine/rules/modifiers.ts'
import type { Id } from '../../../engine/state.ts'
import { modifier } from '../checks/modifiers.ts'
import { figures, rowOf } from '../content/tables.ts'
import { effective, initiativeBonus, vitalityOf } from '../sheet/scores.ts'
import type { Character } from '../sheet/sheet.ts'
import type { Play } from '../types.ts'
import type { Actor } from './actor.ts'

/** RED-23, RED-91 */
function rollInitiative(play: Play, character: Character, die: Dice): number {
  const courage = modifier(initiativeBonus(character), 'courage', 'RED-06')
  const modifiers = nonZero(courage, ...houseModifiers(character, play.clock.now, 'initiative'))
  const working = { modifiers, on: 'dice' } as const
  const rolled =
    play.roll(die, { by: character.id, for: 'initiative', rule: 'RED-23', working, minor: true }) + sum(modifiers)
  return vitalityOf(character) === 'lastBreath' && rolled > 0 ? Math.ceil(rolled / 2) : rolled
}

/** RED-23: automatic initiative or else the roll, then Courage, then Adresse, then die after die. */
function rankOf(play: Play, { fight, fighter, character }: Actor, step: number, die: Dice): number {
  if (step === 0) return (fighter.initiative ?? 0) + (fighter.firstIn === fight.round ? 1e6 : 0)
  if (step < 3) return effective(play, character, step === 1 ? 'courage' : 'dexterity')
  const spec = { by: fighter.id, for: 'tieBreak', rule: 'RED-23', minor: true, automatic: true }
  const tieBreak = fighter.ties[step - 3] ?? play.roll(die, spec)
  fighter.ties[step - 3] = tieBreak
  return tieBreak
}

/** Highest first. Those who are level at one step are told apart by the next. */
function ranked(play: Play, actors: Actor[], step: number, die: Dice): Actor[] {
  if (actors.length < 2) return actors
  const sorted = actors
    .map((actor) => ({ actor, rank: rankOf(play, actor, step, die) }))
    .sort((a, b) => b.rank - a.rank)
  const order: Actor[] = []
  let level: Actor[] = []
  for (const [index, { actor, rank }] of sorted.entries()) {
    level.push(actor)
    if (sorted[index + 1]?.rank === rank) continue
    order.push(...ranked(play, level, step + 1, die))
    level = []
  }
  return order
}

export function initiativeOrder(play: Play, actors: Actor[]): Id[] {
  const method = play.settings.initiative
  const die = d(rowOf(figures, play).initiativeDie)
  play.each(actors, ({ fighter, character }) => {
    if (method === 'courage') fighter.initiative = null
    else if (method === 'eachRound' || fighter.initiative === null) {
      fighter.initiative = rollInitiative(play, character, die)
      fighter.ties = []
    }
  })
  return ranked(play, actors, 0, die).map(({ fighter }) => fighter.id)
}
