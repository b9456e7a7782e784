import { execFile, spawn } from 'node:child_process'
import { once } from 'node:events'
import { closeSync, cpSync, mkdirSync, mkdtempSync, openSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { promisify } from 'node:util'
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { gameIds, loadGame } from '../../src/games/index.ts'
import { levelRequest } from '../foundry/testing.ts'
import { midFight, partsOf, playOn, visit } from '../server/testing.ts'
import { linux, wine } from './systems.ts'
import { standInBrowser } from './testing.ts'

const isWindows = Boolean(process.env.PARAVENT_WINDOWS_NODE)

// The archive as a GM gets it. Making it takes the registry's packages, so CI runs this.
describe.runIf(isWindows || (process.env.CI && process.platform === 'linux'))('the download', () => {
  let home = ''
  let folder = ''
  let system: ReturnType<typeof linux>
  let browser: ReturnType<typeof standInBrowser>
  let runs = 0

  beforeAll(async () => {
    home = mkdtempSync(join(tmpdir(), 'paravent-download-'))
    folder = join(home, 'Mes téléchargements (été)')
    browser = standInBrowser(home)
    system = (isWindows ? wine : linux)(home, browser)
    const release = join(home, 'release')
    await promisify(execFile)(process.execPath, ['scripts/package.js', system.node, '--output', release])
    const [archive] = readdirSync(release)
    expect(archive).toMatch(system.archive)
    mkdirSync(folder)
    system.unpack(join(release, archive), folder)
  }, 400_000)

  afterAll(() => rmSync(home, { recursive: true }), 120_000)

  /** Output goes to a file, since Wine gives Node no usable pipe. */
  function start(...args) {
    const log = join(home, `output-${++runs}`)
    const [input, output] = [openSync('/dev/null', 'r'), openSync(log, 'w')]
    const command = system.command(join(folder, 'paravent', system.launcher), args)
    const child = spawn(...command, { cwd: folder, env: system.env, stdio: [input, output, output] })
    for (const descriptor of [input, output]) closeSync(descriptor)
    onTestFinished(() => void child.kill())
    return once(child, 'exit').then(([status]) => ({ status, output: readFileSync(log, 'utf8') }))
  }

  async function jsonOf(...args) {
    const { status, output } = await start(...args, '--json')
    expect({ status, output }).toEqual({ status: 0, output: expect.stringMatching(/^[[{].*\r?\n$/) })
    return JSON.parse(output)
  }

  async function doubleClick() {
    const count = browser.all().length + 1
    const ended = start()
    return { ...visit(await browser.shown(count)), shuffle() {}, ended }
  }

  async function quit(server) {
    await server.call('POST host/quit', server.host)
    expect(await server.ended).toEqual({ status: 0, output: expect.not.stringMatching(/warning|error/i) })
  }

  test('has one thing to double-click, the examples, and the licence of all that it holds', () => {
    const names = readdirSync(join(folder, 'paravent')).filter((name) => !name.endsWith('.txt'))
    expect(names.sort()).toEqual(['app', system.launcher].sort())
    const filesIn = (path) => readdirSync(path, { recursive: true }).sort()
    expect(filesIn(join(folder, 'paravent/app/examples'))).toEqual(filesIn('examples'))
    const licences = readFileSync(join(folder, 'paravent/LICENCES.txt'), 'utf8')
    const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'))
    for (const name of Object.keys(dependencies)) expect(licences).toMatch(new RegExp(`^${name} \\d`, 'm'))
    for (const text of ['Node.js is licensed', 'The LevelDB Authors', 'SIL OPEN FONT LICENSE', '## react-dom'])
      expect(licences).toContain(text)
  })

  test('plays, opens again, backs up, restores, exports and imports', { timeout: 400_000 }, async () => {
    const server = await doubleClick()
    const script = /src="\.\/(assets\/[^"]+)"/.exec(await (await fetch(server.url)).text())[1]
    expect((await fetch(server.url + script)).status).toBe(200)
    for (const game of gameIds)
      await server.call('POST campaigns', server.host, { game, [game === 'redon' ? 'adventure' : 'example']: 'en' })
    const { id, gm, player, tokens } = await midFight(server, 'reve-de-dragon')
    await playOn(await loadGame('reve-de-dragon'), gm)
    await Promise.all([gm.news(), player.news()])
    expect(partsOf(player.view, 'fight')).toHaveLength(1)
    const level = levelRequest('system/packs/bestiaire')
    expect((await server.call(`POST foundry/level${level.query}`, tokens.gm, level.body)).records).not.toEqual([])

    const again = await doubleClick()
    expect([again.url, (await again.ended).status]).toEqual([server.url, 0])
    const file = await again.call(`GET campaigns/${id}/file`, again.host)
    await again.call('POST campaigns/import', again.host, file)
    await server.call('POST backups', server.host)
    const { data } = await server.call('GET host', server.host)
    expect(data).toMatch(system.data)
    await quit(server)
    expect(readdirSync(system.folderOf(data)).sort()).toEqual(['backups', 'paravent.db', 'paravent.reserve'])

    const [backup, other] = [join(folder, 'Sauvegarde d’été.db'), join(folder, 'Données à part')].map(system.path)
    expect(await jsonOf('backup', '--output', backup)).toMatchObject({ campaigns: gameIds.length + 2 })
    for (const former of [null, expect.stringContaining('before-restore')])
      expect(await jsonOf('restore', backup, '--data', other)).toMatchObject({ campaigns: gameIds.length + 2, former })
    await jsonOf('restore', backup)
    const restored = await doubleClick()
    expect(partsOf((await restored.sit(tokens.gm)).view, 'fight')).toEqual(partsOf(gm.view, 'fight'))
    await quit(restored)
  })

  test('with arguments, is the command line', { timeout: 200_000 }, async () => {
    expect(await jsonOf('roll', '2d6 + 1', '--dice', '3,5')).toMatchObject({ total: 9 })
    expect((await start('roll', '2d6+')).status).toBe(2)
    const scene = 'paravent/app/examples/lyonesse/fight.yaml'
    expect(await jsonOf('simulate', scene, '--runs', '20', '--workers', '2')).toMatchObject({ runs: 20 })
    cpSync(resolve('tests/fixtures/adventure/ford.docx'), join(folder, 'Le gué.docx'))
    expect((await jsonOf('adventure', 'Le gué.docx', '--game', 'reve-de-dragon')).pages).not.toEqual([])
    const { counts } = await jsonOf('convert', system.path(resolve('tests/fixtures/foundry/level/system')))
    expect(counts.spell).toBeGreaterThan(0)
  })
})
