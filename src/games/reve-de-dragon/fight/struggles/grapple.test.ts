import { expect, test } from 'vitest'
import { damageBonusOf, facing, like, tableOf } from '../../testing.ts'

const wrestler = { skills: { unarmed: 0 } }
/** Melee 10, Corps à corps +1, Evasion 9, Esquive +1. */
const foe = {
  characteristics: { strength: 10, agility: 10 },
  skills: { unarmed: 1 },
  weapons: { sword: 'dragonSword', dagger: 'dagger', shield: 'lightShield' },
}

/** `a` is to grapple `b`, who only defends. */
function closing(b: Record<string, unknown> = foe, intention = 'none') {
  const t = facing(wrestler, b)
  t.send('declare', { who: 'a', intention: 'grapple' })
  t.send('declare', { who: 'b', intention })
  t.send('beginRound')
  return t
}

/** `a` has 1 point, and round 2 is to be declared. */
function gripping() {
  const t = closing()
  t.send('grapple', { who: 'a' }, [60, 60])
  return t
}

/** `a` has just made it 2, and it is her turn of phase 7. */
function holding(takeDown = 'stand') {
  const t = gripping()
  t.send('declare', { who: 'b', intention: 'none' })
  t.send('beginRound')
  t.send('grapple', { who: 'a' }, [60, 60], ['counter', takeDown])
  return t
}

test('RDD-76: the example', () => {
  const t = closing()
  expect(t.sheet('a').hands.main).toBeNull()
  expect(t.send('grapple', { who: 'a', difficulty: -2 }, [33, 60], ['counter']).targets).toEqual([52, 45])
  expect(t.fight().holds).toEqual({ a: { holder: 'a', victim: 'b', points: 1 } })
  expect(t.sheet('b').held).toBe(false)
})

test('RDD-76: a counter stops it, a particular is finesse, and Size is the GM’s to add', () => {
  expect(closing().send('grapple', { who: 'a' }, [60, 55], ['counter']).reported).toContain('withstood')
  expect(closing().send('grapple', { who: 'a' }, [13, 28], ['counter']).targets).toEqual([65, 27])
  const t = closing()
  expect(t.by(t.seat('a')).refusal('grapple', { who: 'a', size: 2 })).toBe('gmOnly')
  expect(t.send('grapple', { who: 'a', size: -2 }, [60]).targets).toEqual([52])
})

test('RDD-76: only the first attack can be dodged', () => {
  expect(closing().offers('grapple', { who: 'a' }, [60])).toEqual(['counter', 'dodge', 'none'])
  const t = gripping()
  t.send('beginRound', {}, [6, 1])
  expect(t.offers('grapple', { who: 'a' }, [60])).toEqual(['counter', 'none'])
})

test('RDD-76: it comes after the blows, and a grappler parries with no weapon', () => {
  const t = facing({ skills: { unarmed: 11 }, weapons: { sword: 'dragonSword', shield: 'lightShield' } }, foe)
  t.send('declare', { who: 'a', intention: 'grapple' })
  t.send('beginRound')
  expect(t.fight()).toMatchObject({ phase: 'melee', turn: 'b', queue: ['a'] })
  expect(t.offers('attack', { who: 'b' }, [50])).toEqual(['dodge', 'none'])
})

test('RDD-76: with a point between them, neither moves nor uses more than a dagger', () => {
  const t = gripping()
  for (const who of ['a', 'b']) {
    for (const intention of ['move', 'flee', 'breakOff'])
      expect(t.refusal('declare', { who, intention })).toBe('grappled')
    expect(t.refusal('declare', { who, intention: 'fight', weapon: 'sword' })).toBe('grappled')
  }
  expect(t.refusal('declare', { who: 'b', intention: 'fight', weapon: 'dagger' })).toBe('accepted')
})

test('RDD-76: a grip stops a flight that was already declared', () => {
  const t = closing(foe, 'flee')
  expect(t.send('grapple', { who: 'a' }, [60, 60]).first('turnLost')).toMatchObject({ who: 'b', why: 'grappled' })
  expect(t.fighter('b').fled).toBe(false)
})

test('RDD-76: an attack takes a point back, and whoever is free again goes back to their weapon', () => {
  const t = gripping()
  t.send('beginRound', {}, [1, 6])
  t.send('grapple', { who: 'b' }, [50, 70])
  expect(t.fight().holds).toEqual({})
  t.send('pass', { who: 'a' })
  expect(t.fighter('b').intention).toMatchObject({ kind: 'fight', weapon: 'sword' })
  expect(t.fighter('a').intention).toMatchObject({ kind: 'grapple', target: 'b' })
})

test.each(['stand', 'ground'])('RDD-76: at 2 the victim can only break the hold, with a significant (%s)', (how) => {
  const t = holding(how)
  expect(t.sheet('b')).toMatchObject({ held: true, prone: how === 'ground' })
  expect(t.sheet('a').prone).toBe(how === 'ground')
  t.send('pass', { who: 'a' })
  expect(t.refusal('declare', { who: 'b', intention: 'fight', weapon: 'dagger' })).toBe('held')
  t.send('beginRound')
  expect(t.send('grapple', { who: 'b' }, [27, 70]).targets).toEqual([27, how === 'ground' ? 32 : 65])
  expect([t.fight().holds.a.points, t.sheet('b').held, t.fight().phase]).toEqual([1, false, 'intentions'])
})

test('RDD-76: a throw is a non-lethal roll at +0, and ends the hold', () => {
  const t = holding()
  expect(t.fight()).toMatchObject({ phase: 'upkeep', turn: 'a' })
  const events = t.send('useHold', { who: 'a', move: 'throw' }, [6, 6, 1])
  expect([damageBonusOf(events), events.reported.includes('bruised')]).toEqual([0, true])
  expect(t.sheet('b')).toMatchObject({ prone: true, held: false, endurance: 24 })
  expect(t.fight().holds).toEqual({})
})

test('RDD-76: a choke takes 1d6 endurance and keeps the hold; undo gives it back', () => {
  const t = holding()
  const before = t.state()
  t.send('useHold', { who: 'a', move: 'choke' }, [5, 2])
  expect(t.sheet('b')).toMatchObject({ held: true, endurance: 20 })
  t.live('undo')
  expect(t.state()).toEqual(before)
})

test('RDD-76: a throw needs a full hold and phase 7; letting go needs neither', () => {
  const t = gripping()
  expect(t.refusal('useHold', { who: 'a', move: 'throw' })).toBe('holdNotReady')
  expect(t.refusal('useHold', { who: 'b', move: 'release' })).toBe('noHold')
  t.send('useHold', { who: 'a', move: 'release' })
  expect(t.fight().holds).toEqual({})
})

test.each([
  ['the holder faints', (t) => t.edit('a', { endurance: 0 })],
  ['the holder leaves', (t) => t.send('leaveFight', { who: 'a' })],
  ['the fight ends', (t) => t.send('endFight', { fight: t.fight().id })],
])('RDD-76: nobody stays held once %s', (_, end) => {
  const t = holding()
  t.send('addCharacters', { characters: [{ id: 'c', name: 'c', sheet: like() }] })
  t.send('joinFight', { fight: t.fight().id, who: 'c', side: 'left' })
  end(t)
  expect([t.sheet('b').held, t.fight()?.holds ?? {}]).toEqual([false, {}])
})

test('RDD-76: a third cannot join in, and a wolf cannot start one', () => {
  const t = tableOf({ a: like(wrestler), b: like(foe), c: { template: 'wolf' }, d: like() })
  t.startFight(['a', 'd'], ['b', 'c'])
  expect(t.refusal('declare', { who: 'c', intention: 'grapple' })).toBe('cannotGrapple')
  for (const who of ['b', 'c', 'd']) t.send('declare', { who, intention: 'none' })
  t.send('declare', { who: 'a', intention: 'grapple', target: 'b' })
  t.send('beginRound')
  t.send('grapple', { who: 'a' }, [60, 60])
  expect(t.refusal('declare', { who: 'd', intention: 'grapple', target: 'b' })).toBe('alreadyGrappling')
  expect(t.refusal('declare', { who: 'a', intention: 'grapple', target: 'c' })).toBe('alreadyGrappling')
})
