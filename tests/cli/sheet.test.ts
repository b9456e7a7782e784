import { expect, it } from 'vitest'
import { jsonOf, paravent, refusalOf, scratchFile } from './testing.ts'

const characteristics = { size: 11, constitution: 12, strength: 13, agility: 14, will: 10 }
const fileOf = (character) => JSON.stringify({ paravent: 1, kind: 'character', game: 'reve-de-dragon', character })
const input = fileOf({ name: 'Orane', characteristics, life: 3 })

it('works out the derived values, as maxima', async () => {
  // Melee is (13 + 14) / 2 rounded down; life (11 + 12) / 2 rounded up; endurance the greater of 11 + 12 and 12 + 10.
  expect(await jsonOf('sheet -', { input })).toMatchObject({
    game: 'reve-de-dragon',
    name: 'Orane',
    derived: { melee: 13, life: 12, endurance: 23 },
    warnings: [],
  })
})

it('names them in each language', async () => {
  const file = scratchFile('orane.json', input)
  expect((await paravent(['sheet', file])).stdout).toMatch(/^Orane — Rêve de Dragon\n.*Melee +13\n/s)
  expect((await paravent(['sheet', file, '--lang', 'fr'])).stdout).toMatch(/Mêlée +13\n/)
  expect((await paravent(['sheet', file])).stdout).not.toContain('derived.')
})

it('reads a Foundry actor, and lists what it had to guess', async () => {
  const line = 'sheet tests/fixtures/foundry/traveller.json'
  expect(await jsonOf(line)).toMatchObject({
    name: 'Maëlis des Brumes',
    derived: { evasion: 12, life: 12, endurance: 24, encumbrance: 11.5 },
    warnings: ['Recoudre la voile: the file gives it no period, so an hour stands in.'],
  })
  expect((await paravent(`${line} --lang fr`)).stdout).toMatch(/ 11,5\n.*À vérifier\n {2}Recoudre la voile/s)
})

it('reads a stat block, given its game, and quotes what it did not understand', async () => {
  expect(await jsonOf('sheet tests/fixtures/stat-blocks/in-columns.txt --game reve-de-dragon')).toMatchObject({
    game: 'reve-de-dragon',
    name: 'Maître Gauvard, bourgmestre',
    derived: { melee: 10, missile: 11, throw: 12, evasion: 8, life: 12, endurance: 25, damageBonus: 1 },
    warnings: ['Not understood: “Discours +4”.'],
    character: { skills: { writing: -2 } },
  })
  expect((await jsonOf('sheet - --game reve-de-dragon', { input })).name).toBe('Orane')
})

it.each([
  ['sheet tests/fixtures/stat-blocks/creature.txt', 'name its game with --game'],
  [
    'sheet tests/fixtures/stat-blocks/creature.txt --game terres-indecises',
    'does not give this game’s characteristics',
  ],
  ['sheet tests/fixtures/stat-blocks/creature.txt --game chess', 'reve-de-dragon, redon'],
])('refuses %s', async (line, cause) => {
  expect(await refusalOf(line)).toContain(cause)
})

it.each([
  ['', 'This file is empty.'],
  [input.slice(0, 40), 'breaks off at line 1'],
  ['{"hello": 1}', 'neither a Paravent character nor a Foundry actor'],
  [fileOf({ name: 'Orane', characteristics: { size: 99 } }), 'size: the maximum is 20'],
])('refuses a bad file with its cause (%#)', async (input, cause) => {
  expect(await refusalOf('sheet -', { input })).toContain(cause)
})

it('keeps a name on one harmless line', async () => {
  const { stdout } = await paravent('sheet -', { input: fileOf({ name: 'Ora\n\x1b[2Jne' }) })
  expect(stdout).toMatch(/^Ora \ufffd\[2Jne — /)
})
