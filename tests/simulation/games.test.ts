import { readFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { parse } from 'yaml'
import { entitiesOfKind } from '../../src/engine/entities.ts'
import { gameIds, loadGame } from '../../src/games/index.ts'
import { encounterOf } from '../../src/table/simulation/encounter.ts'
import { logOfRun } from '../../src/table/simulation/log.ts'
import { castOfScene } from '../../src/table/simulation/scene.ts'
import { simulate } from '../../src/table/simulation/simulate.ts'
import { diceOfRun, SimulatedFight } from '../../src/table/simulation/simulated-fight.ts'
import { encounterBetween } from './testing.ts'

const games = await Promise.all(gameIds.map(async (id) => [id, await loadGame(id)]))
const byId = (characters) => Object.fromEntries(characters.map((character) => [character.id, character]))

describe.each(games)('%s', (id, game) => {
  const templates = Object.keys(game.sheet.templates).map((template) => ({ template }))
  const half = (parity) => templates.filter((_, index) => index % 2 === parity).slice(0, 4)
  const melee = (tactic) => encounterBetween(game, { a: half(0), b: half(1) }, { tactics: { a: tactic, b: tactic } })

  it.each(game.tactics.names)(
    'is not swayed by a setting that the simulator leaves out, with the tactic %s',
    (tactic) => {
      const others = Object.entries(game.settings).filter(([, { inFights }]) => !inFights)
      const changed = ({ default: usual, choices, max }) => choices?.findLast((each) => each !== usual) ?? max ?? !usual
      const settings = Object.fromEntries(others.map(([name, setting]) => [name, changed(setting)]))
      const outcomes = (plan) => {
        const encounter = encounterBetween(
          game,
          { a: half(0), b: half(1) },
          { tactics: { a: tactic, b: tactic }, ...plan },
        )
        const simulated = new SimulatedFight(game, encounter)
        return Array.from({ length: 10 }, (_, run) => simulated.play(diceOfRun('settings', run)))
      }
      expect(others.length).toBeGreaterThan(0)
      expect(outcomes({ settings })).toEqual(outcomes({}))
    },
  )

  it.each(game.tactics.names)('leaves everyone as a table would, with the tactic %s', (tactic) => {
    const encounter = melee(tactic)
    const before = structuredClone(encounter)
    const simulated = new SimulatedFight(game, encounter)
    for (let run = 1; run <= 4; run++) {
      const outcome = simulated.play(diceOfRun('same', run))
      const log = logOfRun(game, encounter, 'same', run)
      expect(log).toMatchObject(outcome)
      expect(byId(simulated.characters())).toEqual(byId(entitiesOfKind(log.entities, 'character')))
      expect(simulated.clock).toEqual(log.entities.get('clock'))
    }
    expect(encounter).toEqual(before)
  })

  it.each(game.tactics.names)(
    'never sticks, and can tell who won a fight that closed, with the tactic %s',
    (tactic) => {
      const simulated = new SimulatedFight(game, melee(tactic))
      for (let run = 1; run <= 40; run++) {
        const { draw, refusal } = simulated.play(diceOfRun('whole', run))
        expect(refusal, `run ${run}`).toBeUndefined()
        expect(
          simulated.fights().length > 0 ? ['stalemate', 'tooLong'] : [undefined, 'nobodyLeft'],
          `run ${run}`,
        ).toContain(draw)
      }
    },
  )

  it('simulates its example', async () => {
    const cast = castOfScene(game, parse(readFileSync(`examples/${id}/fight.yaml`, 'utf8')), 1)
    const { wins, draws } = await simulate(game, encounterOf(game, cast.entities, cast), { runs: 40 })
    expect(Object.values(wins).reduce((total, count) => total + count, draws)).toBe(40)
    expect(draws).toBeLessThan(10)
  })
})

it('gives no win to a side that has fled', async () => {
  const game = await loadGame('reve-de-dragon')
  const sheets = { a: [{ template: 'brigand', endurance: 3 }], b: [{ template: 'brigand' }] }
  const { wins, fighters } = await simulate(game, encounterBetween(game, sheets, { tactics: { a: 'cautious' } }), {
    runs: 60,
  })
  expect(wins).toEqual({ a: 0, b: 60 })
  expect(fighters[0].fled.count).toBeGreaterThan(0)
  expect(fighters[0].fled.count + fighters[0].down.count).toBe(60)
})
