// A chapter goes from one campaign to another.
import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import { unzipSync } from 'fflate'
import { describe, expect, it } from 'vitest'
import { entitiesOfKind } from '../src/engine/entities.ts'
import { gameIds, loadGame } from '../src/games/index.ts'
import { createCampaign, liveSurroundings, memoryLedger } from '../src/index.ts'
import { importInto } from '../src/table/adventure/import.ts'
import { readAdventure } from '../src/table/adventure/reading/read.ts'
import { gatherChapter } from '../src/table/adventure/writing/gather.ts'
import { writeAdventure, zipOf } from '../src/table/adventure/writing/write.ts'
import { createExample } from '../src/table/campaign/create.ts'
import { templateOf } from '../src/table/campaign/lists/foes.ts'
import { outlineOf } from '../src/table/story/page.ts'
import { toy } from '../src/table/testing.ts'

const png = new Uint8Array(readFileSync('tests/fixtures/adventure/ford/images/carte.png'))
const surroundings = liveSurroundings(() => 0)
const empty = (game) => createCampaign(game, memoryLedger(), surroundings, { name: 'Test' })
const sender = (table) => (type, args) => table.submit('gm', { type, args })
const all = (table, kind) => entitiesOfKind(table.entities, kind)
const shape = (items) => items.map(({ page, children }) => [page.title, page.text, page.format, shape(children)])
const story = (table) => shape(outlineOf(all(table, 'page')))

async function exported(table, page, more = {}) {
  const chapter = await gatherChapter(table.game, { ...table.view('gm'), ...more }, page)
  const pictures = chapter.pictures.map(({ name }) => ({ name, bytes: png }))
  return zipOf(writeAdventure(table.game, { ...chapter, pictures }))
}

async function imported(table, zip) {
  const picked = [{ path: 'a.zip', size: zip.length, bytes: async () => zip }]
  const { adventure, leftOut } = await readAdventure(table.game, picked)
  const { content, characters, pages } = adventure
  return { adventure, leftOut, ...importInto(table, { content, characters, pages }).result }
}

describe.each(gameIds)('%s', (gameId) => {
  it('carries a chapter with whom and what it names, and nothing else', async () => {
    const game = await loadGame(gameId)
    const from = await createExample(game, memoryLedger(), surroundings, 'fr')
    const gm = sender(from)
    const [hero, foe] = ['player', 'foe'].map((wanted) => all(from, 'character').find(({ role }) => role === wanted))
    const sheet = templateOf(game, foe, true)
    gm('setContent', { kind: 'houseCounters', id: 'fear', entry: { name: 'Peur' } })
    gm('setContent', { kind: 'houseCounters', id: 'other', entry: { name: 'Ailleurs' } })
    const boatman = { name: 'Passeur', sheet: { ...sheet, house: { counters: { fear: 1 }, conditions: {} } } }
    gm('setContent', { kind: 'template', id: 'boatman', entry: boatman })
    gm('addNeutral', { id: 'mayor', name: 'Gauvard', tagline: 'Souriant', hidden: false })
    gm('setNotes', { who: 'mayor', text: 'Il ment.' })
    gm('addPage', {
      id: 'ford',
      title: 'Le gué',
      text: `Gauvard, ${hero.name}, [[${foe.name}]], [[Annexe]]. ![[carte.png]]`,
    })
    gm('addPage', { title: 'Le bac', parent: 'ford', text: '```rencontre\n2 passeurs\n```' })
    gm('addPage', { title: 'Annexe' })
    gm('addPage', { title: 'Ailleurs' })
    const pictures = { 'picture:a': { name: 'carte.png', hash: 'a' }, 'picture:b': { name: 'autre.png', hash: 'b' } }
    const zip = await exported(from, 'ford', pictures)
    expect(Object.keys(unzipSync(zip))).toEqual([
      'adventure.yaml',
      'Le gué.md',
      'Le gué/Le bac.md',
      'Annexe.md',
      'images/carte.png',
    ])

    const to = empty(game)
    const { adventure, leftOut } = await imported(to, zip)
    expect([leftOut, adventure.pictures]).toEqual([[], [{ name: 'carte.png', bytes: png }]])
    expect(story(to)).toEqual(story(from).slice(0, 2))
    const named = (name) => all(to, 'character').find((each) => each.name === name)
    expect(all(to, 'character')).toHaveLength(2)
    expect(named('Gauvard')).toMatchObject({ role: 'neutral', tagline: 'Souriant', figureless: true, hidden: true })
    expect(to.entities.get(`notes:${named('Gauvard').id}`)).toBe('Il ment.')
    expect(templateOf(game, named(foe.name), true)).toEqual({ ...sheet, hidden: true, revealed: false })
    const { template, houseCounters } = to.entities.get('content')
    expect([template.boatman.entry, Object.keys(houseCounters)]).toEqual([boatman, ['fear']])
    expect((await imported(to, zip)).counts).toEqual({ added: 0, updated: 0, kept: 0, same: 7 })
  })
})

it('leaves wounds, and the players’ pages, behind', async () => {
  const game = await loadGame('redon')
  const from = await createExample(game, memoryLedger(), surroundings, 'fr')
  const foe = all(from, 'character').find(({ role }) => role === 'foe')
  const seat = from.requestSeat({ name: 'Noé', role: 'player' })
  sender(from)('admit', { seat })
  from.submit(seat, { type: 'writePage', args: { title: 'Journal', text: 'À moi', shared: true } })
  sender(from)('editCharacter', { who: foe.id, edits: [{ path: ['life'], value: 1 }] })
  sender(from)('addPage', { title: 'A', text: `[[${foe.name}]] [[Journal]]` })
  const to = empty(game)
  await imported(to, await exported(from, undefined))
  expect([all(to, 'page').length, all(to, 'character')[0].life]).toEqual([1, foe.life])
})

it('gives back any titles, texts, order and nesting', async () => {
  const awkward = [
    'A',
    'a',
    'A.md',
    'index',
    '..',
    '.obsidian',
    'CON',
    'a/b',
    'Acte 1 : où ?',
    'images',
    'adventure.yaml',
    '~$x',
    'null',
    '12',
    'Gue\u0301',
  ]
  const title = fc.oneof(fc.constantFrom(...awkward), fc.string({ unit: 'binary', minLength: 1, maxLength: 30 }))
  const pieces = ['# A\n', '---\n', 'a: b\n', '\n', ' ', '%%c%%', '[[a#b]]', '[x](A.md)', 'mot ^id', '===\n', '*', 'é']
  const text = fc.array(fc.constantFrom(...pieces), { maxLength: 5 }).map((parts) => parts.join(''))
  const page = fc.record({
    title: title.filter((each) => each.trim() !== ''),
    text,
    isPlain: fc.boolean(),
    under: fc.nat(6),
  })
  const property = fc.asyncProperty(fc.array(page, { minLength: 1, maxLength: 7 }), async (pages) => {
    const [from, to] = [empty(toy), empty(toy)]
    for (const [at, { title, text, isPlain, under }] of pages.entries()) {
      const parent = under < at ? `p${under}` : undefined
      sender(from)('addPage', { id: `p${at}`, title, text, parent, format: isPlain ? 'plain' : 'markdown' })
    }
    await imported(to, await exported(from, undefined))
    expect(story(to)).toEqual(story(from))
  })
  await fc.assert(property, { seed: 19, numRuns: Number(process.env.RUNS ?? 40) })
})
