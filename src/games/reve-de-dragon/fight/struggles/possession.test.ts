import { expect, test } from 'vitest'
import { dreamer, facing, like, tableOf } from '../../testing.ts'

const entity = {
  kind: 'creature',
  role: 'foe',
  nature: 'disembodied',
  characteristics: { size: 0, dream: 14 },
  skills: { possession: { kind: 'possession', score: 14, level: 2 } },
}

/** `a` is the victim, and the entity `b` is to attack first. */
function beset(victim = {}, possessor: Record<string, unknown> = entity) {
  const t = facing(victim, possessor)
  t.send('beginRound', {}, [1, 6])
  return t
}

/** The same, with a friend `c` and another foe `d`, who only defend. */
function crowd() {
  const t = tableOf({ a: like(), b: entity, c: like(), d: like({ role: 'foe' }) })
  t.startFight(['a', 'c'], ['b', 'd'])
  for (const who of ['c', 'd']) t.send('declare', { who, intention: 'none' })
  t.send('declare', { who: 'b', intention: 'possess', target: 'a' })
  t.send('beginRound', {}, [1, 6])
  return t
}

function loseRound(t) {
  t.send('possess', { who: 'b', difficulty: 0 }, [60, 70])
  if (t.fight()?.turn === 'a') t.send('pass', { who: 'a' })
}

function winRound(t) {
  t.send('pass', { who: 'b' })
  t.send('conjure', { who: 'a', difficulty: 0 }, [50, 90])
}

test('RDD-75: the example', () => {
  const t = beset()
  expect(t.fight()).toMatchObject({ phase: 'possession', turn: 'b', possessions: { b: { victim: 'a', count: 0 } } })
  expect(t.send('possess', { who: 'b', difficulty: -3 }, [40, 77]).targets).toEqual([63, 42])
  expect(t.fight().possessions.b.count).toBe(1)
  expect(t.send('conjure', { who: 'a', difficulty: -2 }, [30, 81]).targets).toEqual([48, 70])
  expect(t.fight()).toMatchObject({ round: 2, phase: 'intentions', possessions: { b: { count: 0 } } })
})

test.each([
  ['6 + 5 beats 7 + 3', {}, [5, 3], 'a'],
  ['7 + 4 beats 6 + 4', {}, [4, 4], 'b'],
  ['current points count: 2 + 5 loses to 7 + 1', { dreamPoints: 5 }, [5, 1], 'b'],
])('RDD-75 order: %s', (_, victim, dice, first) => {
  const t = facing(victim, entity)
  t.send('beginRound', {}, dice)
  expect(t.fight().turn).toBe(first)
})

test.each([
  ['the best path', dreamer(null), 91],
  ['no path below 0', { skills: { oniros: -2 } }, 60],
  ['the condition, even with no path', { life: 11 }, 48],
])('RDD-75: the victim counts %s', (_, victim, chance) => {
  expect(beset(victim).send('possess', { who: 'b' }, [60, 45]).targets).toEqual([84, chance])
})

test('RDD-75: a miss or a good defence moves nothing, and a particular is finesse', () => {
  expect(beset().send('possess', { who: 'b' }, [85]).reported).toEqual(['assails', 'missed'])
  expect(beset().send('possess', { who: 'b' }, [84, 60]).reported).toEqual(['assails', 'withstood'])
  const events = beset().send('possess', { who: 'b' }, [17, 31])
  expect([events.targets, events.first('countMoved').count]).toEqual([[84, 30], 1])
})

test('RDD-75: at +2 the victim is possessed, and undo frees them', () => {
  const t = beset()
  loseRound(t)
  t.send('beginRound', {}, [1, 6])
  const before = t.state()
  loseRound(t)
  expect([t.sheet('a').possessed, t.sheet('b').host, t.fight()]).toEqual([true, 'a', undefined])
  t.live('undo')
  expect(t.state()).toEqual(before)
})

test('RDD-75: at −2 the entity leaves, and its victim takes up arms again', () => {
  const t = crowd()
  winRound(t)
  t.send('beginRound', {}, [1, 6])
  winRound(t)
  expect([t.fighter('b').fled, t.sheet('b').dead, t.sheet('a').possessed]).toEqual([true, false, false])
  expect(t.fighter('a').intention).toMatchObject({ kind: 'fight', weapon: 'sword', target: 'd' })
})

test('RDD-75: it comes before magic, and the victim has no other action', () => {
  const t = tableOf({ a: like(), b: entity, c: dreamer(null) })
  t.startFight(['a', 'c'], 'b')
  t.send('declare', { who: 'a', intention: 'flee' })
  t.send('declare', { who: 'c', intention: 'magic' })
  t.send('beginRound', {}, [1, 6])
  expect(t.refusal('conjure', { who: 'b' })).toBe('notBeset')
  t.send('pass', { who: 'b' })
  expect(t.refusal('attack', { who: 'a' })).toBe('notAttacking')
  expect(t.refusal('possess', { who: 'a' })).toBe('notPossessing')
  t.send('pass', { who: 'a' })
  expect(t.fight()).toMatchObject({ phase: 'magic', turn: 'c' })
  t.send('pass', { who: 'c' })
  expect(t.fighter('a')).toMatchObject({ fled: false, intention: { kind: 'conjure', target: 'b' } })
  for (const intention of ['fight', 'flee', 'magic', 'grapple'])
    expect(t.refusal('declare', { who: 'a', intention })).toBe('beset')
})

test('RDD-75: who may possess whom', () => {
  const t = tableOf({ a: like({ possessed: true }), b: entity, c: { ...entity, host: 'a' }, d: like() })
  t.startFight(['a', 'd'], ['b', 'c'])
  const declare = (who, target) => t.refusal('declare', { who, target, intention: 'possess' })
  expect([declare('d', 'a'), declare('b', 'a'), declare('b', 'c'), declare('c', 'd'), declare('b', 'd')]).toEqual([
    ...['cannotPossess', 'cannotBePossessed', 'cannotBePossessed'],
    ...['hasHost', 'accepted'],
  ])
  expect(t.refusal('declare', { who: 'd', intention: 'conjure' })).toBe('notBeset')
})

test('RDD-75: a skill that an older sheet only names serves too', () => {
  const t = beset({}, { ...entity, skills: { skill: { name: 'Possession', score: 14, level: 2 } } })
  expect(t.send('possess', { who: 'b' }, [90]).targets).toEqual([84])
})

test('RDD-75: the struggle ends when the entity gives up, or its victim leaves or dies', () => {
  const ends = [
    (t) => [t.send('declare', { who: 'b', intention: 'none' }), t.send('beginRound')],
    (t) => t.send('leaveFight', { who: 'a' }),
    (t) => t.edit('a', { dead: true }),
  ]
  for (const end of ends) {
    const t = crowd()
    loseRound(t)
    end(t)
    expect(t.fight().possessions).toEqual({})
  }
})

test('RDD-75: players see the count, and none of the entity’s figures', () => {
  const t = beset()
  const player = t.seat('a')
  const { added } = t.table.submit('gm', { type: 'possess', args: { who: 'b' } }, { script: { dice: [60, 70] } })
  const events = t.table.show(player, added).flatMap((entry) => entry.events)
  expect(events.find(({ type }) => type === 'countMoved')).toMatchObject({ count: 1 })
  expect(events.find(({ type, who }) => type === 'rolled' && who === 'b')?.working).toBeUndefined()
  expect(t.by(player).send('conjure', { who: 'a' }, [90]).reported).toContain('missed')
})
