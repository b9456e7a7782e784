import { expect } from 'vitest'
import { encounterOf } from '../../src/table/simulation/encounter.ts'
import { castOfScene } from '../../src/table/simulation/scene.ts'

/** An encounter between sheets, given by side. They are named after it: `a1`, `a2`, `b1`… */
export function encounterBetween(game, sheetsBySide, plan = {}) {
  const sides = Object.entries(sheetsBySide).map(([side, sheets]) => [
    side,
    sheets.map((sheet, index) => [`${side}${index + 1}`, sheet]),
  ])
  const scene = {
    game: game.id,
    characters: Object.fromEntries(sides.flatMap(([, members]) => members)),
    sides: Object.fromEntries(sides.map(([side, members]) => [side, members.map(([id]) => id)])),
  }
  const cast = castOfScene(game, scene, 'test')
  return encounterOf(game, cast.entities, { ...cast, ...plan })
}

/** Within three standard errors of a chance, plus whatever its source lost to rounding. */
export function expectChance(count, trials, chance, rounding = 0) {
  const margin = 3 * Math.sqrt((chance * (1 - chance)) / trials) + rounding
  expect(Math.abs(count / trials - chance), `${count} in ${trials}, against ${chance}`).toBeLessThanOrEqual(margin)
}
