// The 26 real packs of Foundry's Rêve de Dragon system, which are not ours to ship: PARAVENT_SAMPLES names their folder.
// First the whole process of `paravent convert`, then the import of its file into a new campaign. Best of three.
import { execFileSync } from 'node:child_process'
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { game } from '../dist/games/reve-de-dragon/index.js'
import { importInto } from '../dist/table/adventure/import.js'
import { createCampaign, liveSurroundings } from '../dist/table/campaign/create.js'
import { readPack } from '../dist/table/files/packs.js'
import { memoryLedger } from '../dist/table/journal/journal.js'
import { figure, printTable, verdict } from './report.js'

const target = 5
const bin = fileURLToPath(new URL('../dist/cli/main.js', import.meta.url))
const packs = join(process.env.PARAVENT_SAMPLES ?? 'samples', 'reve-de-dragon/foundry-system')

function seconds(work) {
  const start = performance.now()
  work()
  return (performance.now() - start) / 1000
}

function run() {
  const folder = mkdtempSync(join(tmpdir(), 'paravent-bench-'))
  const file = join(folder, 'packs.json')
  const converting = seconds(() => execFileSync(process.execPath, [bin, 'convert', packs, '-o', file]))
  const table = createCampaign(game, memoryLedger(), liveSurroundings(Date.now), { name: 'Bench' })
  const importing = seconds(() => {
    const { content, characters, pages } = readPack(readFileSync(file, 'utf8'), game)
    importInto(table, { content, characters, pages })
  })
  rmSync(folder, { recursive: true })
  return [converting, importing, converting + importing]
}

if (existsSync(packs)) {
  const [best] = [run(), run(), run()].sort((a, b) => a[2] - b[2])
  printTable(
    ['Files', 'Converted', 'Imported', 'In all', 'Target', 'Met'],
    [['26 packs, 2 MB', ...best.map((time) => `${figure(time)} s`), `${target} s`, verdict(best[2] <= target)]],
  )
} else console.log('Skipped: the real packs are absent.')
