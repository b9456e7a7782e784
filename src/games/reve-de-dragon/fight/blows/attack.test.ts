import { expect, test } from 'vitest'
import { templates } from '../../sheet/templates.ts'
import { damageBonusOf, duel, facing, like, tableOf } from '../../testing.ts'

// Ysolde attacks and parries with her sword at 84, parries with a shield at 78 and dodges at 60.
const a = { who: 'a' }
const wielding = (kind, skills = {}) => ({ weapons: { w: kind }, skills })
const shielded = { weapons: { sword: 'dragonSword', shield: 'mediumShield' } }
const archer = wielding('bow', { bow: 3 })
const gentle = { settings: { knockback: false, deterioration: false } }
/** The damage roll and endurance loss of a mere bruise. */
const bruise = [1, 1, 1]

/** `a`, `c` and `d` attack `b` in that order, and `b` comes last. */
function mobbed(b = {}) {
  const t = tableOf({ a: like(), b: like(b), c: like(), d: like() })
  t.send('startFight', { sides: { left: ['a', 'c', 'd'], right: ['b'] } })
  t.send('beginRound', {}, [6, 5, 4, 1])
  return t
}

test('RDD-25 RDD-26 an attack at −4 has 58, the dodge 35, and a 62 is hit', () => {
  const t = duel({}, { characteristics: { agility: 11 } })
  const { targets, reported } = t.send('attack', { ...a, difficulty: -4 }, [40, 62, ...bruise], ['dodge'])
  expect([targets, reported.slice(1, 3)]).toEqual([
    [58, 35],
    ['hit', 'bruised'],
  ])
})

test('RDD-25 the free difficulty is 0 to −10, and a miss calls for no defence', () => {
  const t = duel()
  for (const difficulty of [1, -11]) expect(t.refusal('attack', { ...a, difficulty })).toBe('invalid')
  expect(t.send('attack', { ...a, difficulty: -10 }, [20])).toMatchObject({
    targets: [19],
    reported: ['attacks', 'missed'],
  })
})

test.each([
  ['parry:sword', 71, 'parried'],
  ['parry:shield', 65, 'parried'],
  ['dodge', 49, 'dodged'],
])('RDD-26 %s at −2 has %i, and a plain success stops a particular', (defence, chance, verdict) => {
  const t = duel({}, shielded, gentle)
  const { targets, reported } = t.send('attack', { ...a, difficulty: -2 }, [1, chance], ['force', defence])
  expect([targets[1], reported.at(-1)]).toEqual([chance, verdict])
})

test('RDD-27 each weapon and the dodge serve once, and a weapon that has parried loses its attack', () => {
  const t = mobbed(shielded)
  t.send('attack', a, [60, 60], ['parry:shield'])
  expect(t.offers('attack', { who: 'c' }, [60])).toEqual(['parry:sword', 'dodge', 'none'])
  t.send('attack', { who: 'c' }, [60, 60], ['dodge'])
  expect(t.offers('attack', { who: 'd' }, [60])).toEqual(['parry:sword', 'none'])
  expect(t.send('attack', { who: 'd' }, [60, 60], ['parry:sword']).at(-1)).toMatchObject({ why: 'parried' })
  expect(t.fight().round).toBe(2)
})

test('RDD-27 a weapon that has attacked cannot parry, and nobody attacks twice', () => {
  const t = facing()
  t.send('beginRound', {}, [6, 1])
  t.send('attack', a, [90])
  expect(t.refusal('attack', a)).toBe('notYourTurn')
  expect(t.offers('attack', { who: 'b' }, [60])).toEqual(['dodge', 'none'])
})

const defenceless = (why) => expect.objectContaining({ type: 'defenceless', why })

test('RDD-27 with no defence left, a blow goes straight to damage', () => {
  const t = mobbed()
  t.send('attack', a, [60, 60], ['dodge'])
  t.send('attack', { who: 'c' }, [60, 60], ['parry:sword'])
  expect(t.live('attack', { who: 'd' }, [60, ...bruise])).toContainEqual(defenceless('spent'))
})

// Missile 11 and Arc +3.
test.each([
  [{ distance: 10, movement: 'still' }, 71],
  [{ distance: 11, movement: 'still' }, 55],
  [{ distance: 20, movement: 'still' }, 55],
  [{ distance: 21, movement: 'still' }, 44],
  [{ distance: 50, movement: 'zigzag', difficulty: -1 }, 11],
  [{ movement: 'active' }, 55],
  [{ movement: 'moving' }, 49],
])('RDD-28 a shot with %j has %i', (aim, chance) => {
  expect(duel(archer).send('attack', { ...a, ...aim }, [80]).targets).toEqual([chance])
})

test('RDD-28 the target’s Size counts, and nothing reaches past extreme range', () => {
  const bulk = (size) => {
    const t = duel(archer, { kind: 'creature', characteristics: { size } }, { settings: { fumbles: false } })
    const { modifiers } = t.send('attack', { ...a, movement: 'still' }, [99]).rolls[0].working
    return modifiers.reduce((total, { value }) => total + value, -3)
  }
  expect([1, 2, 3, 4, 5, 6, 15, 16, 20, 21].map(bulk)).toEqual([-8, -4, -4, -2, -2, 0, 0, 2, 2, 4])
  expect(duel(archer).refusal('attack', { ...a, distance: 51 })).toBe('outOfRange')
})

test('RDD-28 a fighting target is at −4, a surprised one at 0', () => {
  const shot = (b) => {
    const t = facing(archer, b)
    t.send('beginRound')
    return t.send('attack', a, [80]).targets[0]
  }
  expect([shot({}), shot({ restrained: true })]).toEqual([49, 71])
})

test('RDD-28 only a shield stops a shot, at the free difficulty or the GM’s; a throw may be dodged too', () => {
  expect(duel(archer, shielded).offers('attack', a, [50])).toEqual(['parry:shield', 'none'])
  const thrower = wielding('throwingSpear', { javelin: 3 })
  expect(duel(thrower, shielded).offers('attack', a, [50])).toEqual(['parry:shield', 'dodge', 'none'])
  const parry = (aim) => duel(archer, shielded).send('attack', { ...a, distance: 15, ...aim }, [20, 30]).targets[1]
  expect([parry({ difficulty: -1 }), parry({ defenceDifficulty: -4 })]).toEqual([71, 52])
})

test('RDD-28 a crossbow takes a round to reload, and a thrown weapon is gone', () => {
  const t = duel(wielding('crossbow', { crossbow: 3 }))
  t.send('attack', a, [80])
  expect(t.send('beginRound').at(-1)).toMatchObject({ why: 'reloading' })
  t.send('beginRound')
  expect(t.fight().turn).toBe('a')
  const thrown = duel(wielding('throwingSpear', { javelin: 3 }))
  thrown.send('attack', a, [80])
  expect(thrown.fight().fighters.a.intention.weapon).toBe('unarmed')
})

test('RDD-29 force adds 5, and finesse calls for a significant', () => {
  expect(damageBonusOf(duel({}, {}, gentle).send('attack', a, [17, 1, 1, 1, 1], ['force', 'none']))).toBe(9)
  expect(duel().send('attack', a, [17, 30], ['finesse', 'dodge']).reported.at(-1)).toBe('dodged')
  expect(duel().send('attack', a, [17, 31, ...bruise], ['finesse', 'dodge']).reported).toContain('hit')
})

test.each([
  [15, [], 'dodged'],
  [16, bruise, 'hit'],
])('RDD-04 chance 60, stunned and facing finesse: a %i', (die, damage, verdict) => {
  const t = duel({}, { stunnedUntil: 12 })
  expect(t.send('attack', a, [1, die, ...damage], ['finesse', 'dodge']).reported).toContain(verdict)
})

test('RDD-29 speed gives a second attack at once, and never a third', () => {
  const t = duel()
  t.send('attack', a, [1, 60], ['speed', 'dodge'])
  expect(t.offers('attack', a, [1])).toEqual(['force', 'finesse'])
  t.send('attack', a, [90])
  expect(t.fight().round).toBe(2)
})

test('RDD-29 or a later parry', () => {
  const t = facing()
  t.send('beginRound', {}, [6, 1])
  t.send('attack', a, [1, 60], ['speed', 'dodge'])
  t.send('pass', a)
  expect(t.offers('attack', { who: 'b' }, [60])).toContain('parry:sword')
})

test.each([
  ['dragonSword', false, 0, 'force finesse speed'],
  ['bastardSword', false, 0, 'force finesse speed'],
  ['doubleDragonSword', false, 0, ''],
  ['club', false, 0, ''],
  ['lightFlail', false, 0, ''],
  ['bow', false, 0, ''],
  ['throwingDagger', false, 0, ''],
  ['dragonSword', true, 0, ''],
  ['club', true, -1, 'force finesse speed'],
  ['doubleDragonSword', true, -1, 'force finesse'],
  ['bastardSword', true, -1, 'force finesse'],
  ['bow', true, -1, ''],
])('RDD-29 %s, publishedParticulars %s, at %i: a choice of "%s", else force', (kind, on, difficulty, choice) => {
  const t = duel(wielding(kind, { bow: 3, throwingDagger: 3 }), shielded, { settings: { publishedParticulars: on } })
  t.live('attack', { ...a, difficulty }, [1])
  const { prompts, events } = t.pending()
  if (choice) expect(prompts[0].options.map(({ id }) => id).join(' ')).toBe(choice)
  else expect(events.at(-1)).toMatchObject({ type: 'particular', picked: 'force' })
})

test.each(['dodge', 'parry:sword'])('RDD-30 a particular %s gives a second one, never a third', (defence) => {
  const t = mobbed()
  t.send('attack', a, [60, 1], [defence])
  t.send('attack', { who: 'c' }, [60, 1], [defence])
  expect(t.offers('attack', { who: 'd' }, [60])).not.toContain(defence)
})

test('RDD-31 a charge has +4 and damage +2, which the defence ignores; the charger parries at −4 and cannot dodge', () => {
  const t = facing(shielded, {}, gentle)
  t.send('declare', { ...a, intention: 'fight', charge: true })
  t.send('beginRound', {}, [6, 1])
  const events = t.send('attack', a, [60, 61, ...bruise], ['dodge'])
  expect([events.targets, damageBonusOf(events)]).toEqual([[110, 60], 6])
  expect(t.offers('attack', { who: 'b' }, [60])).toEqual(['parry:shield', 'none'])
  expect(t.send('attack', { who: 'b' }, [60, 50], ['parry:shield']).targets[1]).toBe(52)
})

test.each([
  ['a miss', [90], [], 91, 5],
  ['a bruise', [60, ...bruise], ['none'], 91, 5],
  ['a wound', [60, 4, 4, 1, 1], ['none'], 84, 4],
  ['a stun', [60, 1, 1, 2, 20], ['none'], 42, 4],
])('RDD-31 a feint, after %s', (_name, dice, choices, chance, damageBonus) => {
  const t = facing()
  t.send('beginRound', {}, [6, 1])
  t.send('feint', a)
  expect(t.refusal('feint', { who: 'b' })).toBe('noFeintNow')
  t.send('attack', { who: 'b' }, dice, choices)
  const events = t.send('attack', a, [40, 61, ...bruise], ['dodge'])
  expect([events.targets, damageBonusOf(events)]).toEqual([[chance, 60], damageBonus])
})

test('RDD-31 a feint is for one against one', () => {
  expect(mobbed().refusal('feint', a)).toBe('noFeintNow')
})

// Strength 20 gives +dom +3, and Strength 2 gives −1.
test.each([
  ['dragonSword', 20, 6],
  ['dragonSword', 2, 2],
  ['throwingSpear', 20, 2],
  ['throwingSpear', 2, 1],
  ['bow', 20, 2],
])('RDD-34 %s with Strength %i has a bonus of %i', (kind, strength, bonus) => {
  const t = duel({ ...wielding(kind, { bow: 9, javelin: 9, sword1: 12 }), characteristics: { strength } })
  const choices = kind === 'bow' ? [] : ['none']
  expect(damageBonusOf(t.send('attack', a, [40, ...bruise], choices))).toBe(bonus)
})

test.each([
  ['mail', {}, -2],
  ['padded', {}, 1],
  ['mail', { ignoresProtection: true }, 2],
])('RDD-33 an arrow pierces 2 points of %s, but no hide (%j)', (armour, ruling, bonus) => {
  const t = duel(archer, { armour, naturalProtection: 1 })
  expect(damageBonusOf(t.send('attack', { ...a, ...ruling }, [40, 2, 2, 1]))).toBe(bonus)
})

test.each([{ stunnedUntil: 12 }, { prone: true }, { restrained: true }, { surprise: 'half' }])(
  'RDD-35 %j is half-surprised: a significant to defend, and damage +1',
  (b) => {
    const events = duel({}, b).send('attack', a, [60, 31, ...bruise], ['dodge'])
    expect([events.targets, damageBonusOf(events)]).toEqual([[84, 30], 5])
  },
)

test.each([
  { blind: true },
  { prone: true, stunnedUntil: 12 },
  { surprise: 'total' },
  { routine: { activity: 'sleep' } },
])('RDD-35 %j is totally surprised: no defence, attack +6, damage +10', (b) => {
  const t = duel({}, b)
  const events = t.live('attack', a, [60, 1, 1, 1, 1, 1, 2])
  expect([events.targets[0], damageBonusOf(events), t.pending()]).toEqual([123, 14, undefined])
})

test.each([
  [12, [20], 'particular'],
  [29, [20], 'significant'],
  [30, [], 'failure'],
  [58, [], 'failure'],
  [59, [], 'total-failure'],
])('RDD-46 a stunned attack at 58, on a %i, with no choice of effect', (die, dodge, grade) => {
  const t = duel({ stunnedUntil: 12 }, {}, { settings: { fumbles: false } })
  const { grades, reported } = t.send(
    'attack',
    { ...a, difficulty: -4 },
    [die, ...dodge],
    dodge.length ? ['dodge'] : [],
  )
  expect([grades[0], reported.includes('particular')]).toEqual([grade, false])
})

test('RDD-67 a creature attacks and dodges on its skills’ own scores, and adds its +dom', () => {
  const bear = duel(templates.bear).send('attack', a, [60, ...bruise], ['none'])
  expect([bear.targets, damageBonusOf(bear)]).toEqual([[91], 5])
  const wolf = duel({}, templates.wolf).send('attack', a, [60, 67, ...bruise])
  expect([wolf.targets, damageBonusOf(wolf)]).toEqual([[84, 66], 3])
})

test('RDD-67 it is wounded like a person, with no fatigue, XP or morale, and uses Strength for Agility', () => {
  const t = tableOf({ a: templates.wolf })
  const { reported } = t.send('wound', { who: 'a', grade: 'serious' }, [10, 3, 4, 1])
  expect(reported).toEqual(['woundDealt', 'badlyWounded', 'lifeLost', 'enduranceLost'])
  expect(t.send('check', { ...a, score: 'agility' }, [50]).targets).toEqual([44])
  expect(t.refusal('moraleRoll', { party: ['a'], situation: 'happy' })).toBe('notAPerson')
})

test('RDD-67 a creature parries only with a skill that says so, and dodges only if it knows how', () => {
  const claws = (parries) => ({ kind: 'creature', skills: { claws: { score: 10, level: 0, damage: 1, parries } } })
  expect(duel({}, claws(true)).send('attack', a, [60, 25]).reported).toContain('parried')
  expect(duel({}, claws(false)).send('attack', a, [60, ...bruise])).toContainEqual(defenceless('unable'))
})
