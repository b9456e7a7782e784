import fc from 'fast-check'
import { expect, it } from 'vitest'
import { Refusal } from '../../engine/words/label.ts'
import { recap } from '../narration/recap.ts'
import { evening, refusalOf, t, toy } from '../testing.ts'

const rich = () => evening({ ann: { purse: 25, arrows: 12 }, wolf: { purse: 7 } })
const stashOf = (e) => e.table.entities.get('stash')
const lastTold = (e, seat) => recap(toy, t, e.table.log(seat).entries.slice(-1))

it('moves part of a stack and some coins, and one undo puts both back', () => {
  const e = rich()
  const before = e.state()
  e.send(e.ann, 'give', { who: 'ann', target: 'bob', good: 'arrows', count: 5, coins: 13 })
  expect([e.hero('ann'), e.hero('bob')]).toMatchObject([
    { arrows: 7, purse: 12 },
    { arrows: 5, purse: 13 },
  ])
  expect(lastTold(e, e.bob)).toBe('From Ann to Bob: Arrow\u00a0×\u00a05, 1 cr, 3 coins.')
  e.gm('undo')
  expect(e.state()).toEqual(before)
})

it('gives the last thing in the stash to whoever asks first', () => {
  const e = rich()
  e.gm('addToStash', { name: 'Buckler' })
  const [good] = Object.keys(stashOf(e).goods)
  e.send(e.bob, 'takeFromStash', { who: 'bob', good })
  expect(refusalOf(() => e.send(e.ann, 'takeFromStash', { who: 'ann', good }))).toBe(
    'The stash does not have this, or no longer.',
  )
  expect([e.hero('ann'), e.hero('bob')].map(({ shields }) => Object.values(shields))).toEqual([
    [],
    [{ name: 'Buckler' }],
  ])
})

it('buys at the listed price or another, and sells', () => {
  const e = rich()
  e.send(e.ann, 'buy', { who: 'ann', ware: 'arrow', count: 4 })
  expect(e.hero('ann')).toMatchObject({ arrows: 16, purse: 13 })
  e.send(e.ann, 'buy', { who: 'ann', name: 'Targe', price: 13 })
  e.send(e.ann, 'sell', { who: 'ann', good: 'arrows', count: 6, price: 9 })
  expect(e.hero('ann')).toMatchObject({ arrows: 10, purse: 9 })
})

it('loots a foe, whose secrets stay secret, and splits the purse', () => {
  const e = rich()
  e.gm('loot', { party: ['wolf'] })
  expect(e.hero('wolf')).toMatchObject({ purse: 0, shields: {} })
  expect(lastTold(e, e.ann)).toBe('Loot\n  From Wolf to the stash: Fur, 7 coins.')
  e.gm('splitPurse', { party: ['ann', 'bob'] })
  expect([e.hero('ann').purse, e.hero('bob').purse, stashOf(e).purse]).toEqual([28, 3, 1])
})

it.each([
  ['ann', 'give', { who: 'ann', target: 'bob', coins: 26 }, 'Ann has only 2 cr, 5 coins.'],
  ['ann', 'give', { who: 'ann', target: 'bob', good: 'arrows', count: 13 }, 'Ann has only 12 (Arrow).'],
  ['ann', 'give', { who: 'ann', target: 'bob', good: 'arrows', count: 0.5 }, 'Things change hands whole.'],
  ['ann', 'give', { who: 'ann', target: 'ann', coins: 1 }, 'That must go to someone else.'],
  ['ann', 'give', { who: 'ann', target: 'bob' }, 'Name a thing or an amount.'],
  ['ann', 'buy', { who: 'ann', ware: 'arrow', count: 9 }, 'Ann has only 2 cr, 5 coins.'],
  ['ann', 'buy', { who: 'ann', ware: 'arrow', count: 90, price: 0 }, 'Ann cannot carry that.'],
  ['bob', 'give', { who: 'ann', target: 'bob', coins: 1 }, 'You do not play that character.'],
  ['bob', 'adjustPurse', { coins: 100 }, 'You do not play that character.'],
])('refuses %s’s %s %j, and nothing changes', (seat, type, args, why) => {
  const e = rich()
  const before = e.state()
  expect(refusalOf(() => e.send(e[seat], type, args))).toBe(why)
  expect(e.state()).toEqual(before)
})

it('neither loses nor duplicates anything, whatever is given, taken or undone', () => {
  const who = fc.constantFrom('ann', 'bob', 'wolf')
  const parcel = { count: fc.option(fc.integer({ min: 1, max: 8 }), { nil: undefined }), coins: fc.nat(12) }
  const step = fc.oneof(
    fc.tuple(
      fc.constant('give'),
      fc.record({ who, target: fc.option(who, { nil: undefined }), good: fc.constantFrom('arrows', 'fur'), ...parcel }),
    ),
    fc.tuple(fc.constant('takeFromStash'), fc.record({ who, ...parcel })),
    fc.tuple(fc.constantFrom('loot', 'splitPurse'), fc.record({ party: fc.array(who, { minLength: 1 }) })),
  )
  fc.assert(
    fc.property(fc.array(fc.tuple(step, fc.boolean()), { maxLength: 25 }), (steps) => {
      const e = rich()
      for (const [[type, args], isUndone] of steps) {
        try {
          e.gm(type, type === 'takeFromStash' ? { ...args, good: Object.keys(stashOf(e)?.goods ?? {})[0] } : args)
          if (isUndone) e.gm('undo')
        } catch (thrown) {
          if (!(thrown instanceof Refusal)) throw thrown
        }
      }
      const heroes = ['ann', 'bob', 'wolf'].map(e.hero)
      const goods = [...heroes.flatMap((hero) => toy.goods.carried(hero)), ...Object.values(stashOf(e)?.goods ?? {})]
      const total = (name) => goods.reduce((sum, { thing, count }) => sum + (thing === name ? count : 0), 0)
      const coins = [...heroes, stashOf(e)].reduce((sum, each) => sum + (each?.purse ?? 0), 0)
      expect([total('Arrow'), total('Fur'), coins]).toEqual([12, 1, 32])
    }),
    { seed: 7, numRuns: 60 },
  )
})
