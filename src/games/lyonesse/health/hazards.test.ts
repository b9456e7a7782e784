import { describe, expect, it } from 'vitest'
import { swordsman, tableOf } from '../testing.ts'
import { HOUR, MINUTE } from '../time/calendar.ts'

const tough = { aptitudes: { resistance: 'd10' }, equipment: { armour: 'steel' } }
const victim = (settings?) => tableOf({ a: tough }, { settings })
const difficulties = (events) => events.filter(({ type }) => type === 'tested').map(({ difficulty }) => difficulty)

describe('LYO-40, LYO-41 fire', () => {
  it.each([
    ['halfLimb', 4],
    ['limb', 10],
    ['body', 30],
  ])('on %s has a force of d%i, against which armour is no help', (extent, sides) => {
    expect(victim().send('fire', { who: 'a', extent }, [1, 5]).sides).toEqual([sides, 10])
  })

  it('is at −3 first, then doubles every 10 seconds, and halts the clock at a wound', () => {
    const t = victim()
    expect(difficulties(t.send('fire', { who: 'a' }, [5, 4]))).toEqual([2])
    t.advance(9)
    const events = t.advance(HOUR, [1, 9, 1, 9, 1, 8])
    expect([difficulties(events), t.wounds('a'), events.types.at(-1)]).toEqual([[2, 4, 8], [8], 'timeHalted'])
  })

  it('starts the healing, and the count, afresh once it is left', () => {
    const t = victim()
    t.send('fire', { who: 'a' }, [5, 4])
    t.advance(10, [3, 6])
    expect([t.wounds('a'), t.sheet('a').healing]).toEqual([[6], null])
    t.send('endHazard', { who: 'a', hazard: 'fire' }, [2])
    expect(t.sheet('a').healing.days).toBe(14)
    expect(difficulties(t.send('fire', { who: 'a' }, [1, 1]))).toEqual([-2])
  })

  it('leaves a wound worth 1 at least', () => {
    const t = tableOf({ a: {} })
    t.send('fire', { who: 'a' }, [3, 1])
    expect(t.wounds('a')).toEqual([1])
  })

  it('burns on through the rounds of a fight', () => {
    const t = tableOf({ a: swordsman('d6'), b: swordsman('d6') }).inFight()
    t.send('fire', { who: 'a' }, [1, 5])
    expect(difficulties(t.round([2, 2, 2, 5]))).toEqual([4])
  })
})

describe('LYO-42 falls', () => {
  it.each([
    [1, 4],
    [2.5, 4],
    [4, 4],
    [4.5, 6],
    [6, 6],
    [8, 8],
    [10, 10],
    [12, 12],
    [12.5, 20],
    [20, 20],
    [30, 30],
    [500, 30],
  ])('%d paces roll %i sides', (paces, sides) => {
    expect(victim().send('fall', { who: 'a', paces }, [9, 1]).sides).toEqual([10, sides])
  })

  it('has no test under a pace, and a d4-1 up to 2', () => {
    expect(victim().send('fall', { who: 'a', paces: 0.5 }).sides).toEqual([])
    expect(victim().send('fall', { who: 'a', paces: 2 }, [9, 4]).first('tested').damage).toBe(3)
    expect(victim().send('fall', { who: 'a', paces: 2.1 }, [9, 4]).first('tested').damage).toBe(4)
  })

  it.each([
    [[5, 4], [], 'active'],
    [[4, 4, 1], [4], 'active'],
    [[3, 4, 9, 1], [4], 'outOfAction'],
  ])('6 paces with %j', (dice, wounds, status) => {
    const t = victim()
    t.send('fall', { who: 'a', paces: 6 }, dice)
    expect([t.wounds('a'), t.sheet('a').status]).toEqual([wounds, status])
  })
})

describe('LYO-43 disease and poison', () => {
  it.each([
    ['mild', 2, 4],
    ['strong', 4, 6],
    ['virulent', 6, 8],
  ])('%s is against %i with a d%i', (poison, difficulty, sides) => {
    const events = victim().send('poison', { who: 'a', poison }, [9, 1])
    expect([difficulties(events), events.sides]).toEqual([[difficulty], [10, sides]])
  })

  it('wounds for its difficulty', () => {
    const t = victim()
    t.send('poison', { who: 'a' }, [6, 3])
    t.send('poison', { who: 'a' }, [4, 3, 1])
    expect(t.wounds('a')).toEqual([2])
  })

  it('comes back on the clock as often as the GM says, unless cured', () => {
    const t = victim()
    t.send('poison', { who: 'a', tests: 3, interval: 30 }, [9, 1])
    expect(difficulties(t.advance(5 * HOUR, [9, 1, 9, 1]))).toEqual([2, 2])
    t.send('poison', { who: 'a', tests: 3 }, [9, 1])
    t.send('endHazard', { who: 'a', hazard: 'poison' })
    expect(difficulties(t.advance(5 * HOUR))).toEqual([])
  })

  it('can be tested in two steps', () => {
    const t = victim({ poisonTest: 'twoStep' })
    expect(t.send('poison', { who: 'a' }, [3]).sides).toEqual([10])
    t.send('poison', { who: 'a' }, [2, 4, 3])
    t.send('poison', { who: 'a' }, [2, 3, 3, 1])
    expect(t.wounds('a')).toEqual([3])
  })
})

describe('LYO-44 drowning', () => {
  function sunk(how = {}) {
    const t = tableOf({
      a: tough,
      sailor: { trade: { kind: 'sailor' }, aptitudes: { trade: 'd8' } },
      nurse: { aptitudes: { care: 'd6' } },
    })
    t.send('drown', { who: 'a', trapped: true, ...how })
    return t
  }
  function unconscious(how?) {
    const t = sunk(how)
    expect(t.advance(HOUR, [5, 3, 3]).types.slice(-2)).toEqual(['passedOut', 'timeHalted'])
    return t
  }
  const status = (t) => t.sheet('a').status

  it('tests once a minute against 2, 4, 8, and never wounds', () => {
    const t = sunk()
    t.advance(MINUTE - 1)
    expect(difficulties(t.advance(3 * MINUTE, [3, 5, 1, 20]))).toEqual([2, 4, 8])
    expect(t.wounds('a')).toEqual([])
  })

  it('lets someone with air in reach breathe, which resets the count', () => {
    const t = sunk({ trapped: false })
    t.advance(5 * MINUTE, [3, 4], ['breathe'])
    t.send('drown', { who: 'a' })
    expect(difficulties(t.advance(MINUTE, [1, 9], ['holdOn']))).toEqual([2])
  })

  it('leaves 30 seconds on a blank', () => {
    const t = sunk()
    t.advance(MINUTE, [2, 6])
    t.advance(30)
    expect(status(t)).toBe('active')
    t.advance(1)
    expect(status(t)).toBe('unconscious')
  })

  it('is survived with a sailor’s success against the last difficulty, within the minute', () => {
    const t = unconscious()
    t.advance(40)
    expect(t.refusal('rescue', { who: 'nurse', target: 'a' })).toBe('notASailor')
    t.send('rescue', { who: 'sailor', target: 'a' }, [5])
    expect(t.sheet('a')).toMatchObject({ status: 'outOfAction', outUntil: t.now() + 15 * MINUTE, breath: null })
  })

  it('kills after a failed rescue, or a minute without one', () => {
    const [failed, late] = [unconscious(), unconscious()]
    failed.send('rescue', { who: 'sailor', target: 'a' }, [4])
    late.advance(MINUTE)
    expect([status(failed), status(late)]).toEqual(['dead', 'unconscious'])
    late.advance(1)
    expect(status(late)).toBe('dead')
  })

  it('takes care instead, out of water', () => {
    const t = unconscious({ underWater: false })
    t.send('rescue', { who: 'nurse', target: 'a' }, [5])
    expect(status(t)).toBe('outOfAction')
  })

  it('kills someone already out of action at the first failure', () => {
    const t = sunk()
    t.edit('a', { status: 'outOfAction' })
    t.advance(2 * MINUTE, [3, 4])
    expect(status(t)).toBe('dead')
  })
})
