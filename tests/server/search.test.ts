import { describe, expect, test } from 'vitest'
import { evening, launch, refusal } from './testing.ts'

const inLog = async (client, text, more) =>
  (await client.query({ type: 'searchLog', language: 'fr', text, ...more })).result
const linesIn = ({ entries }) => entries.map(({ events }) => events[0].text ?? events[0].type)
const inPages = async (client, text, more) => (await client.query({ type: 'searchPages', text, ...more })).result
const titlesIn = (found) => found.map(({ title }) => title)

describe('a search of the log', () => {
  test('reaches its start, a page at a time, and sees what was added since', async () => {
    const { gm, player } = await evening(await launch())
    for (let line = 0; line < 200; line++)
      await gm.command('say', { text: line % 80 ? 'Rien' : `L’Épée rouillée ${line}` })
    const latest = await inLog(player, "rouill l'epee", { limit: 2 })
    expect([linesIn(latest), latest.more]).toEqual([['L’Épée rouillée 80', 'L’Épée rouillée 160'], true])
    const earlier = await inLog(player, "rouill l'epee", { before: latest.entries[0].id })
    expect([linesIn(earlier), earlier.more]).toEqual([['L’Épée rouillée 0'], false])
    await gm.command('say', { text: 'Un bouclier' })
    expect(linesIn(await inLog(player, 'bouclier'))).toEqual(['Un bouclier'])
  })

  test('reads events in the language that is asked for, and follows one character', async () => {
    const { gm, player } = await evening(await launch())
    await gm.command('setAside', { who: 'brice', why: 'retired' })
    expect(linesIn(await inLog(player, 'retraite'))).toEqual(['setAside'])
    expect(linesIn(await inLog(player, 'retraite', { language: 'en' }))).toEqual([])
    expect(linesIn(await inLog(player, 'retire', { language: 'en' }))).toEqual(['setAside'])
    expect(linesIn(await inLog(player, '', { who: 'brice' }))).toEqual(['characterAdded', 'setAside'])
  })

  test('finds nothing that the seat may not read, even once another has found it', async () => {
    const { gm, player, seat } = await evening(await launch())
    await gm.command('addCharacters', { characters: [{ name: 'Loup' }, { name: 'Motus', role: 'foe', hidden: true }] })
    await player.command('say', { text: 'Bouche cousue', to: seat })
    await gm.command('addPage', { id: 'letter', title: 'Lettre volée', text: 'Adieu' })
    await gm.command('show', { what: { page: 'letter' } })
    const counts = (text) =>
      Promise.all([[gm], [player]].map(async ([client]) => (await inLog(client, text)).entries.length))
    expect([await counts('motus'), await counts('loup'), await counts('cousue'), await counts('volée')]).toEqual([
      [1, 0],
      [1, 1],
      [0, 1],
      [1, 1],
    ])
    for (const text of ['motus', 'cousue'])
      expect(linesIn(await inLog(gm, text, { asPlayers: true, seat }))).toEqual([])
    await gm.command('takeBackShown', { id: gm.log.at(-1).events[0].shown })
    expect(await counts('volée')).toEqual([0, 0])
    expect(
      await player.query({ type: 'searchLog', language: 'fr', text: '', asPlayers: true, seat: 'gm' }),
    ).toMatchObject(refusal('gmOnly'))
  })
})

describe('a search of the pages', () => {
  test('goes by the starts of words, and puts titles first', async () => {
    const { gm } = await evening(await launch())
    await gm.command('addPage', { title: 'La cave', text: '## Au fond\n\nLe **Meunier** y cache une épée.' })
    await gm.command('addPage', { title: 'Le meunier', text: 'Il dort.' })
    expect(await inPages(gm, 'MEUN')).toMatchObject([
      { type: 'page', title: 'Le meunier', words: [] },
      { title: 'La cave', words: ['meunier'], excerpt: ['Le ', 'Meunier', ' y cache une épée.'] },
    ])
    expect(titlesIn(await inPages(gm, 'epee meunier'))).toEqual(['La cave'])
    for (const text of ['nier', '', '(*']) expect(await inPages(gm, text)).toEqual([])
  })

  test('quotes an imported page without its escapes', async () => {
    const { gm } = await evening(await launch())
    await gm.command('addPage', { title: 'Prix', text: '\\- **Charrette** à 2 roues\\* \\[rare\\]' })
    expect(await inPages(gm, 'roues')).toMatchObject([{ excerpt: ['- Charrette à 2 ', 'roues', '* [rare]'] }])
  })

  test('gives a player their notes and what they were shown, and the GM none of their notes', async () => {
    const { gm, player, seat } = await evening(await launch())
    await gm.command('addPage', { id: 'mill', title: 'Le moulin', text: 'La roue.\n\n> [!secret]\n> Motus' })
    await player.command('addPage', { title: 'Mes notes', text: 'La roue grince.' })
    expect(titlesIn(await inPages(player, 'roue'))).toEqual(['Mes notes'])
    await gm.command('show', { what: { page: 'mill' } })
    expect(await inPages(player, 'moulin')).toMatchObject([{ type: 'shown', title: 'Le moulin' }])
    expect(await inPages(player, 'motus')).toEqual([])
    for (const as of [{}, { asPlayers: true, seat }]) expect(await inPages(gm, 'grince', as)).toEqual([])
  })
})
