import { describe, expect, it } from 'vitest'
import { gameIds, loadGame } from '../../src/games/index.ts'
import { surveyOf } from '../../src/table/adventure/survey.ts'
import { openAdventure } from './testing.ts'

const languages = ['fr', 'en']
const total = (pages, part) => pages.flatMap((page) => page[part]).length

describe.each(gameIds)('%s', (id) => {
  describe.each(languages)('the adventure in %s', (language) => {
    it('has four ready characters, names nothing that is missing, and reads each stat block whole', async () => {
      const { game, adventure, context, party, pages, table } = await openAdventure(id, language)
      expect(party).toHaveLength(4)
      for (const { id } of party) expect(table.entities.get(`notes:${id}`).length).toBeGreaterThan(100)
      expect((await surveyOf(game, adventure, context())).unresolved).toEqual([])
      expect(pages.flatMap(({ readings }) => readings.flatMap(({ warnings }) => warnings))).toEqual([])
      expect(adventure.pictures.filter(({ isPortrait }) => !isPortrait).length).toBeGreaterThanOrEqual(2)
      for (const part of ['checks', 'passages', 'notes']) expect(total(pages, part), part).toBeGreaterThanOrEqual(5)
      for (const part of ['encounters', 'loot']) expect(total(pages, part), part).toBeGreaterThan(0)
    })

    it('is secret until it is shown, and no undo takes it away', async () => {
      const { table, seats, pages, all } = await openAdventure(id, language)
      const seen = JSON.stringify(table.view(seats[0]))
      const cast = all('character').filter(({ role }) => role !== 'player')
      expect(cast.length).toBeGreaterThan(2)
      for (const { id } of [...pages, ...cast]) expect(seen).not.toContain(id)
      expect(table.history('gm').undo).toBeFalsy()
    })

    it('plays each passage, picture, encounter and find', async () => {
      const { pages, gm, all, table, seats } = await openAdventure(id, language)
      for (const page of pages) {
        for (const at of page.passages.keys()) page.showPassage(at)
        for (const at of page.pictures.keys()) page.showPicture(at)
        for (const at of page.loot.keys()) page.handOver(at)
        for (const at of page.encounters.keys()) {
          page.startEncounter(at)
          expect(Object.keys(all('fight')[0].fighters).length).toBeGreaterThan(4)
          gm('undo', {})
        }
      }
      const shown = Object.keys(table.view(seats[0])).filter((key) => key.startsWith('shown:'))
      expect(shown.length).toBeGreaterThan(total(pages, 'passages'))
    })
  })

  it('has the same adventure in both languages', async () => {
    const [fr, en] = await Promise.all(languages.map((language) => openAdventure(id, language)))
    const shapeOf = ({ pages }) =>
      pages.map((page) => ['checks', 'passages', 'pictures', 'encounters', 'loot'].map((part) => page[part].length))
    expect(shapeOf(en)).toEqual(shapeOf(fr))
    expect(en.all('character')).toHaveLength(fr.all('character').length)
  })

  it('has names, traits and encounters to improvise with, in both languages', async () => {
    const game = await loadGame(id)
    const [fr, en] = await Promise.all(languages.map((language) => game.improvisation(language)))
    const listsOf = ({ names, traits, encounters }) => [
      names,
      traits,
      ...Object.values(encounters).map(({ rows }) => rows),
    ]
    expect(Object.keys(en.encounters)).toEqual(Object.keys(fr.encounters))
    expect(listsOf(en).map(({ length }) => length)).toEqual(listsOf(fr).map(({ length }) => length))
    expect(listsOf(fr).length).toBeGreaterThanOrEqual(5)
    for (const list of [...listsOf(fr), ...listsOf(en)]) expect(new Set(list).size).toBe(Math.max(12, list.length))
    expect(listsOf(fr).flat().join('\n')).not.toMatch(/'| [:;!?»]/)
  })
})
