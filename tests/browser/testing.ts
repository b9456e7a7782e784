import { join } from 'node:path'
import { test as base, expect } from '@playwright/test'
import { violationsOn } from './axe.ts'
import { withServer } from './servers.ts'

export { expect }

const laptop = { viewport: { width: 1366, height: 768 } }
const phone = { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true }

// biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
const serve = ({}, use) => withServer(use)

export const test = base.extend({
  server: serve,
  /** Another, for what moves between two. */
  secondServer: serve,

  /** Opens a browser of its own. The test fails if a page throws, lacks a word or calls another host. */
  async visit({ browser }, use) {
    const faults = []
    const contexts = []
    await use(async (address, { onPhone = false, ...options } = {}) => {
      const context = await browser.newContext({
        locale: 'fr-FR',
        reducedMotion: 'reduce',
        ...(onPhone ? phone : laptop),
        ...options,
      })
      contexts.push(context)
      const page = await context.newPage()
      page.on('pageerror', (error) => faults.push(error.stack))
      page.on('console', (message) => {
        const isNetwork = /WebSocket connection|Failed to load resource/.test(message.text())
        if (message.type() === 'error' && !isNetwork) faults.push(message.text())
      })
      page.on('request', (request) => {
        if (!/^(data|blob):/.test(request.url()) && !request.url().startsWith(new URL(address).origin))
          faults.push(request.url())
      })
      await page.goto(address)
      return page
    })
    for (const context of contexts) {
      // A request that a test intercepts may still be under way.
      for (const page of context.pages()) await page.unrouteAll({ behavior: 'ignoreErrors' })
      await context.close()
    }
    expect([...new Set(faults)]).toEqual([])
  },

  /** The host's home page, at laptop size, in French. */
  async gm({ server, visit }, use) {
    await use(await visit(server.link))
  },
})

/**
 * Presses the button of exactly this name, in the topmost dialog if one is open, and waits for the table's answer.
 * Until then its dialog may still be open, and what is typed next would go into it, or be dropped by the inert page.
 */
export async function tap(scope, name) {
  const button = scope.getByRole('button', { name, exact: true }).last()
  await button.click()
  await expect(button.page().locator('button[aria-busy=true]')).toHaveCount(0)
}

export function dialog(page) {
  return page.locator('dialog[open]').last()
}

/** Ticks a radio button or a checkbox. */
export async function pick(scope, name) {
  await scope
    .getByRole('radio', { name, exact: true })
    .or(scope.getByRole('checkbox', { name, exact: true }))
    .last()
    .check()
}

/** Presses a dialog's filled button, and waits until the table has accepted. */
export async function submit(page) {
  const count = await page.locator('dialog[open]').count()
  await dialog(page).locator('footer [type=submit]').click()
  await expect(page.locator('dialog[open]')).toHaveCount(Math.max(0, count - 1))
}

export async function tab(page, name) {
  await tap(page.getByRole('navigation'), name)
}

export async function fromMenu(page, name) {
  await tap(page, 'Menu')
  await tap(dialog(page), name)
}

export async function say(page, text) {
  await page.getByRole('textbox', { name: 'Message' }).fill(text)
  await page.keyboard.press('Enter')
}

export function textbox(scope, name) {
  return scope.getByRole('textbox', { name, exact: true })
}

export function outline(page) {
  return page.getByRole('region', { name: 'Sommaire' })
}

export function roster(page, name) {
  return page.locator('.member', { hasText: name })
}

export function lastEntry(page) {
  return page.locator('.log .entry').last()
}

/** The few ready characters that scripts can ask for: smaller than the adventure that the Example button opens. */
export async function openExample(gm, title) {
  await expect(gm.getByRole('button', { name: /^(Exemple|Example)$/ }).first()).toBeVisible()
  const game = await gm.getByRole('listitem', { name: title }).getAttribute('data-game')
  await gm.evaluate(async (game) => {
    const headers = {
      authorization: `Bearer ${JSON.parse(localStorage['paravent.host'])}`,
      'content-type': 'application/json',
    }
    const body = JSON.stringify({ game, example: document.documentElement.lang })
    const { id, token } = await (await fetch('api/campaigns', { method: 'POST', headers, body })).json()
    const places = { [`${id}-gm`]: { token, game, name: '' }, ...JSON.parse(localStorage['paravent.places'] ?? '{}') }
    localStorage['paravent.places'] = JSON.stringify(places)
    dispatchEvent(new StorageEvent('storage'))
    location.hash = `#/table/${id}-gm`
  }, game)
  await expect(gm.locator('.member').first()).toBeVisible()
}

/** Sends commands, each as `[type, args]`, as the GM of this page but over a socket of their own. None may be refused. */
export function play(gm, ...commands) {
  return gm.evaluate(async (commands) => {
    const [{ token }] = Object.values(JSON.parse(localStorage['paravent.places']))
    const socket = new WebSocket(`ws://${location.host}/api/socket`)
    await new Promise((resolve) => socket.addEventListener('open', resolve))
    socket.send(JSON.stringify({ type: 'hello', token, lean: true }))
    for (const [type, args] of commands) {
      socket.send(JSON.stringify({ type: 'command', id: crypto.randomUUID(), command: { type, args } }))
      const reply = await new Promise((resolve) => {
        socket.onmessage = ({ data }) => JSON.parse(data).type === 'reply' && resolve(data)
      })
      if (JSON.parse(reply).refusal) throw new Error(reply)
    }
    socket.close()
  }, commands)
}

/** Stops an installed clock. On a slow machine the moment asked for may have passed, so it tries again. */
export function pauseClock(page) {
  return expect(async () => page.clock.pauseAt(await page.evaluate(() => Date.now() + 1000))).toPass()
}

export async function wound(gm, who, grade) {
  await roster(gm, who).click()
  await tab(gm, 'Soins')
  await tap(gm, 'Infliger une blessure')
  await pick(dialog(gm), grade)
  await submit(gm)
}

/** Turns on one of the game's settings. */
export async function turnOn(gm, setting) {
  await tap(gm, 'Menu')
  await tap(gm, 'Réglages')
  await dialog(gm).getByRole('checkbox', { name: setting }).check()
  await submit(gm)
}

/** Opens one of the library's lists, and gives the library. */
export async function openList(page, name) {
  await fromMenu(page, 'Bibliothèque')
  const library = page.locator('.library')
  await library.locator('.shelves strong').getByText(name, { exact: true }).click()
  return library
}

export async function newCampaign(gm, game) {
  await tap(gm.getByRole('listitem', { name: game }), 'Nouvelle campagne')
  await tap(gm, 'Créer la campagne')
  await expect(gm.getByRole('navigation')).toBeVisible()
}

/** Invites a player on a phone, who picks this character or comes without one, and admits them. */
export async function seatPlayer(gm, visit, character, options = {}) {
  await tap(gm, 'Inviter')
  const link = await gm.getByRole('textbox', { name: 'Lien d’invitation' }).inputValue()
  const player = await visit(link, { onPhone: true, ...options })
  await player.getByRole('button', { name: character ?? /pas encore de personnage|no character yet/ }).click()
  await tap(dialog(gm), 'Accepter')
  await tap(dialog(gm), 'Fermer')
  await expect(player.getByRole('navigation')).toBeVisible()
  return player
}

/** Checks that the screen is accessible and does not scroll sideways. With PARAVENT_SHOTS set, saves it there. */
export async function inspect(page, name) {
  if (process.env.PARAVENT_SHOTS) await page.screenshot({ path: join(process.env.PARAVENT_SHOTS, `${name}.png`) })
  // Axe is slow, so it runs in CI or on request.
  if (process.env.CI || process.env.PARAVENT_AXE) expect.soft(await violationsOn(page), name).toEqual([])
  const overflowing = await page.evaluate(() =>
    [...document.querySelectorAll('html, .pane, .decisions, dialog .body')]
      .filter((each) => each.scrollWidth > each.clientWidth + 1)
      .map((each) => each.className || each.tagName),
  )
  expect.soft(overflowing, `${name} scrolls sideways`).toEqual([])
}
