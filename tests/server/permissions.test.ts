import { basename } from 'node:path'
import { describe, expect, onTestFinished, test } from 'vitest'
import { seededDice } from '../../src/dice/rolling/sources.ts'
import { gameIds } from '../../src/games/index.ts'
import { callers } from '../../src/server/http/callers.ts'
import { listsOf } from '../../src/table/campaign/lists/lists.ts'
import { hashOf } from '../../src/table/showing/bytes.ts'
import { png } from '../../src/table/testing.ts'
import { levelRequest } from '../foundry/testing.ts'
import { discordStandIn, webhook } from '../stand-ins/discord.ts'
import { allCommands, sampler } from './samples.ts'
import { evening, launch, midFight, refusal } from './testing.ts'

async function guestOf(server, { gm, tokens }, role, isAdmitted = true) {
  const { token } = await server.call('POST seats', tokens.invitation, { name: role, role })
  const client = await server.sit(token)
  if (isAdmitted) await gm.command('admit', { seat: client.view.seat.id })
  return Object.assign(client, { token })
}

describe.each(gameIds)('the commands of %s', (gameId) => {
  /** What each seat is told, by the command's access. A seat that is not listed may send it. */
  const refused = {
    gm: { holder: 'gmOnly', player: 'gmOnly', spectator: 'gmOnly' },
    holder: { player: 'notYourCharacter', spectator: 'notYourCharacter' },
    player: { spectator: 'playersOnly' },
    seat: {},
  }
  const outsiders = { waiting: 'notAdmitted', nobody: 'denied' }
  const aboutRights = /\.(gmOnly|notYourCharacter|playersOnly|notAdmitted|denied|internal)$/

  /** Valid arguments for each access that a command may have, since some arguments keep it for the GM. */
  function casesOf(game, hero) {
    const die = seededDice('permissions')
    const words = ['name', 'notes', ...listsOf(game).map(({ kind }) => kind)]
    const known = { who: hero, target: hero, expression: '1d6', cell: 'A1' }
    const text = (field) => known[field] ?? words[die(words.length) - 1]
    return allCommands(game).flatMap(([type, command]) => {
      const sample = sampler(command.args, die, text)
      const found = new Map()
      for (let tries = 0; tries < 2000 && (tries < 40 || found.size === 0); tries++) {
        const { who, ...rest } = sample()
        const args = who && (command.access === 'holder' || tries % 2 === 0) ? { who, ...rest } : rest
        try {
          const parsed = command.args.parse(args)
          const isReserved = command.access === 'gm' || command.reserved?.(parsed) || command.secret?.(parsed)
          // Whatever else it allows, nobody acts as another's character.
          const access = isReserved ? 'gm' : args.who ? 'holder' : command.access
          found.set(access, { type, args, access })
        } catch {}
      }
      expect(found.size, `no valid arguments were found for ${type}`).toBeGreaterThan(0)
      return [...found.values()]
    })
  }

  test('are open to the seats that their access names, and to no other', async () => {
    const server = await launch()
    const ours = await midFight(server, gameId)
    const { game, gm, hero } = ours
    const seats = {
      holder: ours.player,
      player: await guestOf(server, ours, 'player'),
      spectator: await guestOf(server, ours, 'spectator'),
      waiting: await guestOf(server, ours, 'player', false),
      nobody: await server.connect(),
      gm,
    }
    const otherGm = (await midFight(server, gameId)).gm
    const revoked = await guestOf(server, ours, 'player')
    await gm.command('admit', { seat: revoked.view.seat.id, characters: [] })
    const cases = casesOf(game, hero)
    const sendAll = (client) => {
      for (const { type, args } of cases) client.send({ type: 'command', id: type, command: { type, args } })
    }

    // A revoked client that ignores the closing of its socket, then comes back.
    revoked.socket.pause()
    await gm.command('revoke', { seat: revoked.view.seat.id })
    await gm.news()
    sendAll(revoked)
    revoked.socket.resume()
    const back = await server.connect()
    back.send({ type: 'hello', token: revoked.token })
    sendAll(back)
    await Promise.all([revoked.closed, back.closed])
    expect(back.messages).toEqual([{ type: 'denied' }])

    const allowed = []
    for (const [role, client] of Object.entries(seats)) {
      for (const { type, args, access } of cases) {
        const cause = outsiders[role] ?? refused[access][role]
        if (cause) expect(await client.attempt(type, args), `${role}: ${type}`).toMatchObject(refusal(cause))
        else allowed.push({ role, type, args })
      }
    }
    for (const { type, args } of cases) {
      const reply = await otherGm.attempt(type, args)
      if (args.who === hero) expect(reply, `another GM: ${type}`).toMatchObject(refusal('unknownCharacter'))
    }
    expect(await gm.news(), 'none of this may have touched the campaign').toEqual([])

    for (const { role, type, args } of allowed) {
      const reply = await seats[role].attempt(type, args)
      expect(
        reply.refusal?.key ?? '',
        `${role}: ${type} ${JSON.stringify(args)} ${server.faults[0]?.stack}`,
      ).not.toMatch(aboutRights)
    }
  })
})

describe('routes', () => {
  /** Anything that is not listed is the host's alone. */
  const shared = {
    'POST bundle': ['gm'],
    'POST foundry/level': ['gm'],
    'POST content': ['gm'],
    'POST invitations': ['gm'],
    'DELETE invitations': ['gm'],
    'GET invitation': ['invitation'],
    'POST seats': ['invitation'],
    'GET seat': ['spectator', 'waiting', 'player', 'code'],
    'POST seat/code': ['spectator', 'waiting', 'player'],
    'POST seat/open': ['code'],
    'GET network': ['host', 'gm'],
    'POST pictures': ['gm'],
    'GET distance': ['gm'],
    'PUT discord/webhook': ['gm'],
    'DELETE discord/webhook': ['gm'],
  }
  const level = levelRequest('system/packs/tables')
  const bodies = {
    'POST campaigns': { game: 'toy', name: 'A' },
    'POST content': { content: { houseCounters: { fame: { entry: { name: 'Fame' } } } } },
    'POST bundle': { pages: [{ key: 'a', title: 'A', text: '' }] },
    'POST seats': { name: 'Noé', role: 'player' },
    'PUT backups/folder': { folder: null },
    'PUT network': { open: false },
    'PUT tunnel': { open: false },
    'PUT address': { url: null },
    'PUT discord': { allowed: false },
    'PUT discord/webhook': { webhook, language: 'fr' },
    'POST pictures': png(),
    'POST foundry/level': level.body,
  }

  test('GET pictures/:id', async () => {
    const server = await launch()
    const ours = await evening(server)
    const [secret, shown, whispered, face, unknown] = [1, 2, 3, 4, 5].map((filling) => png(9, 9, filling))
    for (const [name, bytes] of Object.entries({ secret, shown, whispered }))
      await server.call(`POST pictures?name=${name}`, ours.tokens.gm, bytes)
    await ours.gm.command('addCharacters', { characters: [{ id: 'ghost', name: 'Ghost', hidden: true }] })
    await ours.gm.command('setPortrait', {
      who: 'ghost',
      image: `data:image/png;base64,${Buffer.from(face).toString('base64')}`,
    })
    await ours.gm.command('show', { what: { picture: 'shown' } })
    await ours.gm.command('show', { what: { picture: 'whispered' }, to: [ours.seat] })
    const revoked = await guestOf(server, ours, 'player')
    await ours.gm.command('revoke', { seat: revoked.view.seat.id })
    const seen = [
      [ours.tokens.gm, [secret, shown, whispered, face]],
      [ours.tokens.player, [shown, whispered]],
      [(await guestOf(server, ours, 'spectator')).token, [shown]],
      [(await guestOf(server, ours, 'player', false)).token, []],
      [(await evening(server)).tokens.gm, []],
    ]
    const ask = (token, bytes, headers) => server.request(`GET pictures/${hashOf(bytes)}`, token, undefined, headers)
    const notFound = { status: 404, body: refusal('unknownPicture') }
    for (const [token, allowed] of seen) {
      for (const bytes of [secret, shown, whispered, face, unknown]) {
        if (allowed.includes(bytes)) expect(await ask(token, bytes)).toEqual({ status: 200, body: bytes })
        // Even for a browser that says it has the picture already.
        else expect(await ask(token, bytes, { 'if-none-match': `"${hashOf(bytes)}"` })).toEqual(notFound)
      }
    }
    const { code } = await server.call('POST seat/code', ours.tokens.player)
    for (const token of [undefined, 'wrong', revoked.token, ours.tokens.invitation, code, server.host])
      expect(await ask(token, shown)).toEqual({ status: 403, body: refusal('denied') })
  })

  test.each(Object.keys(callers).filter((route) => route !== 'GET pictures/:id'))('%s', async (route) => {
    const discord = await discordStandIn()
    onTestFinished(() => discord.close())
    const server = await launch({ discordApi: discord.api })
    await server.call('PUT discord', server.host, { allowed: true })
    const ours = await evening(server)
    const [revoked, deleted] = [await guestOf(server, ours, 'player'), await evening(server)]
    await ours.gm.command('revoke', { seat: revoked.view.seat.id })
    await server.call(`DELETE campaigns/${deleted.id}`, server.host)
    const tokens = {
      ...{ none: undefined, wrong: 'wrong', revoked: revoked.token, deletedGm: deleted.tokens.gm },
      spectator: (await guestOf(server, ours, 'spectator')).token,
      waiting: (await guestOf(server, ours, 'player', false)).token,
      ...{ player: ours.tokens.player, invitation: ours.tokens.invitation, gm: ours.tokens.gm, host: server.host },
      code: (await server.call('POST seat/code', ours.tokens.player)).code,
      // Routes with no id act on the token's own campaign.
      ...(route.includes(':id') && { otherGm: (await evening(server)).tokens.gm }),
    }
    const takesFile = /import|preview/.test(route)
    const given = route === 'POST backups/:id/restore' ? { campaign: ours.id } : bodies[route]
    const body = takesFile ? await server.call(`GET campaigns/${ours.id}/file`, server.host) : given
    const query = route === 'POST foundry/level' ? level.query : ''
    const backup = route.includes('backups/:id') && basename((await server.call('POST backups', server.host)).file)
    const path = route.replace(':id', backup || (route.includes('bin') ? deleted.id : ours.id)) + query
    const allowed = shared[route] ?? ['host']
    for (const [role, token] of Object.entries(tokens).filter(([role]) => !allowed.includes(role))) {
      expect(await server.request(path, token, body), role).toEqual({ status: 403, body: refusal('denied') })
    }
    for (const role of allowed) expect((await server.request(path, tokens[role], body)).status, role).toBe(200)
  })
})
