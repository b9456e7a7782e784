import { expect, it } from 'vitest'
import { readerOf } from './testing.ts'

it.each([
  ['redon', 'skill', 'Listening', 'Courage 12, Strength 11, Dexterity 10\nSkills: Listening II', 'skills'],
  ['lyonesse', 'aptitude', 'Stealth', 'Strength d6, Dexterity d4, Resistance d6\nAptitudes: Stealth d8', 'aptitudes'],
  ['terres-indecises', 'skill', 'Searching', 'Power 1, Vitality 1, Wits 0\nSkills: Searching 2', 'skills'],
])('%s: reads the GM’s own skill, and not ours of the same name', async (game, kind, name, block, field) => {
  const { read } = await readerOf(game, { [kind]: { mine: { name } } })
  expect(read(`Guard\n${block}`).character[field]).toHaveProperty('mine')
})
