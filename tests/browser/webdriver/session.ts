// As much of WebDriver as an evening needs: https://www.w3.org/TR/webdriver2/
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { createServer } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect } from '@playwright/test'
import { Window } from './window.ts'

async function freePorts(count) {
  const probes = Array.from({ length: count }, () => createServer().listen(0, '127.0.0.1'))
  await Promise.all(probes.map((probe) => once(probe, 'listening')))
  const ports = probes.map((probe) => probe.address().port)
  await Promise.all(probes.map((probe) => once(probe.close(), 'close')))
  return ports
}

/** Starts a browser with an empty home folder, and hands `work` the function that opens a window. */
export async function withBrowser(browser, work) {
  const home = mkdtempSync(join(tmpdir(), 'paravent-browser-'))
  const [port, otherPort] = await freePorts(2)
  const [program, ...args] = browser.driver(port, otherPort)
  const env = { PATH: process.env.PATH, HOME: home, TMPDIR: home, LANG: 'C.UTF-8', ...browser.env }
  // In a group of its own, which takes the browser and the display along when it is stopped.
  const driver = spawn(program, args, { env, detached: true, stdio: 'ignore' })
  const ended = once(driver, 'exit')
  const stop = () => driver.exitCode === null && process.kill(-driver.pid)
  process.on('exit', stop)

  async function request(method, path, body) {
    const headers = { 'content-type': 'application/json' }
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, {
      method,
      headers,
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(60_000),
    })
    const { value } = await response.json()
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`)
    return value
  }

  try {
    await expect(() => request('GET', 'status')).toPass({ timeout: 60_000, intervals: [100] })
    const { sessionId, capabilities } = await request('POST', 'session', {
      capabilities: { alwaysMatch: browser.capabilities },
    })
    const session = {
      capabilities,
      send: (method, path, body) => request(method, `session/${sessionId}/${path}`, body),
    }
    await work(async (address, viewport) => {
      const { handle } = session.current
        ? await session.send('POST', 'window/new', { type: 'window' })
        : { handle: await session.send('GET', 'window') }
      const window = new Window(session, handle)
      await window.focus()
      await browser.resize(session, handle, viewport)
      await window.goTo(address)
      return window
    })
  } finally {
    process.off('exit', stop)
    stop()
    await ended
    rmSync(home, { recursive: true, force: true, maxRetries: 10 })
  }
}
