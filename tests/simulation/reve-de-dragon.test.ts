import { expect, test } from 'vitest'
import { game } from '../../src/games/reve-de-dragon/index.ts'
import { like } from '../../src/games/reve-de-dragon/testing.ts'
import { diceOfRun, SimulatedFight } from '../../src/table/simulation/simulated-fight.ts'
import { encounterBetween, expectChance } from './testing.ts'

function fights(sides, count, plan = {}, onCommand = undefined) {
  const simulated = new SimulatedFight(game, encounterBetween(game, sides, plan))
  return Array.from({ length: count }, (_, run) => simulated.play(diceOfRun('struggles', run), onCommand))
}

test('RDD-75: an entity wins as often as the count says', () => {
  // It attacks at −3 (63, 13 of them finesse) against 42. She attacks at 0 (60, 12 of them finesse) against 84.
  const [gains, loses] = [0.13 * 0.79 + 0.5 * 0.58, 0.12 * 0.58 + 0.48 * 0.16]
  const isFirst = 26 / 36
  const attack = (step, chance, then) => (count) =>
    Math.abs(count) === 2 ? then(count) : chance * then(count + step) + (1 - chance) * then(count)
  let wins = { '-2': 0, '-1': 0, 0: 0, 1: 0, 2: 1 }
  for (let round = 0; round < 200; round++) {
    const last = wins
    const first = attack(
      1,
      gains,
      attack(-1, loses, (count) => last[count]),
    )
    const second = attack(
      -1,
      loses,
      attack(1, gains, (count) => last[count]),
    )
    const after = (count) => [count, isFirst * first(count) + (1 - isFirst) * second(count)]
    wins = Object.fromEntries([-2, -1, 0, 1, 2].map(after))
  }
  const entity = {
    template: 'whisper',
    skills: { possession: { score: 14, level: 2 } },
    characteristics: { dream: 14 },
  }
  const outcomes = fights({ a: [like()], b: [entity] }, 2000)
  expect(outcomes.filter(({ draw }) => draw)).toEqual([])
  expectChance(outcomes.filter(({ winner }) => winner === 'b').length, 2000, wins[0])
})

test.each(game.tactics.names)('RDD-75, RDD-76: wrestlers and entities never jam a fight with the tactic %s', (a) => {
  const of = (...names) => names.map((template) => ({ template }))
  const sides = { a: of('guard', 'archer', 'wolf'), b: of('brigand', 'guard', 'whisper', 'whisper') }
  const played = new Set()
  const outcomes = fights(sides, 150, { tactics: { a, b: 'wrestler' } }, ({ type }) => played.add(type))
  expect(outcomes.filter(({ draw }) => draw === 'stuck' || draw === 'tooLong')).toEqual([])
  expect([...played]).toEqual(expect.arrayContaining(['possess', 'conjure', 'grapple', 'useHold']))
})
