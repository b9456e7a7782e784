// A cheap phone: Chromium at 360 px with its processor slowed 4×, at 1.6 Mbit/s and 150 ms, against a real server.
// Each figure is the median of five phones with an empty cache, in the game whose pages weigh most.
import { setTimeout } from 'node:timers/promises'
import { chromium } from '@playwright/test'
import { browser as executablePath } from '../scripts/browser.js'
import { timed } from './browser.js'
import { inFolder, launch, percentile, sit } from './hosting/clients.js'
import { figure, printTable, verdict } from './report.js'

const game = process.env.PARAVENT_GAME ?? 'reve-de-dragon'
/** The time that a GM takes to notice someone and admit them. */
const gmMs = 3000

const browser = await chromium.launch({ executablePath, args: ['--disable-background-networking'] })

/** Runs in the page: notes when each of these is first painted. */
function notePaints(selectors) {
  window.painted = {}
  const paint = () => new Promise((resolve) => requestAnimationFrame(() => window.setTimeout(resolve)))
  new MutationObserver(() => {
    for (const selector of selectors)
      if (document.querySelector(selector)) window.painted[selector] ??= paint().then(() => Date.now())
  }).observe(document, { childList: true, subtree: true })
}

async function cheapPhone() {
  const page = await browser.newPage({
    locale: 'fr-FR',
    viewport: { width: 360, height: 740 },
    isMobile: true,
    hasTouch: true,
  })
  const devtools = await page.context().newCDPSession(page)
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 })
  await devtools.send('Network.enable')
  const speed = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 0.75e6 / 8 }
  await devtools.send('Network.emulateNetworkConditions', speed)
  await page.addInitScript(notePaints, ['.tile', '.sheet'])
  return page
}

/** It waits first, since looking for the element would itself slow the page. */
async function paintedAt(page, selector) {
  await setTimeout(3000)
  await page.locator(selector).first().waitFor()
  return page.evaluate((each) => window.painted[each], selector)
}

const times = { join: [], sheet: [], check: [], chapter: [], group: [], back: [] }

async function visit(server) {
  const { token } = await server.post('campaigns', JSON.stringify({ game, adventure: 'fr' }))
  const invitation = await server.post('invitations', '{}', token)
  const gm = await sit(server, token)
  const page = await cheapPhone()
  await page.goto(`${server.url}#/join/${invitation.token}`, { waitUntil: 'commit' })
  times.join.push((await paintedAt(page, '.tile')) - (await page.evaluate(() => performance.timeOrigin)))

  await page.locator('.tile').first().tap()
  await setTimeout(gmMs)
  const admittedAt = Date.now()
  await gm.send({ type: 'admit', args: { seat: gm.view.seats.find(({ admitted }) => !admitted).id } })
  times.sheet.push((await paintedAt(page, '.sheet')) - admittedAt)

  async function tap(kind, target, selector) {
    const { x, y, width, height } = await page.locator(target).first().boundingBox()
    const touch = () => page.touchscreen.tap(x + width / 2, y + height / 2)
    times[kind].push(await timed(page, 'pointerup', selector, touch))
    await setTimeout(700)
  }
  await tap('check', '.sheet :is(button.stat, button[data-line])', 'dialog[open]')
  await page.keyboard.press('Escape')
  await setTimeout(700)
  await tap('chapter', '.sheet-index > button:nth-child(3)', '.sheet')
  await tap('group', '.tabs > button:nth-child(1)', '.roster')
  await tap('back', '.tabs > button:nth-child(2)', '.sheet')
  await page.close()
  gm.socket.close()
}

await inFolder(async (data) => {
  const server = await launch({ data, port: 0 })
  for (let run = 0; run < 5; run++) await visit(server)
  await server.stop()
})
await browser.close()

const rows = [
  ['From the link to the join page', times.join, 1500],
  ['From admission to the sheet', times.sheet, 500],
  ['A tap on a skill, to its check', times.check, 100],
  ['A tap on one of the sheet’s chapters', times.chapter, 100],
  ['A tap on the Party tab', times.group, 100],
  ['A tap back to the sheet', times.back, 100],
]
printTable(
  ['On a cheap phone', 'Time', 'Target', 'Met'],
  rows.map(([what, tries, target]) => {
    const median = percentile(tries, 0.5)
    return [what, `${figure(median)} ms`, `${figure(target)} ms`, verdict(median <= target)]
  }),
)
