import { describe, expect, it } from 'vitest'
import { testKit } from '../../src/games/testing.ts'
import { playableCharacters } from '../../src/table/campaign/seats/seats.ts'
import { games } from './games.ts'

const tagline = 'Un gros homme qui transpire'

describe.each(games)('a neutral of %s', async (_id, { game }) => {
  const { testTable } = await testKit(game)
  const [template, figures] = Object.entries(game.sheet.templates).find(([, { role }]) => role === 'foe') ?? ['', {}]

  function village() {
    const t = testTable({ ann: {}, wolf: template ? { template } : { role: 'foe' } }, { seed: 'village' })
    const send = (type, args) => t.send(type, args, null)
    send('addNeutral', { id: 'mayor', name: 'Gontran', tagline })
    const sent = () => JSON.stringify([t.table.view(t.spectator), t.table.log(t.spectator)])
    return { table: t.table, spectator: t.spectator, send, sent, mayor: () => t.table.entities.get('character:mayor') }
  }

  it('waits backstage, then shows a name and a line, and never their figures', () => {
    const { table, spectator, send, sent } = village()
    send('setNotes', { who: 'mayor', text: 'Il a tué le roi' })
    send('setFigures', { who: 'mayor', sheet: figures })
    expect(sent()).not.toMatch(/Gontran|mayor/)
    send('bringOn', { party: ['mayor'] })
    expect(table.view(spectator)['figure:mayor']).toMatchObject({ name: 'Gontran', tagline, sight: 'veiled' })
    expect(sent()).not.toMatch(/character:mayor|figuresSet|tué le roi/)
    expect(playableCharacters(table.entities).map(({ id }) => id)).toEqual(['ann'])
  })

  it('gets figures under the same id, keeps what they were handed, and loses them again by an undo', () => {
    const { table, send, mayor } = village()
    send('buy', { who: 'mayor', name: 'Clé du beffroi', price: 0 })
    const before = mayor()
    send('setFigures', { who: 'mayor', sheet: { ...figures, name: 'Loup', role: 'foe', hidden: false } })
    expect(mayor()).toMatchObject({ id: 'mayor', name: 'Gontran', role: 'neutral', hidden: true, tagline })
    expect(mayor().figureless).toBeUndefined()
    expect(JSON.stringify(mayor())).toContain('Clé du beffroi')
    table.submit('gm', { type: 'undo' })
    expect(mayor()).toEqual(before)
  })

  it('keeps their side when their figures change in a fight', () => {
    const { table, send } = village()
    send('startFight', { sides: { party: ['ann', 'mayor'], foes: ['wolf'] } })
    send('setFigures', { who: 'mayor', sheet: figures })
    const [, fight] = [...table.entities].find(([key]) => key.startsWith('fight:'))
    expect(fight.fighters.mayor.side).toBe('party')
  })

  it('neither starves nor ages while the years pass', () => {
    const { table, send, mayor } = village()
    for (const who of ['ann', 'wolf']) send('removeCharacter', { who })
    if (game.settings.provisions)
      send('editSettings', { edits: [{ path: ['provisions'], value: !table.entities.get('settings').provisions }] })
    const state = () => [mayor().age, game.sheet.look(mayor(), Object.fromEntries(table.entities))]
    const before = state()
    const seconds = game.time.units[0].id === 'year' ? game.time.units[0].seconds : 20 * 86_400
    send('advance', { seconds: Math.min(seconds, game.time.longestAdvance) })
    expect(state()).toEqual(before)
  })
})
