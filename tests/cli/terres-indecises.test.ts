import { describe, expect, it } from 'vitest'
import { jsonOf, paravent, refusalOf } from './testing.ts'

const check = 'check terres-indecises'

describe('check terres-indecises', () => {
  it.each([
    ['--level 3 --difficulty normal --dice 36', { total: 51, rank: 3, success: true }],
    ['--level -0.5 --modifier -10 --dice 63', { total: 50, rank: 2, success: false }],
    ['--level 0 --difficulty extreme --dice 00', { total: 80, rank: 6, success: true }],
  ])('IND-04 %s', async (flags, result) => {
    expect(await jsonOf(`${check} ${flags}`)).toMatchObject(result)
  })

  it('IND-04 gives the odds of each level, best first', async () => {
    const { outcomes } = await jsonOf(`${check} --level 3 --odds`)
    expect(outcomes.map(({ weight }) => Number(weight))).toEqual([1, 19, 20, 25, 20, 14, 1])
  })

  it('says whose table it reads', async () => {
    expect((await paravent(`${check} --level 3 --dice 36`)).stdout).toMatch(/Decent, nothing more.*Paravent’s table/s)
  })

  it('refuses a level that is no half', async () => {
    expect(await refusalOf(`${check} --level 2.3`)).toMatch(/--level.*\.5/)
  })
})

it('plays the example fight', async () => {
  const { characters, fights } = (await jsonOf('play examples/terres-indecises/fight.yaml')).state
  expect(characters.grumhilde).toMatchObject({ state: 'wounded', destiny: 8 })
  expect([characters.stowaway.state, fights]).toEqual(['coma', {}])
})
