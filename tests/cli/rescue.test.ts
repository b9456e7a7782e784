import fs, { chmodSync, cpSync, readdirSync, readFileSync, readlinkSync, writeFileSync } from 'node:fs'
import { syncBuiltinESMExports } from 'node:module'
import { join } from 'node:path'
import { describe, expect, it, onTestFinished } from 'vitest'
import { zeroPageWith } from '../server/damage.ts'
import { noise } from '../server/noise.ts'
import { launch, midFight, refusal } from '../server/testing.ts'
import { canMount, smallDisk, through } from './disks.ts'
import { jsonOf, paravent, refusalOf, scratchFolder } from './testing.ts'

const megabyte = 2 ** 20

/** Two campaigns, one of them heavy: as a stop leaves them, and as a crash does, with the last command apart. */
async function played() {
  const server = await launch({ limits: { settleMs: 600_000 } })
  const [heavy, light] = [await midFight(server, 'sans-des'), await midFight(server, 'sans-des')]
  for (const seed of [1, 2])
    await server.call(`POST pictures?name=${seed}.png`, heavy.tokens.gm, noise(seed, 3 * megabyte))
  await heavy.gm.command('say', { text: 'Un aveu' })
  await light.gm.command('renameCampaign', { name: 'Le Gué' })
  const file = await server.call(`GET campaigns/${light.id}/file`, server.host)
  const crashed = scratchFolder()
  cpSync(server.data, crashed, { recursive: true })
  await server.close()
  return { stopped: server.data, crashed, heavy, light, file }
}

async function expectRescued(program, data, { light, file }) {
  const [json, copy, other] = [join(scratchFolder(), 'gue.json'), join(scratchFolder(), 'copy.db'), scratchFolder()]
  const done = { status: 0, stderr: '' }
  expect(program.paravent('export', 'Le Gué', '-o', json, '--data', data)).toMatchObject(done)
  expect(JSON.parse(readFileSync(json, 'utf8'))).toEqual(file)
  expect(program.paravent('backup', '--output', copy, '--data', data)).toMatchObject(done)
  expect(await jsonOf(`restore ${copy} --data ${other}`)).toMatchObject({ campaigns: 2 })
  expect(await jsonOf(`export ${light.id} --data ${other}`)).toEqual(file)
}

async function gmOf(server, id) {
  return server.sit((await server.call(`POST campaigns/${id}/open`, server.host)).token)
}

describe.skipIf(!canMount)('a small disk', () => {
  it.each([
    ['fill', 'stopped', 'full', 'notSaved'],
    ['fill', 'crashed', 'full', 'notSaved'],
    ['makeReadOnly', 'stopped', 'readOnly', 'readOnlyDisk'],
    ['makeReadOnly', 'crashed', 'readOnly', 'readOnlyDisk'],
  ])('after %s, lets the campaigns of a server that %s be read and taken away', async (spoil, how, state, cause) => {
    const [ours, disk] = [await played(), await smallDisk(24)]
    cpSync(ours[how], disk.seen, { recursive: true })
    disk[spoil]()
    await expectRescued(disk, disk.folder, ours)
    expect(disk.paravent('backup', '--data', disk.folder).stderr).toMatch(/the disk is full|is not allowed/)

    const server = await disk.serve(disk.folder)
    expect(await server.call('GET backups', server.host)).toMatchObject({ disk: state })
    const gm = await gmOf(server, ours.light.id)
    expect(await server.call(`GET campaigns/${ours.light.id}/file`, server.host)).toEqual(ours.file)
    // The second file that a crash has left may have room for a few.
    let reply = {}
    for (let line = 0; line < 500 && !reply.refusal; line++) reply = await gm.attempt('say', { text: 'Bonsoir' })
    expect(reply).toMatchObject(refusal(cause))
    expect(await server.stop('SIGTERM')).toMatchObject({ status: 0 })
  })

  it.each(['runs', 'is stopped'])('that fills up while the server %s gets room back by an erasure', async (when) => {
    const [{ stopped, heavy, light }, disk] = [await played(), await smallDisk(24)]
    cpSync(stopped, disk.seen, { recursive: true })
    let server = await disk.serve(disk.folder)
    await server.call('POST backups', server.host).catch(() => undefined)
    if (when === 'is stopped') await server.stop('SIGTERM')
    disk.fill()
    if (when === 'is stopped') server = await disk.serve(disk.folder)
    const gm = await gmOf(server, light.id)
    while (!(await gm.attempt('say', { text: '…'.repeat(2000) })).refusal);

    await server.call(`DELETE campaigns/${heavy.id}`, server.host)
    await server.call(`DELETE bin/${heavy.id}`, server.host)
    expect(disk.free()).toBeGreaterThan(5 * megabyte)
    expect(readFileSync(join(disk.seen, 'paravent.db')).includes('Un aveu')).toBe(false)
    await gm.command('say', { text: 'De la place' })
  })

  it.each(['fill', 'makeReadOnly'])('after %s, gives up the first release’s campaigns', async (spoil) => {
    const disk = await smallDisk(8)
    cpSync('tests/stored/format-1/paravent.db', join(disk.seen, 'paravent.db'))
    disk[spoil]()
    const [{ id }] = JSON.parse(disk.paravent('export', '--json', '--data', disk.folder).stdout)
    const input = disk.paravent('export', id, '--data', disk.folder).stdout
    const elsewhere = scratchFolder()
    cpSync('tests/stored/format-1/paravent.db', join(elsewhere, 'paravent.db'))
    expect(JSON.parse(input)).toEqual(await jsonOf(`export ${id} --data ${elsewhere}`))
    await jsonOf(`import - --data ${elsewhere}`, { input })
    const copy = join(scratchFolder(), 'copy.db')
    expect(disk.paravent('backup', '-o', copy, '--data', disk.folder)).toMatchObject({ status: 0 })
    await jsonOf(`restore ${copy} --data ${scratchFolder()}`)
  })
})

// Root may write anywhere.
it.skipIf(!process.getuid?.())('campaigns are taken away from a folder that may not be written to', async () => {
  const ours = await played()
  for (const name of readdirSync(ours.crashed)) chmodSync(join(ours.crashed, name), 0o400)
  chmodSync(ours.crashed, 0o500)
  await expectRescued(through(['env']), ours.crashed, ours).finally(() => chmodSync(ours.crashed, 0o700))
})

it.skipIf(process.platform === 'win32').each([
  [['roll', '1d6'], 'Cannot write the output (EFBIG).\n'],
  [['--help', '--lang', 'fr'], 'Impossible d’écrire la sortie (EFBIG).\n'],
])('%j says in one line that its output has no room', (words, stderr) => {
  const limited = through(['sh', '-c', 'ulimit -f 0; exec "$@" > "$0"', join(scratchFolder(), 'output')])
  expect(limited.paravent(...words)).toMatchObject({ status: 2, stderr })
})

it('a damaged campaign is named by backup, and exported with what was lost', async () => {
  const { stopped: data, heavy } = await played()
  zeroPageWith(join(data, 'paravent.db'), noise(2, 3 * megabyte).subarray(megabyte, megabyte + 20))
  expect(await paravent(`backup --data ${data}`)).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/” is damaged\. One picture cannot be read\. All the rest is backed up/),
  })
  const { stdout, stderr } = await paravent(`export ${heavy.id} --data ${data}`)
  expect(stderr).toContain('picture')
  expect(Object.keys(JSON.parse(stdout).pictures)).toHaveLength(1)
  await jsonOf(`import - --data ${scratchFolder()}`, { input: stdout })
  const file = join(scratchFolder(), 'copy.db')
  await paravent(`backup -o ${file} --data ${data}`)
  expect((await paravent(`restore ${file} --data ${scratchFolder()}`)).stderr).toContain('was already damaged')
})

it('a database cut to nothing is told of, and restored', async () => {
  const { stopped: data } = await played()
  const { file } = await jsonOf(`backup --data ${data}`)
  writeFileSync(join(data, 'paravent.db'), '')
  for (const command of ['export', 'backup'])
    expect(await refusalOf(`${command} --data ${data}`)).toMatch(/was empty or missing.*paravent restore/)
  expect(await jsonOf(`restore ${file} --data ${data}`)).toMatchObject({ campaigns: 2, former: null })
})

/** Linux can tell which files are open, and so refuse what Windows does. */
it.runIf(process.platform === 'linux')('backup and restore keep to the rules of Windows', async () => {
  const [{ stopped }, drive, data] = [await played(), scratchFolder(), scratchFolder()]
  const isOpen = (file) =>
    readdirSync('/proc/self/fd').some(
      (fd) => fs.existsSync(`/proc/self/fd/${fd}`) && readlinkSync(`/proc/self/fd/${fd}`) === file,
    )
  const rules = { mkdirSync: (path) => path === drive, renameSync: (...paths) => paths.some(isOpen), rmSync: isOpen }
  for (const [name, isRefused] of Object.entries(rules)) {
    const real = fs[name]
    fs[name] = (...args) => {
      if (isRefused(...args)) throw Object.assign(new Error(name), { code: 'EPERM' })
      return real(...args)
    }
    onTestFinished(() => {
      fs[name] = real
      syncBuiltinESMExports()
    })
  }
  syncBuiltinESMExports()
  const file = join(drive, 'copy.db')
  await jsonOf(`backup -o ${file} --data ${stopped}`)
  cpSync(file, join(data, 'paravent.db'))
  await jsonOf(`restore ${file} --data ${data}`)
  expect([readdirSync(drive), readdirSync(data)]).toEqual([['copy.db'], ['backups', 'paravent.db']])
})
