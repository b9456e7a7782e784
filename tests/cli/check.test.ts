import { expect, it } from 'vitest'
import { jsonOf, paravent, refusalOf } from './testing.ts'

const check = 'check reve-de-dragon --score 12 --adjustment -2'

it.each([
  ['37', 'success'],
  ['49', 'failure'],
])('grades a die of %s', async (die, outcome) => {
  expect(await jsonOf(`${check} --dice ${die}`)).toMatchObject({ chance: 48, outcome })
})

it('reads 00 as 100, and a true minus sign', async () => {
  expect(await jsonOf('check reve-de-dragon --score 12 --adjustment −2 --dice 00')).toEqual(
    await jsonOf(`${check} --dice 100`),
  )
})

it('tells the roll in words', async () => {
  expect((await paravent(`${check} --dice 37`)).stdout).toContain('37 against 48')
  expect((await paravent(`${check} --dice 37 --lang fr`)).stdout).toContain('37 pour 48')
})

it('repeats itself with a seed', async () => {
  expect(await paravent(`${check} --seed 5`)).toEqual({ ...(await paravent(`${check} --seed 5`)), status: 0 })
})

it('gives exact odds: at 48%, the three grades of success share 48 faces', async () => {
  const { denominator, outcomes } = await jsonOf(`${check} --odds`)
  const faces = outcomes.map(({ weight }) => (Number(weight) * 100) / Number(denominator))
  // A fifth of 48, rounded up, is 10; half of it is 24.
  expect(faces.slice(0, 3)).toEqual([10, 14, 24])
  expect(faces.reduce((total, count) => total + count)).toBe(100)
  expect(outcomes[2]).toMatchObject({ outcome: 'success', probability: 0.24 })
})

it.each([
  ['check chess --score 1', 'There is no game “chess”'],
  ['check --score 12 reve-de-dragon', 'Name the game'],
  ['check reve-de-dragon', '--score: a value is needed'],
  ['check reve-de-dragon --score twelve', '--score: must be a'],
  ['check reve-de-dragon --score ""', '--score needs a value'],
  [`${check} --dice 101`, 'cannot show 101'],
  [`${check} --dice 37,5`, 'too long'],
  [`${check} --dice 37 --odds`, 'do not go together'],
])('refuses %s', async (line, cause) => {
  expect(await refusalOf(line)).toContain(cause)
})
