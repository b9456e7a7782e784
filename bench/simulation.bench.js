// How fast fights are simulated, and how long the exact odds of one attack take.
//
// The fight is four against four copies of one template, with the game's default settings and tactic, from its
// opening to its end. Attacks are counted in the logs of the first fights of the same seed.
// - One core: attacks divided by this process's CPU time, after a warm-up.
// - Two cores: the same fights shared between two warm workers. "By CPU time" halves what the whole process spent,
//   messages included, and so holds on a busy machine; "by the clock" needs two idle cores to mean anything.
// - Memory: the heap that is still in use after a collection, once so many fights and ten times as many are counted.
// - Odds: the median CPU time of `oddsOf` on the first attack of that fight, followed down to the wound but not
//   through a fumble's consequences, in a warm process.
import { startWorkers } from '../dist/cli/simulate-workers.js'
import { seededDice } from '../dist/dice/sources.js'
import { oddsOf } from '../dist/engine/odds.js'
import { scripted } from '../dist/engine/script.js'
import { gameIds, loadGame } from '../dist/games/index.js'
import { Bout, diceOfRun } from '../dist/table/simulation/bout.js'
import { apply, commandNamed, countedIds, encounterOf } from '../dist/table/simulation/encounter.js'
import { logOfRun } from '../dist/table/simulation/log.js'
import { castOfScene } from '../dist/table/simulation/scene.js'
import { share } from '../dist/table/simulation/simulate.js'
import { emptyTally, runBatch } from '../dist/table/simulation/tally.js'

const among =
  (...types) =>
  ({ type }) =>
    types.includes(type)

/** For each game: who fights, the event that counts as an attack, and those at which its odds are settled. */
const cases = {
  'reve-de-dragon': {
    sheet: { template: 'guard' },
    isAttack: among('attacks'),
    settles: among('missed', 'dodged', 'parried', 'unharmed', 'bruised', 'lightlyWounded', 'badlyWounded'),
    costly: {
      label: 'with luck and worn armour',
      sheet: { luckPoints: 12, role: 'player', armour: { protection: 5, degraded: 4 } },
      tactic: () => ({ option: 'luck' }),
    },
  },
  lyonesse: { sheet: { template: 'guard' }, isAttack: among('exchange', 'unfaced', 'shoots') },
  'terres-indecises': { sheet: { template: 'pirate' }, isAttack: among('attacks') },
  'sans-des': { sheet: { template: 'bandit' }, isAttack: among('attacks') },
}

const seed = 'bench'
/** For each timed stretch. */
const seconds = 0.8

function cpuSeconds() {
  const { user, system } = process.cpuUsage()
  return (user + system) / 1e6
}

async function timed(work) {
  const [cpu, clock] = [cpuSeconds(), performance.now()]
  await work()
  return { cpu: cpuSeconds() - cpu, clock: (performance.now() - clock) / 1000 }
}

function fourAgainstFour(game, sheet) {
  const sides = { a: ['a1', 'a2', 'a3', 'a4'], b: ['b1', 'b2', 'b3', 'b4'] }
  const characters = Object.fromEntries([...sides.a, ...sides.b].map((id) => [id, sheet]))
  const cast = castOfScene(game, { game: game.id, characters, sides }, seed)
  return encounterOf(game, cast.entities, cast)
}

function attacksPerFight(game, encounter, isAttack) {
  const logs = Array.from({ length: 20 }, (_, index) => logOfRun(game, encounter, seed, index + 1))
  return logs.flatMap(({ stories }) => stories.flatMap(({ events }) => events)).filter(isAttack).length / logs.length
}

function heapHolding(tally) {
  globalThis.gc()
  return `${(process.memoryUsage().heapUsed / 2 ** 20).toFixed(1)} MB after ${whole(tally.runs)} fights`
}

function whole(value) {
  return Math.round(value).toLocaleString('en')
}

async function speed(game, encounter, isAttack, runners) {
  const fights = (count) => runBatch(game, { encounter, seed, first: 1, count })
  let warmed = 0
  for (const until = cpuSeconds() + seconds; cpuSeconds() < until; warmed += 20) fights(20)
  // An even number of batches, so that neither worker waits for the other.
  const runs = Math.ceil(warmed / 200) * 200
  const small = heapHolding(fights(runs / 10))
  let tally
  const one = await timed(() => {
    tally = fights(runs)
  })
  const large = heapHolding(tally)
  const shared = () => share({ encounter, seed }, emptyTally(), runs, runners)
  await shared()
  await shared()
  const two = await timed(shared)
  const attacks = attacksPerFight(game, encounter, isAttack) * runs
  const onTwo = (time, alone) => `${whole(attacks / time)} (${(alone / time).toFixed(2)}×)`
  return [
    ['attacks in a fight', whole(attacks / runs)],
    ['attacks a second, one core', whole(attacks / one.cpu)],
    ['attacks a second, two cores, by CPU time', onTwo(two.cpu / 2, one.cpu)],
    ['attacks a second, two cores, by the clock', onTwo(two.clock, one.clock)],
    ['memory', `${small}, ${large}`],
  ]
}

/** The state just before the first attack of a fight, and the command that makes it. */
function firstAttack(game, encounter, isAttack) {
  const calls = []
  new Bout(game, encounter).play(diceOfRun(seed, 1), (call) => calls.push(call))
  const entities = new Map(encounter.entities)
  const sources = scripted({}, seededDice(`${seed}/1`), countedIds())
  for (const call of calls) {
    const before = new Map(entities)
    if (apply(game, entities, call, sources).some(isAttack)) return { before, call }
  }
  throw new Error(`No attack in ${game.id}`)
}

async function odds(game, { sheet, isAttack, settles, tactic }) {
  const { before, call } = firstAttack(game, fourAgainstFour(game, sheet), isAttack)
  const command = commandNamed(game, call.type)
  const args = command.args.parse(call.args)
  let paths = 0
  const query = {
    rule(play) {
      paths++
      command.run(play, args)
      return 'over'
    },
    settle: (event) => (settles?.(event) ? event.type : undefined),
    tactic,
  }
  const times = []
  for (const until = cpuSeconds() + seconds / 3; times.length < 5 || cpuSeconds() < until; ) {
    paths = 0
    times.push((await timed(() => oddsOf(before, query))).cpu)
  }
  return `${(times.sort((a, b) => a - b)[times.length >> 1] * 1000).toFixed(2)} ms for ${whole(paths)} paths`
}

for (const id of gameIds.filter((id) => process.argv.length < 3 || process.argv.includes(id))) {
  const [game, given] = [await loadGame(id), cases[id]]
  if (!given) throw new Error(`${id} has no case in this benchmark`)
  const { runners, close } = startWorkers(2)
  const rows = await speed(game, fourAgainstFour(game, given.sheet), given.isAttack, runners).finally(close)
  rows.push(['exact odds of one attack', await odds(game, given)])
  if (given.costly) {
    const { label, sheet, tactic } = given.costly
    rows.push([`the same, ${label}`, await odds(game, { ...given, tactic, sheet: { ...given.sheet, ...sheet } })])
  }
  console.log([`| ${id} | |`, '|---|---|', ...rows.map((row) => `| ${row.join(' | ')} |`), ''].join('\n'))
}
