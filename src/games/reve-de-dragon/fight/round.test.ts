import { expect, test } from 'vitest'
import { refusalOf } from '../../testing.ts'
import { templates } from '../sheet/templates.ts'
import { damageBonusOf, duel, facing, like, tableOf } from '../testing.ts'
import { ROUND } from '../time/calendar.ts'
import { tactics } from './tactics.ts'

const miss = [98]
const serious = { wounds: { w: { grade: 'serious' } } }
const order = (t) => [t.fight().turn, ...t.fight().queue].join('')
const declare = (t, who, intention, more = {}) => t.send('declare', { who, intention, ...more })

/** The ids of each side are the letters of a word. */
function brawl(left, right, sheets = {}, setup = {}) {
  const t = tableOf(Object.fromEntries([...left, ...right].map((id) => [id, like(sheets[id])])), setup)
  t.send('startFight', { sides: { left: [...left], right: [...right] } })
  return t
}

/** Plays a round in which everyone only defends. */
function lull(t, fight = t.fight()) {
  for (const who of Object.keys(fight.fighters)) declare(t, who, 'none')
  return t.send('beginRound', { fight: fight.id })
}

test('RDD-22 an intention may be taken back until the round begins', () => {
  const t = brawl('a', 'b')
  declare(t, 'a', 'other')
  t.send('reconsider', { who: 'a' })
  expect(t.fight().fighters.a).toMatchObject({ declared: false, intention: { kind: 'other' } })
  declare(t, 'a', 'other')
  t.send('beginRound')
  expect(JSON.stringify(refusalOf(() => t.send('reconsider', { who: 'a' })))).toContain('intentionFixed')
})

test('RDD-22 magic, shooting, throwing, melee, movement and other actions come in that order', () => {
  const t = brawl('abcde', 'f', { c: { weapons: { w: 'throwingSpear' } }, d: { weapons: { w: 'bow' } } })
  declare(t, 'a', 'other')
  declare(t, 'e', 'magic')
  declare(t, 'f', 'move')
  t.send('beginRound')
  const turns = []
  while (t.fight().turn) {
    const { phase, turn } = t.fight()
    turns.push(`${phase} ${turn}`, ...t.send('pass', { who: turn }).reported.filter((type) => type === 'moved'))
  }
  expect(turns).toEqual(['magic e', 'shooting d', 'throwing c', 'melee b', 'moved', 'upkeep a'])
  expect([t.fight().round, t.now()]).toEqual([2, ROUND])
})

test('RDD-22 an intention may be cancelled but not changed, unless the GM overrules', () => {
  const t = brawl('a', 'bc')
  declare(t, 'a', 'fight', { target: 'b' })
  t.send('beginRound', {}, [6, 2, 1])
  expect(refusalOf(() => declare(t, 'a', 'flee'))).toBe('intentionFixed')
  expect(t.refusal('attack', { who: 'a', target: 'c' })).toBe('intentionFixed')
  t.send('pass', { who: 'b' })
  t.send('attack', { who: 'a', target: 'c', overrule: true }, miss)
  expect(t.fight().turn).toBe('c')
})

test('RDD-22 a target that was only suggested binds nobody', () => {
  const t = brawl('a', 'bc')
  t.send('beginRound', {}, [6, 2, 1])
  expect(t.fight().fighters.a.intention.target).toBe('b')
  expect(t.send('attack', { who: 'a', target: 'c' }, miss)[0].target).toBe('c')
})

test('RDD-22 someone felled before their turn does not act', () => {
  const t = brawl('a', 'bc')
  t.send('beginRound', {}, [6, 2, 1])
  t.send('attack', { who: 'a', target: 'b' }, [60, 8, 8, 1], ['none'])
  expect(t.fight().turn).toBe('c')
})

test('RDD-22 a wound bleeds in phase 7 from the next round, even if the clock had halted within a round', () => {
  for (const time of [0, 5]) {
    const t = duel({}, {}, { time })
    t.send('attack', { who: 'a' }, [60, 6, 6, 1, 1, 1, 2], ['none'])
    expect(t.sheet('b').endurance).toBe(23)
    lull(t)
    expect(t.sheet('b').endurance).toBe(22)
  }
})

test('RDD-22 ten fighters, one round: one bleed each', () => {
  const ids = [...'abcdefghij']
  const t = brawl('abcde', 'fghij', Object.fromEntries(ids.map((id) => [id, serious])))
  lull(t)
  lull(t)
  expect(ids.map((id) => t.sheet(id).endurance)).toEqual(Array(10).fill(24))
})

function twoFights(a) {
  const t = tableOf({ a: like(a), b: like(), c: like(), d: like() })
  for (const [left, right] of ['ab', 'cd']) t.send('startFight', { sides: { left: [left], right: [right] } })
  return { t, of: (who) => Object.values(t.state()).find(({ fighters }) => fighters?.[who]) }
}

test('RDD-22 two fights side by side share their rounds', () => {
  const { t, of } = twoFights(serious)
  for (const who of 'acacca') lull(t, of(who))
  expect([t.now(), t.sheet('a').endurance]).toEqual([3 * ROUND, 23])
})

test('RDD-22 a fighter who bleeds out while another fight is played does not keep the turn', () => {
  const { t, of } = twoFights({ ...serious, endurance: 1 })
  t.send('beginRound', { fight: of('a').id }, [6, 1])
  lull(t, of('c'))
  lull(t, of('c'))
  expect(of('a')).toBeUndefined()
})

test('RDD-23 initiative is half of Melee + skill + condition + d6, rolled every round', () => {
  const t = facing({}, { life: 12 })
  t.send('beginRound', {}, [4, 6])
  expect([t.fight().fighters.a.round.initiative, t.fight().fighters.b.round.initiative]).toEqual([13, 14])
  for (const who of 'ba') t.send('pass', { who })
  t.send('beginRound', {}, [4, 1])
  expect(order(t)).toBe('ab')
})

test.each([
  ['a tie goes to the higher factor', { life: 12 }, [4, 3], {}, 'ba'],
  ['then to a fresh d6', {}, [3, 3, 2, 2, 1, 5], {}, 'ba'],
  ['the half-surprised keep their place', { restrained: true }, [6, 1], {}, 'ab'],
  ['but come last with initiativeTiers', { restrained: true }, [6, 1], { initiativeTiers: true }, 'ba'],
])('RDD-23 %s', (_name, a, dice, settings, expected) => {
  const t = facing(a, {}, { settings })
  t.send('beginRound', {}, dice)
  expect(order(t)).toBe(expected)
})

test('RDD-23 a tie is broken among those who tie, and no later die takes them past anyone else', () => {
  const t = brawl('abc', 'de')
  const [initiatives, everyoneAgain, bAndC] = [
    [4, 4, 4, 2, 2],
    [3, 1, 1, 6, 5],
    [2, 6],
  ]
  t.send('beginRound', {}, [...initiatives, ...everyoneAgain, ...bAndC])
  expect(order(t)).toBe('acbde')
})

test('RDD-22 RDD-56 a sleep that ends with the round ends then, though phase 7 is empty', () => {
  const t = brawl('ab', 'c')
  const { now } = t.table.entities.get('clock')
  t.send('editCharacter', { who: 'a', edits: [{ path: ['timers', 'wake'], value: now + ROUND }] })
  expect(t.sheet('a').asleep?.why).toBe('potion')
  for (const who of 'bc') declare(t, who, 'none')
  t.send('beginRound')
  expect([t.fight().round, t.sheet('a').asleep]).toEqual([2, null])
})

test('RDD-23 with initiativeTiers, weapons go before bare hands, and those before the half-surprised', () => {
  const sheets = { a: { restrained: true }, b: { weapons: {}, skills: { unarmed: 3 } } }
  const t = brawl('ab', 'c', sheets, { settings: { initiativeTiers: true } })
  lull(t)
  for (const who of 'abc') declare(t, who, 'fight')
  t.send('beginRound', {}, [6, 4, 1])
  expect(order(t)).toBe('cba')
})

test('RDD-24 the longer weapon goes first, in the first round only', () => {
  const t = facing({}, { weapons: { w: 'shortSpear' } })
  t.send('beginRound', {}, [6, 1])
  for (const who of 'ba') t.send('pass', { who })
  t.send('beginRound', {}, [6, 1])
  expect(order(t)).toBe('ab')
})

test('RDD-24 a charger and their target settle their two places by initiative', () => {
  const t = brawl('a', 'bc', { b: { weapons: { w: 'polearm' } }, c: { weapons: { w: 'staff' } } })
  declare(t, 'a', 'fight', { target: 'b', charge: true })
  t.send('beginRound', {}, [1, 6, 1])
  expect(order(t)).toBe('acb')
})

test('RDD-31 a charge is for the engagement round', () => {
  const t = facing()
  lull(t)
  expect(refusalOf(() => declare(t, 'a', 'fight', { charge: true }))).toBe('noChargeNow')
})

test('RDD-35 the GM’s call of surprise is told, and a total one takes away the turn and all defence', () => {
  const t = facing()
  t.send('beginRound', {}, [1, 6])
  expect(t.send('surprise', { who: 'b', how: 'total' })).toMatchObject([
    { type: 'surprised', who: 'b', how: 'total', rule: 'RDD-35' },
    { type: 'turnLost', who: 'b', why: 'surprised' },
  ])
  expect(t.refusal('surprise', { who: 'b', how: 'total' })).toBe('nothingChanged')
  const events = t.send('attack', { who: 'a' }, [60, 1, 1, 1, 1, 1, 2])
  expect(events).toContainEqual(expect.objectContaining({ type: 'defenceless', why: 'surprised' }))
  expect([t.fight().round, t.sheet('b').surprise]).toEqual([2, 'none'])
})

test('RDD-35 standing up takes the move, and the GM’s call of surprise lasts a round', () => {
  const t = facing({ prone: true }, { surprise: 'total' })
  expect(t.send('beginRound').slice(1)).toMatchObject([{ why: 'surprised' }, { how: 'stoodUp' }])
  expect([t.sheet('a').prone, t.sheet('b').surprise]).toEqual([false, 'none'])
})

test.each([
  [[60, 20], ['dodge'], true],
  [[60, 1, 1, 1], ['none'], false],
])('RDD-39 whoever breaks off defends, and is free unless hit: %j', (dice, choices, apart) => {
  const t = facing()
  declare(t, 'b', 'breakOff')
  t.send('beginRound')
  t.send('attack', { who: 'a' }, dice, choices)
  expect(t.fight()).toMatchObject({ round: 2, fighters: { b: { apart } } })
})

test('RDD-39 it takes a move to engage someone who broke off', () => {
  const t = facing()
  declare(t, 'a', 'none')
  declare(t, 'b', 'breakOff')
  t.send('beginRound')
  expect(refusalOf(() => declare(t, 'a', 'fight', { target: 'b' }))).toBe('outOfReach')
  declare(t, 'a', 'move', { target: 'b' })
  t.send('beginRound')
  expect(t.fight().fighters.a.intention).toMatchObject({ kind: 'fight', target: 'b' })
})

test('RDD-39 a runaway is half-surprised and gets away even if hit; the bleeding goes on after the fight', () => {
  const t = facing()
  declare(t, 'b', 'flee')
  t.send('beginRound')
  const events = t.send('attack', { who: 'a' }, [60, 31, 6, 6, 1, 1, 1, 2], ['dodge'])
  expect([events.targets[1], damageBonusOf(events), t.fight()]).toEqual([30, 5, undefined])
  t.advance(2 * ROUND)
  expect(t.sheet('b').endurance).toBe(21)
})

test('RDD-39 RDD-43 a fight ends when the last of a side falls asleep of exhaustion', () => {
  const t = duel({}, { fatigue: 49 })
  expect(t.send('attack', { who: 'a' }, [60, 1, 1, 1], ['none']).reported.slice(-2)).toEqual([
    'exhausted',
    'fightEnded',
  ])
})

test('RDD-39 after a fight nobody stays prone or disarmed', () => {
  const weapons = { sword: { kind: 'dragonSword', dropped: true } }
  const t = facing({ weapons }, { prone: true, wounds: { w: { grade: 'critical' } } })
  t.send('endFight')
  expect([t.sheet('a').hands.main, t.sheet('b').prone]).toEqual(['sword', false])
})

test('RDD-46 a stun lasts until the end of the next round', () => {
  const t = duel()
  t.send('attack', { who: 'a' }, [60, 1, 1, 2, 20], ['none'])
  const chance = () => t.send('check', { who: 'b', score: 'sight' }, [50]).targets[0]
  expect([chance(), lull(t) && chance()]).toEqual([30, 60])
})

test('nothing sticks when the active fighter dies, falls asleep or leaves, or the last foe is removed', () => {
  const t = brawl('abcd', 'e')
  t.send('beginRound', {}, [6, 5, 4, 3, 2])
  t.send('strain', { party: ['a'], kind: 'life', amount: 30 })
  expect(t.fight().turn).toBe('b')
  t.send('setRoutine', { party: ['b'], routine: { activity: 'sleep' } })
  expect(t.fight().turn).toBe('c')
  t.send('leaveFight', { who: 'c' })
  expect(t.fight().turn).toBe('d')
  t.send('removeCharacter', { who: 'e' })
  expect(t.fight()).toBeUndefined()
})

test('all foes attack at one command', () => {
  const t = tableOf({ a: like({ life: 5 }), b: templates.brigand, c: templates.brigand })
  t.send('startFight', { sides: { party: ['a'], foes: ['b', 'c'] } })
  t.send('beginRound', {}, [1, 6, 5])
  t.live('attack', { who: 'b', andNextFoes: true }, [80, 80])
  expect(t.fight().turn).toBe('a')
})

test('RDD-23 the log gives the order, without the hidden or a secret total', () => {
  const sheets = { a: like(), b: like({ role: 'foe' }), c: like({ role: 'foe', hidden: true }), d: like() }
  const t = tableOf(sheets)
  t.send('startFight', { sides: { left: ['a', 'd'], right: ['b', 'c'] }, keepHidden: true })
  const line = t.send('beginRound', {}, [1, 4, 6, 3]).find(({ type }) => type === 'turnOrder')
  const [a, b, d] = ['a', 'b', 'd'].map((id) => t.sheet(id).name)
  // Half of Melee 13, and +3 with the sword, make 9.
  expect(line.order.list.map(({ text }) => text)).toEqual([b, `${d} (13)`, `${a} (10)`])
})

test('RDD-41 the simulator does not count a bruise as a wound', () => {
  const t = tableOf({ a: like() })
  t.send('wound', { who: 'a', grade: 'bruise' }, [1])
  expect([t.sheet('a').endurance, tactics.condition(t.sheet('a'))]).toEqual([24, 'unhurt'])
})
