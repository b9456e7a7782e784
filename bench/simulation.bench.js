// How fast an even four against four is simulated, with the game's default settings and tactic, from its opening to
// its end. Each game has a process of its own, as in use. Attacks are counted afterwards, by playing the same fights.
// - Speed: attacks divided by the time on the clock, with one worker and then with two, messages included. Each figure
//   is the median of five runs of about a second, after six seconds in which the compiler settles.
// - From cold: how long the usual 2,000 fights take two new workers, their start included.
// - Memory: the heap still in use after a collection, once so many fights and ten times as many are counted.
import { execFileSync } from 'node:child_process'
import { startWorkers } from '../dist/cli/simulate-workers.js'
import { gameIds, loadGame } from '../dist/games/index.js'
import { share, usualRuns } from '../dist/table/simulation/simulate.js'
import { emptyTally, runBatch } from '../dist/table/simulation/tally.js'
import { attacksIn, fourAgainstFour, seed } from './fights.js'
import { figure, printTable, verdict } from './report.js'

async function seconds(work) {
  const start = performance.now()
  await work()
  return (performance.now() - start) / 1000
}

async function medianSeconds(work) {
  const times = []
  while (times.length < 5) times.push(await seconds(work))
  return times.sort((a, b) => a - b)[2]
}

function heapAfter(game, encounter, count) {
  const tally = runBatch(game, { encounter, seed, first: 1, count })
  globalThis.gc()
  return tally.runs && (process.memoryUsage().heapUsed / 2 ** 20).toFixed(1)
}

async function measure(game) {
  const encounter = fourAgainstFour(game)
  const { runners, close } = startWorkers(game, 2)
  const fights = (count, workers) => share({ encounter, seed }, emptyTally(), count, runners.slice(0, workers))
  const cold = await seconds(() => fights(usualRuns, 2))
  let last = cold
  for (let warmed = cold; warmed < 6; warmed += last) last = await seconds(() => fights(usualRuns, 2))
  const runs = Math.ceil(usualRuns / last / 2)
  const one = await medianSeconds(() => fights(runs, 1))
  const two = await medianSeconds(() => fights(runs, 2))
  await close()
  const heaps = [1000, 10_000].map((count) => heapAfter(game, encounter, count))
  const attacks = attacksIn(game, encounter, runs)
  return [
    game.id,
    figure(attacks / runs),
    `${figure(attacks / one)} (${verdict(attacks / one >= 200_000)})`,
    `${(one / two).toFixed(2)}× (${verdict(one / two >= 1.7)})`,
    `${cold.toFixed(1)} s`,
    `${heaps.join(', ')} MB`,
  ]
}

const [id] = process.argv.slice(2)
if (id) console.log(JSON.stringify(await measure(await loadGame(id))))
else {
  const apart = (id) => JSON.parse(execFileSync(process.execPath, [...process.execArgv, process.argv[1], id]))
  const head = [
    'Game',
    'Attacks a fight',
    'A second, one core (200,000?)',
    'Two cores (1.7×?)',
    '2,000 fights from cold',
  ]
  printTable([...head, 'Heap at 1,000 and 10,000 fights'], gameIds.map(apart))
}
