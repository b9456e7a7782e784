import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:net'
import { join } from 'node:path'
import { describe, expect, onTestFinished, test } from 'vitest'
import { standInBrowser } from '../download/testing.ts'
import { visit } from '../server/testing.ts'
import { bin, scratchFolder } from './testing.ts'

/** A computer with a data folder and a browser, on which the built program is run. */
function desktop() {
  const folder = scratchFolder()
  const [data, browser] = [join(folder, 'data'), standInBrowser(folder)]
  function start(args = ['open', '--port', '0'], { env = {}, inTerminal = false } = {}) {
    const line = [process.execPath, bin, ...args, '--data', data]
    const [program, ...rest] = inTerminal ? ['script', '-qec', `'${line.join("' '")}'`, '/dev/null'] : line
    const { PATH } = process.env
    const child = spawn(program, rest, {
      env: { PATH, LANG: 'en_GB', TMPDIR: folder, BROWSER: browser.program, ...env },
    })
    onTestFinished(() => void child.kill('SIGKILL'))
    let output = ''
    for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text))
    return {
      child,
      output: () => output,
      says: (text) => expect.poll(() => output).toContain(text),
      status: once(child, 'close').then(([status]) => status),
    }
  }
  return { data, browser, start }
}

async function quit(link, running) {
  const server = visit(link)
  await server.call('POST host/quit', server.host)
  expect(await running.status).toBe(0)
}

describe.skipIf(process.platform === 'win32')('paravent open', () => {
  test('shows a link that serves once, says how to stop, and leaves one file when the host quits', async () => {
    const { data, browser, start } = desktop()
    const running = start()
    const server = visit(await browser.shown(1))
    await running.says('To stop, press “Quit Paravent”')
    const { token } = await server.call('POST host/token', server.host)
    expect((await server.request('GET campaigns', server.host)).status).toBe(403)
    expect(await server.call('POST host/token', token)).toEqual({ token })
    const { version } = JSON.parse(readFileSync('package.json', 'utf8'))
    expect(await server.call('GET host', token)).toEqual({ version, data })

    const gm = await server.sit((await server.call('POST campaigns', token, { game: 'redon', name: 'A' })).token)
    await quit(/http\S+/.exec(running.output())[0], running)
    await gm.closed
    expect(readdirSync(data).filter((name) => name !== 'backups')).toEqual(['paravent.db', 'paravent.reserve'])
  })

  test('opens the table that is running, even twice at once, and leaves no link on disk', async () => {
    const { data, browser, start } = desktop()
    const running = start(['serve', '--port', '0'])
    await running.says('Ctrl+C')
    const again = [start(), start()]
    expect(await Promise.all(again.map(({ status }) => status))).toEqual([0, 0])
    expect(again[0].output()).toBe('Paravent is running already, and opens in your browser.\n')
    const server = visit(/http\S+/.exec(running.output())[0])
    for (const link of [await browser.shown(1), await browser.shown(2)]) {
      expect(visit(link).url).toBe(server.url)
      await server.call('GET campaigns', visit(link).host)
    }
    await expect.poll(() => readdirSync(data).filter((name) => name.startsWith('link'))).toEqual([])

    // Whoever else may write in the folder can ask, but not read the answer.
    writeFileSync(join(data, 'link.asked'), '')
    await expect.poll(() => statSync(join(data, 'link.given')).mode & 0o777).toBe(0o600)
  })

  test('started twice at once, runs one server', async () => {
    const { browser, start } = desktop()
    const both = [start(), start()]
    expect(await Promise.race(both.map(({ status }) => status))).toBe(0)
    expect(visit(await browser.shown(1)).url).toBe(visit(await browser.shown(2)).url)
  })

  test('after a crash, takes another port than the one that a stranger now holds, and tells them nothing', async () => {
    const { browser, start } = desktop()
    const crashed = start()
    const { port } = new URL(await browser.shown(1))
    crashed.child.kill('SIGKILL')
    await crashed.status
    let visitors = 0
    const stranger = createServer(() => visitors++).listen(Number(port), '127.0.0.1')
    onTestFinished(() => void stranger.close())
    await once(stranger, 'listening')

    const running = start(['open', '--port', port])
    const link = await browser.shown(2)
    await running.says(`Another program holds port ${port}, so Paravent took ${new URL(link).port}.`)
    await quit(link, running)
    expect(visitors).toBe(0)
  })

  test('with no browser, goes on and gives the link', async () => {
    const { start } = desktop()
    const env = { BROWSER: '/no/such/browser' }
    await start(undefined, { env }).says('No browser opened: use the link above.')
    const again = start(undefined, { env })
    expect(await again.status).toBe(2)
    const server = visit(/http\S+/.exec(again.output())[0])
    await server.call('GET campaigns', server.host)
  })

  test('with no window, shows why it failed', async () => {
    const { data, browser, start } = desktop()
    writeFileSync(data, 'A file, where the folder should be')
    expect(await start().status).toBe(2)
    expect(readFileSync(await browser.shown(1), 'utf8')).toMatch(/^Paravent could not open\.\n\nCannot write to/)
  })

  test.runIf(process.platform === 'linux')('in a window, offers the backup of a damaged database', async () => {
    const { data, browser, start } = desktop()
    const first = start()
    const before = visit(await browser.shown(1))
    await before.call('POST campaigns', before.host, { game: 'redon', name: 'Le Gué' })
    await before.call('POST backups', before.host)
    await quit(await browser.shown(1), first)
    rmSync(join(data, 'paravent.db'))
    writeFileSync(join(data, 'paravent.db'), 'Not a database. '.repeat(999))

    const running = start(undefined, { inTerminal: true })
    await running.says('Go back to the backup of')
    running.child.stdin.write('yes\n')
    const after = visit(await browser.shown(2))
    expect(await after.call('GET campaigns', after.host)).toMatchObject([{ name: 'Le Gué' }])
    await quit(await browser.shown(2), running)
  })
})
