import { describe, expect, it } from 'vitest'
import { contextOf } from '../../../engine/entities.ts'
import { lookOf } from '../sheet/look.ts'
import { swordsman, tableOf } from '../testing.ts'
import { supposed, weighSpending, weighSplits } from './advice.ts'
import { duelOdds, shotOdds } from './odds.ts'
import { stanceOf } from './stance.ts'

const guard = swordsman('d6', { aptitudes: { resistance: 'd6' }, equipment: { armour: 'leather' } })
const near = (value) => expect.closeTo(value, 7)

function advise(weigh, t, entities = t.table.entities) {
  return weigh(entities, t.fight(), stanceOf(contextOf(entities), t.fight(), t.sheet('a')))
}

describe('a whole attack', () => {
  it('LYO-20 LYO-30 follows a d8 with the advantage down to the wound', () => {
    const t = tableOf({ a: swordsman('d8'), b: guard }).inFight()
    t.send('setPair', { who: 'a', target: 'b', state: 'advantage' })
    expect(duelOdds(t.table.entities, t.fight(), 'a', 'b')).toMatchObject({
      'dealt.dire': near((9 / 16) * (2 / 5)),
      'dealt.unhurt': near((9 / 16) * (1 - 277 / 360)),
      won: 0,
      tie: near(1 / 8),
      lost: near(5 / 16),
    })
    expect(duelOdds(t.table.entities, t.fight(), 'b', 'a')['taken.dire']).toEqual(near((9 / 16) * (2 / 5)))
  })

  it('LYO-29 follows a shot, and stops at the hit when the target is unknown', () => {
    const { entities } = tableOf({
      a: { aptitudes: { dexterity: 'd4' } },
      b: { aptitudes: { resistance: 'd4' } },
    }).table
    const shot = { target: 'b', missile: 'smallObject', distance: 4, modifier: 0, points: 0 }
    // Only a 4 beats 3. Then d4 − d4 is above 1 in 3 cases of 16, and below 0 in 6.
    expect(shotOdds(entities, 'a', shot)).toMatchObject({ missed: 0.75, 'dealt.unhurt': 3 / 64, 'dealt.dire': 6 / 64 })
    expect(shotOdds(entities, 'a', { ...shot, target: 'unseen' })).toEqual({ hit: 0.25, missed: 0.75 })
  })
})

describe('advice', () => {
  it('LYO-20 gives the chance of landing the first hit, against a sheet or a supposed die', () => {
    const t = tableOf({ a: swordsman('d8'), b: guard }).inFight()
    const { entities } = t.table
    const guess = supposed('b', lookOf(t.sheet('b'), contextOf(entities)), 'd6')
    for (const seen of [entities, new Map([...entities, ['character:b', guess]])]) {
      expect(advise(weighSplits, t, seen)).toEqual([{ dice: [4], chance: near(1539 / 2114) }])
    }
  })

  it('LYO-24 weighs each split, and an opponent left without a die hits first', () => {
    const t = tableOf({ a: swordsman('d12'), b: guard, c: guard }).inFight()
    const splits = advise(weighSplits, t)
    expect(splits.map(({ dice }) => `${dice[0]}/${dice[1]}`).sort()).toEqual([
      '2/4',
      '3/3',
      '4/2',
      '6/undefined',
      'undefined/6',
    ])
    expect(splits.slice(-2).map(({ chance }) => chance)).toEqual([0, 0])
  })

  it('LYO-07 LYO-27 weighs points on this round alone, and a feint', () => {
    const a = swordsman('d8', { aptitudes: { feint: 'd20' }, resources: { body: 1, heart: 3 } })
    const plans = advise(weighSpending, tableOf({ a, b: swordsman('d8') }).inFight())
    // Between equals, whoever holds the advantage hits first 2 times in 3.
    expect(plans).toMatchObject([
      { cost: 0, chance: near(1 / 2) },
      { cost: 1, points: { b: 1 }, chance: near((36 * (2 / 3) + 7 / 2 + 21 / 3) / 64) },
      { cost: 4, tricks: { b: 'feint' }, chance: near((124 + 8 / 2 + 28 / 3) / 160) },
    ])
  })
})
