// The fight that the simulation and the odds of an attack are measured on: four against four copies of one template.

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

export function sceneOf(id, changes = {}) {
  const sheet = { template: cases[id].template, ...changes }
  const sides = { a: ['a1', 'a2', 'a3', 'a4'], b: ['b1', 'b2', 'b3', 'b4'] }
  return { game: id, characters: Object.fromEntries([...sides.a, ...sides.b].map((who) => [who, sheet])), sides }
}

export function fourAgainstFour(game, changes) {
  const cast = castOfScene(game, sceneOf(game.id, changes), seed)
  return encounterOf(game, cast.entities, cast)
}
