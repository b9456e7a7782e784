import { type Dice, d, type Modifier, sum } from '../../../engine/play.ts'
import { houseModifiers } from '../../../engine/rules/house.ts'
import { add } from '../../../engine/rules/modifiers.ts'
import type { Id } from '../../../engine/state.ts'
import { modifier } from '../checks/modifiers.ts'
import { figures, rowOf } from '../content/tables.ts'
import { effective, initiativeBonus, vitalityOf } from '../sheet/scores.ts'
import type { Play } from '../types.ts'
import type { Actor } from './actor.ts'

/** RED-23, RED-91 */
function rollInitiative(play: Play, { character }: Actor, die: Dice): number {
  const modifiers: Modifier[] = []
  add(modifiers, modifier(initiativeBonus(character), 'courage', 'RED-06'))
  if (character.house) modifiers.push(...houseModifiers(character, play.clock.now, 'initiative'))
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
  fighter.ties[step - 3] ??= play.roll(die, spec)
  return fighter.ties[step - 3] as number
}

interface Place {
  actor: Actor
  rank: number
}

/** Sorts a run of places by one step, then each run that is still level by the next. Equals keep their order. */
function sortRun(play: Play, places: Place[], from: number, to: number, step: number, die: Dice): void {
  for (let next = from; next < to; next++) {
    const place = places[next] as Place
    place.rank = rankOf(play, place.actor, step, die)
    let at = next
    for (; at > from && (places[at - 1] as Place).rank < place.rank; at--) places[at] = places[at - 1] as Place
    places[at] = place
  }
  let first = from
  for (let end = from + 1; end <= to; end++) {
    if (end < to && places[end]?.rank === places[first]?.rank) continue
    if (end - first > 1) sortRun(play, places, first, end, step + 1, die)
    first = end
  }
}

export function initiativeOrder(play: Play, actors: Actor[]): Id[] {
  const method = play.settings.initiative
  const die = d(rowOf(figures, play).initiativeDie)
  const places = play.each(actors, (actor): Place => {
    const { fighter } = actor
    if (method === 'courage') fighter.initiative = null
    else if (method === 'eachRound' || fighter.initiative === null) {
      fighter.initiative = rollInitiative(play, actor, die)
      if (fighter.ties.length > 0) fighter.ties = []
    }
    return { actor, rank: 0 }
  })
  sortRun(play, places, 0, places.length, 0, die)
  return places.map(({ actor }) => actor.fighter.id)
}
