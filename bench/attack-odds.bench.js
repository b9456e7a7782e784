// The exact odds of the first attack of a four against four, from the roll to the wound, as each game's screen asks for
// them: with no luck and none of a fumble's consequences. It is the least processor time of a call, in a warm process.

import { seededDice } from '../dist/dice/rolling/sources.js'
import { entitiesOfKind } from '../dist/engine/entities.js'
import { countedIds } from '../dist/engine/runs/dry-run.js'
import { oddsOf } from '../dist/engine/runs/odds.js'
import { scripted } from '../dist/engine/runs/script.js'
import { loadGame } from '../dist/games/index.js'
import { duelOdds } from '../dist/games/lyonesse/fight/odds.js'
import { blowQuery, playable } from '../dist/games/redon/fight/odds.js'
import { attackQuery, duelOf } from '../dist/games/reve-de-dragon/fight/odds.js'
import { commandNamed } from '../dist/table/commands/index.js'
import { apply } from '../dist/table/simulation/encounter.js'
import { diceOfRun, SimulatedFight } from '../dist/table/simulation/simulated-fight.js'
import { bestTimes } from './cpu.js'
import { fourAgainstFour, isAttack, seed } from './fights.js'
import { figure, printTable, verdict } from './report.js'

/** The state just before the first attack, and the command that makes it. */
async function firstAttack(id, changes) {
  const game = await loadGame(id)
  const encounter = fourAgainstFour(game, changes)
  const calls = []
  new SimulatedFight(game, encounter).play(diceOfRun(seed, 1), (call) => calls.push(call))
  const entities = new Map(encounter.entities)
  const sources = scripted({}, seededDice(`${seed}/1`), countedIds())
  for (const call of calls) {
    const before = new Map(entities)
    const [fight] = entitiesOfKind(before, 'fight')
    if (apply(game, entities, call, sources).some((event) => isAttack(game, event)))
      return { game, before, fight, call }
  }
  throw new Error(`No attack in ${id}`)
}

async function reveDeDragon(changes, option) {
  const { before, fight, call } = await firstAttack('reve-de-dragon', changes)
  const order = { ...call.args, target: fight.fighters[call.args.who].intention.target }
  const tactic = (who) => (option && who === order.who ? { option } : undefined)
  return () => oddsOf(duelOf(before, order), { ...attackQuery(order), tactic })
}

async function redon() {
  const { before, call } = await firstAttack('redon')
  const victim = before.get(`character:${call.args.target}`)
  return () => oddsOf(playable(before), blowQuery(call.args.who, victim, { manner: {} }))
}

/** The attacker is given the advantage, so that a wound can follow. */
async function lyonesse() {
  const { before, fight } = await firstAttack('lyonesse')
  const [pair, ...others] = fight.pairs
  const ahead = { ...fight, pairs: [{ ...pair, holder: pair.between[0] }, ...others] }
  return () => duelOdds(before, ahead, ...pair.between)
}

/** These games follow the command to its end. */
async function wholeCommand(id) {
  const { game, before, call } = await firstAttack(id)
  const command = commandNamed(game, call.type)
  const args = command.args.parse(call.args)
  return () => oddsOf(before, { rule: (play) => command.run(play, args) ?? 'over' })
}

const lucky = { luckPoints: 12, role: 'player', armour: { protection: 3, degraded: 2 } }
const cases = [
  ['reve-de-dragon', 8, await reveDeDragon()],
  ['reve-de-dragon, with luck and worn armour', 80, await reveDeDragon(lucky, 'luck')],
  ['redon', 8, await redon()],
  ['lyonesse', 8, await lyonesse()],
  ['terres-indecises', 8, await wholeCommand('terres-indecises')],
  ['sans-des', 8, await wholeCommand('sans-des')],
]
const times = bestTimes(
  cases.map(([, , work]) => work),
  { batch: 150 },
)
printTable(
  ['Attack', 'Exact odds in', 'Target', 'Met'],
  cases.map(([name, most], at) => [name, `${figure(times[at])} ms`, `${most} ms`, verdict(times[at] <= most)]),
)
