// A Rêve de Dragon campaign with 2,000 backstage entries in each of three lists, each with 1,000 characters of
// description. In Chromium, a figure is the median of five tries, from the tap or the key to the frame that shows its result.
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { chromium } from '@playwright/test'
import { createCampaign, liveSurroundings, loadGame, memoryLedger } from '../dist/index.js'
import { startServer } from '../dist/server/server.js'
import { writeCampaignFile } from '../dist/table/files/campaign-file.js'
import { SeatUpdates } from '../dist/table/views/updates.js'
import { browser as executablePath } from '../scripts/browser.js'
import { timed } from './browser.js'
import { figure, printTable } from './report.js'

const game = await loadGame('reve-de-dragon')
const description = 'Une brume tiède monte du sol, et tout s’y perd. '.repeat(21)
const figures = { spell: game.content.find(({ kind }) => kind === 'spell').entries.enchantment }
const median = (times) => times.sort((a, b) => a - b)[times.length >> 1]

function campaign(size) {
  const ledger = memoryLedger()
  const table = createCampaign(game, ledger, liveSurroundings(Date.now), { name: 'Bibliothèque' })
  const send = (type, args) => table.submit('gm', { type, args })
  const listOf = (kind) =>
    Array.from({ length: size }, (_, at) => [
      `${kind}${at}`,
      { entry: { ...figures[kind], name: `${kind} n${at}` }, description },
    ])
  const lists = ['spell', 'weapon', 'item'].map((kind) => [kind, Object.fromEntries(listOf(kind))])
  send('importContent', { content: Object.fromEntries(lists), offered: false })
  send('addCharacters', { characters: [{ id: 'ann', template: 'guard', name: 'Ann', role: 'player' }] })
  send('buy', { who: 'ann', ware: 'weapon:weapon0', price: 0 })
  const seat = table.requestSeat({ name: 'Ann', role: 'player', character: 'ann' })
  send('admit', { seat })
  return { ledger, table, seat }
}

/** A player's command that changes their sheet, and their update. */
function commandTime({ table, seat }) {
  const told = table.view(seat)
  const times = Array.from({ length: 2000 }, () => {
    const [start, before] = [performance.now(), table.entities]
    const outcome = table.submit(seat, { type: 'adjustPurse', args: { who: 'ann', coins: 1 } })
    new SeatUpdates(table, before, outcome).updateFor(table.seat(seat), told)
    return performance.now() - start
  })
  return median(times)
}

const data = mkdtempSync(join(tmpdir(), 'paravent-bench-'))
const server = await startServer({ port: 0, data })
const [origin, hostToken] = server.link.split('#/host/')
const body = [...writeCampaignFile(campaign(2000).ledger)].join('')
const request = { method: 'POST', headers: { authorization: `Bearer ${hostToken}` }, body }
const { token } = await (await fetch(`${origin}api/campaigns/import`, request)).json()
const browser = await chromium.launch({ executablePath, args: ['--disable-background-networking'] })
const times = {}

for (let round = 0; round < 5; round++) {
  const page = await browser.newPage({ locale: 'fr-FR', viewport: { width: 1366, height: 768 } })
  await page.addInitScript((token) => localStorage.setItem('paravent.places', JSON.stringify({ gm: { token } })), token)
  async function measure(what, ...how) {
    times[what] = [...(times[what] ?? []), await timed(page, ...how)]
  }
  const tap = (selector) => () => page.locator(selector).first().click()
  const type = (text) => () => page.locator('.library .title input').fill(text)

  await page.goto(`${origin}#/table/gm`)
  await tap('[aria-label=Menu]')()
  await measure('The library opens', 'click', '.shelves', tap('dialog button:text-is("Bibliothèque")'))
  await measure('The first search, through every description', 'input', '.entries', type('tiede n19'))
  await measure('The next search', 'input', '.entries > li:nth-child(3):last-child', type('tiede n1999'))
  await type('')()
  await measure('A list opens', 'click', '.entries', tap('.shelves strong:text-is("Armes")'))
  await measure('A card opens', 'click', '.entry-card', tap('.entries button'))
  await page.close()
}
await browser.close()
await server.close()
rmSync(data, { recursive: true })

commandTime(campaign(1))
printTable(
  ['With 6,000 entries', 'Time'],
  [
    ...Object.entries(times).map(([what, tries]) => [what, `${figure(median(tries))} ms`]),
    [
      'A command and its update, against the same with 3 entries',
      `${(commandTime(campaign(2000)) / commandTime(campaign(1))).toFixed(2)}×`,
    ],
  ],
)
