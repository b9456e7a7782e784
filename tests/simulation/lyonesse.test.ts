import { expect, it } from 'vitest'
import { game } from '../../src/games/lyonesse/index.ts'
import { diceOfRun, SimulatedFight } from '../../src/table/simulation/simulated-fight.ts'
import { encounterBetween, expectChance } from './testing.ts'

const runs = Number(process.env.SIMULATION_RUNS ?? 600)

const [commoner, guard, knight] = ['commoner', 'guard', 'knight'].map((template) => ({ template }))
const maelis = { template: 'sailor', equipment: { missiles: [] } }

// The expected figures come from a separate program, at 50,000 fights a line, rounded to a point or a round.
it.each([
  ['commoner against commoner', [commoner], [commoner], [0.5, 5, 0.05]],
  ['Maelis against a guard', [maelis], [guard], [0.97, 5, 0.05]],
  ['Maelis against two guards', [maelis], [guard, guard], [0.43, 7, 0.07]],
  ['Maelis against a knight', [maelis], [knight], [0.16, 9, 0.05]],
  ['knight against knight', [knight], [knight], [0.5, 14, 0.04]],
  ['a guard against two commoners', [guard], [commoner, commoner], [0.05, 2, 0.06]],
])('LYO-20 whole fights: %s', (name, a, b, [wins, meanRounds, deaths]) => {
  const simulated = new SimulatedFight(game, encounterBetween(game, { a, b }))
  const outcomes = Array.from({ length: runs }, (_, run) => simulated.play(diceOfRun(name, run)))
  const mean = (figure) => outcomes.reduce((total, outcome) => total + figure(outcome), 0) / runs
  const rounds = mean((outcome) => outcome.rounds)
  const error = Math.sqrt(mean((outcome) => (outcome.rounds - rounds) ** 2) / runs)
  const deadly = outcomes.filter(({ fates }) => fates.some(({ worst }) => worst === 'dead'))

  expectChance(outcomes.filter(({ winner }) => winner === 'a').length, runs, wins, 0.005)
  expect(Math.abs(rounds - meanRounds)).toBeLessThanOrEqual(0.5 + 3 * error)
  expectChance(deadly.length, runs, deaths, 0.005)
})
