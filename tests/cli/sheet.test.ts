import { expect, it } from 'vitest'
import { jsonOf, paravent, refusalOf, scratchFile } from './testing.ts'

const characteristics = { size: 11, constitution: 12, strength: 13, agility: 14, will: 10 }
const fileOf = (character) => JSON.stringify({ paravent: 1, kind: 'character', game: 'reve-de-dragon', character })
const input = fileOf({ name: 'Orane', characteristics, life: 3 })

it('works out the derived values, as maxima', () => {
  // Melee is (13 + 14) / 2 rounded down; life (11 + 12) / 2 rounded up; endurance the greater of 11 + 12 and 12 + 10.
  expect(jsonOf('sheet -', { input })).toMatchObject({
    game: 'reve-de-dragon',
    name: 'Orane',
    derived: { melee: 13, life: 12, endurance: 23 },
    warnings: [],
  })
})

it('names them in each language', () => {
  const file = scratchFile('orane.json', input)
  expect(paravent(['sheet', file]).stdout).toMatch(/^Orane — Rêve de Dragon\n.*Melee +13\n/s)
  expect(paravent(['sheet', file, '--lang', 'fr']).stdout).toMatch(/Mêlée +13\n/)
  expect(paravent(['sheet', file]).stdout).not.toContain('derived.')
})

it.each([
  ['', 'This file is empty.'],
  [input.slice(0, 40), 'breaks off at line 1'],
  ['{"hello": 1}', 'neither a Paravent character nor a Foundry actor'],
  [fileOf({ name: 'Orane', characteristics: { size: 99 } }), 'size: the maximum is 20'],
])('refuses a bad file with its cause (%#)', (input, cause) => {
  expect(refusalOf('sheet -', { input })).toContain(cause)
})

it('keeps a name on one harmless line', () => {
  const { stdout } = paravent('sheet -', { input: fileOf({ name: 'Ora\n\x1b[2Jne' }) })
  expect(stdout).toMatch(/^Ora \ufffd\[2Jne — /)
})
