import { describe, expect, it } from 'vitest'
import { moves } from '../content/techniques.ts'
import { duel, tableOf } from '../testing.ts'

describe('shooting', () => {
  const ulrich = { profession: 'warrior', level: 4, dexterity: 14, gear: ['throwingAxe', 'mail'] }
  const goblin = { heightCm: 140, gear: ['leather'] }
  const shot = (args, a = ulrich) =>
    tableOf({ a, b: goblin }).send('shoot', { who: 'a', target: 'b', distance: 12, ...args }, [20]).targets[0]

  it('RED-44 Ulrich hits the goblin on 1 to 8, with no defence and no fumble', () => {
    const t = tableOf({ a: { ...ulrich, strength: 13 }, b: goblin })
    expect(t.send('shoot', { who: 'a', target: 'b', distance: 12 }, [8, 4]).targets).toEqual([8])
    expect([t.sheet('b').life, shot()]).toEqual([30 - (4 + 3 + 1 - 3), 8])
  })

  it('RED-44 RED-83 an arrow takes no Strength, and lodges on 25', () => {
    const t = tableOf({ a: { strength: 18, gear: ['shortBow'] }, b: {} })
    for (const die of [26, 25]) t.send('shoot', { who: 'a', target: 'b', distance: 5 }, [5, 1, die])
    expect([t.sheet('b').life, Object.keys(t.sheet('b').arrows).length]).toEqual([22, 1])
  })

  it.each([
    [3, 'veryLarge', 0],
    [3.5, 'large', -2],
    [15, 'medium', -5],
    [16, 'small', -10],
    [25, 'verySmall', -16],
  ])('RED-45 an axe at %d m on a %s target', (distance, size, malus) =>
    expect(shot({ distance, size })).toBe(13 + malus),
  )

  it('RED-45 refuses a shot out of range, and a crossbow that has not had its two rounds', () => {
    const t = duel({ a: { gear: ['crossbow'] }, b: {} })
    const bolt = { who: 'a', target: 'b', distance: 120 }
    expect(t.refusal('shoot', { ...bolt, distance: 121 })).toBe('outOfRange')
    t.send('shoot', bolt, [20])
    for (const _round of [1, 2]) {
      t.nextRound()
      expect(t.refusal('shoot', bolt)).toBe('notLoaded')
      t.send('reload', { who: 'a' })
    }
    t.nextRound()
    expect(t.refusal('shoot', bolt, [20])).toBe('accepted')
  })

  it.each([
    [3.9, 0],
    [4, -1],
    [6.9, -1],
    [7, -2],
    [8, -2],
    [9, -3],
    [12.9, -3],
    [13, -4],
  ])('RED-46 a target at %d m/s', (speed, malus) => {
    expect(shot({ speed })).toBe(8 + malus)
  })

  it('RED-46 aiming takes a round, and serves one shot', () => {
    const t = duel({ a: ulrich, b: goblin })
    t.send('aim', { who: 'a' })
    const next = () =>
      t.nextRound() && t.send('shoot', { who: 'a', target: 'b', distance: 12, aimed: true }, [20]).targets[0]
    expect([next(), next()]).toEqual([9, 8])
  })

  it('RED-47 Ulrich gets past the leather on 1 to 5; its magic and a hide still count', () => {
    const t = tableOf({
      a: ulrich,
      b: { naturalProtection: 1, belongings: { coat: { type: 'leather', magic: 2 } } },
    })
    const past = { who: 'a', target: 'b', distance: 12, avoid: ['armour'] }
    expect([t.send('shoot', past, [5, 4]).targets, t.sheet('b').life]).toEqual([[5], 26])
    expect(t.refusal('shoot', { ...past, avoid: ['shield'] })).toBe('nothingToAvoid')
  })
})

describe('Kun-To', () => {
  const monk = { attack: 14, training: { kunTo: true, sequences: ['albatross', 'gorilla', 'dragon', 'tiger'] } }

  it.each([
    ['fist', 14, 8, 8],
    ['head', 12, 5, 10],
    ['knee', 13, 3, 11],
    ['foot', 12, 4, 12],
  ])('RED-48 %s attacks on %d, then parries a sword on %d, and deals %d on a 6', (strike, attack, parry, wounds) => {
    const t = duel({ a: { ...monk, strength: 15 }, b: { gear: ['sword'] } })
    expect(t.attack('a', 'b', [5, 6], { strike }, ['none']).targets).toEqual([attack])
    expect([t.attack('b', 'a', [5, 1], {}, ['parry']).targets, t.sheet('b').life]).toEqual([[10, parry], 30 - wounds])
  })

  it('RED-48 is for those who know it', () => {
    expect(duel({ a: {}, b: {} }).refusal('attack', { who: 'a', target: 'b', strike: 'fist' })).toBe('needsKunTo')
  })

  it('RED-49 a fist placed at −4 hits on 10 and adds 4 past the maximum; half rounds down', () => {
    const t = duel({ a: { ...monk, strength: 15 }, b: {} })
    expect(t.refusal('attack', { who: 'a', target: 'b', strike: 'knee', placed: 7 })).toBe('placedTooHigh')
    expect([t.attack('a', 'b', [10, 6], { strike: 'fist', placed: 4 }, ['none']).targets, t.sheet('b').life]).toEqual([
      [10],
      18,
    ])
  })

  it('RED-50 plate forbids feet, knees and the nunchaku; scale does not', () => {
    const refusals = (armour) =>
      [{ strike: 'foot' }, { strike: 'knee' }, {}, { strike: 'head' }].map((manner) =>
        duel({ a: { ...monk, gear: ['nunchaku', armour] }, b: {} }).refusal(
          'attack',
          { who: 'a', target: 'b', ...manner },
          [19],
        ),
      )
    expect(refusals('plate')).toEqual(['plateForbids', 'plateForbids', 'plateForbids', 'accepted'])
    expect(refusals('scale')).toEqual(Array(4).fill('accepted'))
  })

  it.each([
    [[85], false],
    [[92, 8], false],
    [[86, 9], true],
  ])('RED-51 a nunchaku of 11 impact, then %j', (dice, isStunned) => {
    const t = duel({ a: { ...monk, strength: 14, gear: ['nunchaku'] }, b: { constitution: 11 } })
    t.attack('a', 'b', [5, 6, 3, ...dice], {}, ['none'])
    expect([t.sheet('b').life, 'stunned' in t.sheet('b').conditions, t.derived('a').parry]).toEqual([19, isStunned, 5])
  })

  it.each([
    ['albatross', 'no', 35, [12, 14, 11]],
    ['albatross', 'yes', 35, [12, 14, 14]],
    ['gorilla', 'no', 40, [12, 13, 12]],
    ['dragon', 'no', 25, [12, 13, 14, 12]],
    ['tiger', 'no', 25, [14, 11, 12, 14]],
  ])('RED-52 %s (ambidextrous: %s) flows on %d', (sequence, ambidexterity, chance, targets) => {
    const t = duel({ a: { ...monk, ambidexterity }, b: {} })
    const args = { who: 'a', target: 'b', sequence }
    expect(t.send('sequence', args, [chance, ...targets.map(() => 19)]).targets).toEqual([chance, ...targets])
    t.nextRound()
    expect(t.send('sequence', args, [chance + 1, 19]).targets).toEqual([chance, targets[0]])
  })

  it('RED-52 refuses a sequence that holds a forbidden strike', () => {
    expect(
      duel({ a: { ...monk, gear: ['plate'] }, b: {} }).refusal('sequence', {
        who: 'a',
        target: 'b',
        sequence: 'gorilla',
      }),
    ).toBe('plateForbids')
  })
})

describe('fencing', () => {
  const fencer = {
    profession: 'fencer',
    attack: 14,
    parry: 12,
    gear: ['rapier'],
    training: { sumorian: true, moves: Object.keys(moves.entries) },
  }
  const foe = { parry: 12, gear: ['rapier'] }
  const bout = (a = {}, b = {}, others = {}) => duel({ a: { ...fencer, ...a }, b: { ...foe, ...b }, ...others })
  const refusalOf = (t, move, dice = [19]) => t.refusal('attack', { who: 'a', target: 'b', move }, dice)
  /** The fencer lets his turn go, and is attacked. */
  const riposte = (t, dice, choices = ['parry']) => {
    if (t.fight().turn === 'a') t.send('pass', { who: 'a' })
    return t.attack('b', 'a', [5, ...dice], {}, choices)
  }

  it.each([
    ['studdedLeather', 14],
    ['mail', 13],
    ['scale', 12],
    ['woodenShield', 14],
    ['towerShield', 13],
  ])('RED-53 Dexterity 15 with %s is %d', (piece, dexterity) => {
    const t = tableOf({ a: { ...fencer, level: 12, dexterity: 15, gear: ['rapier', piece] } })
    expect(t.send('check', { who: 'a', quality: 'dexterity' }, [1]).targets).toEqual([dexterity])
    expect(t.derived('a').cadence).toBe(piece.endsWith('Shield') ? 1 : 2)
  })

  it.each([
    [{ gear: ['sword'] }, 'needsRapier'],
    [{ gear: ['foil', 'plate'] }, 'plateForbidsMoves'],
    [{ training: { moves: ['jester'] } }, 'unknownMove'],
    [{ profession: 'warrior' }, 'unknownMove'],
  ])('RED-53 RED-54 a move is refused to %j', (given, refusal) => {
    expect(refusalOf(bout(given), 'renan')).toBe(refusal)
  })

  it('RED-54 a move comes with the first attack, and back after its rounds', () => {
    const t = bout({ level: 12 })
    refusalOf(t, 'renan')
    expect(refusalOf(t, 'scarringTouch')).toBe('firstAttackOnly')
    expect([1, 2].map(() => t.nextRound() && refusalOf(t, 'renan'))).toEqual(['moveCooling', 'accepted'])
  })

  it('RED-54 a GM’s own move works by its figures', () => {
    const t = bout({ training: { moves: ['own'] } })
    const entry = { name: 'Botte de Nevers', attack: -1, opposingParry: -2, ownParry: -3, impact: 2, multiplier: 2 }
    t.send('setContent', { kind: 'move', id: 'own', entry })
    expect([t.attack('a', 'b', [5, 11, 1], { move: 'own' }).targets, t.sheet('b').life]).toEqual([[13, 10], 18])
    expect(riposte(t, [1]).targets).toEqual([10, 9])
  })

  it('RED-55 attack 15 gets past mail on 11, and is the only one', () => {
    const t = bout({ attack: 15, level: 12 }, { gear: ['mail'] })
    expect(t.attack('a', 'b', [11, 1], { avoid: ['armour'] }, ['none']).targets).toEqual([11])
    expect([t.sheet('b').life, t.fight().turn]).toEqual([26, 'b'])
  })

  it('RED-56 Siegfried, attack 14, rolls 8: Morviak parries at −6', () => {
    expect(bout().attack('a', 'b', [8, 6], { move: 'renan' }, ['parry']).targets).toEqual([14, 6])
  })

  it('RED-56 a foe’s margin is kept from the player who must parry it', () => {
    const t = bout({ role: 'foe' })
    const player = t.seat('b')
    t.attack('a', 'b', [8, 6], { move: 'renan' }, ['parry'])
    expect(
      t.table
        .log(player)
        .entries.at(-1)
        .events.filter(({ working }) => working),
    ).toEqual([])
  })

  it('RED-57 gives one more attack, and all are at −4', () => {
    const t = bout({ level: 12 })
    expect([{ move: 'reguinarth' }, {}, {}].flatMap((manner) => t.attack('a', 'b', [19], manner).targets)).toEqual([
      10, 8, 10,
    ])
    expect(t.fight().turn).toBe('b')
  })

  it('RED-58 two rounds at parry −2, then 21 impact', () => {
    const t = bout({}, { gear: ['rapier', 'mail'] })
    t.attack('a', 'b', [], { move: 'bellyThrust' })
    expect(riposte(t, [1]).targets).toEqual([10, 10])
    t.nextRound()
    expect([t.fight().turn, riposte(t, [1]).targets]).toEqual(['b', [10, 10]])
    t.nextRound()
    t.attack('a', 'b', [5, 13, 4])
    expect([t.sheet('b').life, riposte(t, [1]).targets]).toEqual([30 - 17, [10, 12]])
    t.nextRound()
    expect(refusalOf(t, 'bellyThrust')).toBe('moveSpent')
  })

  it('RED-59 is at −4 for 1D2 wounds, whatever the Strength, the armour or the roll', () => {
    const t = bout({ strength: 18 }, { gear: ['plate'] })
    expect(t.attack('a', 'b', [1, 2], { move: 'scarringTouch' }, ['none']).targets).toEqual([10])
    expect(t.sheet('b')).toMatchObject({ life: 28, scars: 1 })
  })

  it.each([
    [[5], [], 30],
    [[6, 1], [1], 22],
  ])('RED-60 one dodge on %j counts against two opponents', (first, second, life) => {
    const t = bout({}, {}, { c: foe })
    riposte(t, first, ['feint'])
    t.attack('c', 'a', [5, ...second])
    expect(t.sheet('a').life).toBe(life)
  })

  it('RED-60 is not offered against one', () => {
    const t = bout()
    t.send('pass', { who: 'a' })
    expect(t.refusal('attack', { who: 'b', target: 'a' }, [5, 5], ['feint'])).toBe('scriptedChoice')
  })

  it('RED-61 attack 14 is 7 against each, parried at −3, for 5 more impact', () => {
    const t = bout({ level: 12 }, {}, { c: foe })
    expect(t.attack('a', 'b', [7, 10, 1, 8], { move: 'circularSweep', others: ['c'] }).targets).toEqual([7, 9, 7])
    expect([t.sheet('b').life, t.fight().turn]).toEqual([21, 'b'])
  })

  it('RED-62 two attacks of 16 become four of 13, and next round’s parry is 8', () => {
    const t = bout({ level: 12, attack: 16 })
    expect(
      [{ move: 'jirganRagnar' }, {}, {}, {}].flatMap((manner) => t.attack('a', 'b', [19], manner).targets),
    ).toEqual([13, 13, 13, 13])
    expect([0, 1, 2].map((round) => (round === 0 || t.nextRound()) && riposte(t, [1]).targets[1])).toEqual([12, 8, 12])
  })

  it('RED-63 Courage 12 steps back on an 8, giving up the initiative, until he understands', () => {
    const t = bout({ courage: 5 })
    t.send('pass', { who: 'b' })
    expect(t.attack('a', 'b', [8, 10], { move: 'delgado' }, ['initiative']).targets).toEqual([7, 10])
    expect([1, 2, 3].map(() => t.nextRound() && t.fight().turn)).toEqual(['a', 'b', 'b'])
    t.send('pass', { who: 'b' })
    expect(refusalOf(t, 'delgado')).toBe('moveUnderstood')
  })

  it('RED-63 a flight gives no free attack', () => {
    const t = bout()
    t.attack('a', 'b', [8, 11], { move: 'delgado' }, ['flight'])
    expect([t.fight(), t.sheet('a').life]).toEqual([undefined, 30])
  })

  it.each([
    ['parry', [7], [10, 7], 30],
    ['passBack', [9, 10], [10, 9, 10], 30],
    ['passBack', [10, 1], [10, 9], 26],
  ])('RED-64 is parried at −4, and leaves him to %s on %j', (choice, dice, targets, life) => {
    const t = bout({ courage: 5, dexterity: 14 })
    t.send('pass', { who: 'b' })
    expect(t.attack('a', 'b', [5, 8], { move: 'changeOfHand' }, ['parry']).targets).toEqual([14, 8])
    t.nextRound()
    expect([riposte(t, dice, [choice]).targets, t.sheet('a').life]).toEqual([targets, life])
  })

  it.each([
    [15, 'rapier'],
    [16, null],
  ])('RED-65 the blade saves on %d', (die, main) => {
    const t = bout()
    expect(t.attack('a', 'b', [10, 13, die, 11], { move: 'bladeBreaker' }).targets).toEqual([10, 12, 15, 10])
    expect(t.sheet('b')).toMatchObject({ life: 30, equipped: { main } })
    expect(refusalOf(bout({}, { gear: ['sword'] }), 'bladeBreaker')).toBe('noBladeToBreak')
  })

  it('RED-66 15/12 becomes 11/8, a foe of cadence 5/2 attacks once, and a failed check ends it', () => {
    const t = bout({ attack: 15 }, { profession: 'warrior', level: 18 })
    expect(t.send('jest', { who: 'a', move: 'jester' }, [10]).targets).toEqual([10])
    expect([t.attack('a', 'b', [19]).targets, riposte(t, [8]).targets, t.fight().underway]).toEqual([
      [11],
      [10, 8],
      false,
    ])
    expect(t.nextRound([10]).targets).toEqual([9])
    expect([t.fight().fighters.a.jester, t.refusal('jest', { who: 'a', move: 'jester' })]).toEqual([null, 'moveSpent'])
  })
})
