// The whole process of `paravent roll 1d20`, from its start to its exit, against a Node that does nothing.
// The commands take turns, with their output piped; a figure is the best of forty runs, by the clock.
// The environment is empty: a variable such as NODE_EXTRA_CA_CERTS slows every start, and would flatter the ratio.
import { execFileSync } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import { figure, printTable, verdict } from './report.js'

const target = 2
const bin = fileURLToPath(new URL('../dist/cli/main.js', import.meta.url))
const commands = [
  ['-e', '0'],
  [bin, 'roll', '1d20'],
]

const best = commands.map(() => Infinity)
for (let round = 0; round < 40; round++) {
  for (const [index, args] of commands.entries()) {
    const start = performance.now()
    execFileSync(process.execPath, args, { env: {} })
    best[index] = Math.min(best[index], performance.now() - start)
  }
}
const [bare, ours] = best
const times = [`${figure(ours)} ms`, `${figure(bare)} ms`, `${figure(ours / bare)}×`]
printTable(
  ['Command', 'Paravent', '`node -e 0`', 'Ratio', 'Target', 'Met'],
  [['`paravent roll 1d20`', ...times, `${target}× at most`, verdict(ours <= target * bare)]],
)
