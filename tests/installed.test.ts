import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { createInterface } from 'node:readline'
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest'
import { WebSocket } from 'ws'

// The packed package, installed from the registry's dependencies in an empty folder. It takes a minute, so CI runs it.
const wanted = it.runIf(process.env.CI)
let folder = ''
const run = (command, args, cwd = folder) => execFileSync(command, args, { cwd, encoding: 'utf8' })

beforeAll(() => {
  if (!process.env.CI) return
  folder = mkdtempSync(join(tmpdir(), 'paravent-installed-'))
  // Packed from a copy, because `npm pack` may rebuild dist/ under the other tests' feet.
  const copy = join(folder, 'package')
  for (const name of ['package.json', 'README.md', 'README.fr.md', 'LICENSE', 'dist', 'docs', 'examples'])
    cpSync(name, join(copy, name), { recursive: true })
  run('npm', ['pkg', 'delete', 'scripts.prepare'], copy)
  const tarball = run('npm', ['pack', '--silent', '--pack-destination', folder], copy).trim()
  rmSync(copy, { recursive: true })
  writeFileSync(join(folder, 'package.json'), '{ "type": "module", "private": true }')
  run('npm', ['install', '--silent', '--prefer-offline', '--no-audit', '--engine-strict', `./${tarball}`])
}, 300_000)

afterAll(() => folder && rmSync(folder, { recursive: true }), 300_000)

wanted('serves its pages and a campaign', async () => {
  const child = spawn(
    join(folder, 'node_modules/.bin/paravent'),
    ['serve', '--json', '--port', '0', '--data', 'data'],
    { cwd: folder },
  )
  onTestFinished(async () => void (child.kill() && (await once(child, 'exit'))))
  const { link } = JSON.parse((await once(createInterface(child.stdout), 'line'))[0])
  const { origin, hash } = new URL(link)
  const script = /src="\.(\/assets\/[^"]+)"/.exec(await (await fetch(origin)).text())[1]
  expect((await fetch(origin + script)).status).toBe(200)

  const headers = { authorization: `Bearer ${hash.split('/').at(-1)}`, 'content-type': 'application/json' }
  const body = JSON.stringify({ game: 'lyonesse', example: 'fr' })
  const { token } = await (await fetch(`${origin}/api/campaigns`, { method: 'POST', headers, body })).json()
  const socket = new WebSocket(`${origin.replace('http', 'ws')}/api/socket`)
  await once(socket, 'open')
  socket.send(JSON.stringify({ type: 'hello', token }))
  expect(JSON.parse((await once(socket, 'message'))[0])).toMatchObject({
    type: 'welcome',
    view: { campaign: { game: 'lyonesse' } },
  })
  socket.terminate()
})

wanted('simulates one of its examples in workers', () => {
  const scene = 'node_modules/paravent/examples/lyonesse/fight.yaml'
  const { runs, wins, draws } = JSON.parse(
    run('npx', ['--no', 'paravent', 'simulate', scene, '--runs', '50', '--workers', '2', '--json']),
  )
  expect([runs, Object.values(wins).reduce((sum, count) => sum + count, draws)]).toEqual([50, 50])
})

wanted('gives a TypeScript program its types', () => {
  const program = `
    import { createCampaign, gmSeat, liveSurroundings, memoryLedger } from 'paravent'
    import { odds, roll } from 'paravent/dice'
    import { game } from 'paravent/games/redon'

    const table = createCampaign(game, memoryLedger(), liveSurroundings(Date.now), { name: 'Test' })
    const denominator: bigint = odds('2d6').denominator
    // @ts-expect-error A total is a number.
    const total: string = roll('3d1').total
    console.log(table.log(gmSeat).entries.length, String(denominator), total)
  `
  writeFileSync(join(folder, 'program.ts'), program)
  run(resolve('node_modules/.bin/tsc'), ['program.ts', '--strict', '--module', 'nodenext', '--target', 'es2023'])
  expect(run(process.execPath, ['program.js'])).toBe('0 36 3\n')
})
