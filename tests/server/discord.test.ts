import { beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest'
import { gameIds } from '../../src/games/index.ts'
import { webhookOf } from '../../src/server/discord/webhook.ts'
import { Store } from '../../src/store/store.ts'
import { png } from '../../src/table/testing.ts'
import { answers, discordStandIn, webhook, webhookToken } from '../stand-ins/discord.ts'
import { evening, launch, midFight, partsOf, playOn, refusal } from './testing.ts'

const never = 3_600_000

// Whatever the server gets wrong, nothing leaves this machine.
beforeEach(() => {
  const { fetch } = globalThis
  const strayed = []
  vi.stubGlobal('fetch', async (url, options) => {
    if (new URL(url).hostname === '127.0.0.1') return fetch(url, options)
    strayed.push(url)
    throw new Error('Not loopback')
  })
  return () => {
    vi.unstubAllGlobals()
    expect(strayed).toEqual([])
  }
})

async function allowing(limits = {}, open = evening) {
  const discord = await discordStandIn()
  onTestFinished(() => discord.close())
  const options = { discordApi: discord.api, limits: { discordRetryMs: 5, discordQuietMs: never, ...limits } }
  const server = await launch(options)
  const ours = await open(server)
  await server.call('PUT discord', server.host, { allowed: true })
  let marks = 0
  return {
    ...ours,
    server,
    discord,
    options,
    link: (pasted = webhook, language = 'en') =>
      server.request('PUT discord/webhook', ours.tokens.gm, { webhook: pasted, language }),
    status: async () => (await server.call('GET distance', ours.tokens.gm)).discord,
    /** A public roll that bears these words. */
    roll: (words) => ours.gm.command('roll', { expression: `1d6 # ${words}` }),
    /** Messages keep their order, so all that came before this one has been sent. */
    async flush(gm = ours.gm) {
      const mark = `Mark ${++marks}.`
      await gm.command('roll', { expression: `1d6 # ${mark}` })
      await expect.poll(discord.text).toContain(mark)
      return discord.text()
    },
  }
}

async function linked(limits, open) {
  const ours = await allowing(limits, open)
  expect((await ours.link()).status).toBe(200)
  return ours
}

/** Holds every request back until the function that it gives is called. */
function stall(discord) {
  let release = () => {}
  const released = new Promise((resolve) => {
    release = resolve
  })
  discord.intercept = () => released
  return () => release()
}

function answerOnce(discord, ...given) {
  discord.intercept = () => given.shift()
}

describe('the webhook', () => {
  const path = `/api/webhooks/123456789012345678/${webhookToken}`

  test.each([
    `https://discord.com${path}`,
    ` https://discordapp.com${path}/\n`,
    `https://canary.discord.com${path.replace('/api', '/api/v10')}?wait=true`,
  ])('%j is read', (text) => {
    expect(webhookOf(text)).toEqual({ id: '123456789012345678', token: webhookToken })
  })

  test.each([
    `http://discord.com${path}`,
    `https://discord.com.example.invalid${path}`,
    `https://discord.com@example.invalid${path}`,
    `https://example.invalid/https://discord.com${path}`,
    `https://notdiscord.com${path}`,
    `https://discord.com:8443${path}`,
    `https://discord.com${path}/../../../users/@me`,
    `https://discord.com${path}?thread_id=x`,
    'https://discord.com/api/webhooks/123456789012345678/',
    'https://discord.com/channels/123456789012345678/123456789012345678',
  ])('%j is not', (text) => {
    expect(webhookOf(text)).toBeUndefined()
  })

  test('is refused until the host allows it, and at any address but Discord’s', async () => {
    const off = await launch()
    const { tokens } = await evening(off)
    expect((await off.call('GET distance', tokens.gm)).discord).toEqual({ allowed: false })
    expect(await off.request('PUT discord/webhook', tokens.gm, { webhook, language: 'fr' })).toEqual({
      status: 409,
      body: refusal('discordNotAllowed'),
    })
    const { discord, link } = await allowing()
    expect(await link(discord.api + path)).toEqual({ status: 400, body: refusal('notAWebhook') })
    expect(discord.requests).toEqual([])
  })

  test.each([
    ['deleted', 'webhookGone'],
    ['badToken', 'webhookGone'],
    ['invalid', 'webhookRejected'],
    ['down', 'discordUnreachable'],
  ])('is not kept if Discord answers “%s”', async (answer, code) => {
    const { discord, link, status } = await allowing()
    answerOnce(discord, answers[answer])
    expect(await link()).toEqual({ status: 400, body: refusal(code) })
    expect(await status()).toEqual({ allowed: true })
  })

  test('may name a thread, and greets it in the chosen language', async () => {
    const { discord, link, gm, flush } = await allowing()
    await link(`${webhook}?thread_id=223456789012345678`, 'fr')
    await gm.command('addCharacters', { characters: [{ name: 'Orane' }] })
    await gm.command('undo')
    expect(await flush()).toMatch(/^Ce salon suit désormais «.Le Gué.».*Annulé par le meneur/s)
    for (const { url } of discord.requests) expect(url.searchParams.get('thread_id')).toBe('223456789012345678')
  })

  test('is in no view, answer, export or report, even when Discord fails', async () => {
    const { server, id, gm, player, tokens, discord, roll, flush, status } = await linked()
    answerOnce(discord, answers.down, answers.invalid)
    await roll('Rejected')
    await expect.poll(status).toMatchObject({ trouble: { cause: 'rejected' } })
    await flush()
    const file = await server.call(`GET campaigns/${id}/file`, server.host)
    const all = [file, gm.messages, player.messages, await server.call('GET distance', tokens.gm)]
    expect(JSON.stringify(all)).not.toMatch(new RegExp(`${webhookToken}|123456789012345678`))
    expect(server.faults).toEqual([])
  })

  test.each(['erased', 'unlinked', 'revoked'])('is forgotten once it is %s', async (how) => {
    const { server, id, tokens, options } = await linked()
    if (how === 'unlinked') await server.call('DELETE discord/webhook', tokens.gm)
    if (how === 'erased')
      for (const place of ['campaigns', 'bin']) await server.call(`DELETE ${place}/${id}`, server.host)
    await server.close()
    if (how === 'revoked') await (await launch({ ...options, data: server.data, revokeLinks: true })).close()
    const store = new Store(server.data, Date.now)
    expect(store.preference(`discord:${id}`)).toBeNull()
    store.close()
  })

  test('is silent while the host forbids it, and hears no other campaign', async () => {
    const { server, roll, flush } = await linked()
    await (await evening(server)).gm.command('roll', { expression: '1d6 # Elsewhere' })
    await server.call('PUT discord', server.host, { allowed: false })
    await roll('Forbidden')
    await server.call('PUT discord', server.host, { allowed: true })
    expect(await flush()).not.toMatch(/Elsewhere|Forbidden/)
  })
})

describe('the channel', () => {
  test.each(gameIds)('gets the results of %s, and none of its secrets', async (gameId) => {
    const ours = await linked({ discordQuietMs: 0 }, (server) => midFight(server, gameId))
    const { server, game, gm, player, hero, tokens, discord, flush } = ours
    const seat = player.view.seat.id
    const [template] = Object.keys(game.sheet.templates)
    for (let move = 0; move < 4 && partsOf(gm.view, 'fight')[0]; move++) await playOn(game, gm)
    while (gm.pending) await playOn(game, gm)
    for (const { id } of partsOf(gm.view, 'fight')) await gm.command('endFight', { fight: id })
    while (gm.pending) await playOn(game, gm)
    await flush()
    const before = discord.requests.length

    await server.call('POST pictures?name=Motus.png', tokens.gm, png())
    await gm.command('addCharacters', {
      characters: [{ id: 'lurker', template, name: 'Motus', role: 'foe', hidden: true }],
    })
    await gm.command('setGroup', { id: 'apart', name: 'Scouts', party: [hero], private: true })
    await gm.command('setContent', {
      kind: 'houseTables',
      id: 'rumours',
      entry: { name: 'Motus', rows: [{ text: 'Motus' }] },
    })
    await flush()
    const afterParting = discord.requests.length
    await gm.command('drawFromTable', { table: 'rumours', secret: true })
    await gm.command('undo')
    await gm.command('redo')
    await gm.command('addNeutral', { name: 'Motus', tagline: 'Motus' })
    await gm.command('addCharacters', { characters: [{ template, name: 'Motus 2', role: 'foe', hidden: true }] })
    await gm.command('undo')
    await gm.command('roll', { expression: '1d6 # Motus', to: 'gm' })
    await gm.command('say', { text: 'Motus', to: seat })
    await player.command('roll', { expression: '1d6 # Motus', who: hero })
    await player.command('say', { text: 'Motus, in front of everyone' })
    await gm.command('writePage', { title: 'Motus', text: 'Motus' })
    await gm.command('show', { what: { picture: 'Motus.png', title: 'Motus' }, to: [seat] })
    await gm.command('show', { what: { picture: 'Motus.png' }, to: ['apart'] })
    await gm.command('takeBackShown', { id: partsOf(gm.view, 'shown')[0].id })
    await gm.command('startFight', { sides: { party: [hero], foes: ['lurker'] } })
    for (let move = 0; move < 4 && partsOf(gm.view, 'fight')[0]; move++) await playOn(game, gm)
    await flush()

    expect(before).toBeGreaterThan(1)
    expect(JSON.stringify(discord.requests.map(({ payload }) => payload))).not.toContain('Motus')
    expect(discord.requests.slice(afterParting).map(({ payload }) => payload?.content)).toEqual([
      expect.stringMatching(/^[^\n]*Mark 3\.[^\n]*\n[^\n]*$/),
    ])
    expect(server.faults).toEqual([])
  })

  test('is told of an undo and of a redo', async () => {
    const { gm, discord, flush } = await linked()
    await gm.command('addCharacters', { characters: [{ name: 'Orane' }] })
    const [, told] = (await flush()).split('\n\n')
    expect(told).toContain('Orane')
    await gm.command('undo')
    await gm.command('redo')
    await flush()
    expect(discord.text()).toContain(`**Undone by the GM**\n- ${told}\n\n**Redone by the GM**\n${told}`)
  })

  test('never pings, and takes no message over 2,000 characters', async () => {
    const { gm, discord, roll, flush, status } = await linked()
    await roll('@everyone <@&1> **[a](b)**')
    await gm.command('addPage', { id: 'ford', title: 'Gué', text: `> [!read]\n> ${'*_@here '.repeat(490)}` })
    await gm.command('show', { what: { page: 'ford', line: 0 } })
    expect(await flush()).toContain('\\@everyone \\<\\@\\&1\\> \\*\\*\\[a\\](b)\\*\\*')
    expect(discord.text().match(/\\@here/g)).toHaveLength(490)
    for (const { payload } of discord.requests) expect(payload.allowed_mentions).toEqual({ parse: [] })
    expect(await status()).toEqual({ allowed: true, language: 'en' })

    await gm.command('takeBackShown', { id: partsOf(gm.view, 'shown')[0].id })
    expect(await flush()).not.toContain('here')
  })

  test('gets a picture without its file name, and loses it when it is taken back, even after a restart', async () => {
    const { server, gm, tokens, discord, options, flush } = await linked()
    await server.call('POST pictures?name=traitor.png', tokens.gm, png())
    await gm.command('show', { what: { picture: 'traitor.png', title: 'The ford' } })
    await flush()
    expect(discord.messages[1]).toMatchObject({
      content: expect.stringContaining('The ford'),
      file: { name: 'image.png', bytes: png() },
    })
    await server.close()
    const back = await (await launch({ ...options, data: server.data })).sit(tokens.gm)
    await back.command('takeBackShown', { id: partsOf(back.view, 'shown')[0].id })
    expect(await flush(back)).not.toContain('The ford')
  })

  test.each(['waiting', 'on its way'])('does not keep a picture that is taken back while it is %s', async (when) => {
    const { server, gm, tokens, discord, roll, flush } = await linked()
    await server.call('POST pictures?name=map.png', tokens.gm, png())
    const release = stall(discord)
    if (when === 'waiting') await roll('First')
    await gm.command('show', { what: { picture: 'map.png' } })
    await expect.poll(() => discord.requests.length).toBe(2)
    await gm.command('takeBackShown', { id: partsOf(gm.view, 'shown')[0].id })
    await gm.news()
    release()
    await flush()
    expect(discord.messages.filter(({ file }) => file)).toEqual([])
    expect(discord.requests.filter(({ payload }) => payload?.file)).toHaveLength(when === 'waiting' ? 0 : 1)
  })

  test('holds one message about who is awaited, for as long as they are', async () => {
    const { gm, player, discord, flush } = await linked({ discordQuietMs: 0 })
    await gm.command('strike', { who: 'aude' })
    await expect.poll(discord.text).toContain('**Waiting for: Aude**\n- Damage')
    await flush()
    await flush()
    expect(discord.requests.filter(({ payload }) => payload?.content.includes('Waiting'))).toHaveLength(1)
    await player.answer('duck')
    await expect.poll(discord.text).not.toContain('Waiting')
  })
})

describe('play goes on, and the GM is told, when Discord', () => {
  test('hangs: what has piled up then comes in order, in few messages', async () => {
    const { discord, roll, flush, status } = await linked({ discordLateMs: 2000 })
    const release = stall(discord)
    const words = Array.from({ length: 30 }, (_, index) => `Roll ${index}`)
    for (const each of words) await roll(each)
    await expect.poll(status).toMatchObject({ trouble: { cause: 'slow' } })
    release()
    expect((await flush()).match(/(?<=\*)Roll \d+/g)).toEqual(words)
    expect(discord.messages.length).toBeLessThanOrEqual(4)
    await expect.poll(status).toEqual({ allowed: true, language: 'en' })
  })

  test('falls too far behind: the oldest messages are dropped', async () => {
    const { gm, discord, roll, status } = await linked({ discordQueue: 3 })
    const release = stall(discord)
    for (let index = 0; index < 10; index++) await roll(`Roll ${index}`)
    await gm.news()
    await expect.poll(status).toMatchObject({ trouble: { cause: 'lost' } })
    release()
    await expect.poll(() => discord.text().match(/(?<=\*Roll )\d/g)).toEqual(['0', '7', '8', '9'])
  })

  test('limits the rate: nothing is sent before the time that it gives', async () => {
    const { discord, flush } = await linked()
    answerOnce(discord, answers.limited(0.3))
    discord.headers = { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset-after': '0.2' }
    await flush()
    await flush()
    const [, limited, retried, next] = discord.requests
    expect(retried.payload).toEqual(limited.payload)
    expect(retried.at - limited.at).toBeGreaterThan(290)
    expect(next.at - retried.at).toBeGreaterThan(190)
  })

  test('limits it for long, which does not hold up the server’s end either', async () => {
    const { server, discord, roll, status } = await linked({ discordLateMs: 2000 })
    discord.intercept = () => answers.limited(1336.57)
    await roll('One')
    await roll('Two')
    await expect.poll(status).toMatchObject({ trouble: { cause: 'limited' } })
    await server.close()
    expect(discord.requests).toHaveLength(2)
  })

  test('is down, or never answers: the message is tried again', async () => {
    const { discord, flush } = await linked({ discordTimeoutMs: 1500 })
    answerOnce(discord, answers.down, new Promise(() => {}))
    expect((await flush()).match(/\*Mark/g)).toHaveLength(1)
  })

  test('redirects: it is not followed', async () => {
    const { discord, roll, status } = await linked()
    answerOnce(discord, { status: 307, headers: { location: `${discord.api}/elsewhere` } })
    await roll('Moved')
    await expect.poll(status).toMatchObject({ trouble: { cause: 'rejected' } })
    expect(discord.requests).toHaveLength(2)
  })

  test('has deleted the webhook: it is never called again', async () => {
    const { discord, link, roll, flush, status } = await linked()
    answerOnce(discord, answers.deleted)
    await roll('One')
    await expect.poll(status).toEqual({ allowed: true, trouble: { cause: 'gone', since: expect.any(Number) } })
    await roll('Two')
    await link()
    expect(await flush()).not.toMatch(/One|Two/)
    expect(await status()).toEqual({ allowed: true, language: 'en' })
  })

  test('no longer has the message to delete: the webhook is kept', async () => {
    const { gm, player, discord, flush, status } = await linked({ discordQuietMs: 0 })
    await gm.command('strike', { who: 'aude' })
    await expect.poll(discord.text).toContain('Waiting')
    discord.messages.pop()
    await player.answer('duck')
    await expect.poll(() => discord.requests.map(({ method }) => method)).toContain('DELETE')
    await flush()
    expect(await status()).toEqual({ allowed: true, language: 'en' })
  })
})
