import { describe, expect, test } from 'vitest'
import { evening, launch, refusal } from './testing.ts'

const types = (messages) => messages.map(({ type }) => type)

describe('seats', () => {
  test('a seat waits, seeing nothing, until the GM admits it', async () => {
    const server = await launch()
    const { gm, seat, tokens } = await evening(server)
    const { token } = await server.call('POST seats', tokens.invitation, { name: 'Noé', role: 'spectator' })
    expect(await gm.news()).toMatchObject([{ type: 'update', added: [] }])
    const asking = gm.view.seats.find(({ name }) => name === 'Noé')
    expect(asking.admitted).toBe(false)

    const guest = await server.sit(token)
    expect(await gm.news()).toEqual([])
    await gm.command('say', { text: 'Bonsoir' })
    expect(await guest.news()).toMatchObject([{ type: 'welcome', log: { entries: [] }, online: [] }])
    expect(Object.keys(guest.view)).toEqual(['campaign', 'seat'])
    expect(await guest.attempt('say', { text: 'Hé' })).toMatchObject(refusal('notAdmitted'))

    await gm.command('admit', { seat: asking.id })
    expect(types(await guest.news())).toEqual(['reply', 'welcome'])
    expect(guest.log.at(-1).events).toEqual([{ type: 'said', text: 'Bonsoir' }])
    expect(guest.online).toEqual(['gm', seat, asking.id].sort())
    expect(gm.online).toEqual(guest.online)
  })

  test('a seat whose characters change is welcomed afresh', async () => {
    const { gm, player, seat } = await evening(await launch())
    await gm.command('admit', { seat, characters: ['brice'] })
    expect(types(await player.news())).toEqual(['welcome'])
    expect(player.view).toHaveProperty(['notes:brice'])
    expect(player.view).not.toHaveProperty(['notes:aude'])
  })

  test('a seat is online until its last socket closes', async () => {
    const server = await launch()
    const { gm, player, seat, tokens } = await evening(server)
    const tablet = await server.sit(tokens.player)
    player.socket.close()
    await player.closed
    expect(await gm.news()).toEqual([])
    expect(gm.online).toContain(seat)
    tablet.socket.close()
    await expect.poll(() => gm.online).toEqual(['gm'])
  })

  test('a revoked seat is denied, now and later', async () => {
    const server = await launch()
    const { gm, player, seat, tokens } = await evening(server)
    await gm.command('revoke', { seat })
    expect(await player.closed).toBe(1008)
    expect(player.messages.at(-1)).toEqual({ type: 'denied' })
    expect(gm.online).toEqual(['gm'])
    const again = await server.connect()
    again.send({ type: 'hello', token: tokens.player })
    await again.closed
    expect(again.messages).toEqual([{ type: 'denied' }])
  })

  test('only a seat’s token opens the socket', async () => {
    const server = await launch()
    const { tokens } = await evening(server)
    for (const token of ['', 'unknown', '\0', server.host, tokens.invitation]) {
      const client = await server.connect()
      client.send({ type: 'hello', token })
      await client.closed
      expect(client.messages).toEqual([{ type: 'denied' }])
    }
  })

  test('a GM has no hold on another campaign', async () => {
    const server = await launch()
    const { gm, player, seat } = await evening(server)
    const other = await server.sit((await server.call('POST campaigns', server.host, { game: 'toy', name: 'B' })).token)
    expect(await other.attempt('revoke', { seat })).toMatchObject(refusal('unknownSeat'))
    expect(await other.attempt('strike', { who: 'aude' })).toMatchObject(refusal('unknownCharacter'))
    expect((await other.query({ type: 'log', before: gm.log[0].id })).result.entries).toEqual([])
    await other.command('say', { text: 'Ailleurs' })
    expect([...(await gm.news()), ...(await player.news())]).toEqual([])
  })
})

describe('commands', () => {
  test('each seat gets the parts that changed, then the sender its reply', async () => {
    const { gm, player } = await evening(await launch())
    await gm.command('strike', { who: 'aude' })
    expect(types(await gm.news())).toEqual(['update', 'reply'])
    await player.answer('stand')
    const [update, reply] = await player.news()
    expect(reply.type).toBe('reply')
    expect(Object.entries(update.patches)).toEqual([
      ['character:aude', { life: [6] }],
      [expect.stringMatching(/^pending:/), []],
    ])
    expect(update.added).toMatchObject([{ command: 'strike' }])
  })

  test('undo revises the entry, and the GM alone may ask what it would revert', async () => {
    const { gm, player } = await evening(await launch())
    await gm.command('strike', { who: 'aude' })
    await player.answer('stand')
    expect((await gm.query({ type: 'reverted' })).result).toMatchObject([{ command: 'strike' }])
    expect(await player.query({ type: 'reverted' })).toMatchObject(refusal('gmOnly'))
    expect(await player.attempt('undo')).toMatchObject(refusal('gmOnly'))
    await gm.command('undo')
    await player.news()
    expect(player.view['character:aude'].life).toBe(10)
    expect(player.log.find(({ command }) => command === 'strike').undone).toBe(true)
  })

  test('a command that is sent again applies once', async () => {
    const server = await launch()
    const { gm, player, tokens } = await evening(server)
    await player.command('say', { text: 'Une fois' }, 'same')
    await (await server.sit(tokens.player)).command('say', { text: 'Une fois' }, 'same')
    expect(await gm.news()).toMatchObject([{ added: [{ command: 'say' }] }])
    await gm.command('say', { text: 'Un autre siège' }, 'same')
    expect(gm.log.filter(({ command }) => command === 'say')).toHaveLength(2)
  })

  test('a phone that missed events catches up, and pages back through the log', async () => {
    const server = await launch()
    const { gm, player, tokens } = await evening(server)
    player.socket.terminate()
    const said = Array.from({ length: 70 }, (_, index) => `Ligne ${index}`)
    for (const text of said) await gm.command('say', { text })
    await gm.command('strike', { who: 'aude' })

    const back = await server.sit(tokens.player)
    expect(back.pending.prompts).toHaveLength(1)
    expect(back.messages[0].log.more).toBe(true)
    const { result } = await back.query({ type: 'log', before: back.log[0].id })
    expect(result.more).toBe(false)
    const chat = [...result.entries, ...back.log].filter(({ kind }) => kind === 'chat')
    expect(chat.map(({ events }) => events[0].text)).toEqual(said)
  })

  test('a command may follow hello at once', async () => {
    const server = await launch()
    const { token } = await server.call('POST campaigns', server.host, { game: 'toy', name: 'A' })
    const gm = await server.connect()
    gm.send({ type: 'hello', token })
    await gm.command('say', { text: 'Déjà' })
    expect(types(gm.messages)).toEqual(['welcome', 'update', 'reply'])
  })

  test('a rule that throws fails its own command alone', async () => {
    const server = await launch()
    const { gm, player } = await evening(server)
    expect(await gm.attempt('stumble', { who: 'aude' }, 'x')).toEqual({
      type: 'reply',
      id: 'x',
      ...refusal('internal'),
    })
    expect(server.faults).toMatchObject([{ message: 'a bug in a rule' }])
    expect(await player.news()).toEqual([])
    await gm.command('strike', { who: 'aude' })
    await player.answer('stand')
    expect(player.view['character:aude'].life).toBe(6)
  })
})

describe('secrets', () => {
  test('a player is sent nothing at all for what only the GM may know', async () => {
    const { gm, player } = await evening(await launch())
    await gm.command('spy', { who: 'aude' })
    await gm.command('addCharacters', { characters: [{ id: 'ogre', name: 'Ogre', role: 'foe', hidden: true }] })
    await gm.command('setNotes', { who: 'brice', text: 'Un traître' })
    await gm.command('roll', { expression: '1d6', to: 'gm' })
    await gm.command('editWorld', { edits: [{ path: ['omen'], value: 'eclipse' }] })
    expect(await player.news()).toEqual([])
    expect(gm.log.slice(1).map(({ command }) => command)).toEqual(['spy', 'addCharacters', 'roll', 'editWorld'])
  })

  test('a foe’s figures are in neither updates nor a welcome', async () => {
    const server = await launch()
    const { gm, player, tokens } = await evening(server)
    await gm.command('addCharacters', { characters: [{ name: 'Ogre', role: 'foe', sheet: { life: 987654321 } }] })
    for (const messages of [await player.news(), (await server.sit(tokens.player)).messages]) {
      expect(JSON.stringify(messages)).toContain('Ogre')
      expect(JSON.stringify(messages)).not.toMatch(/987654321|"omen"|"seq"/)
    }
    expect(JSON.stringify(gm.messages)).toContain('987654321')
  })
})

describe('bad messages and dead sockets', () => {
  test.each([
    ['not JSON', '{', ''],
    ['null', 'null', ''],
    ['an unknown type', { type: 'shout', id: 'a' }, 'a'],
    ['no command', { type: 'command', id: 'a' }, 'a'],
    ['an id with a NUL', { type: 'command', id: 'a\0', command: { type: 'undo' } }, ''],
    ['a second hello', { type: 'hello', token: 'other' }, ''],
  ])('%s is refused, and the socket goes on', async (_name, message, id) => {
    const { gm } = await evening(await launch())
    expect(await gm.exchange(message)).toEqual({ type: 'reply', id, ...refusal('badMessage') })
    await gm.command('say', { text: 'Toujours là' })
  })

  test('a bad query is refused with its cause', async () => {
    const { gm } = await evening(await launch())
    expect(await gm.query({ type: 'log', before: true })).toMatchObject(
      refusal('invalid', { place: { text: 'before' } }),
    )
  })

  test('a command before hello is denied', async () => {
    const client = await (await launch()).connect()
    expect(await client.attempt('undo')).toMatchObject(refusal('denied'))
  })

  test('a message may weigh 1 MB', async () => {
    const { gm } = await evening(await launch())
    const weighing = (bytes) => ({ characters: [{ name: 'Lourd', sheet: { story: 'x'.repeat(bytes) } }] })
    await gm.command('addCharacters', weighing(1_048_000))
    expect(await gm.attempt('addCharacters', weighing(1_048_576))).toMatchObject(
      refusal('messageTooLarge', { limit: 1024 }),
    )
    gm.send('x'.repeat(5_000_000))
    expect([1006, 1009]).toContain(await gm.closed)
  })

  test('a socket that never says hello is dropped', async () => {
    const client = await (await launch({ limits: { helloMs: 50 } })).connect()
    expect(await client.closed).toBe(1006)
  })

  test('a socket that answers no ping is dropped, and the others stay', async () => {
    const server = await launch({ limits: { pingMs: 400 } })
    const { gm, tokens } = await evening(server)
    const asleep = await server.sit(tokens.player, { autoPong: false })
    expect(await asleep.closed).toBe(1006)
    await gm.command('say', { text: 'Toujours là' })
  })
})
