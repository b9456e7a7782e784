import { describe, expect, it } from 'vitest'
import { oddsOf } from '../../../engine/runs/odds.ts'
import { game } from '../index.ts'
import { duel, tableOf } from '../testing.ts'

const swordsman = { gear: ['sword'] }
const derived = (sheet) => tableOf({ a: sheet }).derived('a')

describe('the round', () => {
  it('RED-22 a 3 at −1 is surprised: no turn and no defence, for one round', () => {
    const t = tableOf({ a: { courage: 11 }, b: {} }, { settings: { initiative: 'courage' } })
    t.startFight('a', 'b')
    t.send('surprise', { party: ['a', 'b'], modifier: -1 }, [4, 3])
    t.nextRound()
    expect(t.send('attack', { who: 'a', target: 'b' }, [5, 1]).types).toEqual(
      expect.arrayContaining(['defenceless', 'turnLost']),
    )
    expect([t.fight().round, t.sheet('b').conditions]).toEqual([2, {}])
  })

  it.each([
    [{ courage: 8 }, { courage: 16 }, [8, 5], ['b', 'a']],
    [{ courage: 8 }, { courage: 16 }, [9, 5], ['a', 'b']],
    [{}, { dexterity: 11 }, [4, 4], ['b', 'a']],
    [{}, {}, [4, 4, 7, 7, 2, 3], ['b', 'a']],
  ])('RED-23 %j and %j roll %j', (a, b, dice, order) => {
    const t = tableOf({ a, b })
    t.startFight('a', 'b')
    t.nextRound(dice)
    expect(t.fight().order).toEqual(order)
  })

  it('RED-23 initiative rolled once stands for the fight', () => {
    const t = tableOf({ a: {}, b: {} }, { settings: { initiative: 'once' } })
    t.startFight('a', 'b')
    t.nextRound([2, 9])
    t.nextRound()
    expect(t.fight()).toMatchObject({ round: 2, order: ['b', 'a'] })
  })

  it('RED-24 the example: 8 impact against leather is 5 wounds', () => {
    const t = duel({ a: { ...swordsman, strength: 13 }, b: { gear: ['sword', 'leather'] } })
    expect(t.attack('a', 'b', [7, 12, 3]).targets).toEqual([10, 8])
    expect([t.sheet('b').life, t.fight().turn]).toEqual([25, 'b'])
    expect(t.refusal('attack', { who: 'a', target: 'b' })).toBe('notYourTurn')
  })

  it('RED-24 a blow gets through 2/20 + 8/20 × 12/20 of the time', () => {
    const { table } = duel({ a: swordsman, b: swordsman })
    const { attack } = game.commands
    const { weights, denominator } = oddsOf(table.entities, {
      rule: (play) => attack.run(play, attack.args.parse({ who: 'a', target: 'b' })),
      settle: ({ type }) => ({ hit: 'in', masterHit: 'in', missed: 'out', fumbled: 'out', parried: 'out' })[type],
    })
    expect([weights.get('in'), denominator]).toEqual([17n, 50n])
  })

  it.each([
    ['one', [5, 1], 25],
    ['perAttack', [5, 1], 25],
    ['perHit', [5, 8], 30],
  ])('RED-24 with defences set to %s, the second hit', (defences, dice, life) => {
    const t = duel({ a: { ...swordsman, profession: 'warrior', level: 13 }, b: swordsman }, { defences })
    t.attack('a', 'b', [5, 8])
    t.attack('a', 'b', dice)
    expect(t.sheet('b').life).toBe(life)
  })

  it('RED-24 the defender may keep the defence for a later hit', () => {
    const t = duel({ a: { ...swordsman, profession: 'warrior', level: 13 }, b: swordsman })
    t.attack('a', 'b', [5, 1], {}, ['none'])
    expect(t.attack('a', 'b', [5, 8]).types).toContain('parried')
  })

  it('RED-24 the unconscious are hit without a roll, and a flight earns a blow with no parry', () => {
    const t = duel({ a: swordsman, b: swordsman, c: { conditions: { knockedOut: {} } } })
    t.attack('a', 'c', [2])
    t.attack('b', 'a', [19])
    t.nextRound()
    expect(t.send('flee', { who: 'a' }, [9, 6]).types).toEqual(expect.arrayContaining(['gotAway', 'fightEnded']))
    expect([t.sheet('c').life, t.sheet('a').life]).toEqual([24, 20])
  })

  it('RED-24 a fight ends when a side yields, and RED-05 a round takes its setting', () => {
    const t = duel({ a: {}, b: {} }, { roundSeconds: 6 })
    const began = t.now()
    t.nextRound()
    t.send('yield', { who: 'b' })
    expect([t.fight(), t.now() - began]).toEqual([undefined, 12])
  })

  it('RED-25 Dexterity 14 in mail dodges on 7, and a 20 is no fumble', () => {
    const t = duel({ a: swordsman, b: { dexterity: 14, gear: ['mail'] } })
    expect(t.attack('a', 'b', [5, 20, 1], {}, ['dodge']).targets).toEqual([10, 7])
  })

  it('plays every foe in one command, and tells a player none of their figures', () => {
    const foe = { role: 'foe', attack: 17, baseLife: 77, ...swordsman }
    const t = duel({ a: swordsman, b: foe, c: foe })
    const player = t.seat('a')
    t.attack('a', 'b', [5, 19, 6])
    t.send('autoplay', { all: true }, [18, 18])
    expect(t.fight()).toMatchObject({ round: 2, underway: false })
    expect(JSON.stringify([t.table.view(player), t.table.log(player)])).not.toMatch(/:(17|77|67)\b/)
  })
})

describe('weapons and armour', () => {
  it.each([
    ['sword', 10, 8, 5],
    ['warAxe', 10, 5, 5],
    ['bastardSword', 8, 5, 6],
    ['spear', 9, 4, 4],
    ['halberd', 8, 4, 6],
    ['pike', 9, 4, 7],
    ['poniard', 10, 5, 2],
    ['dagger', 10, 6, 3],
    ['sabre', 10, 8, 4],
    ['rapier', 10, 8, 4],
    ['foil', 10, 8, 3],
    ['club', 10, 6, 3],
    ['staff', 10, 8, 2],
    ['whip', 9, 2, 1],
  ])('RED-26 %s: attack %d, parry %d, and %d impact on a 1', (weapon, attack, parry, impact) => {
    const t = duel({ a: { gear: [weapon] }, b: {} })
    t.attack('a', 'b', [5, 1], {}, ['none'])
    expect([t.derived('a'), t.sheet('b').life]).toMatchObject([{ attack, parry }, 30 - impact])
  })

  it('RED-27 two hands ease each malus by one, and leave none for a shield', () => {
    const t = tableOf({ a: { gear: ['bastardSword', 'warAxe', 'sword', 'woodenShield'] } })
    expect(t.refusal('equip', { who: 'a', both: true })).toBe('handsFull')
    t.send('equip', { who: 'a', both: true, shield: null })
    expect(t.derived('a')).toMatchObject({ attack: 9, parry: 6 })
    t.send('equip', { who: 'a', main: 'warAxe', both: true })
    expect(t.derived('a')).toMatchObject({ attack: 10, parry: 6 })
    expect(t.refusal('equip', { who: 'a', main: 'sword', both: true })).toBe('oneHandedWeapon')
  })

  it('RED-28 magic adds to impact', () => {
    const t = duel({ a: { belongings: { blade: { type: 'sword', magic: 2 } } }, b: {} })
    t.attack('a', 'b', [5, 1], {}, ['none'])
    expect(t.sheet('b').life).toBe(23)
  })

  it.each([
    ['woodenShield', 1, 0, 0],
    ['ironShield', 2, 0, 1],
    ['towerShield', 3, -2, 2],
    ['clothing', 1, 0, 0],
    ['padded', 2, 0, 1],
    ['leather', 3, 0, 2],
    ['studdedLeather', 4, -1, 3],
    ['mail', 4, -1, 3],
    ['scale', 5, -1, 4],
    ['plate', 6, -2, 5],
    ['greatPlate', 7, -2, 6],
    ['fullPlate', 8, -3, 7],
  ])('RED-29 %s protects %d, costs %d Dexterity, and protects %d once damaged', (type, protection, malus, damaged) => {
    const t = tableOf({ a: { gear: [type] }, b: { belongings: { piece: { type, wear: 1 } } } })
    expect([t.derived('a').protection, t.derived('b').protection]).toEqual([protection, damaged])
    expect(t.send('check', { who: 'a', quality: 'dexterity' }, [1]).targets).toEqual([10 + malus])
  })

  it('RED-29 adds armour, shield, magic and hide', () => {
    expect(
      derived({ naturalProtection: 1, gear: ['ironShield'], belongings: { coat: { type: 'mail', magic: 2 } } })
        .protection,
    ).toBe(9)
  })

  it('RED-30 is only an ordinary hit when the target is 2 or less', () => {
    const types = (modifier, dice) => duel({ a: swordsman, b: swordsman }).attack('a', 'b', dice, { modifier }).types
    expect(types(-7, [2, 1])).toContain('masterHit')
    expect(types(-8, [2, 1])).toContain('parried')
  })

  it.each([
    [[2, 2, 13], 6],
    [[1, 10, 2, 13], 6],
    [[1, 11, 2, 5, 13], 11],
    [[1, 17, 2, 13], 12],
    [[1, 20, 2, 13, 1, 3], 12],
  ])('RED-31 a master stroke on %j deals %d through mail', (dice, wounds) => {
    const t = duel({ a: swordsman, b: { gear: ['sword', 'mail'] } })
    t.attack('a', 'b', dice)
    expect([30 - t.sheet('b').life, Object.keys(t.sheet('b').wounds).length]).toEqual([wounds, dice[1] === 20 ? 1 : 0])
  })

  it.each([
    ['protectionCounts', [2, 2, 13], 28],
    ['parriedOnTwo', [2, 2], 30],
    ['parriedOnTwo', [2, 3, 2, 13], 24],
  ])('RED-31 set to %s, on %j', (masterStroke, dice, life) => {
    const t = duel({ a: swordsman, b: { gear: ['sword', 'mail'] } }, { masterStroke })
    t.attack('a', 'b', dice)
    expect(t.sheet('b').life).toBe(life)
  })

  it.each([
    [[19], 4],
    [[18, 24], 4],
    [[18, 25], 3],
  ])('RED-32 leather +1 on %j protects %d', (dice, protection) => {
    const t = duel({ a: swordsman, b: { belongings: { coat: { type: 'leather', magic: 1 } } } })
    t.attack('a', 'b', [2, 1, ...dice])
    expect(t.derived('b').protection).toBe(protection)
  })

  it('RED-32 tests the shield first', () => {
    const t = duel({ a: swordsman, b: { gear: ['woodenShield', 'mail'] } })
    t.attack('a', 'b', [2, 1, 20])
    expect(t.sheet('b').belongings).toMatchObject({ woodenShield: { wear: 1 }, mail: { wear: 0 } })
  })

  it('RED-32 a repair takes an hour, and a failure may cost another point', () => {
    const t = tableOf({ a: { belongings: { coat: { type: 'leather', wear: 1 } } } })
    t.send('repair', { who: 'a', item: 'coat' }, [11, 18])
    expect([t.derived('a').protection, t.now()]).toEqual([1, 9 * 3600])
    t.send('repair', { who: 'a', item: 'coat' }, [10])
    expect(t.derived('a').protection).toBe(3)
  })

  it('goes on when the GM retires a weapon and the fumble table’s rows', () => {
    const t = duel({ a: swordsman, b: {} })
    t.send('retireContent', { kind: 'weapon', id: 'sword' })
    t.send('retireContent', { kind: 'fumble', id: 'stumble' })
    expect(t.attack('a', 'b', [20, 3, 4]).at(-1).grade).toBe('recovers')
  })
})

describe('fumbles', () => {
  const veteran = { ...swordsman, profession: 'warrior', level: 13 }

  it.each([
    [1, 2],
    [2, 3],
    [4, 5],
    [5, 6],
  ])('RED-33 %d + %d is a fall, and ends his attacks', (...dice) => {
    const t = duel({ a: veteran, b: {} })
    t.attack('a', 'b', [20, ...dice])
    expect([Object.keys(t.sheet('a').conditions), t.fight().turn]).toEqual([['prone'], 'b'])
  })

  it('RED-33 a 2 drops the weapon, which an action picks up', () => {
    const t = duel({ a: swordsman, b: {} })
    t.attack('a', 'b', [20, 1, 1])
    expect(t.sheet('a').equipped.main).toBeNull()
    t.nextRound()
    t.send('pickUp', { who: 'a' })
    expect([t.sheet('a').equipped.main, t.fight().turn]).toEqual(['sword', 'b'])
  })

  it('RED-33 a stumble costs the next defence, until the end of the next round', () => {
    const typesAfter = (rounds, dice) => {
      const t = duel({ a: swordsman, b: swordsman })
      t.attack('a', 'b', [20, 3, 4])
      for (let round = 0; round < rounds; round++) t.nextRound()
      t.send('pass', { who: 'a' })
      return t.attack('b', 'a', dice).types
    }
    expect(typesAfter(1, [5, 1])).toContain('defenceless')
    expect(typesAfter(2, [5, 1])).toContain('parried')
  })

  it('RED-33 a 12 is his own weapon’s dice less protection, and a fumbled parry lets the blow in', () => {
    const t = duel({ a: swordsman, b: { strength: 18, gear: ['sword', 'padded'] } })
    t.attack('a', 'b', [5, 20, 6, 6, 3, 1])
    expect(t.sheet('b').life).toBe(30 - 5 - 3)
  })

  it.each([
    ['plate', [10, 11], [10, 10], true],
    ['plate', [10, 10], [10, 10], false],
    ['fullPlate', [6, 7], [6, 7], false],
    ['mail', [], [], false],
  ])('RED-34 in %s on %j', (armour, dice, targets, staysDown) => {
    const t = duel({ a: { strength: 14, dexterity: 12, gear: ['sword', armour] }, b: {} })
    t.send('setCondition', { who: 'a', condition: 'prone' })
    expect([t.refusal('getUp', { who: 'a' }), t.refusal('attack', { who: 'a', target: 'b' })]).toEqual([
      'justFell',
      'onTheGround',
    ])
    t.nextRound()
    expect(t.send('getUp', { who: 'a' }, dice).targets).toEqual(targets)
    expect('prone' in t.sheet('a').conditions).toBe(staysDown)
  })

  it('RED-34 on the ground he parries at −4, and an ally gets him up', () => {
    const t = duel({ a: swordsman, b: swordsman, c: { ...swordsman, conditions: { prone: {} } } })
    expect(t.attack('a', 'c', [5, 4]).targets).toEqual([10, 4])
    t.send('help', { who: 'b', target: 'c' })
    expect(t.sheet('c').conditions).toEqual({})
  })
})

/** The targets of all his attacks in one round, each of which misses. */
function volley(t, target = 'b') {
  const targets = []
  while (t.fight().turn === 'a') targets.push(...t.attack('a', target, [19]).targets)
  t.nextRound()
  return targets
}

describe('cadence', () => {
  it.each([
    ['fencer', [6, 7, 11, 12, 16, 17]],
    ['warrior', [7, 8, 12, 13, 17, 18]],
    ['pirate', [8, 9, 13, 14, 18, 19]],
  ])('RED-35 the levels of a %s', (profession, levels) => {
    expect(levels.map((level) => derived({ profession, level }).cadence)).toEqual([1, 1.5, 1.5, 2, 2, 2.5])
  })

  it('RED-35 Ulrich at level 8 has a second attack at −3 every other round, against the same opponent', () => {
    const t = duel({ a: { ...swordsman, profession: 'warrior', level: 8 }, b: {}, c: {} })
    expect(['b', 'b', 'b', 'c', 'c'].map((target) => volley(t, target))).toEqual([[10], [10, 7], [10], [10], [10, 7]])
  })

  it('RED-35 table 3 at level 19 strikes 17, 13, then 17, 13, 9; a magician only once', () => {
    const t = duel({ a: { ...swordsman, profession: 'archer', level: 19, attack: 17 }, b: {} })
    expect([volley(t), volley(t)]).toEqual([
      [17, 13],
      [17, 13, 9],
    ])
    expect(derived({ profession: 'magician', level: 21 }).cadence).toBe(1)
  })

  it.each([
    ['yes', 13],
    ['pure', 15],
  ])('RED-36 ambidextrous (%s) at level 13', (ambidexterity, off) => {
    const a = {
      profession: 'warrior',
      level: 13,
      attack: 15,
      ambidexterity,
      gear: ['sword', 'poniard'],
      equipped: { main: 'sword', off: 'poniard' },
    }
    const t = duel({ a, b: {} })
    expect([t.derived('a').cadence, volley(t)]).toEqual([3, [15, 12, off]])
  })

  it('RED-36 refuses a pair above +5, magic aside', () => {
    const t = tableOf({ a: { gear: ['sword', 'dagger'], belongings: { poniard: { type: 'poniard', magic: 3 } } } })
    expect(t.refusal('equip', { who: 'a', off: 'dagger' })).toBe('pairTooHeavy')
    expect(t.refusal('equip', { who: 'a', off: 'poniard' })).toBe('accepted')
  })

  it('RED-37 12/9 with two weapons attacks on 6 and 2, and parries on 3', () => {
    const a = { attack: 12, parry: 9, gear: ['sabre', 'foil'], equipped: { main: 'sabre', off: 'foil' } }
    const t = duel({ a, b: swordsman })
    expect(volley(t)).toEqual([6, 2])
    t.send('pass', { who: 'a' })
    expect(t.attack('b', 'a', [5, 3], {}, ['parry']).targets).toEqual([10, 3])
  })
})

describe('holds, nets and knock-outs', () => {
  const whipper = { gear: ['whip'], training: { specialities: ['whip'] } }

  it('RED-38 a 3 may double the wounds, and a 4 may not', () => {
    const lifeAfter = (die, choices) => {
      const t = duel({ a: whipper, b: { gear: ['padded'] } })
      t.attack('a', 'b', [die, 5], {}, choices)
      return t.sheet('b').life
    }
    expect([lifeAfter(3, ['none', 'double']), lifeAfter(4, ['none'])]).toEqual([24, 27])
  })

  it('RED-38 the held are at (−2/−2), lose 2 life, and slip free on half their Dexterity', () => {
    const t = duel({ a: whipper, b: { dexterity: 13 } })
    expect(t.attack('a', 'b', [3, 1, 8], {}, ['none', 'hold']).targets).toEqual([9, 7])
    expect([t.sheet('b').life, t.derived('b')]).toMatchObject([27, { attack: 8, parry: 6 }])
    t.nextRound()
    expect(t.refusal('attack', { who: 'a', target: 'b' })).toBe('holding')
    t.send('pass', { who: 'a' }, [7])
    expect(t.sheet('b')).toMatchObject({ life: 27, conditions: {} })
  })

  it.each([
    ['changes sides', 'changeSide', { who: 'a', side: 'other' }, []],
    ['sees his whip destroyed', 'objectSave', { material: 'glass', danger: 'fall', who: 'a', item: 'whip' }, [20]],
  ])('RED-38 a holder who %s lets go', (_why, type, args, dice) => {
    const t = duel({ a: whipper, b: { dexterity: 13 }, c: {}, d: {} })
    t.send('changeSide', { who: 'd', side: 'one' })
    t.attack('a', 'b', [3, 1, 8], {}, ['none', 'hold'])
    expect(t.sheet('b').conditions).toHaveProperty('held')
    t.send(type, args, dice)
    expect([t.sheet('b').conditions, t.fight().fighters.b.heldBy]).toEqual([{}, null])
  })

  it('RED-24 a blow reads no sheet but those of its two fighters and of whoever acts next', () => {
    const t = duel({ a: { gear: ['sword'] }, b: {}, c: {}, d: {} })
    const call = { type: 'attack', args: { who: 'a', target: 'c' } }
    const [{ reads }] = t.table.submit('gm', call, { script: { dice: [5, 3], choices: ['none'] } }).added
    const sheets = reads.filter((key) => key.startsWith('character:'))
    expect(sheets.sort()).toEqual(['character:a', 'character:b', 'character:c'])
  })

  it('RED-39 level 6 and Dexterity 14 spread the net on 20%; the victim needs 8, then 6, then waits a minute', () => {
    const t = duel({ a: { level: 6, dexterity: 14, gear: ['net'] }, b: { dexterity: 12 } })
    const thrown = t.send('throwNet', { who: 'a', target: 'b' }, [14, 20, 9])
    expect([thrown.targets, thrown.types]).toEqual([[14, 20, 8], expect.arrayContaining(['turnLost'])])
    t.nextRound()
    expect(t.send('pass', { who: 'a' }, [7]).targets).toEqual([6])
    while (t.sheet('b').conditions.netted) t.nextRound()
    expect(t.fight().round).toBe(31)
  })

  it('RED-39 a net that spreads badly is avoided on plain Dexterity', () => {
    const t = duel({ a: { gear: ['net'] }, b: { dexterity: 12 } })
    expect(t.send('throwNet', { who: 'a', target: 'b' }, [10, 12, 12]).targets).toEqual([10, 11, 12])
    expect(t.sheet('b').conditions).toEqual({})
  })

  it.each([
    ['spear', [10, 11, 12, 12, 12]],
    ['halberd', [9, 10, 11, 12, 12]],
    ['pike', [7, 8, 9, 10, 10]],
  ])('RED-40 five foes of attack 12 against a %s', (weapon, targets) => {
    const foes = ['b', 'c', 'd', 'e', 'f']
    const t = duel({
      a: { gear: [weapon], training: { specialities: [weapon] } },
      ...Object.fromEntries(foes.map((id) => [id, { attack: 12 }])),
    })
    t.send('pass', { who: 'a' })
    expect(foes.flatMap((who) => t.attack(who, 'a', [19]).targets)).toEqual(targets)
  })

  it('RED-41 bare hands deal temporary damage, and parry only bare hands', () => {
    const t = duel({ a: { strength: 14 }, b: { gear: ['sword', 'clothing'] } })
    t.attack('a', 'b', [5, 4], {}, ['none'])
    expect(t.sheet('b')).toMatchObject({ life: 30, temporaryDamage: { other: 5 } })
    expect(t.refusal('attack', { who: 'b', target: 'a' }, [5, 1], ['parry'])).toBe('scriptedChoice')
    expect(duel({ a: {}, b: {} }).attack('a', 'b', [5, 8], {}, ['parry']).types).toContain('parried')
  })

  it.each([
    ['club', { strength: 11 }, [10, 1, 1, 1], [12, 9], ['knockedOut']],
    ['club', { strength: 11 }, [9], [12, 9], ['stunned']],
    ['cosh', { strength: 16 }, [10], [14, 10], ['stunned']],
    ['club', { strength: 14, helmet: true }, [11], [12, 10], ['stunned']],
    ['club', { strength: 14, helmet: true }, [10], [12, 10], []],
  ])('RED-42 Strength 14 with a %s on %j', (tool, victim, dice, targets, conditions) => {
    const t = duel({ a: { strength: 14, gear: [tool] }, b: { constitution: 12, ...victim }, c: {} })
    expect(t.attack('a', 'b', [5, ...dice], { knockOut: true, unaware: true }, ['none']).targets).toEqual(targets)
    expect([Object.keys(t.sheet('b').conditions), t.sheet('b').life]).toEqual([conditions, 30])
  })

  it('RED-42 refuses a victim over half again as tall', () => {
    const refusalAt = (heightCm) =>
      duel({ a: { heightCm: 160 }, b: { heightCm } }).refusal('attack', { who: 'a', target: 'b', knockOut: true }, [19])
    expect([refusalAt(240), refusalAt(241)]).toEqual(['accepted', 'tooTall'])
  })

  it('RED-43 RED-05 a stun is (−2/−3), does not stack, and covers this round and the next three', () => {
    const t = duel({ a: {}, b: {} })
    for (const rounds of [1, 3]) t.send('setCondition', { who: 'b', condition: 'stunned', rounds })
    const scores = [1, 2, 3, 4].map(() => t.nextRound() && t.derived('b'))
    expect(scores.map(({ attack, parry }) => `${attack}/${parry}`)).toEqual(['8/5', '8/5', '8/5', '10/8'])
  })

  it('RED-85 the invisible must be located, and are then fought at (−4/−4)', () => {
    const t = duel({ a: { ...swordsman, perception: 14 }, b: { ...swordsman, conditions: { invisible: {} } } })
    expect(t.refusal('attack', { who: 'a', target: 'b' })).toBe('notLocated')
    expect(t.send('locate', { who: 'a', target: 'b' }, [7]).targets).toEqual([6])
    t.send('pass', { who: 'a' })
    expect(t.attack('b', 'a', [5, 4]).targets).toEqual([10, 4])
    t.nextRound()
    expect(t.attack('a', 'b', [19]).targets).toEqual([6])
  })

  it('RED-88 looking away costs (−2/−3), and works one round in two', () => {
    const t = duel({ a: {}, b: {} })
    t.send('avertGaze', { who: 'a' })
    expect(t.derived('a')).toMatchObject({ attack: 8, parry: 5 })
    expect([t.nextRound([50]).types, t.nextRound([51]).types]).toEqual([
      expect.arrayContaining(['gazeAvoided']),
      expect.arrayContaining(['gazeMet']),
    ])
  })
})
