import { expect, it } from 'vitest'
import { belongingsOf } from '../creation/creation.ts'
import { game } from '../index.ts'
import { perCharacteristic } from '../sheet/characteristics.ts'
import { between, tableOf } from '../testing.ts'
import { forecastOf } from './forecast.ts'
import { newFighter } from './state.ts'

const duels = 2000
const mixed = (draw) => ({
  weapons: [['dagger', 'oneHanded', 'twoHanded', 'bow', 'crossbow'][draw(0, 4)]],
  armour: ['leather', 'mail', 'plate'].slice(draw(0, 3)).slice(0, 1),
})

// The expected figures come from a separate simulation of 50,000 duels a line.
it.each([
  ['mixed gear', mixed, {}, [3, 7, 0.02]],
  ['mixed gear and a minimum of damage', mixed, { minimumDamage: true }, [3, 8, 0]],
  ['one-handed weapons', () => ({ weapons: ['oneHanded'], armour: [] }), {}, [3, 6, 0.013]],
  ['bare hands', () => ({ weapons: [], armour: [] }), {}, [4, 13, 0.138]],
])('SAN-28 duels between scores of 5 to 15, with %s', (name, gear, settings, [median, ninth, stalemates]) => {
  const draw = between(name)
  const context = tableOf({ a: {} }, { settings: { loadPenalty: 0, ...settings } }).context()
  const fighters = { a: newFighter('a', 'a'), b: newFighter('b', 'b') }
  const fight = { id: 'duel', turn: 1, turnBegan: context.clock.now, stalemate: false, powerless: [], fighters }
  const duellist = (id) => {
    const characteristics = perCharacteristic(() => draw(5, 15))
    return game.sheet.schema.parse({ id, name: id, characteristics, belongings: belongingsOf(gear(draw)) })
  }
  const turns = Array.from({ length: duels }, () => forecastOf(context, fight, ['a', 'b'].map(duellist)))
    .filter(({ outcome }) => outcome !== 'stalemate')
    .map(({ turns }) => turns)
    .sort((a, b) => a - b)
  expect(turns[Math.floor(turns.length / 2)]).toBe(median)
  expect(Math.abs(turns[Math.floor(turns.length * 0.9)] - ninth)).toBeLessThanOrEqual(1)
  expect(turns.at(-1)).toBeLessThanOrEqual(40)
  const threeSigma = 3 * Math.sqrt((stalemates * (1 - stalemates)) / duels)
  expect(Math.abs(1 - turns.length / duels - stalemates)).toBeLessThanOrEqual(threeSigma)
})
