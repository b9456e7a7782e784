// Exact odds, from the text to the full result (reduced weights, floats, mean and deviation), in processor time.
// Ours is the best of five batches. A baseline takes seconds, so it is run once; its weights must equal ours.
// Refusals are run once each: they show that the estimate of the cost stops the work within a second.
import assert from 'node:assert/strict'
import { odds } from '../dist/dice/index.js'
import { bestTimes, cpuTime } from './cpu.js'
import { figure, printTable, verdict } from './report.js'

/** Plain convolution, one die at a time. */
function dieByDie(count, sides) {
  let weights = [1n]
  for (let die = 0; die < count; die++) {
    const next = new Array(weights.length + sides - 1).fill(0n)
    for (let sum = 0; sum < weights.length; sum++) {
      for (let face = 0; face < sides; face++) next[sum + face] += weights[sum]
    }
    weights = next
  }
  return weights
}

/** The usual way to keep the highest: from the top face down, every number of dice that may show it. */
function faceByFace(count, sides, kept) {
  let states = [[1n]]
  for (let face = sides; face >= 1; face--) {
    const next = Array.from({ length: count + 1 }, () => [])
    for (const [placed, sums] of states.entries()) {
      for (let more = 0, ways = 1n; placed + more <= count; more++) {
        const into = next[placed + more]
        const gain = face * Math.max(0, Math.min(more, kept - placed))
        sums.forEach((weight, sum) => {
          into[sum + gain] = (into[sum + gain] ?? 0n) + weight * ways
        })
        ways = (ways * BigInt(count - placed - more)) / BigInt(more + 1)
      }
    }
    states = next
  }
  return states[count].filter(Boolean)
}

function race(expression, baseline, target, isMet) {
  const [ours] = bestTimes([() => odds(expression)], { rounds: 5 })
  const theirs = cpuTime(() => {
    const weights = odds(expression).outcomes.map(({ weight }) => weight)
    assert.deepEqual(weights, baseline())
  })
  const times = [`${figure(ours)} ms`, `${figure(theirs - ours)} ms`, `${figure(theirs / ours - 1)}×`]
  return [`\`${expression}\``, ...times, target, verdict(isMet(ours, theirs - ours))]
}

const sum = (count, sides) =>
  race(
    `${count}d${sides}`,
    () => dieByDie(count, sides),
    '50×',
    (ours, theirs) => theirs >= 50 * ours,
  )
const pool = (count, sides, kept) =>
  race(
    `${count}d${sides}kh${kept}`,
    () => faceByFace(count, sides, kept),
    '10 ms',
    (ours) => ours <= 10,
  )

printTable(['Sum', 'Paravent', 'Die by die', 'Ratio', 'Target', 'Met'], [sum(1000, 6), sum(100, 100)])
printTable(['Pool', 'Paravent', 'Face by face', 'Ratio', 'Target', 'Met'], [pool(50, 10, 25), pool(100, 20, 10)])

const costly = [
  '1000d1000000',
  '1000d100kh500',
  '1000d6!kh500',
  '40d20kh30ro1kl10',
  '(1d1000)d(1d1000)',
  '1d100000*1d100000',
  '1d1000/1d1000/1d1000',
  '{d99,d99,d99,d99,d99}dl1',
  'repeat(100,1d1000*1d1000)',
]
const refusals = costly.map((expression) => {
  const time = cpuTime(() => assert.throws(() => odds(expression), { key: 'dice.tooCostly' }))
  return [`\`${expression}\``, `${figure(time)} ms`, '1,000 ms', verdict(time < 1000)]
})
printTable(['Too costly', 'Refused in', 'Target', 'Met'], refusals)
