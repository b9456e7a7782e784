// What `paravent simulate` costs, against the first release's in the same run. The fight is an even four against four,
// with the game's default settings and tactic. The cost is the processor time of the whole process, its start and its
// one worker included: the least of three runs, in which the two versions take turns.
// The last column is what a GM waits for: the usual 2,000 fights by the clock, with as many workers as there are cores.
import { spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { gameIds } from '../dist/games/index.js'
import { root } from '../scripts/run.js'
import { sceneOf, seed } from './fights.js'
import { builtRelease } from './release.js'
import { figure, printTable, verdict } from './report.js'

const tellsItsCost = `data:text/javascript,process.on('exit', () => console.error(JSON.stringify(process.cpuUsage())))`

/** In seconds. */
function simulate(folder, id, flags) {
  const command = [join(folder, 'dist/cli/main.js'), 'simulate', '-', '--json', '--seed', seed, ...flags]
  const start = performance.now()
  const { status, stderr } = spawnSync(process.execPath, ['--import', tellsItsCost, ...command], {
    input: JSON.stringify(sceneOf(id)),
    encoding: 'utf8',
  })
  if (status !== 0) throw new Error(stderr)
  const { user, system } = JSON.parse(stderr.trim().split('\n').at(-1))
  return { processor: (user + system) / 1e6, clock: (performance.now() - start) / 1000 }
}

function compare(id, runs) {
  const folders = [builtRelease(), root]
  const least = folders.map(() => Infinity)
  for (let turn = 0; turn < 3; turn++) {
    for (const [index, folder] of folders.entries()) {
      const { processor } = simulate(folder, id, ['--runs', `${runs}`, '--workers', '1'])
      least[index] = Math.min(least[index], processor)
    }
  }
  const [then, now] = least
  return `${figure(now)} s, ${(now / then).toFixed(2)}× (${verdict(now / then <= 1.6)})`
}

const wanted = process.argv.slice(2)
printTable(
  ['Game', '2,000 fights (1.6× at most?)', '10,000 fights (1.6× at most?)', '2,000 fights by the clock'],
  (wanted.length > 0 ? wanted : gameIds).map((id) => [
    id,
    compare(id, 2000),
    compare(id, 10_000),
    `${simulate(root, id, []).clock.toFixed(1)} s`,
  ]),
)
