import { describe, expect, it } from 'vitest'
import { gameIds, loadGame } from '../../src/games/index.ts'
import { jsonOf, paravent, refusalOf } from './testing.ts'

const idsOf = async (line) => (await jsonOf(line)).map(({ id }) => id)

describe.each(gameIds)('%s', (id) => {
  it.each(['fr', 'en'])('lists every rule in %s, with every table and setting under one of them', async (language) => {
    const game = await loadGame(id)
    const rules = await jsonOf(`rules ${id} --lang ${language}`)
    expect(rules.map((rule) => rule.id)).toEqual(Object.keys(await game.reference(language)))
    for (const rule of rules) {
      expect(rule).toMatchObject({ game: id, title: expect.stringMatching(/\p{L}/u) })
      expect(['text', 'published', 'ruling']).toContain(rule.origin)
    }
    const settings = rules.flatMap((rule) => rule.settings.map(({ name }) => name))
    expect(settings.sort()).toEqual(Object.keys(game.settings).sort())
    const { stdout } = await paravent(`rules ${id} --full --lang ${language}`)
    expect(stdout.match(/\b(?:rules|setting|paper|content|field)\.[a-z]\w+/g)).toBeNull()
  })
})

it('gives every game when none is named', async () => {
  const rules = await jsonOf('rules')
  expect([...new Set(rules.map(({ game }) => game))]).toEqual(gameIds)
})

it('finds one rule by its id, in any case, with or without its game', async () => {
  expect(await idsOf('rules reve-de-dragon RDD-41')).toEqual(['RDD-41'])
  expect(await idsOf('rules lyo-12')).toEqual(['LYO-12'])
})

it('ignores case and accents, and needs every word', async () => {
  const found = await idsOf('rules reve-de-dragon résolution --lang fr')
  expect(found.length).toBeGreaterThan(0)
  expect(await idsOf('rules reve-de-dragon RESOLUTION --lang fr')).toEqual(found)
  expect(await idsOf('rules reve-de-dragon résolution ornithorynque --lang fr')).toEqual([])
})

it('puts the rules that have the word in their title first', async () => {
  const inTitle = (await jsonOf('rules reve-de-dragon wound')).map(({ title }) => /wound/i.test(title))
  expect(new Set(inTitle).size).toBe(2)
  expect(inTitle.lastIndexOf(true)).toBe(inTitle.indexOf(false) - 1)
})

it('draws the tables of a rule, and finds a word that only they hold', async () => {
  const { stdout } = await paravent('rules terres-indecises IND-05 --lang fr')
  expect(stdout).toMatch(/^ {4}Tout en souplesse +0 +\d$/m)
  expect(await idsOf('rules terres-indecises coton --lang fr')).toContain('IND-05')
})

it('says so when nothing is found, and keeps control characters out', async () => {
  const { status, stdout } = await paravent(['rules', 'lyonesse', 'platypus\x1b[2J'])
  expect(status).toBe(0)
  expect(stdout).toContain('No rule contains “platypus')
  expect(stdout).not.toContain('\x1b')
})

it('refuses a mistyped game, and names the right ones', async () => {
  expect(await refusalOf('rules reve-de-dragons wound')).toMatch(/reve-de-dragons.*reve-de-dragon, /)
})
