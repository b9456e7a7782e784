import { expect, it } from 'vitest'
import { seededDice } from '../../src/dice/rolling/sources.ts'
import { belongingsOf } from '../../src/games/sans-des/creation/creation.ts'
import { game } from '../../src/games/sans-des/index.ts'
import { characteristics, perCharacteristic } from '../../src/games/sans-des/sheet/characteristics.ts'
import { bareEntities } from '../../src/table/campaign/new-entities.ts'
import { SimulatedFight } from '../../src/table/simulation/simulated-fight.ts'
import { expectChance } from './testing.ts'

const duels = Number(process.env.SIMULATION_RUNS ?? 500)

const pick = (die, items) => items[die(items.length) - 1]
const anyScores = (die) => perCharacteristic(() => 4 + die(11))
const sheet = (scores, weapons, armour = []) => ({
  characteristics: scores,
  belongings: belongingsOf({ weapons, armour }),
})

/** SAN-21 */
function builtScores(die) {
  const scores = perCharacteristic(() => 5)
  for (let left = 20; left > 0; left--) {
    const open = characteristics.filter((id) => scores[id] < 15)
    scores[pick(die, open)]++
  }
  return scores
}

const mixed = (scores) => (die) =>
  sheet(
    scores(die),
    [pick(die, ['dagger', 'oneHanded', 'twoHanded', 'bow', 'crossbow'])],
    pick(die, [[], ['leather'], ['mail'], ['plate']]),
  )

const bare = bareEntities(game, { settings: { loadPenalty: 0 } })

function duel(a, b, settings) {
  const entities = new Map([...bare, ['settings', { ...bare.get('settings'), ...settings }]])
  for (const [id, given] of Object.entries({ a, b })) {
    entities.set(`character:${id}`, game.sheet.schema.parse({ id, name: id, ...given }))
  }
  const fighters = ['a', 'b'].map((id) => ({ id, name: id, side: id, tactic: 'best' }))
  return new SimulatedFight(game, { entities, sides: ['a', 'b'], fighters }).play(expect.unreachable)
}

const mage = (die) => ({ ...sheet(anyScores(die), ['dagger']), spells: { fireball: true } })
const swordsman = (die) => sheet(anyScores(die), ['oneHanded'], ['leather'])

// The expected figures come from a separate program, at 50,000 duels a line.
it.each([
  ['mixed gear', [mixed(anyScores)], {}, [3, 7, 0.02]],
  ['a minimum of damage', [mixed(anyScores)], { minimumDamage: true }, [3, 8, 0]],
  ['scores by SAN-21', [mixed(builtScores)], {}, [5, 9, 0.003]],
  ['one-handed weapons', [(die) => sheet(anyScores(die), ['oneHanded'])], {}, [3, 6, 0.013]],
  ['bare hands', [(die) => sheet(anyScores(die), [])], {}, [4, 13, 0.138]],
  ['a mage against a sword', [mage, swordsman], {}, [2, 5, 0.013, 0.58]],
])('SAN-28 random duels, with %s', (name, [one, other = one], settings, [median, ninth, stalemates, wins]) => {
  const die = seededDice(name)
  const outcomes = Array.from({ length: duels }, () => duel(one(die), other(die), settings))
  const ended = outcomes.filter(({ draw }) => draw !== 'stalemate')
  const turns = ended.map(({ rounds }) => rounds).sort((a, b) => a - b)
  expect(turns[turns.length >> 1]).toBe(median)
  expect(Math.abs(turns[Math.floor(turns.length * 0.9)] - ninth)).toBeLessThanOrEqual(1)
  expect(turns.at(-1)).toBeLessThanOrEqual(40)
  expectChance(duels - ended.length, duels, stalemates, stalemates && 0.0005)
  if (wins) expectChance(outcomes.filter(({ winner }) => winner === 'a').length, duels, wins, 0.005)
})

it.each([
  [5, 4],
  [10, 3],
  [15, 3],
])('SAN-23 twins whose scores are all %i drop together in turn %i', (score, rounds) => {
  const twin = sheet(
    perCharacteristic(() => score),
    ['oneHanded'],
  )
  expect(duel(twin, twin)).toMatchObject({ draw: 'nobodyLeft', rounds })
})
