import { expect, it } from 'vitest'
import { jsonOf, paravent, refusalOf } from './testing.ts'

it.each([
  ['--die d6 --difficulty 3 --dice 3', 3, false],
  ['--die d4-1 --difficulty -1 --dice 1', 0, true],
  ['--die d8 --difficulty 6 --modifier 1 --points 2 --dice 4', 7, true],
])('LYO-04 checks %s', async (flags, total, success) => {
  expect(await jsonOf(`check lyonesse ${flags}`)).toMatchObject({ total, success })
})

it('gives the odds of a check', async () => {
  expect(await jsonOf('check lyonesse --die d8 --difficulty 3 --odds')).toMatchObject({
    denominator: '8',
    outcomes: [
      { outcome: 'success', weight: '5' },
      { outcome: 'failure', weight: '3' },
    ],
  })
})

it.each([
  ['--die d7 --difficulty 1', '--die'],
  ['--die d4 --difficulty 1 --points 3', 'half the die'],
])('refuses %s', async (flags, cause) => {
  expect(await refusalOf(`check lyonesse ${flags}`)).toContain(cause)
})

it('plays the example fight', async () => {
  const { characters, fights } = (await jsonOf('play examples/lyonesse/fight.yaml')).state
  expect(fights).toEqual({})
  expect(characters.maelis).toMatchObject({ wounds: {}, pool: 6, aptitudes: { sword: { ticks: 1 } } })
  // 10 − the roll + the margin of the hit: 4 + 2 + 1 against 2, then 7 + 1 against 5.
  expect(characters.brann).toMatchObject({ status: 'outOfAction', healing: { days: 12 } })
  expect(characters.corentin).toMatchObject({ status: 'outOfAction', healing: { days: 11 } })
  expect((await paravent('play examples/lyonesse/fight.yaml --lang fr')).stdout).toContain('Avantage à Maelis')
})
