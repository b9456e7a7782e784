import { describe, expect, it } from 'vitest'
import { word } from '../../engine/words/label.ts'
import { refusalOf, t, toy } from '../testing.ts'
import { readCharacterFile, writeCharacterFile } from './character-file.ts'
import { decodeText } from './text.ts'

describe('decoding', () => {
  const text = '{"name": "Cœur d’été"}'
  const utf16 = (source) => Buffer.from(source, 'utf16le')

  it.each([
    ['UTF-8', Buffer.from(text)],
    ['UTF-8 with a mark', Buffer.from(`\ufeff${text}`)],
    ['UTF-16', utf16(text)],
    ['UTF-16 with a mark', utf16(`\ufeff${text}`)],
    ['big-endian UTF-16', utf16(text).swap16()],
    ['big-endian UTF-16 with a mark', utf16(`\ufeff${text}`).swap16()],
    ['Windows-1252', Buffer.from('{"name": "C\x9cur d\x92\xe9t\xe9"}', 'latin1')],
  ])('reads %s', (_name, bytes) => {
    expect(decodeText(bytes)).toBe(text)
  })

  it('stops at 20 MB', () => {
    expect(refusalOf(() => decodeText(new Uint8Array(20 * 2 ** 20 + 1)))).toContain('20 MB at most')
  })
})

const ann = toy.sheet.schema.parse({ id: 'ann', name: 'Ann', life: 7 })
const ours = (fields) => JSON.stringify({ paravent: 1, kind: 'character', game: 'toy', character: ann, ...fields })

it('writes a character under a format version, and reads it back', async () => {
  const text = writeCharacterFile(toy, ann)
  expect(JSON.parse(text)).toEqual(JSON.parse(ours()))
  expect(await readCharacterFile(`\ufeff${text}`, [{ id: 'other' }, toy])).toEqual({
    game: toy,
    character: ann,
    warnings: [],
  })
})

it('fills in what a file written by hand leaves out', async () => {
  const { character } = await readCharacterFile(ours({ character: { name: 'Bob' } }), [toy])
  expect(character).toMatchObject({ id: 'imported', name: 'Bob', role: 'player' })
})

it('offers another tool’s file to each game in turn', async () => {
  const result = { character: ann, warnings: [word('skill')] }
  const [deaf, keen] = [undefined, result].map((answer) => ({ ...toy, importForeign: async () => answer }))
  expect(await readCharacterFile('{}', [toy, deaf, keen])).toEqual({ game: keen, ...result })
})

it.each([
  [' \n', 'is empty'],
  ['name: Ann', 'not JSON'],
  ['{"paravent": 1,', 'breaks off'],
  ['[{}]', 'holds a list'],
  ['{"name": "Ann"}', 'neither a Paravent character nor a Foundry actor'],
  [ours({ paravent: 2, kind: 'novelty' }), 'newer Paravent (format 2'],
  [ours({ paravent: 'one' }), 'paravent: must be a number'],
  [ours({ kind: 'campaign' }), 'holds a campaign'],
  ['{"paravent": 1, "game": "toy", "characters": {}}', 'holds a scene'],
  ['{"game": "toy", "characters": {}}', 'holds a scene'],
  [ours({ game: 'chess' }), 'for the game “chess”. Games possible here: toy'],
  [ours({ character: undefined }), 'character: a value is needed'],
  [ours({ character: { ...ann, life: 21 } }), 'character.life: the maximum is 20'],
  [ours({ character: { ...ann, wings: 2 } }), 'unknown field (wings)'],
  ['{"name": "Axe", "type": "weapon", "system": {}}', '“Axe” seems to be a Foundry item (type weapon)'],
  ['{"name": "Orc", "type": "npc", "data": {}, "items": []}', 'made for another game.'],
  ['{"type": "npc", "data": {}, "token": {}, "flags": {"exportSource": {"system": "d20"}}}', '(system d20)'],
])('refuses with the cause (%#)', async (text, cause) => {
  const { reason } = await readCharacterFile(text, [toy]).catch((thrown) => thrown)
  expect(t(reason)).toContain(cause)
})
