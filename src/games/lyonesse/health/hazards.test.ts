import { describe, expect, it } from 'vitest'
import { Bench, diceOf, eventOf, swordsman, typesOf } from '../testing.ts'
import { HOUR, MINUTE } from '../time/calendar.ts'

const tough = { aptitudes: { resistance: 'd10' }, equipment: { armour: 'steel' } }
const victim = (settings?) => new Bench({ a: tough }, settings)
const difficulties = (events) => events.filter(({ type }) => type === 'tested').map(({ difficulty }) => difficulty)

describe('LYO-40, LYO-41 fire', () => {
  it.each([
    ['halfLimb', 4],
    ['limb', 10],
    ['body', 30],
  ])('on %s has a force of d%i, against which armour is no help', (extent, sides) => {
    expect(diceOf(victim().do('fire', { who: 'a', extent }, [1, 5]))).toEqual([sides, 10])
  })

  it('is at −3 first, then doubles every 10 seconds, and halts the clock at a wound', () => {
    const bench = victim()
    expect(difficulties(bench.do('fire', { who: 'a' }, [5, 4]))).toEqual([2])
    bench.wait(9)
    const events = bench.wait(HOUR, [1, 9, 1, 9, 1, 8])
    expect([difficulties(events), bench.wounds('a'), typesOf(events).at(-1)]).toEqual([[2, 4, 8], [8], 'timeHalted'])
  })

  it('starts the healing, and the count, afresh once it is left', () => {
    const bench = victim()
    bench.do('fire', { who: 'a' }, [5, 4])
    bench.wait(10, [3, 6])
    expect([bench.wounds('a'), bench.sheet('a').healing]).toEqual([[6], null])
    bench.do('endHazard', { who: 'a', hazard: 'fire' }, [2])
    expect(bench.sheet('a').healing.days).toBe(14)
    expect(difficulties(bench.do('fire', { who: 'a' }, [1, 1]))).toEqual([-2])
  })

  it('leaves a wound worth 1 at least', () => {
    const bench = new Bench({ a: {} })
    bench.do('fire', { who: 'a' }, [3, 1])
    expect(bench.wounds('a')).toEqual([1])
  })

  it('burns on through the rounds of a fight', () => {
    const bench = new Bench({ a: swordsman('d6'), b: swordsman('d6') }).start()
    bench.do('fire', { who: 'a' }, [1, 5])
    expect(difficulties(bench.round([2, 2, 2, 5]))).toEqual([4])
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
    expect(diceOf(victim().do('fall', { who: 'a', paces }, [9, 1]))).toEqual([10, sides])
  })

  it('has no test under a pace, and a d4-1 up to 2', () => {
    expect(diceOf(victim().do('fall', { who: 'a', paces: 0.5 }))).toEqual([])
    expect(eventOf(victim().do('fall', { who: 'a', paces: 2 }, [9, 4]), 'tested').damage).toBe(3)
    expect(eventOf(victim().do('fall', { who: 'a', paces: 2.1 }, [9, 4]), 'tested').damage).toBe(4)
  })

  it.each([
    [[5, 4], [], 'active'],
    [[4, 4, 1], [4], 'active'],
    [[3, 4, 9, 1], [4], 'outOfAction'],
  ])('6 paces with %j', (dice, wounds, status) => {
    const bench = victim()
    bench.do('fall', { who: 'a', paces: 6 }, dice)
    expect([bench.wounds('a'), bench.sheet('a').status]).toEqual([wounds, status])
  })
})

describe('LYO-43 disease and poison', () => {
  it.each([
    ['mild', 2, 4],
    ['strong', 4, 6],
    ['virulent', 6, 8],
  ])('%s is against %i with a d%i', (poison, difficulty, sides) => {
    const events = victim().do('poison', { who: 'a', poison }, [9, 1])
    expect([difficulties(events), diceOf(events)]).toEqual([[difficulty], [10, sides]])
  })

  it('wounds for its difficulty', () => {
    const bench = victim()
    bench.do('poison', { who: 'a' }, [6, 3])
    bench.do('poison', { who: 'a' }, [4, 3, 1])
    expect(bench.wounds('a')).toEqual([2])
  })

  it('comes back on the clock as often as the GM says, unless cured', () => {
    const bench = victim()
    bench.do('poison', { who: 'a', tests: 3, interval: 30 }, [9, 1])
    expect(difficulties(bench.wait(5 * HOUR, [9, 1, 9, 1]))).toEqual([2, 2])
    bench.do('poison', { who: 'a', tests: 3 }, [9, 1])
    bench.do('endHazard', { who: 'a', hazard: 'poison' })
    expect(difficulties(bench.wait(5 * HOUR))).toEqual([])
  })

  it('can be tested in two steps', () => {
    const bench = victim({ poisonTest: 'twoStep' })
    expect(diceOf(bench.do('poison', { who: 'a' }, [3]))).toEqual([10])
    bench.do('poison', { who: 'a' }, [2, 4, 3])
    bench.do('poison', { who: 'a' }, [2, 3, 3, 1])
    expect(bench.wounds('a')).toEqual([3])
  })
})

describe('LYO-44 drowning', () => {
  function sunk(how = {}) {
    const bench = new Bench({
      a: tough,
      sailor: { trade: { kind: 'sailor' }, aptitudes: { trade: 'd8' } },
      nurse: { aptitudes: { care: 'd6' } },
    })
    bench.do('drown', { who: 'a', trapped: true, ...how })
    return bench
  }
  function unconscious(how?) {
    const bench = sunk(how)
    expect(typesOf(bench.wait(HOUR, [5, 3, 3])).slice(-2)).toEqual(['passedOut', 'timeHalted'])
    return bench
  }
  const status = (bench) => bench.sheet('a').status

  it('tests once a minute against 2, 4, 8, and never wounds', () => {
    const bench = sunk()
    bench.wait(MINUTE - 1)
    expect(difficulties(bench.wait(3 * MINUTE, [3, 5, 1, 20]))).toEqual([2, 4, 8])
    expect(bench.wounds('a')).toEqual([])
  })

  it('lets someone with air in reach breathe, which resets the count', () => {
    const bench = sunk({ trapped: false })
    bench.wait(5 * MINUTE, [3, 4], ['breathe'])
    bench.do('drown', { who: 'a' })
    expect(difficulties(bench.wait(MINUTE, [1, 9], ['holdOn']))).toEqual([2])
  })

  it('leaves 30 seconds on a blank', () => {
    const bench = sunk()
    bench.wait(MINUTE, [2, 6])
    bench.wait(30)
    expect(status(bench)).toBe('active')
    bench.wait(1)
    expect(status(bench)).toBe('unconscious')
  })

  it('is survived with a sailor’s success against the last difficulty, within the minute', () => {
    const bench = unconscious()
    bench.wait(40)
    expect(bench.refusal('rescue', { who: 'nurse', target: 'a' })).toBe('notASailor')
    bench.do('rescue', { who: 'sailor', target: 'a' }, [5])
    expect(bench.sheet('a')).toMatchObject({ status: 'outOfAction', outUntil: bench.now + 15 * MINUTE, breath: null })
  })

  it('kills after a failed rescue, or a minute without one', () => {
    const [failed, late] = [unconscious(), unconscious()]
    failed.do('rescue', { who: 'sailor', target: 'a' }, [4])
    late.wait(MINUTE)
    expect([status(failed), status(late)]).toEqual(['dead', 'unconscious'])
    late.wait(1)
    expect(status(late)).toBe('dead')
  })

  it('takes care instead, out of water', () => {
    const bench = unconscious({ underWater: false })
    bench.do('rescue', { who: 'nurse', target: 'a' }, [5])
    expect(status(bench)).toBe('outOfAction')
  })

  it('kills someone already out of action at the first failure', () => {
    const bench = sunk()
    bench.edit('a', 'status', 'outOfAction')
    bench.wait(2 * MINUTE, [3, 4])
    expect(status(bench)).toBe('dead')
  })
})
