// The fights of simulation.bench.js in the web table's own worker, in the browser that the tests use.
// The page is served from the build with no server. The rate is by the clock, on one worker, messages included: the
// median of five runs of about a second, after six seconds in which the compiler settles.
import { readdirSync, readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { chromium } from '@playwright/test'
import { gameIds, loadGame } from '../dist/games/index.js'
import { usualRuns } from '../dist/table/simulation/simulate.js'
import { browser as executablePath } from '../scripts/browser.js'
import { attacksIn, fourAgainstFour, seed } from './fights.js'
import { figure, printTable, verdict } from './report.js'

const assets = new URL('../dist/web/assets/', import.meta.url)
const comlink = new URL('../node_modules/comlink/dist/esm/comlink.mjs', import.meta.url)
const script = readdirSync(assets).find(
  (name) => /^worker-.*\.js$/.test(name) && readFileSync(new URL(name, assets), 'utf8').includes('encounter'),
)

function serve(route) {
  const name = new URL(route.request().url()).pathname.slice(1)
  if (!name) return route.fulfill({ contentType: 'text/html', body: '' })
  const path = fileURLToPath(name === 'comlink.js' ? comlink : new URL(name, assets))
  return route.fulfill({ contentType: 'text/javascript', path })
}

/** Runs in the page. */
async function time({ script, encounter, seed, usualRuns }) {
  const { wrap } = await import(`${location.origin}/comlink.js`)
  const play = wrap(new Worker(script, { type: 'module' }))
  const seconds = async (count, encounter) => {
    const start = performance.now()
    await play({ encounter, seed, first: 1, count })
    return (performance.now() - start) / 1000
  }
  const cold = await seconds(usualRuns, { ...encounter, entities: new Map(encounter.entities) })
  let last = cold
  for (let warmed = cold; warmed < 6; warmed += last) last = await seconds(usualRuns)
  const runs = Math.ceil(usualRuns / last)
  const times = []
  while (times.length < 5) times.push(await seconds(runs))
  return { cold, runs, median: times.sort((a, b) => a - b)[2] }
}

async function measure(browser, game) {
  const context = await browser.newContext()
  await context.route('**', serve)
  const page = await context.newPage()
  await page.goto('http://localhost/')
  const encounter = fourAgainstFour(game)
  const sent = { ...encounter, entities: [...encounter.entities] }
  const { cold, runs, median } = await page.evaluate(time, { script, encounter: sent, seed, usualRuns })
  await context.close()
  const rate = attacksIn(game, encounter, runs) / median
  return [game.id, `${figure(rate)} (${verdict(rate >= 200_000)})`, `${cold.toFixed(1)} s`]
}

if (!executablePath) {
  console.log('Not run: no Chromium or Chrome was found. Install one, or set PARAVENT_BROWSER.')
  process.exit(0)
}
const browser = await chromium.launch({
  executablePath,
  args: ['--disable-background-networking', '--disable-component-update'],
})
const rows = []
for (const id of process.argv[2] ? [process.argv[2]] : gameIds) rows.push(await measure(browser, await loadGame(id)))
console.log(`Chromium ${browser.version()}`)
await browser.close()
printTable(['Game', 'Attacks a second, one worker (200,000?)', '2,000 fights from cold'], rows)
