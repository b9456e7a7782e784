import { expect, it } from 'vitest'
import { jsonOf, paravent, refusalOf } from './testing.ts'

it.each([
  ['--score 7 --difficulty 8', { margin: -1, success: false }],
  ['--score 7 --difficulty 7', { margin: 0, success: true }],
  ['--score 7 --difficulty 7 --strict', { margin: 0, success: false }],
])('SAN-05 check sans-des %s', async (figures, result) => {
  expect(await jsonOf(`check sans-des ${figures}`)).toEqual(result)
})

it('tells the margin, and odds that are all or nothing', async () => {
  const check = 'check sans-des --score 7 --difficulty 8'
  expect((await paravent(check)).stdout).toContain('Score 7 against difficulty 8: margin −1')
  expect((await jsonOf(`${check} --odds`)).outcomes.map(({ probability }) => probability)).toEqual([0, 1])
  expect(await refusalOf('check sans-des --score 7')).toContain('--difficulty')
})

it('SAN-27 plays the example: the bandit falls in turn 5, and the guard has 5 of 25', async () => {
  const { events, state } = await jsonOf('play examples/sans-des/fight.yaml')
  expect(events.at(-1)).toMatchObject({ type: 'victory', side: 'party', turns: 5 })
  expect([state.characters.guard.wounds, state.characters.bandit.wounds]).toEqual([20, 22])
})
