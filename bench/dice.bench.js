// Parsing and rolling, against two other rollers. Each call starts from the text, caches nothing and builds the
// roller's full result, with its default generator: ours is the system's secure one, theirs are Math.random.
// The three take turns in one process; a figure is the best of seven batches, in processor time.
import parser from '@3d-dice/dice-roller-parser'
import { DiceRoll } from '@dice-roller/rpg-dice-roller'
import { roll } from '../dist/dice/index.js'
import { bestTimes } from './cpu.js'
import { figure, printTable, verdict } from './report.js'

const target = 5
const roller = new parser.DiceRoller()

const rows = ['1d20+5', '4d6kh3', '3d6!', '100d6'].map((expression) => {
  const times = bestTimes([
    () => roll(expression).total,
    () => new DiceRoll(expression).total,
    () => roller.roll(expression).value,
  ])
  const [ours, ...peers] = times
  const ratio = Math.min(...peers) / ours
  const cells = times.map((time) => `${figure(time * 1000)} µs`)
  return [`\`${expression}\``, ...cells, `${figure(ratio)}×`, `${target}×`, verdict(ratio >= target)]
})
printTable(['Roll', 'Paravent', 'rpg-dice-roller', 'dice-roller-parser', 'Against the faster', 'Target', 'Met'], rows)
