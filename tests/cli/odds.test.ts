import { expect, it } from 'vitest'
import { jsonOf, paravent, refusalOf } from './testing.ts'

it('gives exact weights as text, and a reduced mean', async () => {
  const weights = [1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1]
  expect(await jsonOf('odds 2d6')).toMatchObject({
    mean: '7/1',
    denominator: '36',
    leftOut: '0',
    outcomes: weights.map((weight, index) => ({ value: index + 2, weight: `${weight}`, probability: weight / 36 })),
  })
  expect((await jsonOf('odds -1d6 + 1')).mean).toBe('-5/2')
})

it('draws a histogram, in each language', async () => {
  expect((await paravent('odds 2d2')).stdout.split('\n')).toEqual([
    '2d2: mean 3, standard deviation 0.71',
    '  Total  Exactly  At least  At most',
    `      2   25.00%   100.00%   25.00%  ${'█'.repeat(15)}`,
    `      3   50.00%    75.00%   75.00%  ${'█'.repeat(30)}`,
    `      4   25.00%    25.00%  100.00%  ${'█'.repeat(15)}`,
    '',
  ])
  expect((await paravent('odds 2d2 --lang fr')).stdout).toMatch(/moyenne 3, écart type 0,71\n.*Au moins/)
})

it('states the chance left out, at the depth asked for', async () => {
  expect(await jsonOf('odds 1d6!')).toMatchObject({ depth: 9, leftOut: '1', denominator: `${6 ** 10}` })
  expect((await paravent('odds 1d2! --depth 2')).stdout).toContain('Left out: 12.50% of rolls')
})

it('groups the totals of a large roll, unless asked not to', async () => {
  const { stdout } = await paravent('odds 1d1000')
  expect(stdout).toMatch(/11 … 20 +1\.00% +99\.00% +2\.00%/)
  expect(stdout).toContain('--all')
  expect((await paravent('odds 1d1000 --all')).stdout.match(/█\n/g)).toHaveLength(1000)
})

it.each([
  ['1000d1000000', 'too costly'],
  ['1d6/(1d2-1)', 'Position 4: division by zero'],
  ['1d6! --depth deep', '“deep” is not a whole number'],
  ['1d6! --depth 0', 'from 1 to 100'],
  ['1d6 --seed 1', 'no option “--seed”'],
])('refuses %s', async (line, cause) => {
  expect(await refusalOf(`odds ${line}`)).toContain(cause)
})
