import { expect, test } from 'vitest'
import { refusalOf } from '../../../testing.ts'
import { dreamer, dreaming, facing, fr, like, tableOf } from '../../testing.ts'
import { DAY, HOUR, MINUTE } from '../../time/calendar.ts'
import { terrains } from '../dreamlands/map.ts'

const who = 'a'
const gifts = { characteristics: { intellect: 13 }, skills: { hypnos: 1, narcos: -11, legends: 2 } }
/** The high dreamer of the rules' examples. */
const mael = (cell, changes = {}) => dreamer(cell, { ...gifts, ...changes })
const maelOn = (cell, changes = {}) => dreaming(cell, { ...gifts, ...changes })
const signsOf = (t) => Object.values(t.sheet(who).signs)

const aura = { name: 'A', path: 'hypnos', otherPaths: ['oniros', 'thanatos'], terrains: ['sanctuary'], difficulty: -3 }
const withAura = (changes = {}) => tableOf({ a: maelOn('G4', { spells: { s: { own: aura } }, ...changes }) })

test.each([
  ['oniros', 70],
  ['hypnos', 56],
  [undefined, 70],
])('RDD-68 by the path %s, the example has a chance of %i', (path, chance) => {
  expect(withAura().send('cast', { who, spell: 's', path }, [50]).targets).toEqual([chance])
})

test('RDD-68 another path is refused, and the usual one is the best known', () => {
  expect(withAura().refusal('cast', { who, spell: 's', path: 'narcos' })).toBe('wrongPath')
  const t = withAura({ skills: { oniros: -11, hypnos: 3 } })
  expect(t.send('cast', { who, spell: 's' }, [50]).targets).toEqual([70])
})

test('RDD-68 an annulment takes the figures of the magic that it undoes', () => {
  const own = {
    name: 'N',
    path: 'oniros',
    otherPaths: ['hypnos', 'narcos'],
    ritual: true,
    variableCost: true,
    annuls: true,
  }
  const t = tableOf({ a: maelOn('F5', { spells: { s: { own } } }) }, { time: HOUR })
  const { targets } = t.send('cast', { who, spell: 's', difficulty: -5, points: 4, thresholdCost: 1 }, [41])
  expect([targets, t.sheet(who).dreamPoints, t.sheet(who).dreamThreshold]).toEqual([[70], 10, 13])
})

test.each([
  [12, false],
  [11, true],
])('RDD-68 RDD-75 an annulment of %i points, against an entity of Dream 12', (points, isStillPossessed) => {
  const own = { name: 'N', path: 'oniros', variableCost: true, annuls: true }
  const entity = { template: 'whisper', characteristics: { dream: 12 }, host: 'b' }
  const t = tableOf({ a: maelOn('F5', { spells: { s: { own } } }), b: like({ possessed: true }), entity })
  expect(t.send('cast', { who, spell: 's', points, target: 'b' }, [30]).targets).toEqual([42])
  expect(t.sheet('b').possessed).toBe(isStillPossessed)
})

test.each([
  ['its target', 'b', [50, 90], ['b']],
  ['no target that resists', 'b', [50, 5], []],
  ['its caster, with no target', undefined, [50], ['a']],
  ['nobody on a failure', 'b', [80], []],
])('RDD-61 a spell gives its condition to %s', (_name, target, dice, bearers) => {
  const own = { ...aura, resistible: true, condition: 'slow' }
  const t = tableOf({ a: maelOn('G4', { spells: { s: { own } } }), b: like() })
  t.send('setContent', { kind: 'houseConditions', id: 'slow', entry: { name: 'Slow', value: -2, lasts: MINUTE } })
  t.send('cast', { who, spell: 's', target }, dice)
  expect(['a', 'b'].filter((id) => t.sheet(id).house?.conditions.slow?.until === MINUTE)).toEqual(bearers)
})

function meditating(entry = {}, setup = {}) {
  const t = tableOf({ a: mael('A1') }, setup)
  const method = { name: 'M', skill: 'legends', terrain: 'city', hour: 'dragon', ...entry }
  t.send('setContent', { kind: 'meditation', id: 'm', entry: method, offered: true })
  return t
}

test.each([
  [13, [0], undefined],
  [30, [-3], undefined],
  [65, [-7], undefined],
  [66, [], undefined],
  [95, [], -1],
  [100, [], -1],
])('RDD-69 at the wrong hour, die %i gives the signs %j', (die, difficulties, penalty) => {
  const t = meditating()
  expect(t.send('meditate', { who, method: 'm' }, [die]).targets).toEqual([65])
  const worth = { success: 3, significant: 5, particular: 10 }
  expect(signsOf(t)).toEqual(
    difficulties.map((difficulty) => ({ difficulty, worth, terrains: ['city'], until: 2 * HOUR })),
  )
  expect([t.now(), t.sheet(who).fatigue, t.sheet(who).meditations.m?.penalty]).toEqual([60 * MINUTE, 2, penalty])
})

test('RDD-69 the penalty stays, and the clock settles the hour', () => {
  const t = meditating()
  t.send('meditate', { who, method: 'm' }, [95])
  expect(t.send('meditate', { who, method: 'm' }, [70]).targets).toEqual([58])
  expect(meditating({}, { time: 4 * HOUR }).send('meditate', { who, method: 'm' }, [90]).targets).toEqual([78])
})

test('RDD-69 the GM settles the other conditions, at −2 each', () => {
  const t = meditating({ hour: null, dress: 'Barefoot', conduct: 'Fasting' })
  const player = t.by(t.seat(who))
  expect(() => player.live('meditate', { who, method: 'm', unmet: 0 })).toThrow()
  expect(t.refusal('meditate', { who, method: 'm', unmet: 3 })).toBe('tooManyUnmet')
  player.live('meditate', { who, method: 'm' })
  expect(() => player.answer({ option: '0' })).toThrow()
  expect(t.answer({ option: '2' }, [60]).targets).toEqual([52])
})

test('RDD-69 it is for a high dreamer at leisure', () => {
  const refusal = (t) => t.refusal('meditate', { who, method: 'oldTale' })
  expect([tableOf({ a: like() }), tableOf({ a: maelOn('A1') }), facing(mael('A1'))].map(refusal)).toEqual([
    'notAHighDreamer',
    'comeDownFirst',
    'noStudyInFight',
  ])
})

const sign = { difficulty: -3, worth: { success: 3, significant: 5, particular: 10 }, terrains: ['city'] }

test.each([
  [9, 10],
  [32, 5],
  [65, 3],
  [66, undefined],
])('RDD-70 the example, with die %i, is worth %s', (die, xp) => {
  const t = tableOf({ a: maelOn('A1', { signs: { s: sign } }) })
  expect(t.send('readSign', { who, sign: 's', path: 'oniros' }, [die]).targets).toEqual([65])
  expect([t.sheet(who).spellXp.oniros, signsOf(t), t.sheet(who).halfDream.visit]).toEqual([xp, [], null])
})

test('RDD-70 a sign is read in the Dreamlands, on one of its terrains', () => {
  const refusal = (a) => tableOf({ a }).refusal('readSign', { who })
  const signs = { s: sign }
  expect([mael('A1', { signs }), maelOn('B1', { signs }), maelOn('A1')].map(refusal)).toEqual([
    'notDreaming',
    'signElsewhere',
    'unknownSign',
  ])
})

test.each([
  [1, 0, 6, 9, 14],
  [2, -2, 10, 15, 10],
  [3, -3, 15, 22, 7],
  [4, -5, 20, 30, 4],
  [5, -8, 30, 45, 1],
])('RDD-70 a random sign on a %i, with a copy each', (die, difficulty, success, particular, count) => {
  const t = tableOf({ a: mael('A1'), b: mael('A1') })
  t.send('giveSign', { party: ['a', 'b'] }, [die, ...(count < 14 ? Array(count).fill(2) : [])])
  const drawn = count < 14 ? terrains.slice(1, count + 1) : terrains
  expect(signsOf(t)).toEqual([
    { difficulty, worth: { success, significant: success, particular }, terrains: null, until: null },
  ])
  expect(Object.values(t.state().world.signs)).toEqual([drawn, drawn])
})

test('RDD-70 the terrains of the GM’s sign are secret until the half-dream stands on one', () => {
  const t = tableOf({ a: maelOn('B1') })
  const seat = t.seat(who)
  t.send('giveSign', { party: [who], sign: { ...sign, terrains: ['city', 'wasteland'] } })
  expect(JSON.stringify([t.table.view(seat), t.table.log(seat)])).not.toContain('wasteland')
  t.send('moveHalfDream', { who, cell: 'A1' }, [1])
  expect([signsOf(t)[0].terrains, t.state().world.signs]).toEqual([['city', 'wasteland'], {}])
})

test('RDD-70 a fleeting sign is lost with the next visit, or at the end of the next hour', () => {
  const given = (a) => {
    const t = tableOf({ a }, { time: HOUR + MINUTE })
    t.send('giveSign', { party: [who], sign })
    t.send('giveSign', { party: [who], sign, fleeting: true })
    return t
  }
  const [visiting, waiting] = [given(maelOn('B1')), given(mael('B1'))]
  visiting.send('descend', { who })
  waiting.advance(2 * HOUR - MINUTE - 1)
  expect([signsOf(visiting).length, signsOf(waiting).length]).toEqual([1, 2])
  waiting.advance(1)
  expect([signsOf(waiting).length, Object.keys(waiting.state().world.signs).length]).toEqual([1, 1])
})

function studying(spell = {}, help = {}, spellXp = { oniros: 70 }) {
  const t = tableOf({ a: mael('A1', { spellXp, routine: { sleepsAtNight: false } }) }, { seed: 1 })
  t.send('setContent', { kind: 'spell', id: 's', entry: { name: 'Veil', path: 'oniros', difficulty: -6, ...spell } })
  t.send('allowSpell', { who, spell: 's', ...help })
  return t
}

test.each([
  ['the example', {}, {}, 45, 10],
  ['a variable difficulty counts as −7', { difficulty: null }, { bookXp: 20 }, 39, 0],
  ['a book gives points and a bonus', {}, { bookXp: 25, bookBonus: 2 }, 58, 35],
  ['a forgotten spell costs half', {}, { forgotten: true }, 45, 40],
  ['a shared spell is paid by the path that can', { path: 'hypnos', otherPaths: ['oniros'] }, {}, 45, 10],
])('RDD-71 %s', (_name, spell, help, chance, left) => {
  const t = studying(spell, help)
  expect(t.send('learnSpell', { who, spell: 's' }, [38]).targets).toEqual([chance])
  const { spellXp, spells, studies } = t.sheet(who)
  expect([spellXp.oniros, Object.keys(spells), studies]).toEqual([left, ['s'], {}])
  expect(t.refusal('learnSpell', { who, spell: 's' })).toBe('spellKnown')
})

test('RDD-71 a failure costs nothing, and waits for another day', () => {
  const t = studying()
  t.send('learnSpell', { who, spell: 's' }, [46])
  expect([t.sheet(who).spellXp, t.refusal('learnSpell', { who, spell: 's' })]).toEqual([{ oniros: 70 }, 'studiedToday'])
  t.advance(DAY, null)
  expect(t.send('learnSpell', { who, spell: 's' }, [20]).reported).toContain('spellLearnt')
})

test('RDD-71 it takes the GM’s leave, the price and a path of the spell’s', () => {
  const t = studying({}, {}, { oniros: 59, hypnos: 500 })
  expect(
    [{ spell: 's' }, { spell: 's', path: 'hypnos' }, { spell: 'permanence' }].map((args) =>
      t.refusal('learnSpell', { who, ...args }),
    ),
  ).toEqual(['tooLittleSpellXp', 'wrongPath', 'spellNotAllowed'])
  const seat = t.seat(who)
  expect(t.table.view(seat).content.spell.s.entry.name).toBe('Veil')
  expect(refusalOf(() => t.by(seat).live('allowSpell', { who, spell: 'permanence' }))).not.toBe('spellKnown')
})

test('RDD-72 the log uses a cell’s name, which a lost half-dream is not told', () => {
  const t = tableOf({ a: maelOn('E5') })
  t.send('setContent', { kind: 'cellName', entry: { name: 'Cité des Lanternes', cell: 'f5' } })
  const where = (events) => fr(events.first('reached').where).replace(/\s/g, ' ')
  expect(where(t.send('moveHalfDream', { who, cell: 'F5' }, [1]))).toBe('Cité des Lanternes F5')
  expect(where(t.send('moveHalfDream', { who, cell: 'E5' }, [1]))).toBe('Monts E5')
  expect(where(t.send('placeHalfDream', { who, cell: 'F5', lost: true }))).toBe('Cité, on ne sait où')
})
