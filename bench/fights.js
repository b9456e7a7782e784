// The fight that the simulation and the odds of an attack are measured on: four against four copies of one template.
import { Bout, diceOfRun } from '../dist/table/simulation/bout.js'
import { encounterOf } from '../dist/table/simulation/encounter.js'
import { castOfScene } from '../dist/table/simulation/scene.js'

export const seed = 'bench'

/** For each game: who fights, and the events that count as an attack. */
const cases = {
  'reve-de-dragon': { template: 'guard', attacks: ['attacks'] },
  redon: { template: 'guard', attacks: ['attacks', 'chains', 'shoots'] },
  lyonesse: { template: 'guard', attacks: ['exchange', 'unfaced', 'shoots'] },
  'terres-indecises': { template: 'pirate', attacks: ['attacks'] },
  'sans-des': { template: 'bandit', attacks: ['attacks'] },
}

export function isAttack(game, { type }) {
  return cases[game.id].attacks.includes(type)
}

export function fourAgainstFour(game, changes = {}) {
  const sheet = { template: cases[game.id].template, ...changes }
  const sides = { a: ['a1', 'a2', 'a3', 'a4'], b: ['b1', 'b2', 'b3', 'b4'] }
  const characters = Object.fromEntries([...sides.a, ...sides.b].map((id) => [id, sheet]))
  const cast = castOfScene(game, { game: game.id, characters, sides }, seed)
  return encounterOf(game, cast.entities, cast)
}

/** In the first so many fights of the seed. */
export function attacksIn(game, encounter, runs) {
  let attacks = 0
  const bout = new (class extends Bout {
    report(event) {
      if (isAttack(game, event)) attacks++
      super.report(event)
    }
  })(game, encounter)
  for (let run = 1; run <= runs; run++) bout.play(diceOfRun(seed, run))
  return attacks
}
