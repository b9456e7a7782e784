// The Story tab in Chromium, against a real server, on a Rêve de Dragon campaign of 500 pages of 5,000 characters and
// one of 200,000. A figure is the median of five tries, from the tap or the key to the first frame that shows its result.
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { chromium } from '@playwright/test'
import { seededDice } from '../dist/dice/rolling/sources.js'
import { createCampaign, liveSurroundings, loadGame, memoryLedger } from '../dist/index.js'
import { startServer } from '../dist/server/server.js'
import { writeCampaignFile } from '../dist/table/files/campaign-file.js'
import { browser as executablePath } from '../scripts/browser.js'
import { timed } from './browser.js'
import { figure, printTable, verdict } from './report.js'

const die = seededDice('story')
const syllables = 'ba ré mon tu lin go ché va dre pon sau le mi cor ne fa'.split(' ')
const word = () => Array.from({ length: die(4) }, () => syllables[die(syllables.length) - 1]).join('')
const sentence = () => `${Array.from({ length: 14 }, word).join(' ')}.`
const scene = () =>
  `## ${word()}\n\n${sentence()} Un jet de VUE/Vigilance à -2 montre Garde 1. ${sentence()} Il perd 1d6+1 points.\n\n` +
  `> [!lire]\n> ${sentence()} ${sentence()}\n\n${sentence()} *${sentence()}* [[Page ${die(500)}]] ${sentence()}\n\n`

function textOf(length) {
  let text = ''
  while (text.length < length) text += scene()
  return text.slice(0, length)
}

async function campaignFile() {
  const ledger = memoryLedger()
  const table = createCampaign(await loadGame('reve-de-dragon'), ledger, liveSurroundings(Date.now), { name: 'Récit' })
  const send = (type, args) => table.submit('gm', { type, args })
  const party = [1, 2, 3, 4].map((rank) => ({ template: 'guard', name: `Garde ${rank}`, role: 'player' }))
  send('addCharacters', { characters: party })
  send('addPage', { title: 'Courte', text: sentence() })
  // With room for what is typed.
  send('addPage', { title: 'Longue', text: textOf(199_900) })
  send('addPage', { title: 'Embuscade', text: '```rencontre\n6 Brigand\n```' })
  for (let page = 1; page <= 500; page++) send('addPage', { title: `Page ${page}`, text: textOf(5000) })
  return [...writeCampaignFile(ledger)].join('')
}

const data = mkdtempSync(join(tmpdir(), 'paravent-bench-'))
const server = await startServer({ port: 0, data })
const [origin, hostToken] = server.link.split('#/host/')
const request = { method: 'POST', headers: { authorization: `Bearer ${hostToken}` }, body: await campaignFile() }
const { token } = await (await fetch(`${origin}api/campaigns/import`, request)).json()
const browser = await chromium.launch({ executablePath, args: ['--disable-background-networking'] })
const times = { open: [], type: [], search: [], danger: [] }

for (let round = 0; round < 5; round++) {
  const page = await browser.newPage({ locale: 'fr-FR', viewport: { width: 1366, height: 768 } })
  await page.addInitScript((token) => localStorage.setItem('paravent.places', JSON.stringify({ gm: { token } })), token)
  // By CSS: finding a role in a long page would take longer than what is measured.
  const button = (name) => page.locator(`button:text-is("${name}")`)

  await page.goto(`${origin}#/table/gm`)
  await button('Récit').click()
  await page.locator('.book').waitFor()
  const search = page.locator('[type=search]')
  // The first search waits until the pages have been indexed.
  await search.fill('garde')
  await page.locator('.results').waitFor()
  await search.fill('')
  times.search.push(await timed(page, 'input', '.results', () => search.fill('baré mon')))
  await search.fill('')
  times.open.push(await timed(page, 'click', '.book.long .written-check', () => button('Longue').click()))
  await page.locator('button.short').click()
  await page.locator('.editor textarea').click()
  const keys = []
  for (const key of 'abcdefghi') keys.push(await timed(page, 'keydown', 'body', () => page.keyboard.press(key)))
  times.type.push(keys.sort((a, b) => a - b)[4])
  await page.locator('button.short').click()
  await page.locator('.book.long').waitFor()
  await button('Courte').click()
  times.danger.push(await timed(page, 'click', '.danger-line b', () => button('Embuscade').click()))
  await page.close()
}
await browser.close()
await server.close()
rmSync(data, { recursive: true })

const rows = [
  ['A page of 200,000 characters opens', times.open, 300],
  ['A key in that page', times.type, 33],
  ['A search over 500 pages', times.search, 100],
  ['The first danger figure, four against six', times.danger, 500],
]
printTable(
  ['In the Story tab', 'Time', 'Target', 'Met'],
  rows.map(([what, tries, target]) => {
    const median = tries.sort((a, b) => a - b)[2]
    return [what, `${figure(median)} ms`, `${target} ms`, verdict(median <= target)]
  }),
)
