import { expect, test } from 'vitest'
import { markEffects } from '../../foundry/items/mark-effects.ts'
import { dreamer, dreaming, like, tableOf } from '../../testing.ts'
import { DAY, HOUR } from '../../time/calendar.ts'
import { cells, cellsOf, isWet, terrainOf } from '../dreamlands/map.ts'

const who = 'a'
const dryCells = cells.filter((cell) => !isWet(terrainOf(cell)))
const faceOf = (cell, among = dryCells) => among.indexOf(cell) + 1
const spells = { s: { own: { name: 'S', path: 'oniros', difficulty: 0 } } }
const reserved = (...where) => ({
  spells,
  halfDream: { reserves: Object.fromEntries(where.map((cell) => [cell, { spell: 's', points: 1 }])) },
})

/** A table whose `give` hands out a mark as the import from Foundry lists it. */
function tableWith(a, settings = {}) {
  const t = tableOf({ a }, { settings })
  function give(kind, name, dice = []) {
    const entry = name.replaceAll(' ', '-')
    t.send('setContent', { kind, id: entry, entry: { name, ...markEffects[kind][name] } })
    return t.send('giveMark', { who, kind, entry }, dice)
  }
  return Object.assign(t, {
    give,
    marks: () => Object.values(t.sheet(who).marks),
    markId: () => Object.keys(t.sheet(who).marks)[0],
    half: () => t.sheet(who).halfDream,
    move: (cell, dice = [1], choices = []) => t.send('moveHalfDream', { who, cell }, dice, choices),
  })
}

test('RDD-73 the example of a conquest, which bars casting and reserves until it is won', () => {
  const t = tableWith(dreaming('G8', { dreamPoints: 12, ...reserved('G9') }))
  t.give('tail', 'conquete', [faceOf('G7')])
  expect(t.refusal('cast', { who, spell: 's' })).toBe('castingBarred')
  expect(t.move('G9').reported).not.toContain('reserveFired')
  t.move('G8')
  expect([t.move('G7', [1, 50]).targets, t.half().visit, t.marks().length]).toEqual([[36], null, 1])
  t.edit(who, { dreamPoints: 13 })
  expect([t.send('ascend', { who }, [1, 20]).targets, t.marks()]).toEqual([[36], []])
})

test('RDD-73 a total failure at a quest brings a breath', () => {
  const t = tableWith(dreaming('B1'))
  t.give('breath', 'fermeture des cites')
  t.move('A1', [1, 100])
  expect(t.marks().map(({ name }) => name)).toEqual(['fermeture des cites', null])
})

test.each([
  [1, 'sanctuary', 6, -3],
  [2, 'necropolis', 8, -5],
])('RDD-73 a journey, on a %i, goes through every %s', (die, terrain, count, difficulty) => {
  const t = tableWith(dreamer('A1'))
  t.give('breath', 'periple', [die])
  expect([t.marks()[0].cells.length, t.marks()[0].acts.quest.difficulty]).toEqual([count, difficulty])
  for (const cell of cellsOf(terrain)) {
    expect(t.marks()).toHaveLength(1)
    t.edit(who, { dreamPoints: 14, fatigue: 0, 'halfDream.cell': cell })
    t.send('ascend', { who }, [1, 30])
    t.send('descend', { who })
  }
  expect(t.marks()).toEqual([])
})

test('RDD-73 an urgency leads to the nearest reserve, which must go off', () => {
  const t = tableWith(dreaming('A1', reserved('M15', 'B1')))
  t.give('head', 'reserve en securite')
  t.give('tail', 'urgence draconique')
  expect(t.marks()[1].cells).toEqual(['B1'])
  expect([t.move('B1').reported.includes('reserveFired'), t.marks().length]).toEqual([true, 1])
})

test('RDD-73 with no reserve, an urgency gives way to a fixed idea', () => {
  const t = tableWith(dreamer('A1'))
  t.give('tail', 'urgence draconique')
  expect(t.marks()).toMatchObject([{ ours: 'countedSteps' }])
})

test('RDD-73 the example of costs: 4 dream points and 4 fatigue', () => {
  const t = tableWith(dreamer('B1'))
  t.give('tail', 'montee laborieuse')
  t.give('tail', 'inertie draconique')
  t.give('breath', 'peage', [3])
  t.send('ascend', { who, hasty: true }, [1])
  t.move('A1')
  expect(t.sheet(who)).toMatchObject({ dreamPoints: 10, fatigue: 4 })
})

test('RDD-73 costs add up, and an ascent must still leave a point', () => {
  const t = tableWith(dreamer('B1', { dreamPoints: 3 }))
  t.give('tail', 'montee laborieuse')
  expect(t.refusal('ascend', { who, hasty: true })).toBe('tooFewToAscend')
  t.give('head', 'don de deplacement accelere')
  t.send('ascend', { who, hasty: true }, [1])
  expect(t.sheet(who).dreamPoints).toBe(1)
})

test.each([
  ['impraticabilite des ponts', 'C5', 'C4', [1, 40], [42], true],
  ['double resistance du fleuve', 'C1', 'D1', [1, 40, 40], [42, 42], true],
  ['double resistance du fleuve', 'C1', 'D1', [1, 40, 43], [42, 42], false],
  ['double resistance du fleuve', 'C1', 'D1', [1, 43], [42], false],
])('RDD-73 %s, from %s to %s with %j', (name, from, to, dice, targets, stays) => {
  const t = tableWith(dreaming(from))
  t.give('breath', name, [2])
  expect([t.move(to, dice).targets, t.half().visit !== null]).toEqual([targets, stays])
})

test('RDD-73 a chosen lake is safe once it has been mastered', () => {
  const t = tableWith(dreaming('G1'))
  t.give('head', 'quete des eaux')
  const [player, mark] = [t.by(t.seat(who)), t.markId()]
  expect(t.refusal('placeMark', { who, mark, cell: 'D1' })).toBe('markNotThere')
  player.live('placeMark', { who, mark, cell: 'H1' })
  expect(t.refusal('placeMark', { who, mark, cell: 'F2' })).toBe('markNotToPlace')
  expect([t.move('H1', [1, 40]), t.move('G1'), t.move('H1')].map(({ targets }) => targets)).toEqual([[42], [], []])
})

test('RDD-73 a black hole swallows its reserve, and throws the half-dream on another, secret cell', () => {
  const t = tableWith(dreaming('B1', reserved('A1')))
  t.give('breath', 'trou noir', [faceOf('A1')])
  expect(t.move('A1', [1, 1]).sides).toEqual([188, 7])
  expect([t.half(), t.state().world.lost]).toMatchObject([{ cell: null, lost: 'plains' }, { a: 'B1' }])
  expect(t.half().reserves).toEqual({})
})

test('RDD-73 a jump is one normal move, from where its mark says', () => {
  const t = tableWith(dreaming('C1'))
  t.give('head', 'connaissance du fleuve')
  expect(t.refusal('moveHalfDream', { who, cell: 'A13' })).toBe('cellTooFar')
  t.move('D1', [1, 40])
  expect([t.move('A13', [1, 40]).sides, t.half().cell, t.sheet(who).fatigue]).toEqual([[7, 100], 'A13', 2])
  t.edit(who, { 'halfDream.encounter': { kind: 'reflection', strength: 5 } })
  expect(t.refusal('moveHalfDream', { who, cell: 'D1' })).toBe('halfDreamHeld')
})

test('RDD-73 a lost half-dream can still go home', () => {
  const t = tableWith(dreaming('C1'))
  t.give('head', 'terre d attache')
  t.send('placeMark', { who, mark: t.markId(), cell: 'M13' })
  t.send('placeHalfDream', { who, lost: true })
  t.move('M13')
  expect([t.half().cell, t.half().lost, t.state().world.lost]).toEqual(['M13', null, {}])
})

test('RDD-73 an extensible reserve holds many, which go off only at will', () => {
  const t = tableWith(dreaming('A1', reserved('A1')))
  expect(t.refusal('releaseReserve', { who })).toBe('nothingToRelease')
  t.give('head', 'reserve extensible')
  t.send('placeMark', { who, mark: t.markId(), cell: 'A1' })
  t.send('cast', { who, spell: 's', reserve: true }, [60])
  t.move('B1')
  expect([t.move('A1').reported.includes('reserveFired'), t.half().reserves.A1.more.length]).toEqual([false, 1])
  expect(t.send('releaseReserve', { who }).reported).toEqual(['releases', 'reserveFired', 'descended', 'spellActs'])
  expect(t.half().reserves).toEqual({ A1: { spell: 's', points: 1, target: null, potion: null } })
})

test('RDD-73 each city has one gift, in place of the d7', () => {
  const t = tableWith(dreaming('B1'))
  t.give('head', 'present des cites')
  t.move('A1', [3, 4], ['flower'])
  expect([t.sheet(who).dreamPoints, t.marks()[0].cells.length]).toEqual([21, 21])
  t.move('B1')
  expect(t.move('A1').sides).toEqual([7])
})

test.each([
  [14, 16],
  [27, 28],
])('RDD-73 a threshold of %i rises to %i, until the mark ends', (dreamThreshold, raised) => {
  const t = tableWith(dreamer('A1', { dreamThreshold }))
  t.give('head', 'augmentation du seuil de reve')
  expect(t.sheet(who).dreamThreshold).toBe(raised)
  t.send('endMark', { who, mark: t.markId() })
  expect(t.sheet(who).dreamThreshold).toBe(dreamThreshold)
})

test('RDD-73 the threshold’s ceiling rises with it', () => {
  const t = tableWith(dreaming('A1', { dreamThreshold: 13 }))
  t.give('head', 'augmentation du seuil de reve')
  t.send('sendEncounter', { who, encounter: 'dragonDream' }, [8, 30])
  expect(t.sheet(who).dreamThreshold).toBe(16)
})

test.each([
  [[2, 3], 15],
  [[4], 14],
])('RDD-73 a double dream rolls %j in an hour, while below the threshold', (dice, points) => {
  const t = tableWith(dreamer('A1', { dreamPoints: 10, routine: { activity: 'sleep' } }))
  t.give('head', 'don de double reve')
  t.advance(HOUR, dice)
  expect(t.sheet(who).dreamPoints).toBe(points)
})

test('RDD-73 a desire withholds the experience of a particular, until the GM ends it', () => {
  const t = tableWith(like({ marks: { m: { kind: 'tail', name: 'Desire', acts: { noXp: true } } } }))
  const learns = () => t.send('check', { who, score: 'will', difficulty: -4 }, [1]).reported.includes('xpGained')
  expect(learns()).toBe(false)
  t.send('endMark', { who, mark: 'm' })
  expect(learns()).toBe(true)
})

test('RDD-73 the clock ends a mark, and undo brings it back', () => {
  const t = tableOf({ a: dreamer('A1') }, { seed: 1 })
  t.send('giveMark', { who, kind: 'tail', entry: 'floodedPlains' })
  t.advance(2 * DAY - 1, null)
  const before = t.state()
  expect([t.advance(1, null).reported.includes('markEnded'), t.sheet(who).marks]).toEqual([true, {}])
  t.live('undo')
  expect(t.state()).toEqual(before)
})

test.each([
  [[7, 2], [9 * DAY]],
  [[8], []],
])('RDD-73 with the draconic dice %j, a breath ends at %j', (dice, ends) => {
  const t = tableWith(dreamer('A1'))
  t.give('breath', 'peage', dice)
  expect(t.marks().map(({ until }) => until)).toEqual(ends)
})

test('RDD-73 an entry has one kind of effect at most', () => {
  const entry = { name: 'Both', acts: { noXp: true, jump: true } }
  expect(tableOf({}).refusal('setContent', { kind: 'tail', entry })).not.toBe('accepted')
})

function withTails(a) {
  const t = tableWith(a, { drawMarks: true })
  const tails = { never: { frequency: 0 }, rare: { frequency: 1 }, usual: { frequency: 3 }, dark: { shadow: true } }
  for (const [id, entry] of Object.entries(tails))
    t.send('setContent', { kind: 'tail', id, entry: { name: id, ...entry } })
  return t
}

test.each([
  [1, 'rare'],
  [2, 'usual'],
  [4, 'usual'],
])('RDD-74 a tail that is due is drawn by frequency, among the GM’s own: %i is %s', (die, name) => {
  const t = withTails(dreaming('A1'))
  expect(t.send('sendEncounter', { who, encounter: 'dragonDream' }, [8, 50, die]).sides).toEqual([8, 100, 4])
  expect(t.marks().map((mark) => mark.name)).toEqual([name])
  t.send('giveMark', { who, kind: 'tail', entry: 'never', replaces: t.markId() })
  expect(t.marks().map((mark) => mark.name)).toEqual(['never'])
})

test('RDD-74 after a casting by Thanatos, even a failed one, the next tail alone is a shadow', () => {
  const t = withTails(
    dreaming('A1', { skills: { thanatos: 0 }, spells: { s: { own: { name: 'S', path: 'thanatos', difficulty: 0 } } } }),
  )
  t.send('cast', { who, spell: 's' }, [75])
  t.send('ascend', { who }, [1])
  t.send('sendEncounter', { who, encounter: 'dragonDream' }, [8, 100, 1])
  expect(t.marks().map(({ name }) => name)).toEqual(['dark', 'rare'])
  expect(t.refusal('repressMark', { who, mark: t.markId() })).toBe('cannotRepress')
})

test('RDD-74 with an empty list ours are drawn, and a list with nothing to draw refuses', () => {
  const t = tableWith(like())
  t.send('drawMark', { who, kind: 'breath' })
  expect(t.marks()).toMatchObject([{ ours: 'sandMemory', until: 7 * DAY }])
  expect(t.refusal('drawMark', { who, mark: t.markId() })).toBe('markDrawn')
  t.send('setContent', { kind: 'breath', id: 'sandMemory', entry: { frequency: 0 } })
  expect(t.refusal('drawMark', { who, kind: 'breath' })).toBe('nothingToDraw')
})

function badlyMet(changes = {}) {
  const t = tableWith(dreaming('E9', { dreamPoints: 12, ...changes }))
  t.give('tail', 'mauvaise rencontre en perspective')
  return t
}

test.each([
  [1, [3], 3, 2],
  [2, [3, 4], 7, 2],
  [3, [3, 4], 11, 2],
  [4, [3, 4], 11, 2],
  [5, [8, 4], 16, 2],
  [6, [8, 4], 12, 2],
  [7, [8, 4], 12, 3],
])('RDD-74 the bad encounter %i, with %j, has strength %i and repression %i', (die, dice, strength, repression) => {
  const t = badlyMet()
  const events = t.move('E8', [7, die, ...dice, 20], ['repress'])
  expect([events.first('encountered').strength, t.half().repression, t.marks()]).toEqual([strength, repression, []])
})

test('RDD-74 the example of a red whirl', () => {
  const t = badlyMet()
  expect(t.move('E8', [7, 7, 3, 4, 60, 1, 1, 1, 1]).targets).toEqual([36])
  expect(t.sheet(who)).toMatchObject({
    dreamPoints: 10,
    life: 12,
    halfDream: { cell: 'E4', encounter: { kind: 'redWhirl' } },
  })
})

test('RDD-74 a mad ferryman sets off the nearest reserve, or else goes straight ahead', () => {
  const [holding, bare] = [badlyMet(reserved('M15', 'E5')), badlyMet()]
  expect(holding.move('E8', [7, 6, 3, 4, 60]).reported).toContain('reserveFired')
  expect([holding.half().cell, Object.keys(holding.half().reserves)]).toEqual(['E5', ['M15']])
  bare.move('E8', [7, 6, 3, 4, 60, 1])
  expect(bare.half().cell).toBe('E1')
})
