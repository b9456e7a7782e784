import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from '@playwright/test'

const patience = { timeout: 30_000, intervals: [100, 250] }

/** In the page: the last visible match whose name or text fits, in the topmost dialog if one is open. */
function find(selector, pattern) {
  const scope = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document
  const words = (each) => [...each.childNodes].filter(({ ariaHidden }) => !ariaHidden).map((node) => node.textContent)
  const nameOf = (each) => (each.ariaLabel ?? words(each).join('')).replace(/\s+/g, ' ').trim()
  const found = [...scope.querySelectorAll(selector)].findLast(
    (each) => each.getClientRects().length > 0 && !each.disabled && new RegExp(pattern).test(nameOf(each)),
  )
  found?.scrollIntoView({ block: 'center' })
  return found
}

/** In the page: keeps what goes wrong from now on. */
function watchFaults() {
  window.faults = []
  console.error = (...words) => faults.push(words.join(' '))
  addEventListener('error', ({ message }) => faults.push(message))
  addEventListener('unhandledrejection', ({ reason }) => faults.push(String(reason)))
  addEventListener('securitypolicyviolation', ({ blockedURI }) => faults.push(`Blocked: ${blockedURI}`))
}

/** One window of a WebDriver session. Each action waits for its element, as Playwright's do. */
export class Window {
  constructor(session, handle) {
    this.session = session
    this.handle = handle
  }

  async focus() {
    if (this.session.current !== this.handle) await this.session.send('POST', 'window', { handle: this.handle })
    this.session.current = this.handle
  }

  async send(method, path, body) {
    await this.focus()
    return this.session.send(method, path, body)
  }

  run(work, ...args) {
    return this.send('POST', 'execute/sync', { script: `return (${work})(...arguments)`, args })
  }

  async goTo(url) {
    await this.send('POST', 'url', { url })
    await this.run(watchFaults)
  }

  act(selector, pattern, action, body) {
    return expect(async () => {
      const element = await this.run(find, selector, pattern.source)
      if (!element) throw new Error(`No ${selector} matches ${pattern}`)
      await this.send('POST', `element/${Object.values(element)[0]}/${action}`, body)
    }).toPass(patience)
  }

  /** Clicks as a user does, and waits for the table's answer. */
  async tap(pattern, selector = 'button') {
    await this.act(selector, pattern, 'click', {})
    await this.lacks('button[aria-busy=true]')
  }

  /** Presses a dialog's filled button, and waits until the table has accepted. */
  async submit() {
    await this.tap(/./, 'footer [type=submit]')
    await this.lacks('dialog[open]')
  }

  type(selector, text) {
    return this.act(selector, /^/, 'value', { text })
  }

  shows(selector, pattern) {
    const texts = (wanted) => [...document.querySelectorAll(wanted)].map((each) => each.textContent).join('\n')
    return expect.poll(() => this.run(texts, selector), { ...patience, message: selector }).toMatch(pattern)
  }

  lacks(selector) {
    const count = (wanted) => document.querySelectorAll(wanted).length
    return expect.poll(() => this.run(count, selector), { ...patience, message: selector }).toBe(0)
  }

  /**
   * Checks that nothing has thrown or scrolls sideways. With PARAVENT_SHOTS set, saves the screen there,
   * which WebKit on a busy machine sometimes never answers: run it again.
   */
  async inspect(name) {
    const folder = process.env.PARAVENT_SHOTS
    if (folder) writeFileSync(join(folder, `${name}.png`), await this.send('GET', 'screenshot'), 'base64')
    const faults = await this.run(() => [
      ...window.faults,
      ...[...document.querySelectorAll('html, .pane, .decisions, dialog .body')]
        .filter((each) => each.scrollWidth > each.clientWidth + 1)
        .map((each) => `${each.className || each.tagName} scrolls sideways`),
    ])
    expect.soft(faults, name).toEqual([])
  }
}
