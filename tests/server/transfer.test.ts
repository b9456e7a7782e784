import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs'
import { request } from 'node:http'
import { join } from 'node:path'
import { Readable } from 'node:stream'
import { json, text } from 'node:stream/consumers'
import { gzipSync } from 'node:zlib'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { Sqlite } from '../../src/store/database/sqlite.ts'
import { Imports } from '../../src/store/imports/imports.ts'
import { png } from '../../src/table/testing.ts'
import { bin } from '../cli/testing.ts'
import { evening, launch, partsOf, refusal, tempFolder, visit } from './testing.ts'

const megabyte = 2 ** 20

/** A request whose body, if any, is for the test to write. */
function begin(server, route, token = server.host, headers = {}) {
  const [method, path] = route.split(' ')
  const sent = request(`${server.url}api/${path}`, {
    method,
    headers: { authorization: `Bearer ${token}`, ...headers },
  })
  sent.on('error', () => {})
  onTestFinished(() => void sent.destroy())
  return sent
}

async function answerTo(sent) {
  const [response] = await once(sent, 'response')
  return { status: response.statusCode, body: await json(response) }
}

async function exported(server, id) {
  return text((await once(begin(server, `GET campaigns/${id}/file`).end(), 'response'))[0])
}

/** Entries of 100 KB that follow these. */
function* filler(journal, megabytes) {
  for (let seq = journal.length + 1; seq <= journal.length + megabytes * 10; seq++)
    yield { ...journal[0], seq, id: `filler${seq}`, kind: 'chat', changes: [], mood: 'é’'.repeat(21_000) }
}

async function longFile(server, megabytes) {
  const file = await server.call(`GET campaigns/${(await evening(server)).id}/file`, server.host)
  return JSON.stringify({ ...file, journal: [...file.journal, ...filler(file.journal, megabytes)] })
}

/** The stopped server's database. */
function inDatabase(data, work) {
  const sqlite = new Sqlite(join(data, 'paravent.db'))
  try {
    return work(sqlite)
  } finally {
    sqlite.close()
  }
}

function campaignsWithRows(data) {
  const select = 'SELECT id FROM campaigns UNION SELECT campaign FROM entities UNION SELECT campaign FROM entries'
  return inDatabase(data, (sqlite) => sqlite.all(select).length)
}

describe('a server with a small heap', () => {
  async function smallServer() {
    const line = ['--max-old-space-size=128', bin, 'serve', '--port', '0', '--json', '--data', tempFolder()]
    const child = spawn(process.execPath, line, { stdio: ['ignore', 'pipe', 'inherit'] })
    onTestFinished(() => child.kill('SIGKILL') && once(child, 'exit'))
    return visit(JSON.parse(String((await once(child.stdout, 'data'))[0])).link)
  }

  test('imports a file of over 256 MB, and exports it', { timeout: 180_000 }, async () => {
    const server = await smallServer()
    const small = await server.call('POST campaigns', server.host, { game: 'sans-des', example: 'fr' })
    const { journal, ...rest } = await server.call(`GET campaigns/${small.id}/file`, server.host)
    // Most of it is blanks, which are quick to read.
    function* pieces() {
      yield `${JSON.stringify({ ...rest, journal }).slice(0, -2)}`
      for (const entry of filler(journal, 20)) yield `,${' '.repeat(1.2 * megabyte)}${JSON.stringify(entry)}`
      yield ']}'
    }
    const { status, body } = await answerTo(Readable.from(pieces()).pipe(begin(server, 'POST campaigns/import')))
    expect(status).toBe(200)
    expect(JSON.parse(await exported(server, body.id)).journal).toEqual([...journal, ...filler(journal, 20)])
  })

  test('refuses what it could not hold, names the size, and plays on', async () => {
    const server = await smallServer()
    const { token } = await server.call('POST campaigns', server.host, { game: 'sans-des', name: 'Voisins' })
    const gm = await server.sit(token)
    const record = `{"journal": [[${'[1],'.repeat(4 * megabyte)}1]]}`
    expect(await server.request('POST campaigns/preview', server.host, record)).toMatchObject({
      status: 413,
      body: refusal('recordTooLarge', { size: expect.any(Number), line: 1 }),
    })
    const pages = Array.from({ length: 150 }, (_, at) => ({
      key: `p${at}`,
      title: 'Page',
      text: `’${'a'.repeat(199_000)}`,
    }))
    for (const route of ['POST bundle', 'POST content']) {
      for (const [body, size] of [
        [{ pages }, 28.5],
        [`[${'{},'.repeat(megabyte)}1]`, 3.1],
      ]) {
        const answer = await server.request(route, token, body)
        expect(answer).toMatchObject({ status: 413, body: refusal('uploadTooHeavy', { size }) })
      }
    }
    await gm.command('say', { text: 'Toujours là' })
  })
})

describe('an import', () => {
  test('is sent once, for its preview, and tells how far it has gone while other tables play', async () => {
    const server = await launch()
    const [file, other] = [Buffer.from(await longFile(server, 2)), await evening(server)]
    const { id } = await server.call('POST transfers', server.host, {})
    const sent = begin(server, `POST campaigns/preview?transfer=${id}`, server.host, { 'content-length': file.length })
    const half = Math.floor(file.length / 2)
    sent.write(file.subarray(0, half))
    const status = () => server.call(`GET transfers/${id}`, server.host)
    await expect.poll(status).toEqual({ step: 'reading', share: half / file.length })
    await other.gm.command('say', { text: 'Et nous ?' })
    expect((await answerTo(sent.end(file.subarray(half)))).body).toMatchObject({ name: 'Le Gué', entries: 21 })
    expect(await server.call('GET campaigns', server.host)).toHaveLength(2)

    const added = await server.call(`POST campaigns/import?transfer=${id}`, server.host)
    expect(JSON.parse(await exported(server, added.id))).toEqual(JSON.parse(String(file)))
    // A second tap adds no twin.
    expect((await server.request(`POST campaigns/import?transfer=${id}`, server.host)).status).toBe(400)
    expect(await server.call('GET campaigns', server.host)).toHaveLength(3)
  })

  test('drops a previewed file that nobody comes back for', async () => {
    const server = await launch({ limits: { transferIdleMs: 400 } })
    const file = await longFile(server, 0)
    const { id } = await server.call('POST transfers', server.host, {})
    await server.request(`POST campaigns/preview?transfer=${id}`, server.host, file)
    await expect.poll(() => server.call(`GET transfers/${id}`, server.host)).toMatchObject({ step: 'failed' })
    expect((await server.request(`POST campaigns/import?transfer=${id}`, server.host)).body).toEqual(
      refusal('transferEnded'),
    )
  })

  /** Keeps the next import between its second write and its third, until it is stopped. */
  function stallImport() {
    const { copy } = Imports.prototype
    const stalled = vi.spyOn(Imports.prototype, 'copy').mockImplementationOnce(function* (...args) {
      const writes = copy.apply(this, args)
      writes.next()
      for (const { value } = writes.next(); ; ) yield value
    })
    onTestFinished(() => stalled.mockRestore())
  }

  async function halfImported() {
    const server = await launch()
    const file = await longFile(server, 3)
    stallImport()
    const { id } = await server.call('POST transfers', server.host, {})
    const sent = begin(server, `POST campaigns/import?transfer=${id}`).end(file)
    const status = () => server.call(`GET transfers/${id}`, server.host)
    await expect.poll(status).toMatchObject({ step: 'adding' })
    return { server, id, sent, status }
  }

  test.each([
    [
      'its client leaves',
      ({ sent, status }) => sent.destroy() && expect.poll(status).toMatchObject({ step: 'failed' }),
    ],
    ['it is cancelled', ({ server, id }) => server.call(`DELETE transfers/${id}`, server.host)],
    ['the server stops', () => {}],
  ])('is never half seen, and leaves nothing if %s', async (_name, cut) => {
    const transfer = await halfImported()
    const { server } = transfer
    expect(await server.call('GET campaigns', server.host)).toHaveLength(1)
    expect(await server.call('GET bin', server.host)).toEqual([])
    await cut(transfer)
    await server.close()
    expect([campaignsWithRows(server.data), server.faults]).toEqual([1, []])
    expect(readdirSync(server.data).filter((name) => name.includes('import'))).toEqual([])
  })

  test('that a crash has cut short is cleared at the next start', async () => {
    const { server } = await halfImported()
    const crash = vi.spyOn(Imports.prototype, 'abandon').mockReturnValue([])
    await server.close()
    crash.mockRestore()
    expect(campaignsWithRows(server.data)).toBe(2)
    writeFileSync(join(server.data, 'paravent-import-0a1b.partial'), 'as Windows leaves it')
    await (await launch({ data: server.data })).close()
    expect(campaignsWithRows(server.data)).toBe(1)
    expect(readdirSync(server.data).filter((name) => name.includes('import'))).toEqual([])
  })

  test('reads a file whose fields were sorted and laid out by another program', async () => {
    const server = await launch()
    const { id, gm, tokens } = await evening(server)
    await gm.command('setNotes', { who: 'aude', text: 'Collé\uFEFF d’ailleurs 🎲' })
    await server.call('POST pictures?name=carte.png', tokens.gm, png(10, 10))
    const file = await server.call(`GET campaigns/${id}/file`, server.host)
    const backwards = Object.fromEntries(Object.entries(file).reverse())
    const added = await server.call('POST campaigns/import', server.host, JSON.stringify(backwards, null, '\t'))
    expect(await server.call(`GET campaigns/${added.id}/file`, server.host)).toEqual(file)
    // Its version comes last, and explains the rest.
    const newer = { ...backwards, journal: ['of another form'], paravent: 99 }
    expect((await server.request('POST campaigns/import', server.host, newer)).body).toMatchObject(refusal('fileNewer'))
  })
})

describe('an export', () => {
  test('is the campaign as it stood, while its own table plays on', async () => {
    const server = await launch()
    // More than the sockets between can hold.
    const { id, token } = await server.call('POST campaigns/import', server.host, await longFile(server, 20))
    const gm = await server.sit(token)
    await server.call('POST pictures?name=carte.png', token, png(10, 10))
    await gm.command('addCharacters', { characters: [{ id: 'cleo', name: 'Cléo' }] })
    const before = await exported(server, id)

    const transfer = await server.call('POST transfers', server.host, { export: id })
    const [response] = await once(request(`${server.url}api/downloads/${transfer.id}`).end(), 'response')
    await gm.command('undo')
    await gm.command('removePicture', { id: partsOf(gm.view, 'picture')[0].id })
    await gm.command('say', { text: 'Pendant ce temps' })
    const status = () => server.call(`GET transfers/${transfer.id}`, server.host)
    expect(await status()).toMatchObject({ step: 'writing' })
    expect((await text(response)) === before).toBe(true)
    await expect.poll(status).toEqual({ step: 'done', leftOut: { entries: 0, records: 0, pictures: 0 } })
    expect(await exported(server, id)).toContain('Pendant ce temps')
  })

  test('breaks off if its campaign is deleted, so that no client takes it for whole', async () => {
    const server = await launch()
    const { id } = await server.call('POST campaigns/import', server.host, await longFile(server, 20))
    const [response] = await once(begin(server, `GET campaigns/${id}/file`).end(), 'response')
    await server.call(`DELETE campaigns/${id}`, server.host)
    await expect(text(response)).rejects.toThrow('aborted')
    expect(server.faults).toEqual([])
  })

  test('of a closed campaign opens it once, for itself and for those who come meanwhile', async () => {
    const first = await launch()
    const { id, gm, tokens } = await evening(first)
    for (let rank = 0; rank < 200; rank++) await gm.command('addPage', { title: `Page ${rank}`, text: 'Il pleut.' })
    await gm.command('strike', { who: 'brice' })
    const before = await exported(first, id)
    await first.close()
    const server = await launch({ data: first.data })
    const [file, back, player] = await Promise.all([
      exported(server, id),
      server.sit(tokens.gm),
      server.sit(tokens.player),
    ])
    expect([file, back.view]).toEqual([before, gm.view])
    await back.command('say', { text: 'De retour' })
    expect(JSON.stringify(await player.news())).toContain('De retour')
  })

  test('is downloaded once by its link, and by no other', async () => {
    const server = await launch()
    const { id } = await evening(server)
    const link = await server.call('POST transfers', server.host, { export: id })
    const anImport = await server.call('POST transfers', server.host, {})
    expect(await server.call(`GET downloads/${link.id}`)).toMatchObject({ kind: 'campaign' })
    for (const other of [link.id, anImport.id, id])
      expect(await server.request(`GET downloads/${other}`)).toEqual({ status: 403, body: refusal('denied') })
  })

  test('imports, even with a picture, a page and an entry spoiled, a gap and a value out of bounds', async () => {
    const first = await launch()
    const { id, gm, tokens } = await evening(first)
    for (const text of ['Un', 'Deux', 'Trois']) await gm.command('say', { text })
    await gm.command('addPage', { id: 'lettre', title: 'Lettre', text: 'Ma chère Aude' })
    for (const side of [10, 20]) await first.call(`POST pictures?name=${side}.png`, tokens.gm, png(side, side))
    await gm.news()
    const { hash } = partsOf(gm.view, 'picture')[0]
    await first.close()
    inDatabase(first.data, (sqlite) => {
      sqlite.run('UPDATE pictures SET bytes = zeroblob(40) WHERE hash = ?', hash)
      sqlite.run(`UPDATE entries SET json = replace(json, '"sentAt"', '"sent@t"') WHERE seq = 2`)
      sqlite.run(`UPDATE entities SET json = 'not JSON' WHERE key = 'page:lettre'`)
      sqlite.run('DELETE FROM entries WHERE seq = 3')
      sqlite.run(`UPDATE entities SET json = replace(json, 'Le Gué', ?) WHERE key = 'campaign'`, 'a'.repeat(81))
    })

    const server = await launch({ data: first.data })
    const link = await server.call('POST transfers', server.host, { export: id })
    const file = await server.call(`GET downloads/${link.id}`)
    await expect
      .poll(() => server.call(`GET transfers/${link.id}`, server.host))
      .toEqual({ step: 'done', leftOut: { entries: 2, records: 1, pictures: 1 } })
    const moved = await server.sit((await server.call('POST campaigns/import', server.host, file)).token)
    expect(partsOf(moved.view, 'picture').map(({ name }) => name)).toEqual(['20.png'])
    expect(JSON.stringify(moved.log)).toContain('Trois')
  })
})

describe('a file that is too large', () => {
  test.each([
    ['POST pictures', 'pictureTooLarge', 5],
    ['POST bundle', 'fileTooLarge', 32],
    ['POST content', 'fileTooLarge', 32],
    ['POST foundry/level', 'fileTooLarge', 128],
  ])('for %s is refused before it is read, with its size and the limit', async (route, code, limit) => {
    const server = await launch()
    const sent = begin(server, route, (await evening(server)).tokens.gm, { 'content-length': 200 * megabyte })
    sent.flushHeaders()
    const also = { key: 'file.size', params: { size: 200 } }
    expect(await answerTo(sent)).toEqual({ status: 413, body: refusal(code, { limit, also }) })
  })

  test.each(['preview', 'import'])('for the disk is refused at its %s, with the room that it needs', async (route) => {
    const server = await launch()
    const sent = begin(server, `POST campaigns/${route}`, server.host, { 'content-length': 2 ** 30 * megabyte })
    sent.flushHeaders()
    const sizes = { size: 2 ** 30, needed: 2.5 * 2 ** 30, free: expect.any(Number) }
    expect(await answerTo(sent)).toEqual({ status: 413, body: refusal('noRoomForFile', sizes) })
  })
})

test('a cache is told that an asset has a gzipped copy', async () => {
  const web = tempFolder()
  mkdirSync(join(web, 'assets'))
  writeFileSync(join(web, 'assets', 'app.js'), '// app')
  writeFileSync(join(web, 'assets', 'app.js.gz'), gzipSync('// app'))
  const { url } = await launch({ web })
  for (const [accepted, given] of [
    ['gzip', 'gzip'],
    ['identity', null],
  ]) {
    const { headers } = await fetch(`${url}assets/app.js`, { headers: { 'accept-encoding': accepted } })
    expect([headers.get('content-encoding'), headers.get('vary')]).toEqual([given, 'Accept-Encoding'])
  }
})
