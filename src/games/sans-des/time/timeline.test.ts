import { describe, expect, it } from 'vitest'
import { tableOf } from '../testing.ts'

const hour = 3600
const year = 365 * 24 * hour
const elapsed = (t) => t.now() - 8 * hour

describe('SAN-07 breath', () => {
  function underWater(sheet = {}, settings?) {
    const t = tableOf({ adam: sheet }, { settings })
    return [t, t.send('holdBreath', { who: 'adam' })]
  }

  it('SAN-27 costs Adam nothing in turns 1 to 5, then 5 a turn: dying at the end of turn 9', () => {
    const [t] = underWater()
    const left = Array.from({ length: 9 }, () => t.advance(10) && t.hitPoints('adam'))
    expect(left).toEqual([20, 20, 20, 20, 20, 15, 10, 5, 0])
  })

  it('halts the clock when he falls, and then costs nothing', () => {
    const [t] = underWater()
    expect(t.advance(year).types.slice(-2)).toEqual(['dying', 'timeHalted'])
    expect(elapsed(t)).toBe(90)
    expect(t.send('resumeTime').types).toEqual(['timePasses', 'timeReached'])
  })

  it('strikes again a turn after he is healed, until he breathes', () => {
    const [t] = underWater()
    t.advance(90)
    t.advance(10)
    t.send('heal', { who: 'adam', amount: 20 })
    t.advance(10)
    t.send('breathe', { who: 'adam' })
    t.advance(60)
    expect(t.hitPoints('adam')).toBe(15)
  })

  it('SAN-28 warns that Constitution 10 never drowns', () => {
    const [t, events] = underWater({ constitution: 10 })
    expect(events.types).toEqual(['airless', 'harmless'])
    t.advance(year)
    expect([t.hitPoints('adam'), elapsed(t)]).toEqual([25, year])
  })

  it('unless suffocation rises by one each turn', () => {
    const [t, events] = underWater({ constitution: 10 }, { risingSuffocation: true })
    expect(events.types).toEqual(['airless'])
    expect(
      t
        .advance(year)
        .ofType('suffers')
        .map(({ damage }) => damage),
    ).toEqual([0, 1, 2, 3, 4, 5, 6, 7])
  })
})

describe('SAN-11 ongoing effects', () => {
  it('strike each turn, less Constitution, for as many turns as they last', () => {
    const t = tableOf({ adam: {} })
    t.send('addEffect', { who: 'adam', name: 'Ciguë', damage: 9, turns: 3 })
    expect(
      t
        .advance(hour)
        .ofType('suffers')
        .map(({ damage }) => damage),
    ).toEqual([4, 4, 4])
    expect(t.sheet('adam').effects).toEqual({})
  })

  it('last until the GM ends them, and keep their pace when the clock is reset', () => {
    const t = tableOf({ adam: {} })
    t.send('addEffect', { who: 'adam', hazard: 'smoke' })
    t.send('setClock', { time: year })
    t.advance(25)
    t.send('removeEffect', { who: 'adam', effect: Object.keys(t.sheet('adam').effects)[0] })
    t.advance(60)
    expect(t.sheet('adam').wounds).toBe(2 * (7 - 5))
  })

  it('SAN-28 warn when they deal nothing', () => {
    const t = tableOf({ adam: {} })
    expect(t.send('addEffect', { who: 'adam', damage: 5 }).types).toContain('harmless')
    expect(t.advance(year).ofType('suffers')).toEqual([])
  })
})

describe('SAN-08 SAN-29 running and exhaustion', () => {
  const run = { who: 'adam', activity: 'running' }

  it('exhausts Adam after 5 minutes, until he has rested 10', () => {
    const t = tableOf({ adam: {} })
    t.send('setActivity', run)
    t.advance(299)
    expect(t.sheet('adam').exhausted).toBe(false)
    expect(t.advance(hour).types).toEqual(['timePasses', 'exhausted', 'timeHalted'])
    expect([elapsed(t), t.refusal('setActivity', run)]).toEqual([300, 'cannotRun'])
    t.advance(599)
    expect(t.derived('adam')).toMatchObject({ sprint: 0, swim: 3, armourClass: 3 })
    t.advance(1)
    expect(t.derived('adam')).toMatchObject({ sprint: 10, swim: 5, armourClass: 5 })
  })

  it('does not add its penalty to a heavy load’s', () => {
    expect(tableOf({ adam: { exhausted: true, armour: ['plate'] } }).derived('adam').armourClass).toBe(7)
  })

  it('counts the 10 minutes from when the GM marks it', () => {
    const t = tableOf({ adam: {} })
    t.advance(hour)
    t.edit('adam', { exhausted: true })
    t.advance(599)
    expect(t.sheet('adam').exhausted).toBe(true)
  })
})

describe('SAN-30 recovery', () => {
  const table = (more = {}) => tableOf({ adam: { intelligence: 8, wounds: 12, bruises: 7, mana: 0, ...more }, eve: {} })
  const tracks = (t) => ['wounds', 'bruises', 'mana'].map((track) => t.sheet('adam')[track])

  it('gives 12, 0, 16 after 2 hours and 7, 0, 24 after 8', () => {
    const t = table()
    t.advance(2 * hour)
    expect(tracks(t)).toEqual([12, 0, 16])
    t.advance(6 * hour - 1)
    expect(tracks(t)).toEqual([12, 0, 24])
    t.advance(1)
    expect(tracks(t)).toEqual([7, 0, 24])
    t.advance(year)
    expect(tracks(t)).toEqual([0, 0, 24])
  })

  it('carries spare time over within one rest', () => {
    const t = table()
    t.advance(hour / 2)
    t.edit('adam', { name: 'Adam' })
    t.advance(hour / 2)
    expect(tracks(t)).toEqual([12, 2, 8])
  })

  it.each([
    ['a fight', (t) => [t.startFight('adam', 'eve'), t.send('endFight')]],
    ['work', (t) => ['busy', 'resting'].map((activity) => t.send('setActivity', { who: 'adam', activity }))],
    ['a blow struck', (t) => t.send('strike', { who: 'adam', target: 'eve' })],
  ])('loses it to %s', (_name, interrupt) => {
    const t = table()
    t.advance(hour / 2)
    interrupt(t)
    t.advance(hour - 1)
    expect(tracks(t)).toEqual([12, 7, 0])
  })

  it('does nothing for the busy', () => {
    const t = table()
    t.send('setPartyActivity', { party: ['adam', 'eve'], activity: 'busy' })
    t.advance(year)
    expect(tracks(t)).toEqual([12, 7, 0])
  })

  it('waits for the dying to be tended, and counts from then', () => {
    const t = table({ wounds: 20, bruises: 0 })
    t.advance(15 * hour)
    t.send('tend', { who: 'adam' })
    t.advance(8 * hour - 1)
    expect(t.sheet('adam').wounds).toBe(20)
    expect(t.advance(1).types).toContain('awake')
    expect(t.sheet('adam')).toMatchObject({ wounds: 15, tended: false })
  })

  it('gives nothing for the hours before a correction', () => {
    const t = tableOf({ adam: {} })
    t.advance(48 * hour)
    t.edit('adam', { wounds: 10 })
    t.advance(hour)
    expect(t.sheet('adam').wounds).toBe(10)
  })
})
