import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { evening, launch, refusal, tempFolder } from './testing.ts'
import { toyGame } from './toy-game.ts'

const denied = { status: 403, body: refusal('denied') }

test('a start that revokes links shuts out the old host, GMs and invitations, and keeps the players', async () => {
  const data = tempFolder()
  const leaked = await launch({ data })
  const { id, tokens } = await evening(leaked)
  await leaked.close()

  const server = await launch({ data, revokeLinks: true })
  expect(await server.request('GET campaigns', leaked.host)).toMatchObject(denied)
  expect(await server.request('POST invitations', tokens.gm)).toMatchObject(denied)
  expect(await server.request('GET invitation', tokens.invitation)).toMatchObject(denied)
  expect((await server.sit(tokens.player)).view.seat).toMatchObject({ name: 'Léa', admitted: true })
  const reopened = await server.call(`POST campaigns/${id}/open`, server.host)
  expect((await server.sit(reopened.token)).view.seat.role).toBe('gm')
})

describe('campaigns', () => {
  test('the host creates, lists and opens them, latest played first', async () => {
    const server = await launch()
    const list = () => server.call('GET campaigns', server.host)
    expect(await list()).toEqual([])
    const first = await server.call('POST campaigns', server.host, { game: 'toy', name: `L'été "1"\0; --` })
    const second = await server.call('POST campaigns', server.host, { game: 'toy', example: 'fr' })
    expect(await list()).toEqual([
      { id: second.id, game: 'toy', name: 'Example fr', playedAt: expect.any(Number) },
      { id: first.id, game: 'toy', name: `L'été "1"\0; --`, playedAt: expect.any(Number) },
    ])
    expect(Object.values((await server.sit(second.token)).view)).toContain('Owes a debt')

    const opened = await server.call(`POST campaigns/${first.id}/open`, server.host)
    expect(opened.id).toBe(first.id)
    await (await server.sit(opened.token)).command('renameCampaign', { name: 'Automne' })
    expect((await list()).map(({ name }) => name)).toEqual(['Automne', 'Example fr'])
    expect((await server.sit(first.token)).view.campaign.name).toBe('Automne')
  })

  test.each([
    ['no body', undefined, 400, 'invalidWhole'],
    ['an empty name', { game: 'toy', name: ' ' }, 400, 'invalid'],
    ['an unknown game', { game: 'chess', name: 'A' }, 400, 'unknownGame'],
    ['an unknown language', { game: 'toy', example: 'de' }, 400, 'invalid'],
    ['an unknown setting', { game: 'toy', name: 'A', settings: { speed: 3 } }, 400, 'invalid'],
    ['broken JSON', '{"game"', 400, 'badMessage'],
    ['a huge body', { game: 'toy', name: 'x'.repeat(70_000) }, 413, 'badMessage'],
  ])('%s creates nothing', async (_name, body, status, key) => {
    const server = await launch()
    expect(await server.request('POST campaigns', server.host, body)).toMatchObject({ status, body: refusal(key) })
    expect(await server.call('GET campaigns', server.host)).toEqual([])
  })

  test('an example that fails half-way leaves no campaign', async () => {
    const example = async () => ({ name: 'Half', characters: [{ sheet: { name: 'A', life: 'much' } }] })
    const server = await launch({ loadGame: async () => ({ ...toyGame, example }) })
    expect((await server.request('POST campaigns', server.host, { game: 'toy', example: 'en' })).status).toBe(400)
    expect(await server.call('GET campaigns', server.host)).toEqual([])
  })

  test('a fault is reported, and the caller learns nothing of it', async () => {
    const server = await launch({ loadGame: () => Promise.reject(new Error('a private detail')) })
    const response = await server.request('POST campaigns', server.host, { game: 'toy', name: 'A' })
    expect(response).toEqual({ status: 500, body: refusal('internal') })
    expect(server.faults).toMatchObject([{ message: 'a private detail' }])
  })

  test.each(['nowhere', '%00'])('there is no campaign %s', async (id) => {
    const server = await launch()
    const response = await server.request(`POST campaigns/${id}/open`, server.host)
    expect(response).toEqual({ status: 404, body: refusal('unknownCampaign') })
  })
})

describe('invitations', () => {
  test('one shows the characters to choose from, and checks the request', async () => {
    const server = await launch()
    const { id, tokens } = await evening(server)
    expect(await server.call('GET invitation', tokens.invitation)).toEqual({
      ...{ id, name: 'Le Gué', game: 'toy' },
      characters: [
        { id: 'aude', name: 'Aude', taken: true },
        { id: 'brice', name: 'Brice', taken: false },
      ],
    })
    const ask = (body) => server.request('POST seats', tokens.invitation, body)
    expect(await ask({ name: 'Noé', role: 'gm' })).toMatchObject({ status: 400, body: refusal('invalid') })
    expect(await ask({ name: 'Noé', role: 'player', character: 'x' })).toMatchObject({
      body: refusal('unknownCharacter'),
    })
    expect(await ask({ name: 'Noé', role: 'player' })).toMatchObject({ status: 200, body: { id } })
  })

  test('voiding them spares seats and other campaigns', async () => {
    const server = await launch()
    const [ours, theirs] = [await evening(server), await evening(server)]
    expect(await server.call('DELETE invitations', ours.tokens.gm)).toEqual({})
    expect(await server.request('GET invitation', ours.tokens.invitation)).toEqual(denied)
    expect((await server.call('GET invitation', theirs.tokens.invitation)).id).toBe(theirs.id)
    expect((await server.sit(ours.tokens.player)).view.seat.admitted).toBe(true)
  })
})

describe('guards', () => {
  test.each([
    [{ origin: 'http://elsewhere.example' }, false],
    [{ origin: 'http://127.0.0.1:1' }, false],
    [{ origin: 'null' }, false],
    [{ origin: 'https://elsewhere.example', 'x-forwarded-host': 'table.example' }, false],
    [{ origin: 'https://table.example', 'x-forwarded-host': 'table.example' }, true],
    [{ origin: 'https://table.example', 'x-forwarded-host': 'Table.example:443, inner' }, true],
    ['its own origin', true],
  ])('a write or a socket with %j: %s', async (given, accepted) => {
    const server = await launch()
    const headers = typeof given === 'string' ? { origin: new URL(server.url).origin } : given
    const write = await server.request('POST campaigns', server.host, { game: 'toy', name: 'A' }, headers)
    expect(write).toMatchObject(accepted ? { status: 200 } : denied)
    const socket = await server.connect({ headers }).then(() => 'open', String)
    expect(socket).toMatch(accepted ? 'open' : '403')
  })

  test('strangers are slowed down, and the host is not', async () => {
    const server = await launch({ limits: { requestsPerMinute: 3, socketsPerMinute: 1 } })
    for (let count = 0; count < 3; count++) expect(await server.request('GET invitation', 'wrong')).toEqual(denied)
    expect(await server.request('GET invitation', 'wrong')).toEqual({ status: 429, body: refusal('tooManyRequests') })
    expect(await server.call('GET campaigns', server.host)).toEqual([])
    await server.connect()
    await expect(server.connect()).rejects.toThrow('429')
  })
})

describe('pages', () => {
  test('the app is served under a strict policy that plain HTTP can meet', async () => {
    const web = tempFolder()
    mkdirSync(join(web, 'assets'))
    writeFileSync(join(web, 'index.html'), '<title>Paravent</title>')
    writeFileSync(join(web, 'assets', 'app-1a2b.js'), '// app')
    const { url } = await launch({ web })

    const page = await fetch(url)
    expect(await page.text()).toBe('<title>Paravent</title>')
    expect(page.headers.get('cache-control')).toBe('no-cache')
    expect(page.headers.get('content-security-policy')).toContain("default-src 'self';img-src 'self' data: blob:;")
    expect(page.headers.get('content-security-policy')).not.toMatch(/unsafe|upgrade/)
    expect((await fetch(`${url}assets/app-1a2b.js`)).headers.get('cache-control')).toContain('immutable')
    expect((await fetch(`${url}assets/gone.js`)).status).toBe(404)
    expect((await fetch(`${url}health`)).status).toBe(200)
    expect((await fetch(`${url}api/campaigns`)).headers.get('cache-control')).toBe('no-store')
  })
})
