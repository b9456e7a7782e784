import { expect, it } from 'vitest'
import { jsonOf, paravent, refusalOf } from './testing.ts'

const check = 'check redon --score 13 --modifier -4'

it.each([
  [`${check} --dice 9`, { target: 9, success: true }],
  [`${check} --dice 10`, { target: 9, success: false }],
  ['check redon --score 13 --half --dice 7', { target: 7, success: true }],
  ['check redon --score 70 --percent --modifier -2 --dice 00', { target: 60, success: false }],
])('RED-01 RED-02 %s', async (line, result) => {
  expect(await jsonOf(line)).toEqual(result)
})

it('RED-01 gives exact odds, in which a 20 always fails', async () => {
  expect(await jsonOf('check redon --score 25 --odds')).toMatchObject({
    denominator: '20',
    outcomes: [{ weight: '19' }, { weight: '1' }],
  })
})

it('refuses a face that a D20 lacks', async () => {
  expect(await refusalOf(`${check} --dice 21`)).toContain('cannot show 21')
})

it('plays the example fight', async () => {
  const { status, stdout } = await paravent('play examples/redon/fight.yaml')
  expect(status).toBe(0)
  // Rapier 5 + 3 and 4 + 3, Strength +1, against leather.
  expect(stdout).toMatch(/Renan’s pass[\s\S]*9 against 4[\s\S]*6 wounds[\s\S]*12 against 12[\s\S]*5 wounds/)
})

it('RED-54: opens a file with an unknown fencing move, and warns of it', async () => {
  const character = { name: 'Ann', training: { moves: ['nevers'] } }
  const input = JSON.stringify({ paravent: 1, kind: 'character', game: 'redon', character })
  const { warnings } = JSON.parse((await paravent('sheet - --json', { input })).stdout)
  expect(warnings).toEqual([expect.stringMatching(/^training.moves — “nevers” .*renan/)])
})
