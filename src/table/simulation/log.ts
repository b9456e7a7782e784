import type { Entities } from '../../engine/entities.ts'
import { asEntities } from '../../engine/entities.ts'
import type { Game } from '../../engine/game.ts'
import type { CommandCall } from '../../engine/play.ts'
import { choose, countedIds } from '../../engine/runs/dry-run.ts'
import type { Sources } from '../../engine/runs/live.ts'
import type { Story } from '../protocol.ts'
import { apply, type Encounter } from './encounter.ts'
import { chooserOf, diceOfRun, type Outcome, SimulatedFight } from './simulated-fight.ts'

export interface FightLog extends Outcome {
  /** One for each command that has something to tell. The opening is in round 0. */
  stories: (Story & { round: number })[]
  /** As the fight left them. */
  entities: Entities
}

/** One fight of a simulation, told in full: its commands are run again as at a table, with the same dice. */
export function logOfRun(game: Game, encounter: Encounter, seed: number | string, run: number): FightLog {
  const calls: [CommandCall, number][] = []
  const outcome = new SimulatedFight(game, encounter).play(diceOfRun(String(seed), run), (...made) => calls.push(made))

  const [die, chooser] = [diceOfRun(String(seed), run), chooserOf(game, encounter)]
  const sources: Sources = {
    newId: countedIds(),
    faces: ({ count, sides }) => Array.from({ length: count }, () => die(sides)),
    answer(who, question) {
      const { choice, stake } = choose(chooser, who, question)
      return { option: choice.id, stake }
    },
  }
  const entities = new Map(encounter.entities)
  const names = Object.fromEntries(encounter.fighters.map(({ id, name }) => [id, name]))
  const stories = calls
    .map(([call, round]) => ({ events: apply(game, entities, call, sources), names, round }))
    .filter(({ events }) => events.length > 0)
  return { ...outcome, stories, entities: asEntities(entities) }
}
