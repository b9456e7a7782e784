import { describe, expect, it } from 'vitest'
import { tableOf } from '../testing.ts'
import { DAY, HOUR, MINUTE } from '../time/calendar.ts'

const healer = { skills: { firstAid: 3 } }
const onA = { who: 'h', target: 'a' }

/** A fighter of 13/11 with one critical wound, and two healers. */
function wounded(kind, limb, sheet = {}) {
  const t = tableOf({ a: { attack: 13, parry: 11, ...sheet }, h: healer, other: healer })
  t.send('criticalWound', { who: 'a', kind, limb })
  const wounds = () => Object.keys(t.sheet('a').wounds)
  return {
    ...{ ...t, wounds },
    tend(who, dice) {
      t.send('tendWound', { who, target: 'a' }, dice)
      t.advance(55 * MINUTE)
    },
    balsamon: (points, dice) => t.send('balsamon', { who: 'a', points, wound: wounds()[0] }, dice),
  }
}

describe('first aid and rest', () => {
  it.each([
    [1, 12, 2],
    [2, 12, 3],
    [3, 14, 4],
    [4, 14, 5],
    [5, 15, 7],
  ])('RED-20 degree %d succeeds on %d for %d life, in five minutes', (firstAid, target, life) => {
    const t = tableOf({ a: { life: 10 }, h: { skills: { firstAid } } })
    expect(t.send('firstAid', onA, [target]).targets).toEqual([target])
    expect([t.sheet('a').life, t.now()]).toEqual([10 + life, 8 * HOUR + 5 * MINUTE])
  })

  it('RED-20 is −2 on oneself, and a failure uses up the patient’s day', () => {
    const t = tableOf({ a: { life: 10, ...healer }, h: healer })
    expect(t.send('firstAid', { who: 'a', target: 'a' }, [13]).targets).toEqual([12])
    expect([t.sheet('a').life, t.refusal('firstAid', onA)]).toEqual([10, 'usedToday'])
  })

  it('RED-93 a night gives 1D6, once in 24 hours, and a Balsamon no more than the base', () => {
    const t = tableOf({ a: { life: 10, routine: { activity: 'sleep' } } })
    t.advance(8 * HOUR - 1)
    t.advance(DAY, [4])
    t.advance(1, [2])
    expect(t.sheet('a').life).toBe(16)
    t.send('balsamon', { who: 'a', points: 20 })
    expect(t.sheet('a').life).toBe(30)
  })

  it.each([
    [21, 8, 5],
    [22, 8, 10],
    [23, 6, 15],
    [24, 6, 20],
    [25, 5, 25],
  ])('RED-09 Constitution %d regains, in %d hours, %d of 50', (constitution, hours, life) => {
    const t = tableOf({ a: { constitution, baseLife: 50, life: 10, routine: { activity: 'sleep' } } })
    t.advance(hours * HOUR - 1)
    expect(t.sheet('a').life).toBe(10)
    t.advance(1, hours === 8 ? [1] : [])
    expect(t.sheet('a').life).toBe(10 + life + (hours === 8 ? 1 : 0))
  })

  it.each([
    ['strain', 7],
    ['sprain', 14],
    ['fracture', 42],
  ])('RED-93 without magic a %s heals in %d days', (kind, days) => {
    const t = wounded(kind, 'leftLeg')
    t.advance(days * DAY - 1)
    expect(t.wounds()).toHaveLength(1)
    t.advance(1)
    expect(t.wounds()).toEqual([])
  })
})

describe('low life and death', () => {
  it.each([
    [4, 13, 9, 4],
    [3, 11, 7, 4],
    [2, 7, 5, 2],
  ])('RED-91 at %d of 35 life, 13/9 is %d/%d', (life, attack, parry, speed) => {
    expect(tableOf({ a: { baseLife: 35, life, attack: 13, parry: 9 } }).derived('a')).toMatchObject({
      attack,
      parry,
      speed,
    })
  })

  it('RED-91 halves the initiative total, and makes one spell in two fail', () => {
    const t = tableOf({ a: { life: 2, courage: 16, spells: ['balsamon'], astralEnergy: 9 }, b: {} })
    t.startFight('a', 'b')
    t.nextRound([7, 1])
    expect(t.fight().fighters.a.initiative).toBe(5)
    expect(t.send('cast', { who: 'a', target: 'a', spell: 'balsamon' }, [50]).types).toContain('spellFails')
  })

  it.each([
    [{}, 39, false],
    [{}, 40, true],
    [{ deathThreshold: 0 }, 30, true],
  ])('RED-92 under %j, %d wounds of 30', (settings, amount, dead) => {
    const t = tableOf({ a: {} }, { settings })
    t.send('harm', { party: ['a'], amount })
    expect(t.sheet('a')).toMatchObject({ dead, unconscious: true })
  })

  it('RED-92 the dying last their Constitution in minutes', () => {
    const t = tableOf({ a: { life: 0, constitution: 12 } })
    t.advance(HOUR)
    expect([t.sheet('a').dead, t.now()]).toEqual([true, 8 * HOUR + 12 * MINUTE])
  })

  it('RED-92 a second try ends just in time, restores nothing, and he wakes at 1 life', () => {
    const t = tableOf({ a: { life: -1 }, h: healer })
    for (const die of [15, 14]) t.send('firstAid', onA, [die])
    expect(t.sheet('a')).toMatchObject({ dead: false, stable: true, life: -1, unconscious: true })
    t.advance(8 * HOUR, [2])
    expect(t.sheet('a')).toMatchObject({ life: 1, unconscious: false })
  })
})

describe('critical wounds', () => {
  it.each([
    [[3, 1], ['strain favouredArm']],
    [[4, 4], ['sprain leftLeg']],
    [[7, 2], ['fracture otherArm']],
    [
      [8, 2, 1, 1],
      ['fracture favouredArm', 'fracture otherArm'],
    ],
    [
      [9, 3, 4, 3, 2],
      ['fracture leftLeg', 'fracture rightLeg', 'fracture otherArm', 'fracture favouredArm'],
    ],
    [[10, 61, 1], ['headTrauma head']],
  ])('RED-78 %j gives %j', (dice, wounds) => {
    const t = tableOf({ a: {} })
    t.send('criticalWound', { who: 'a' }, dice)
    expect(Object.values(t.sheet('a').wounds).map(({ kind, location }) => `${kind} ${location}`)).toEqual(wounds)
  })

  it.each([
    [false, true],
    [true, false],
  ])('RED-78 a head trauma, tended: %s', (isTended, dead) => {
    const t = tableOf({ a: {}, h: healer })
    t.send('criticalWound', { who: 'a' }, [10, 60, 2])
    if (isTended) t.send('tendWound', onA, [1])
    t.advance(2 * DAY)
    expect(t.sheet('a')).toMatchObject({ dead, unconscious: true })
  })

  it('RED-78 the other arm costs no malus, but the shield', () => {
    const t = wounded('sprain', 'otherArm', { gear: ['sword', 'ironShield'] })
    expect([t.derived('a'), t.refusal('equip', { who: 'a', shield: 'ironShield' })]).toMatchObject([
      { attack: 13, parry: 11, protection: 0 },
      'oneArm',
    ])
  })

  it.each([
    ['RED-79', 'strain', 'favouredArm', 11, 8],
    ['RED-79', 'strain', 'leftLeg', 13, 10],
    ['RED-80', 'sprain', 'favouredArm', 11, 8],
    ['RED-80', 'sprain', 'rightLeg', 12, 9],
    ['RED-81', 'fracture', 'favouredArm', 10, 6],
    ['RED-81', 'fracture', 'otherArm', 12, 9],
    ['RED-82', 'severedLimb', 'leftLeg', 10, 6],
  ])('%s a %s of the %s makes 13/11 %d/%d', (_rule, kind, limb, attack, parry) => {
    expect(wounded(kind, limb).derived('a')).toMatchObject({ attack, parry })
  })

  it('RED-79 takes two checks by the same person, an hour apart, and a Balsamon of 10 that restores no life', () => {
    const t = wounded('strain', 'leftLeg', { life: 20 })
    expect([t.balsamon(9).types, t.balsamon(10).types]).toEqual([
      expect.arrayContaining(['balsamonTooWeak']),
      expect.arrayContaining(['balsamonHolds']),
    ])
    t.tend('h', [1])
    t.send('tendWound', { who: 'other', target: 'a' }, [1])
    expect([t.wounds().length, t.refusal('tendWound', onA)]).toEqual([1, 'oncePerHour'])
    t.advance(55 * MINUTE)
    t.tend('h', [1])
    expect([t.wounds(), t.sheet('a').life]).toEqual([[], 20])
  })

  it('RED-80 takes three successes, not in a row, and a Balsamon of 20', () => {
    const t = wounded('sprain', 'leftLeg')
    for (const die of [1, 20, 1, 1]) t.tend('h', [die])
    expect([19, 20].map((points) => t.balsamon(points) && t.wounds().length)).toEqual([1, 0])
  })

  it('RED-81 pain counts once, limbs add up, and a drug dulls it for eight hours', () => {
    const t = wounded('fracture', 'leftLeg')
    t.send('criticalWound', { who: 'a', kind: 'fracture', limb: 'rightLeg' })
    const targets = () =>
      ['intelligence', 'dexterity'].flatMap((quality) => t.send('check', { who: 'a', quality }, [1]).targets)
    expect([t.derived('a'), targets()]).toMatchObject([{ attack: 8, parry: 3 }, [9, 7]])
    t.send('takeDrug', { who: 'a' })
    expect([t.derived('a'), targets()]).toMatchObject([{ attack: 9, parry: 5 }, [10, 10]])
    t.advance(8 * HOUR)
    expect(targets()).toEqual([9, 7])
  })

  it.each([
    [4, 40, [1, 2], 3],
    [0, 90, [2], 2],
  ])('RED-81 %d checks and a Balsamon of %d, then full rest', (checks, points, dice, hours) => {
    const t = wounded('fracture', 'leftLeg', { routine: { activity: 'march' } })
    for (let made = 0; made < checks; made++) t.tend('h', [1])
    t.balsamon(points, dice)
    t.advance(4 * HOUR)
    t.send('setRoutine', { party: ['a'], activity: 'rest' })
    expect([hours * HOUR - 1, 1].map((seconds) => t.advance(seconds) && t.wounds().length)).toEqual([1, 0])
  })

  it('RED-82 bleeds one wound a round until a tourniquet holds, or a Balsamon of 20', () => {
    const t = wounded('severedLimb', 'leftLeg')
    t.advance(6)
    for (const die of [15, 14]) t.send('tendWound', onA, [die])
    t.advance(MINUTE)
    const other = wounded('severedLimb', 'leftLeg', { life: 20 })
    other.balsamon(20)
    other.advance(MINUTE)
    expect([t.sheet('a').life, other.sheet('a').life]).toEqual([26, 20])
  })

  it('RED-83 a lodged arrow is (−1/−1) and spoils rest; a barb is −2, and a failure 1D4', () => {
    const t = tableOf({ a: { life: 20, arrows: { one: {}, two: { barbed: true } } }, h: healer })
    t.advance(DAY)
    expect(t.derived('a')).toMatchObject({ attack: 9, parry: 7 })
    expect([
      t.send('pullArrow', onA, [10]).targets,
      t.send('pullArrow', { ...onA, firstAid: true }, [13, 3]).targets,
    ]).toEqual([[10], [12]])
    expect([t.sheet('a').life, t.derived('a').attack]).toEqual([17, 10])
  })

  it('RED-15 a poison strikes at each interval until a save succeeds', () => {
    const t = tableOf({ a: { constitution: 16 } })
    expect(t.send('afflict', { who: 'a', affliction: 'venom' }, [11, 2]).targets).toEqual([10])
    t.advance(HOUR, [11, 3, 10])
    expect(t.sheet('a')).toMatchObject({ life: 25, afflictions: {} })
  })
})
