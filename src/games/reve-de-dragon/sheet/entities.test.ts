import { expect, test } from 'vitest'
import { duel, like, tableOf } from '../testing.ts'

const entity = (nature = 'incarnate') => ({ kind: 'creature', nature, characteristics: { size: 11, dream: 13 } })

test.each([
  [-2, [], 24],
  [8, [4], 20],
  [13, [6], 18],
  [17, [6, 6], 12],
  [21, [1, 2, 3], 15],
  [30, [6, 6, 6], 0],
])('RDD-41 RDD-67 an entity hit at %d on two 1s loses only endurance', (bonus, dice, endurance) => {
  const t = tableOf({ e: entity() })
  t.send('injure', { party: ['e'], bonus, table: 'nonLethal' }, [1, 1, ...dice])
  const { wounds, ...sheet } = t.sheet('e')
  expect([wounds, sheet]).toEqual([
    {},
    expect.objectContaining({ endurance, life: 10, stunnedUntil: 0, dead: endurance === 0 }),
  ])
})

test('RDD-67 an entity uses Dream for Strength and Agility', () => {
  expect(tableOf({ e: entity() }).send('check', { who: 'e', score: 'agility' }, [50]).targets).toEqual([65])
})

test('RDD-67 attuning is tried at each hit until it succeeds, and then holds', () => {
  const t = duel({}, entity())
  const strike = (dice) => {
    const { targets } = t.send('attack', { who: 'a' }, [60, ...dice])
    t.send('beginRound')
    return [targets.slice(1), t.sheet('b').endurance]
  }
  expect([strike([49]), strike([48, 1, 1, 2]), strike([1, 1, 2])]).toEqual([
    [[48], 24],
    [[48], 22],
    [[], 20],
  ])
})

test('RDD-67 no weapon touches a non-incarnate one', () => {
  expect(duel({}, entity('disembodied')).send('attack', { who: 'a' }, [60]).reported).toContain('untouched')
})

test.each([{ surprise: 'total' }, { blind: true }, { prone: true, restrained: true }])(
  'RDD-35 with %j only a passive check is made',
  (state) => {
    const t = tableOf({ a: like(state) })
    expect(t.refusal('check', { who: 'a', score: 'hearing' })).toBe('totallySurprised')
    expect(t.send('check', { who: 'a', score: 'hearing', passive: true }, [50]).grades).toEqual(['success'])
  },
)
