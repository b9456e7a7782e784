import { once } from 'node:events'
import { describe, expect, test } from 'vitest'
import { png } from '../../src/table/testing.ts'
import { evening, launch, partsOf, refusal } from './testing.ts'

const bytesOf = (value) => Buffer.byteLength(JSON.stringify(value))
const welcomeOf = ({ messages }) => messages.findLast(({ type }) => type === 'welcome')
const times = (count, make) => Array.from({ length: count }, (_, at) => make(at))
const prose = (word) => `${word} `.repeat(2000)

/** The toy campaign of `evening`, with a lean socket for each seat. */
async function leanEvening(options) {
  const server = await launch(options)
  const { gm: whole, tokens, seat } = await evening(server)
  const sit = (token) => server.sit(token, { lean: true })
  return { server, whole, tokens, seat, sit, gm: await sit(tokens.gm), player: await sit(tokens.player) }
}

describe('a lean welcome', () => {
  test('is no larger for all that a campaign has gathered, and a whole one has it all', async () => {
    const { server, gm, tokens, sit } = await leanEvening()
    const sizes = () => Promise.all([tokens.gm, tokens.player].map(async (token) => bytesOf((await sit(token)).view)))
    const before = await sizes()
    for (const at of times(20, String)) {
      await gm.command('beginEvening', { name: `Soirée ${at}` })
      await gm.command('describeEvening', { id: gm.log.at(-1).id, summary: prose('résumé') })
      await gm.command('addPage', { id: `page${at}`, title: `Page ${at}`, text: prose('texte') })
      await gm.command('show', { what: { page: `page${at}` } })
      await server.call(`POST pictures?name=plan${at}.png`, tokens.gm, png(30, 20, Number(at)))
      await gm.command('addCharacters', { characters: [{ id: `gone${at}`, name: `Parti ${at}` }] })
      await gm.command('setAside', { who: `gone${at}`, why: 'retired' })
    }
    const item = (at) => [`item${at}`, { entry: { name: `Objet ${at}` }, description: 'Terni. '.repeat(100) }]
    await server.call('POST content', tokens.gm, {
      content: { thing: Object.fromEntries(times(2000, item)) },
      offered: true,
    })
    for (const [at, size] of (await sizes()).entries()) expect(size - before[at]).toBeLessThan(500)

    const { view } = await server.sit(tokens.gm)
    expect(['page', 'shown', 'picture', 'away'].map((kind) => partsOf(view, kind).length)).toEqual([20, 20, 20, 20])
    expect([view.evenings[0].summary, view.content.thing.item7.description]).toEqual([
      prose('résumé'),
      item(7)[1].description,
    ])
  })

  test('stays small after years have passed, whose detail comes on demand', async () => {
    const server = await launch()
    server.shuffle('years')
    const { token } = await server.call('POST campaigns', server.host, { game: 'reve-de-dragon', name: 'Dix ans' })
    const gm = await server.sit(token, { lean: true })
    const characters = times(14, (at) => ({ id: `hero${at}`, name: `Héros ${at}`, template: 'guard', role: 'player' }))
    await gm.command('addCharacters', { characters })
    const invitation = (await server.call('POST invitations', token)).token
    const seated = await server.call('POST seats', invitation, { name: 'Léa', role: 'player', character: 'hero0' })
    await gm.news()
    await gm.command('admit', { seat: gm.view.seats.find(({ admitted }) => !admitted).id })
    for (let year = 0; year < 3; year++) await gm.command('advance', { seconds: 336 * 86_400 })

    const [phone, whole] = [await server.sit(seated.token, { lean: true }), await server.sit(seated.token)]
    expect(bytesOf(welcomeOf(whole))).toBeGreaterThan(1_000_000)
    expect(bytesOf(welcomeOf(phone))).toBeLessThan(150_000)
    expect(Math.max(...gm.messages.map(bytesOf))).toBeLessThan(150_000)
    const [brief, full] = [phone.log.at(-1), whole.log.at(-1)]
    expect([brief.events[0], brief.events.at(-1)]).toEqual([full.events[0], full.events.at(-1)])
    expect(brief.events.length + brief.omitted).toBe(full.events.length)
    expect((await phone.query({ type: 'entry', id: brief.id })).result).toEqual([full])
  }, 60_000)

  test('holds fewer entries when they are long, and the rest come after', async () => {
    const { gm, tokens, sit } = await leanEvening()
    for (let line = 0; line < 60; line++) await gm.command('say', { text: `${line}`.padEnd(2000, '语') })
    const phone = await sit(tokens.player)
    expect(bytesOf(welcomeOf(phone))).toBeLessThan(70_000)
    const { result } = await phone.query({ type: 'log', before: phone.log[0].id, brief: true })
    const lines = [...result.entries, ...phone.log].map(({ events }) => Number.parseInt(events[0].text, 10))
    expect(lines).toEqual(times(lines.length, (at) => 60 - lines.length + at))
  })
})

describe('what is wanted', () => {
  test('comes, stays up to date, and goes', async () => {
    const { gm, whole } = await leanEvening()
    await whole.command('addPage', { id: 'mill', title: 'Le moulin', text: 'La roue' })
    await whole.command('addPage', { id: 'ford', title: 'Le gué', text: 'L’eau' })
    expect(await gm.news()).not.toContainEqual(expect.objectContaining({ type: 'update' }))

    await gm.want('pageHead:', 'page:mill', 'page:nowhere')
    expect(gm.view.wanted).toEqual(['pageHead:', 'page:mill', 'page:nowhere'])
    expect(partsOf(gm.view, 'pageHead').map(({ title, text }) => [title, text])).toEqual(
      [['Le gué'], ['Le moulin']].map(([title]) => [title, undefined]),
    )
    await whole.command('editPage', { id: 'mill', text: 'La roue tourne' })
    await gm.news()
    expect(partsOf(gm.view, 'page')).toEqual([whole.view['page:mill']])

    await gm.want('page:ford')
    expect([partsOf(gm.view, 'pageHead'), partsOf(gm.view, 'page')]).toEqual([[], [whole.view['page:ford']]])
  })

  test('is never more than the seat may see', async () => {
    const { gm, player } = await leanEvening()
    await gm.command('addPage', { id: 'plot', title: 'Motus', text: 'Motus' })
    await gm.command('addCharacters', { characters: [{ id: 'spy', name: 'Motus', role: 'foe', hidden: true }] })
    await gm.command('setAside', { who: 'spy' })
    await gm.command('setContent', { kind: 'thing', id: 'ring', entry: { name: 'Motus' }, offered: false })
    await gm.command('say', { text: 'Motus', to: 'gm' })
    await player.want('page:plot', 'pageHead:', 'away:spy', 'awayHead:', 'entry/thing:ring', 'descriptions')
    expect((await player.query({ type: 'entry', id: gm.log.at(-1).id })).result).toEqual([])
    expect(player.view.offstage).toBe(0)
    expect(JSON.stringify(player.messages)).not.toContain('Motus')
    expect(await player.query({ type: 'entry', id: gm.log.at(-1).id, asPlayers: true, seat: 'gm' })).toMatchObject(
      refusal('gmOnly'),
    )
  })

  test('of the lists is their figures, one entry, or all their texts', async () => {
    const { gm } = await leanEvening()
    const [ring, cup] = ['Anneau', 'Coupe'].map((name) => ({ description: `${name} d’or`, secret: 'Maudit' }))
    await gm.command('setContent', { kind: 'thing', id: 'ring', entry: { name: 'Anneau' }, ...ring, offered: false })
    await gm.command('setContent', { kind: 'thing', id: 'cup', entry: { name: 'Coupe' }, ...cup, offered: false })
    const texts = () => Object.entries(gm.view.content.thing ?? {}).map(([id, { description }]) => [id, description])
    expect(texts()).toEqual([])
    await gm.want('content')
    expect(texts()).toEqual([
      ['ring', undefined],
      ['cup', undefined],
    ])
    await gm.want('content', 'entry/thing:cup')
    expect(texts()).toEqual([
      ['ring', undefined],
      ['cup', cup.description],
    ])
    await gm.want('descriptions')
    expect(texts()).toEqual([
      ['ring', ring.description],
      ['cup', cup.description],
    ])
  })

  test('of the evenings is not sent again when one begins or is described', async () => {
    const { gm, player } = await leanEvening()
    for (const at of times(15, String)) {
      await gm.command('beginEvening', { name: `Soirée ${at}` })
      await gm.command('describeEvening', { id: gm.log.at(-1).id, summary: prose('résumé') })
    }
    await player.news()
    await player.want('eveningHead:', 'evening:')
    expect(partsOf(player.view, 'evening')).toHaveLength(15)
    await player.news()
    await gm.command('beginEvening', { name: 'La dernière' })
    await gm.command('describeEvening', { id: gm.log.at(-1).id, summary: 'Fin.' })
    expect(bytesOf(await player.news())).toBeLessThan(1000)
    expect(player.view[`evening:${gm.log.at(-1).id}`]).toMatchObject({ name: 'La dernière', summary: 'Fin.' })
  })
})

test('a whole welcome that is over the backlog’s limit reaches a slow client, with what follows it', async () => {
  const { server, gm, tokens } = await leanEvening({ limits: { backlogBytes: 100_000 } })
  // 18 MB, of which the system's own buffers take a few.
  for (const at of times(30, String)) await gm.command('addPage', { title: at, text: '语'.repeat(200_000) })
  const slow = await server.connect()
  slow.send({ type: 'hello', token: tokens.gm })
  slow.socket.pause()
  for (const text of ['Un', 'Deux', 'Trois']) await gm.command('say', { text })
  slow.socket.resume()
  const isDropped = slow.closed.then(() => true)
  while (slow.log.at(-1)?.events[0].text !== 'Trois')
    expect(await Promise.race([isDropped, once(slow.socket, 'message')])).not.toBe(true)
  expect(partsOf(slow.view, 'page')).toHaveLength(30)
})
