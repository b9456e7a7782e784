import { expect, test } from 'vitest'
import { refusalOf } from '../../../testing.ts'
import { dreamer, dreaming, facing, tableOf } from '../../testing.ts'
import { HOUR, ROUND } from '../../time/calendar.ts'
import { encounterRow, rolledEncounters } from './encounter-table.ts'
import { cells, directions, distance, terrainOf, towards } from './map.ts'

const who = 'a'
const touching = (cell) => directions.flatMap((direction) => towards(cell, direction) ?? []).sort()

/** Steps from E3 onto the plains of E2, and meets what this d100 gives. */
function meeting(dice, choice = 'master', changes = {}) {
  const t = tableOf({ a: dreaming('E3', changes) })
  return { t, ...t.send('moveHalfDream', { who, cell: 'E2' }, [7, ...dice], [choice]), a: t.sheet(who) }
}

test('RDD-59 the map has 189 cells, which touch as in the examples', () => {
  expect([cells.length, terrainOf('A1'), terrainOf('L14'), terrainOf('M15')]).toEqual([189, 'city', 'plains', 'city'])
  expect(touching('C4')).toEqual(['B3', 'B4', 'C3', 'C5', 'D3', 'D4'])
  expect(touching('D4')).toEqual(['C4', 'C5', 'D3', 'D5', 'E4', 'E5'])
  expect([touching('A1'), touching('M15')]).toEqual([
    ['A2', 'B1'],
    ['L14', 'M14'],
  ])
})

test('RDD-59 distance is the fewest moves', () => {
  const moves = new Map([['F7', 0]])
  for (const [cell, count] of moves) for (const next of touching(cell)) if (!moves.has(next)) moves.set(next, count + 1)
  expect(cells.map((cell) => distance('F7', cell))).toEqual(cells.map((cell) => moves.get(cell)))
})

test('RDD-58 an ascent costs a point and a fatigue, and the first cell is random', () => {
  const t = tableOf({ a: dreamer(null) })
  t.send('ascend', { who }, [1, 1])
  t.send('moveHalfDream', { who, cell: 'B1' }, [6])
  expect([t.now(), t.sheet(who)]).toMatchObject([2 * ROUND, { dreamPoints: 13, fatigue: 2, halfDream: { cell: 'B1' } }])
  expect(t.refusal('moveHalfDream', { who, cell: 'B3' })).toBe('cellTooFar')
  t.send('descend', { who })
  t.send('ascend', { who, hasty: true }, [1])
  t.send('moveHalfDream', { who, direction: 'south' }, [1])
  expect([t.now(), t.sheet(who)]).toMatchObject([2 * ROUND, { dreamPoints: 11, halfDream: { cell: 'B2' } }])
})

test.each([
  [{ dreamPoints: 1 }, false, 'tooFewToAscend'],
  [{ dreamPoints: 2 }, true, 'tooFewToAscend'],
  [{ highDreamer: false }, false, 'notAHighDreamer'],
])('RDD-58 %j cannot ascend', (changes, hasty, refusal) => {
  expect(tableOf({ a: dreamer('A1', changes) }).refusal('ascend', { who, hasty })).toBe(refusal)
})

test('RDD-58 a wound ends the visit, even when held, and a mere bruise does not', () => {
  const t = tableOf({ a: dreaming('A1', { halfDream: { encounter: { kind: 'reflection', strength: 9 } } }) })
  t.send('wound', { who, grade: 'bruise' }, [1])
  expect(t.sheet(who).halfDream.visit).not.toBeNull()
  t.send('wound', { who, grade: 'light' }, [5, 1])
  expect(t.sheet(who).halfDream).toMatchObject({ visit: null, encounter: null })
})

test('RDD-58 in a fight: one step a round, the spell with the last step, its effect a round later', () => {
  const t = facing(dreamer('B1', { spells: { enchantment: {} } }))
  expect(t.refusal('ascend', { who })).toBe('needsMagicPhase')
  t.send('declare', { who, intention: 'magic' })
  t.send('declare', { who: 'b', intention: 'none' })
  t.send('beginRound')
  t.send('ascend', { who }, [1])
  expect(t.refusal('moveHalfDream', { who, cell: 'A1' })).toBe('oneStepARound')
  expect(t.table.view('gm')['figure:a'].look.surprise).toBe('half')
  t.send('pass', { who })
  t.send('beginRound')
  t.send('moveHalfDream', { who, cell: 'A1' }, [1])
  expect(t.send('cast', { who, spell: 'enchantment' }, [30]).reported).not.toContain('spellActs')
  expect([t.fight().round, t.send('beginRound').reported]).toEqual([3, ['roundBegins', 'spellActs']])
})

test.each([
  [42, true, 0],
  [43, false, 0],
  [100, false, 1],
])('RDD-59 a wet cell is mastered at −7: die %d', (die, stays, breaths) => {
  const t = tableOf({ a: dreaming('C1') })
  expect(t.send('moveHalfDream', { who, cell: 'D1' }, [1, die]).targets).toEqual([42])
  expect([t.sheet(who).halfDream.visit !== null, Object.keys(t.sheet(who).marks).length]).toEqual([stays, breaths])
})

test('RDD-59 off the map, the player is told only the terrain, until a city', () => {
  const t = tableOf({ a: dreaming('A1') })
  const seat = t.seat(who)
  t.by(seat).live('moveHalfDream', { who, direction: 'north' }, [cells.indexOf('H10') + 1, 1])
  expect([t.state().world.lost, t.sheet(who).halfDream]).toMatchObject([{ a: 'H10' }, { cell: null, lost: 'plains' }])
  expect(JSON.stringify([t.table.view(seat), t.table.log(seat)])).not.toMatch(/H10|189/)
  for (const cell of ['G10', 'A1'])
    expect(refusalOf(() => t.by(seat).live('moveHalfDream', { who, cell }))).toBe('halfDreamLost')
  t.by(seat).live('moveHalfDream', { who, direction: 'northWest' }, [1])
  expect([t.state().world.lost, t.sheet(who).halfDream.cell]).toEqual([{}, 'G10'])
})

test.each([
  ['city', [25, 25, 15, 5, 10, 5, 5, 4, 3, 3]],
  ['bridge', [20, 20, 15, 5, 15, 7, 6, 5, 4, 3]],
  ['forest', [15, 15, 12, 12, 15, 13, 6, 5, 4, 3]],
  ['desert', [10, 10, 6, 18, 15, 16, 10, 7, 5, 3]],
  ['lake', [5, 5, 3, 24, 12, 16, 14, 10, 8, 3]],
  ['chasm', [2, 2, 1, 24, 10, 21, 15, 11, 11, 3]],
  ['necropolis', [0, 0, 0, 20, 10, 20, 15, 15, 17, 3]],
])('RDD-60 the share of each encounter in a %s', (terrain, shares) => {
  const rows = Array.from({ length: 100 }, (_, die) => encounterRow(terrain, die + 1))
  expect(rolledEncounters.map((_, row) => rows.filter((each) => each === row).length)).toEqual(shares)
})

test.each([
  ['a flower gives its strength', [41, 4, 63], { dreamPoints: 18 }],
  ['an eater takes it', [56, 4, 64], { dreamPoints: 10 }],
  ['a changer sends elsewhere', [61, 2, 2, 70, 1], { halfDream: { cell: 'B1' } }],
  ['a breaker ends the visit', [76, 2, 2, 70], { halfDream: { visit: null } }],
  [
    'a white whirl holds, costs 1 and drifts 1',
    [89, 2, 2, 70, 4],
    { dreamPoints: 13, halfDream: { cell: 'E3', encounter: { strength: 4 } } },
  ],
  ['a black whirl costs 2 and drifts 2', [94, 2, 2, 70, 4, 4], { dreamPoints: 12, halfDream: { cell: 'E4' } }],
  ['a whirl may carry off the map', [94, 2, 2, 70, 1, 1, 3], { halfDream: { cell: null, lost: 'necropolis' } }],
])('RDD-60 %s', (_name, dice, sheet) => {
  expect(meeting(dice).a).toMatchObject(sheet)
})

test.each([
  [[8, 1], 21, 14, ['head']],
  [[7, 1, 50], 14, 13, ['tail']],
  [[8, 100], 14, 13, ['tail', 'tail']],
])('RDD-60 a Rêve de Dragon, with dice %j', (dice, points, threshold, marks) => {
  const { a } = meeting([98, ...dice], 'master', { dreamThreshold: 13 })
  expect([a.dreamPoints, a.dreamThreshold, Object.values(a.marks).map(({ kind }) => kind)]).toEqual([
    points,
    threshold,
    marks,
  ])
})

test('RDD-58 RDD-60 a dreamer eaten down to 0 falls asleep', () => {
  expect(meeting([56, 6, 70], 'master', { dreamPoints: 4 }).a).toMatchObject({
    asleep: { why: 'dreamless' },
    halfDream: { visit: null },
  })
})

test('RDD-60 a reflection holds, for a fatigue a try', () => {
  const { t } = meeting([83, 2, 2, 70])
  expect(t.refusal('descend', { who })).toBe('halfDreamHeld')
  t.send('struggle', { who }, [50])
  expect(t.sheet(who)).toMatchObject({ fatigue: 2, halfDream: { encounter: null, visit: {} } })
})

test.each([
  [4, 3, 0],
  [3, 0, 1],
])('RDD-60 repressing to a count of 3, with a %d', (die, repression, breaths) => {
  const { a } = meeting([56, 4, die], 'repress', { halfDream: { repression: 2 } })
  expect([a.halfDream.repression, Object.keys(a.marks).length]).toEqual([repression, breaths])
})

test('RDD-60 a harmless one may be ignored, and one slipped away from waits', () => {
  expect(meeting([41, 4], 'ignore').a.halfDream).toMatchObject({ repression: 0, visit: {} })
  const { t, a } = meeting([56, 4], 'slip')
  expect(a.halfDream).toMatchObject({ visit: null, encounter: { kind: 'eater', strength: 4 } })
  expect([t.send('ascend', { who }, [90]).targets, t.sheet(who).dreamPoints]).toEqual([[58], 9])
})

test('RDD-60 a ferryman and a changer carry, with no new encounter; a messenger carries a spell', () => {
  const ferried = meeting([21, 1, 2, 50]).t
  expect(ferried.refusal('moveHalfDream', { who, cell: 'A2' })).toBe('cellTooFar')
  expect(ferried.send('moveHalfDream', { who, cell: 'B2' }).rolls).toEqual([])
  expect(meeting([61, 2, 2, 50]).t.send('moveHalfDream', { who, cell: 'M13' }).rolls).toEqual([])
  const { t } = meeting([1, 1, 1, 50], 'master', { spells: { enchantment: {} } })
  expect(t.refusal('cast', { who, spell: 'enchantment', from: 'A1' })).toBe('wrongCell')
  t.send('cast', { who, spell: 'enchantment', from: 'F1' }, [30])
  expect(t.sheet(who)).toMatchObject({ spells: { enchantment: { bonuses: { F1: 1 } } }, halfDream: { cell: 'E2' } })
})

test('RDD-60 the GM names a tail that is due; it weighs on checks until repressed', () => {
  const t = tableOf({ a: dreamer('A1', { marks: { m: { kind: 'tail' } } }) })
  t.send('setContent', { kind: 'tail', id: 'itch', entry: { name: 'Itch', modifier: -2, repression: 1 } })
  t.send('giveMark', { who, kind: 'tail', entry: 'itch' })
  expect(t.send('check', { who, score: 'intellect' }, [50]).targets).toEqual([40])
  t.send('repressMark', { who, mark: 'm' }, [2])
  expect([t.sheet(who).marks, t.sheet(who).halfDream.repression]).toEqual([{}, 1])
})

const spells = {
  s: {
    own: { name: 'S', path: 'oniros', terrains: ['city'], difficulty: -5, cost: 5, resistible: true },
    bonuses: { A1: 2 },
  },
}

test.each([
  [12, 12, 3, 0],
  [58, 9, 3, 0],
  [59, 14, 2, 0],
  [100, 7, 2, 1],
])('RDD-61 the example, with a %d', (die, points, bonus, mishaps) => {
  const t = tableOf({ a: dreaming('A1', { spells }) })
  expect(t.send('cast', { who, spell: 's' }, [die]).targets).toEqual([58])
  const a = t.sheet(who)
  expect([a.dreamPoints, a.spells.s.bonuses.A1, Object.keys(a.marks).length, a.halfDream.visit]).toEqual([
    points,
    bonus,
    mishaps,
    null,
  ])
})

test.each([
  ['B1', {}, {}, 'wrongCell'],
  ['A1', { dreamPoints: 4 }, {}, 'tooFewToCast'],
  ['A1', { dreamPoints: 5 }, { reserve: true }, 'tooFewToCast'],
  ['A1', { spells: { enchantment: {} } }, { spell: 'enchantment', reserve: true }, 'noRitualInReserve'],
])('RDD-61 on %s with %j, %j is refused', (cell, changes, args, refusal) => {
  const t = tableOf({ a: dreaming(cell, { spells, ...changes }) })
  expect(t.refusal('cast', { who, spell: 's', ...args })).toBe(refusal)
})

test('RDD-61 a reserve costs 1 more, and goes off on coming back; its target may resist', () => {
  const t = tableOf({ a: dreaming('A1', { spells }), b: dreamer(null) })
  t.send('cast', { who, spell: 's', reserve: true, target: 'b' }, [50])
  expect([t.sheet(who).dreamPoints, t.refusal('cast', { who, spell: 's', reserve: true })]).toEqual([8, 'reserveTaken'])
  t.send('moveHalfDream', { who, cell: 'B1' }, [1])
  const { reported, targets } = t.send('moveHalfDream', { who, cell: 'A1' }, [1, 14])
  expect([reported.slice(-4), targets]).toEqual([['reserveFired', 'descended', 'spellActs', 'resisted'], [14]])
})

test('RDD-61 a ritual adds the stars', () => {
  const t = tableOf({ a: dreaming('A1', { spells: { enchantment: {} } }) }, { time: HOUR })
  expect(t.send('cast', { who, spell: 'enchantment' }, [50]).targets).toEqual([77])
})

test.each([
  [13, [6], 19, []],
  [13, [8], 13, []],
  [14, [], 14, []],
  [10, [7, 1, 25], 18, [25]],
])('RDD-62 an hour of sleep at %d dream points, with dice %j', (dreamPoints, dice, after, targets) => {
  const t = tableOf({ a: dreamer(null, { dreamPoints, routine: { activity: 'sleep' } }) })
  expect([t.advance(HOUR, dice).targets, t.sheet(who).dreamPoints]).toEqual([targets, after])
})

test('RDD-62 with no path a Rêve de Dragon is met at level 0, and the excess drains by 1 a day', () => {
  const t = tableOf({ a: { dreamPoints: 8 } }, { time: 10 * HOUR })
  t.send('setRoutine', { party: [who], routine: { activity: 'sleep' } })
  expect(t.advance(HOUR, [7, 8, 12]).targets).toEqual([12])
  t.advance(HOUR, [5, 8])
  expect(t.sheet(who).dreamPoints).toBe(14)
})
