import { describe, expect, it } from 'vitest'
import { maelis, swordsman, tableOf } from '../testing.ts'
import { splitsOf } from './splits.ts'

const duel = (a = swordsman('d8'), b = swordsman('d8'), settings?) => tableOf({ a, b }, { settings }).inFight()
const beset = (a, settings?) => tableOf({ a, b: swordsman('d6'), c: swordsman('d6') }, { settings }).inFight()
const ahead = (t, who = 'a', target = 'b') => t.send('setPair', { who, target, state: 'advantage' })
const totals = (events) =>
  events.filter(({ type }) => type === 'compared').map(({ total, against }) => [total, against])
/** Resistance, then the weapon. */
const shrug = [9, 1]

it('LYO-18 rolls the speciality, or general combat outside it', () => {
  expect(duel(maelis()).round([1, 1]).sides).toEqual([10, 8])
  expect(duel(maelis({ equipment: { main: 'flail' } })).round([1, 1]).sides).toEqual([4, 8])
  for (const main of ['axe', 'hammer', 'mace']) {
    expect(duel({ aptitudes: { axeHammerMace: 'd12' }, equipment: { main } }).round([1, 1]).sides).toEqual([12, 8])
  }
})

describe('LYO-19 the round', () => {
  it('lasts 10 seconds', () => {
    const t = duel()
    const before = t.now()
    t.round([1, 1])
    expect([t.now() - before, t.fight().round]).toEqual([10, 2])
  })

  it('pairs everyone off, and lets a declaration change that until the round is played', () => {
    const t = tableOf(Object.fromEntries(['a', 'b', 'x', 'y'].map((id) => [id, swordsman('d8')])))
    t.inFight({ ours: ['a', 'b'], theirs: ['x', 'y'] })
    const pairs = () => t.pairs()
    expect(pairs()).toEqual(['a+x', 'b+y'])
    t.send('declare', { who: 'a', opponents: ['y'] })
    expect(pairs()).toEqual(['a+y', 'b+x'])
    t.round([1, 1, 1, 1])
    t.send('declare', { who: 'a', opponents: ['x'] })
    expect(pairs()).toEqual(['a+x', 'a+y', 'b+x'])
  })

  it('tests the hits on one victim as one action, and names the winning side', () => {
    const t = tableOf({ a: swordsman('d6'), b: swordsman('d6'), c: swordsman('d6'), d: swordsman('d6') }).inFight()
    // He faces b, and ties. The two others hit him by 3 and 2: 1 − 9 fells him, and 2 − 2 wounds him again.
    const dice = [4, 4, 3, 2, ...[1, 9, 10], ...[2, 2], 1]
    const { added } = t.table.submit('gm', { type: 'playRound', args: {} }, { script: { dice, choices: [] } })
    const told = added[1].events.filter(({ type }) => type !== 'rolled' && type !== 'tested')
    expect([added.length, ...told.map(({ type }) => type)]).toEqual([
      ...[2, 'struck', 'wounded', 'diceShrink', 'putOut', 'struckAgain', 'wounded', 'diceShrink'],
      ...['fightEnded', 'victory', 'convalesces'],
    ])
    expect([t.wounds('a'), told.at(-2).side]).toEqual([[3, 2], 'theirs'])
  })

  it('rolls every exchange with the dice held before any hit, then tests the hits in order', () => {
    const t = beset(swordsman('d12'))
    ahead(t, 'b', 'a')
    ahead(t, 'c', 'a')
    expect(t.round([1, 4, 2, 4, 3, 1, 5, 1]).sides).toEqual([6, 6, 6, 6, 10, 10, 8, 10])
    expect(t.wounds('a')).toEqual([3])
  })

  it('stops testing at death, and ends with one side standing', () => {
    const t = beset(swordsman('d12'))
    ahead(t, 'b', 'a')
    ahead(t, 'c', 'a')
    expect(t.round([1, 4, 2, 4, 1, 9, 1]).types.slice(-3)).toEqual(['died', 'fightEnded', 'victory'])
    expect(t.fight()).toBeUndefined()
  })

  it('takes no declaration once it is under way', () => {
    const t = duel()
    ahead(t)
    t.send('playRound', { stepByStep: true }, [5, 1])
    expect(t.refusal('declare', { who: 'a', defensive: true })).toBe('roundUnderWay')
    expect(t.round(shrug).types).toContain('unhurt')
  })

  it('is a draw when nobody can attack', () => {
    const feeble = { aptitudes: { strength: 'none' } }
    expect(tableOf({ a: feeble, b: feeble }).send('startFight', { sides: { x: ['a'], y: ['b'] } }).types).toContain(
      'stalemate',
    )
  })

  it('parts a turncoat from their new friends, and leaves their healing for the end', () => {
    const t = beset(swordsman('d12'))
    t.round([1, 1, 1, 1])
    t.send('wound', { who: 'c' })
    t.send('changeSide', { who: 'c', side: 'ours' })
    expect([t.pairs(), t.sheet('c').healing]).toEqual([['a+b', 'b+c'], null])
  })

  it('goes on when a fighter is removed, and ends with the last', () => {
    const t = beset(swordsman('d12'))
    t.send('declare', { who: 'a', split: { b: 'd8', c: 'd4' } })
    t.send('removeCharacter', { who: 'b' })
    expect(t.round([1, 1]).sides).toEqual([12, 6])
    t.send('removeCharacter', { who: 'c' })
    expect(t.fight()).toBeUndefined()
  })
})

describe('LYO-20 exchanges', () => {
  it('takes one win for the advantage, keeps it on a tie, and hits with the next margin alone', () => {
    const t = duel()
    t.round([3, 3])
    expect(t.holder('a', 'b')).toBeNull()
    t.round([6, 2])
    t.round([3, 3])
    expect(t.holder('a', 'b')).toBe('a')
    expect(t.round([7, 4, ...shrug]).first('struck')).toMatchObject({ who: 'b', margin: 3 })
    expect(t.holder('a', 'b')).toBeNull()
  })

  it.each([
    [{}, 'b'],
    [{ holderLoses: 'cleared' }, null],
  ])('with %j, a holder who loses leaves it to %s', (settings, holder) => {
    const t = duel(undefined, undefined, settings)
    ahead(t)
    t.round([1, 5])
    expect(t.holder('a', 'b')).toBe(holder)
  })

  it('can leave the advantage with the hitter', () => {
    const t = duel(undefined, undefined, { afterHit: 'kept' })
    ahead(t)
    t.round([7, 4, ...shrug])
    expect(t.holder('a', 'b')).toBe('a')
  })

  it('adds declared points for one round, and the GM’s modifier until it is changed', () => {
    const t = duel(swordsman('d8', { resources: { body: 3 } }))
    t.send('declare', { who: 'a', points: { b: 2 }, modifier: -1 })
    expect(t.sheet('a').pool).toBe(3)
    expect([...totals(t.round([3, 4])), ...totals(t.round([3, 2]))]).toEqual([
      [4, 4],
      [2, 2],
    ])
    expect(t.sheet('a').pool).toBe(1)
  })
})

describe('LYO-21 unarmed or unskilled', () => {
  const bare = swordsman('d12', { equipment: { main: null } })
  const clumsy = swordsman('none', { aptitudes: { combat: 'none' } })

  it('rolls Strength − 3, once', () => {
    for (const sheet of [bare, clumsy, { ...clumsy, equipment: {} }]) {
      const events = duel(sheet).round([6, 4])
      expect([events.sides[0], totals(events)]).toEqual([8, [[3, 4]]])
    }
  })

  it('has no penalty between two bare-handed fighters', () => {
    expect(totals(duel(bare, bare).round([6, 4]))).toEqual([[6, 4]])
  })

  it('fights on with what is left in the off hand', () => {
    const events = duel(maelis({ disarmed: { main: true } })).round([4, 4])
    expect([events.sides[0], totals(events)]).toEqual([6, [[4, 4]]])
  })

  it('LYO-34 only defends with no Strength either', () => {
    const t = duel({ aptitudes: { strength: 'none' } })
    t.send('declare', { who: 'a', modifier: 9 })
    ahead(t, 'b', 'a')
    t.round([1])
    expect(t.round([1]).types).toContain('levelled')
    expect(t.holder('a', 'b')).toBeNull()
  })
})

describe('LYO-22, LYO-23 the off hand', () => {
  const guarded = (off, die, settings?) =>
    duel(swordsman('d10', { aptitudes: { [off]: die }, equipment: { off } }), undefined, settings)
  const bonus = (t) => totals(t.round([5, 5]))[0][0] - 5
  const dice = ['none', 'd4', 'd6', 'd8', 'd10', 'd12', 'd20', 'd30']

  it('gives a bonus by its aptitude', () => {
    expect(dice.map((die) => bonus(guarded('shield', die)))).toEqual([0, 0, 1, 1, 2, 2, 3, 3])
    expect(dice.map((die) => bonus(guarded('dagger', die)))).toEqual([0, 0, 0, 1, 1, 2, 2, 3])
  })

  it('can count only while the opponent has the advantage', () => {
    const t = guarded('shield', 'd6', { offHandBonus: 'pressed' })
    expect(bonus(t)).toBe(0)
    ahead(t, 'b', 'a')
    expect(bonus(t)).toBe(1)
  })

  it('strikes with the shield’s own die, and then gives nothing', () => {
    const t = guarded('shield', 'd12')
    t.send('declare', { who: 'a', withShield: true })
    ahead(t)
    const events = t.round([5, 4, ...shrug])
    expect([events.sides, totals(events)]).toEqual([[12, 8, 10, 4], [[5, 4]]])
    expect(guarded('dagger', 'd8').refusal('declare', { who: 'a', withShield: true })).toBe('noShield')
  })

  it('is not free beside a weapon that the GM has made two-handed', () => {
    const t = guarded('shield', 'd12')
    t.send('setContent', { kind: 'weapon', id: 'sword', entry: { speciality: 'sword', twoHanded: true } })
    expect(bonus(t)).toBe(0)
  })
})

describe('LYO-24 several opponents', () => {
  const sizes = [0, 3, 4, 6, 8, 10, 12, 20, 30]
  const listed = (rank) =>
    splitsOf(rank)
      .map((split) =>
        split
          .map((part) => sizes[part])
          .reverse()
          .join('+'),
      )
      .sort()

  it('splits into dice of d4 or more that add up exactly', () => {
    expect([1, 2, 3, 4, 5].map(listed)).toEqual([[], [], [], ['4+4'], ['4+6']])
    expect(listed(6)).toEqual(['6+6', '4+8', '4+4+4'].sort())
    expect(listed(7)).toEqual(
      ['10+10', '8+12', '4+4+12', '4+6+10', '4+8+8', '6+6+8', '4+4+4+8', '4+4+6+6', '4+4+4+4+4'].sort(),
    )
    expect([splitsOf(8).length, Math.max(...splitsOf(8).map(({ length }) => length))]).toEqual([22, 7])
  })

  it('keeps an advantage for each pair, and lets the split change', () => {
    const t = beset(swordsman('d10'))
    expect(t.round([5, 3, 1, 2]).sides).toEqual([6, 6, 4, 6])
    expect([t.holder('a', 'b'), t.holder('a', 'c')]).toEqual(['a', 'c'])
    t.send('declare', { who: 'a', split: { b: 'd4', c: 'd6' } })
    expect(t.round([1, 1, 1, 1]).sides).toEqual([4, 6, 6, 6])
  })

  it('refuses any other split, with the reason', () => {
    const split = (die, parts) => beset(swordsman(die)).refusal('declare', { who: 'a', split: parts })
    expect(split('d10', { b: 'd4', c: 'd4' })).toBe('illegalSplit')
    expect(split('d10', { b: 'd10', c: 'd4' })).toBe('illegalSplit')
    expect(split('d10', { b: 'd6' })).toBe('illegalSplit')
    expect(split('d6', { b: 'd4', c: 'd4-1' })).toBe('tooSmallToSplit')
    expect(split('d10', { b: 'd6', a: 'd4' })).toBe('sameCharacter')
    expect(split('d10', { c: 'd10' })).toBe('accepted')
  })

  it('caps points by the part, and all of them by the pool', () => {
    const t = beset(swordsman('d10', { resources: { body: 4 } }))
    expect(t.refusal('declare', { who: 'a', points: { c: 3 } })).toBe('overHalfDie')
    expect(t.refusal('declare', { who: 'a', points: { b: 3, c: 2 } })).toBe('poolShort')
  })

  it('has an unfaced opponent hit at once, with their total as the margin', () => {
    const t = beset(swordsman('d6'))
    ahead(t, 'a', 'b')
    t.send('declare', { who: 'a', split: { c: 'whole' } })
    expect(t.round([3, 2, 2, ...shrug]).first('struck')).toMatchObject({ who: 'a', margin: 3 })
    expect(t.holder('a', 'b')).toBeNull()
    t.send('declare', { who: 'b', modifier: -5 })
    expect(t.round([3, 2, 2, ...shrug]).first('struck').margin).toBe(1)
  })

  it('can wound with no test instead', () => {
    const t = beset(swordsman('d6'), { autoWound: 'untested' })
    t.round([2, 2, 3])
    expect(t.wounds('a')).toEqual([3])
  })

  it('does nothing in a pair where neither gives a die', () => {
    const t = tableOf(Object.fromEntries(['a', 'b', 'x', 'y'].map((id) => [id, swordsman('d6')])))
    t.inFight({ ours: ['a', 'b'], theirs: ['x', 'y'] })
    t.round([1, 1, 1, 1])
    t.send('declare', { who: 'a', opponents: ['y'] })
    expect(t.round([1, 1, 1, 1]).sides).toHaveLength(4)
  })

  it('splits Strength likewise, with −3 on each part', () => {
    expect(totals(beset(swordsman('d6', { equipment: { main: null } })).round([4, 1, 4, 1]))).toEqual([
      [1, 1],
      [1, 1],
    ])
  })

  it('LYO-35 hits someone who is down as if unfaced, but only on purpose', () => {
    const t = beset(swordsman('d10'))
    t.edit('c', { status: 'outOfAction' })
    expect(t.round([1, 1]).sides).toEqual([10, 6])
    t.send('declare', { who: 'a', opponents: ['c'] })
    expect(t.round([1, 1, 4, ...shrug]).first('struck')).toMatchObject({ who: 'c', margin: 4 })
    expect(t.round([1, 1]).sides).toEqual([10, 6])
  })
})

it('LYO-25 gives the off hand whole to one opponent, or a part to each', () => {
  const t = beset(swordsman('d12', { aptitudes: { shield: 'd12' }, equipment: { off: 'shield' } }))
  expect(totals(t.round([1, 3, 1, 1]))).toEqual([
    [3, 3],
    [1, 1],
  ])
  t.send('declare', { who: 'a', guard: { c: 'whole' } })
  expect(totals(t.round([1, 1, 1, 3]))).toEqual([
    [1, 1],
    [3, 3],
  ])
  t.send('declare', { who: 'a', guard: { b: 'd6', c: 'd6' } })
  expect(totals(t.round([1, 2, 1, 2]))).toEqual([
    [2, 2],
    [2, 2],
  ])
  expect(t.refusal('declare', { who: 'a', guard: { b: 'd8', c: 'd6' } })).toBe('illegalSplit')
})

describe('LYO-26 defensive fighting', () => {
  it('only keeps the advantage with a win that would hit', () => {
    const t = duel()
    t.send('declare', { who: 'a', defensive: true })
    expect(totals(t.round([5, 1]))).toEqual([[5, 1]])
    expect(t.round([5, 1]).types.at(-1)).toBe('keptAdvantage')
    expect(t.holder('a', 'b')).toBe('a')
  })

  it('deals no free hit either', () => {
    const t = beset(swordsman('d6'))
    t.round([2, 2, 3, ...shrug])
    t.send('declare', { who: 'c', defensive: true })
    expect(t.round([2, 2]).types).not.toContain('hit')
  })
})
