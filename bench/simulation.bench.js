// How fast fights are simulated, and how long the exact odds of one attack take.
//
// The fight is four against four copies of one template, with the game's default settings and tactic, from its
// opening to its end. Attacks are counted afterwards, by playing the same fights again.
// - One core: attacks divided by this process's CPU time, after a warm-up. A saturated machine starves the
//   compiler's threads, and then every figure is several times too low.
// - Two cores: the same fights shared between two warm workers. "By CPU time" halves what the whole process spent,
//   messages included, and so holds on a busy machine; "by the clock" needs two idle cores to mean anything.
// - Memory: the heap that is still in use after a collection, once so many fights and ten times as many are counted.
// - Odds: the median CPU time of `oddsOf` on the first attack of that fight, followed to the end of its
//   command or to the events that `cases` lists, which leave out a fumble's consequences. The process is warm.
import { startWorkers } from '../dist/cli/simulate-workers.js'
import { seededDice } from '../dist/dice/sources.js'
import { chancesOf, oddsOf } from '../dist/engine/odds.js'
import { scripted } from '../dist/engine/script.js'
import { gameIds, loadGame } from '../dist/games/index.js'
import { Bout, diceOfRun } from '../dist/table/simulation/bout.js'
import { apply, commandNamed, countedIds, encounterOf } from '../dist/table/simulation/encounter.js'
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
      label: 'with the attacker’s luck and worn armour',
      sheet: { luckPoints: 12, role: 'player', armour: { protection: 3, degraded: 2 } },
      option: 'luck',
    },
  },
  redon: {
    sheet: { template: 'guard' },
    isAttack: among('attacks', 'chains', 'shoots'),
    settles: among('missed', 'fumbled', 'parried', 'dodged', 'hit', 'masterHit'),
  },
  lyonesse: { sheet: { template: 'guard' }, isAttack: among('exchange', 'unfaced', 'shoots') },
  'terres-indecises': { sheet: { template: 'pirate' }, isAttack: among('attacks') },
  'sans-des': { sheet: { template: 'bandit' }, isAttack: among('attacks') },
}

const seed = 'bench'
/** Of CPU time, for the compiler to settle. What is timed is sized from it. */
const warmUp = 1.5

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

function attacksIn(game, encounter, isAttack, runs) {
  let attacks = 0
  const bout = new (class extends Bout {
    report(event) {
      if (isAttack(event)) attacks++
      super.report(event)
    }
  })(game, encounter)
  for (let run = 1; run <= runs; run++) bout.play(diceOfRun(seed, run))
  return attacks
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
  for (const until = cpuSeconds() + warmUp; cpuSeconds() < until; warmed += 10) fights(10)
  const runs = Math.ceil(warmed / 20) * 10
  const small = heapHolding(fights(runs / 10))
  let tally
  const one = await timed(() => {
    tally = fights(runs)
  })
  const large = heapHolding(tally)
  const shared = (count) => share({ encounter, seed }, emptyTally(), count, runners)
  await shared(2 * warmed)
  const two = await timed(() => shared(runs))
  const attacks = attacksIn(game, encounter, isAttack, runs)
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

async function odds(game, { sheet, isAttack, settles, option }) {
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
    tactic: (who) => (option && who === args.who ? { option } : undefined),
  }
  if (chancesOf(before, query, { samples: 1 }).samples) return 'too many paths: sampled instead'
  const times = []
  for (const until = cpuSeconds() + warmUp / 2; times.length < 4 || cpuSeconds() < until; ) {
    paths = 0
    times.push((await timed(() => oddsOf(before, query))).cpu)
  }
  const warm = times.slice(times.length >> 1).sort((a, b) => a - b)
  return `${(warm[warm.length >> 1] * 1000).toFixed(2)} ms for ${whole(paths)} paths`
}

for (const id of gameIds.filter((id) => process.argv.length < 3 || process.argv.includes(id))) {
  const [game, given] = [await loadGame(id), cases[id]]
  if (!given) throw new Error(`${id} has no case in this benchmark`)
  const { runners, close } = startWorkers(2)
  const rows = await speed(game, fourAgainstFour(game, given.sheet), given.isAttack, runners).finally(close)
  rows.push(['exact odds of one attack', await odds(game, given)])
  if (given.costly) {
    const { label, sheet, option } = given.costly
    rows.push([`the same, ${label}`, await odds(game, { ...given, option, sheet: { ...given.sheet, ...sheet } })])
  }
  console.log([`| ${id} | |`, '|---|---|', ...rows.map((row) => `| ${row.join(' | ')} |`), ''].join('\n'))
}
