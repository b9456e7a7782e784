import { describe, expect, it } from 'vitest'
import { oddsOf } from '../../../engine/runs/odds.ts'
import { HOUR } from '../../../engine/time/calendar.ts'
import { fullSuit } from '../content/armour.ts'
import { isInferred } from '../content/matrix.ts'
import { weapons } from '../content/weapons.ts'
import { armourPenalty } from '../gear/armour.ts'
import { game } from '../index.ts'
import { stepOf } from '../sheet/sheet.ts'
import { duel, face, rollsIn } from '../testing.ts'
import { cellAt } from './blow.ts'

/** Rank 3 against rank 0 is three steps, where the attacker chooses. */
const threeSteps = [face[3], face[0]]
const armed = (kind, more = {}) => ({ weapons: { it: { kind, ...more } } })

/** The target is unable to dodge in earnest whatever it wears, since a 01 is rank 0. */
function stepsFrom(ann, bob = {}, args = {}, attack = face[3], settings = {}) {
  const { send, sheet } = duel(ann, bob, settings)
  send('attack', { who: 'ann', ...args }, [attack, 1])
  return stepOf(sheet('bob'))
}

describe('attack and defence', () => {
  const characteristics = { power: 1, deftness: 2 }
  const skills = { melee: 1, shooting: 3, dodge: 1 }

  it.each([
    ['dagger', 15],
    ['greatAxe', 10],
    ['longBow', 25],
  ])('IND-20 attacks with a %s at +%i', (kind, bonus) => {
    const { send } = duel({ characteristics, skills, ...armed(kind) })
    expect(rollsIn(send('attack', { who: 'ann' }, [10, 100]))[0][0]).toBe(10 + bonus)
  })

  it.each([
    ['dagger', {}, 10],
    ['longBow', {}, -10],
    ['longBow', { projectilePenalty: 30 }, -20],
  ])('IND-20 dodges a %s, with %j, at %i', (kind, settings, bonus) => {
    const { send } = duel(armed(kind), { characteristics, skills, armour: { torso: 'plate' } }, settings)
    expect(rollsIn(send('attack', { who: 'ann' }, [10, 70]))[1][0]).toBe(70 + bonus)
  })

  it('IND-19 IND-20 parries like an attack, for a point, with a melee weapon, and never a projectile', () => {
    const bob = { characteristics, skills, ...armed('sword'), armour: fullSuit('mail') }
    const { send, fighter } = duel({}, bob)
    expect(rollsIn(send('attack', { who: 'ann' }, [10, 50], ['parry']))[1][0]).toBe(65)
    expect(fighter('bob').actionPoints).toBe(1)
    for (const [ann, other] of [
      [armed('longBow'), bob],
      [{}, armed('pistol')],
      [{}, armed('fangs')],
    ]) {
      expect(duel(ann, other).refusal('attack', { who: 'ann' }, [10, 100], ['parry'])).toBe('unusedChoice')
    }
  })

  it('IND-16 IND-20 buys a parry with Destin once the points are gone', () => {
    const { send, sheet } = duel({ ...armed('sword'), skills: { melee: 1 } })
    for (const type of ['move', 'move', 'pass']) send(type, { who: 'ann' })
    expect(send('attack', { who: 'bob' }, [20, 20], ['destinyParry']).first('defended').how).toBe('parry')
    expect(sheet('ann').destiny).toBe(8)
  })

  it('IND-16 IND-20 does not offer to buy a parry that is no better than the dodge', () => {
    const { send, refusal } = duel({ ...armed('sword'), skills: { melee: 1, dodge: 1 } })
    for (const type of ['move', 'move', 'pass']) send(type, { who: 'ann' })
    expect(refusal('attack', { who: 'bob' }, [20, 20], ['destinyParry'])).toBe('unusedChoice')
  })

  it('IND-19 spends every point on a flurry, then passes although Destin is left', () => {
    const { send, fight, sheet } = duel(armed('sword'))
    const events = send('attack', { who: 'ann', flurry: true }, [face[2], face[2], face[2], face[2]])
    expect(events.filter(({ type }) => type === 'attacks')).toHaveLength(2)
    expect([fight().active, sheet('ann').destiny]).toEqual(['bob', 9])
  })

  it.each([
    ['the weapon is empty', armed('pistol'), [face[2], face[6]]],
    ['the target falls', armed('sword'), [face[6], face[0]]],
  ])('IND-19 keeps the rest of a flurry’s points when %s', (_, ann, dice) => {
    const { send, fight, fighter } = duel(ann, {}, {}, {})
    send('attack', { who: 'ann', target: 'bob', flurry: true }, dice)
    expect([fight().active, fighter('ann').actionPoints]).toEqual(['ann', 1])
  })

  it.each([{ unaware: true }, { knockedOut: true }, { state: 'coma' }])(
    'IND-20 counts %j as rank 1, with no roll',
    (bob) => {
      const { send, sheet } = duel({}, bob, {}, {})
      expect(send('attack', { who: 'ann', target: 'bob' }, [face[1]]).first('cellRead')).toMatchObject({
        attack: 1,
        defence: 1,
      })
      expect(sheet('bob').unaware).toBe(false)
    },
  )
})

describe('the matrix', () => {
  const printed = [
    '[D] | [D+5] | [D+10] | [D+20] | [D+30] | D+40 | D+50',
    '1 L+2 | D | D+5 | D+10 | [D+20] | D+30 | D+40',
    '2 L+4 | 1 | D | D+5 | [D+10] | D+20 | D+30',
    '3 C | 2 L+4 | 1 | D | [D+5] | D+10 | D+20',
    '4 C | 3 C | 2 L+2 | 1 | D | D+5 | D+10',
    '5 C | 4 C | 3 C | 2 C | 1 L+4 | D | D+5',
    'Coma C | 5 C | 4 C | 3 C | 2 C | 1 C | D',
  ]

  it.each(printed.map((row, attack) => [attack, row]))('IND-21 plays row %i as printed', (attack, row) => {
    const played = face.map((die, defence) => {
      const { send, sheet, context } = duel(armed('dagger'))
      const { locationBonus } = cellAt(context(), attack, defence)
      const isChosen = row.split(' | ')[defence].endsWith('C')
      send('attack', { who: 'ann' }, [face[attack], die, ...(attack > defence && !isChosen ? [5] : [])])
      const { state, nextBonus } = sheet('bob')
      const hit = `${state === 'coma' ? 'Coma' : stepOf({ state })}${isChosen ? ' C' : ''}${locationBonus ? ` L+${locationBonus}` : ''}`
      const text = state === 'fit' ? `D${nextBonus ? `+${nextBonus}` : ''}` : hit
      return isInferred(attack, defence) ? `[${text}]` : text
    })
    expect(played.join(' | ')).toBe(row)
  })

  it('IND-21 follows a cell that the GM has changed', () => {
    const { send, sheet } = duel(armed('dagger'))
    send('setContent', { kind: 'cell', id: 'a3d3', entry: { result: 'hit', steps: 2, chosenLocation: true } })
    send('attack', { who: 'ann' }, [60, 60])
    expect(sheet('bob').state).toBe('wounded')
  })

  it('IND-21 IND-22 gives an even duel the odds worked out by hand', () => {
    // At level 0 the ranks take 5, 25, 20, 25, 20, 4 and 1 faces: ties are 2,092 throws, and hits half of the rest.
    const { attack } = game.commands
    const { weights, denominator } = oddsOf(duel(armed('dagger')).table.entities, {
      rule(play) {
        attack.run(play, attack.args.parse({ who: 'ann' }))
        return play.character('bob').state === 'fit' ? 'safe' : 'hurt'
      },
    })
    expect((weights.get('hurt') * 10_000n) / denominator).toBe(3954n)
  })

  it('IND-22 compares ranks, and gives a tie to the defence with no bonus', () => {
    const { send, sheet } = duel()
    expect(send('attack', { who: 'ann' }, [75, 51]).first('defended').rule).toBe('IND-22')
    expect(sheet('bob')).toMatchObject({ state: 'fit', nextBonus: 0 })
  })

  it('IND-23 keeps the highest bonus through a dodge, spends it once, and drops it with the fight', () => {
    const { send, sheet, edit } = duel({}, { skills: { melee: 2 } })
    send('buyAction', { who: 'ann' })
    const dodges = [face[2], face[4], face[2]].map(
      (die) => rollsIn(send('attack', { who: 'ann' }, [face[1], die]))[1][0],
    )
    expect([dodges, sheet('bob').nextBonus]).toEqual([[40, 85, 40], 20])
    send('pass', { who: 'ann' })
    expect(rollsIn(send('attack', { who: 'bob' }, [50, 100]))[0]).toEqual([80, 'classy'])
    edit('bob', { nextPenalty: 10 })
    expect(rollsIn(send('attack', { who: 'bob' }, [50, 100]))[0][0]).toBe(50)
    expect(sheet('ann').nextBonus).toBe(30)
    send('endFight')
    expect(sheet('ann').nextBonus).toBe(0)
  })
})

describe('where it lands', () => {
  const slotOf = (args, dice) =>
    duel()
      .send('attack', { who: 'ann', ...args }, dice)
      .first('hit').slot

  it('IND-24 is where the attacker said on a C cell, the torso by default', () => {
    expect([slotOf({ zone: 'feet' }, threeSteps), slotOf({}, threeSteps)]).toEqual(['feet', 'torso'])
    const events = duel().send('attack', { who: 'ann', zone: 'hands', spot: 'thumb' }, threeSteps)
    expect(events.first('struck').where).toEqual({ text: 'thumb' })
  })

  it('IND-25 is read on a d10', () => {
    const slots = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10].map((die) => slotOf({ zone: 'head' }, [face[3], face[2], die]))
    expect(slots.join(' ')).toBe('feet legs legs hands torso torso torso shoulders shoulders head')
  })

  it.each([
    ['head', 6, 'head'],
    ['head', 3, 'torso'],
    ['hands', 2, 'hands'],
    ['legs', 7, 'legs'],
    ['legs', 8, 'hands'],
  ])('IND-25 moves toward the %s with L+4, from %i to %s', (zone, die, slot) => {
    expect(slotOf({ zone }, [face[3], face[1], die])).toBe(slot)
  })
})

describe('wounds', () => {
  it.each([
    [7, 'badlyWounded'],
    [4, 'wounded'],
  ])('IND-26 follows the worked example, with a %i for location', (die, state) => {
    const ann = { characteristics: { power: 2 }, skills: { melee: 2 }, ...armed('greatAxe') }
    const bob = { characteristics: { deftness: 1 }, skills: { dodge: 2 }, armour: { torso: 'mail', legs: 'mail' } }
    const { send, sheet } = duel(ann, bob)
    expect(rollsIn(send('attack', { who: 'ann', zone: 'head' }, [60, 30, die]))).toEqual([
      [80, 'classy'],
      [40, 'marginal'],
    ])
    expect(sheet('bob').state).toBe(state)
  })

  it('IND-26 never heals, loses steps past Coma, and has a minimum by setting', () => {
    const plated = { armour: fullSuit('plate'), state: 'bruised' }
    expect(stepsFrom({}, plated)).toBe(1)
    expect(stepsFrom({}, plated, {}, face[3], { minimumWound: true })).toBe(2)
    expect(stepsFrom(armed('axe'), plated, {}, face[3], { minimumWound: true })).toBe(1)
    expect(stepsFrom(armed('greatAxe'), { state: 'broken' })).toBe(6)
  })

  it('IND-27 goes straight to coma through anything but plate against slashing', () => {
    const bob = { armour: fullSuit('plate') }
    expect([stepsFrom({}, bob, {}, 100), stepsFrom(armed('greatSword'), bob, {}, 100)]).toEqual([6, 0])
  })

  it.each([
    [2, 'blunt', ['cosh']],
    [3, 'piercing', ['dagger', 'rapier', 'spear']],
    [3, 'slashing', ['axe', 'machete', 'whip', 'sword']],
    [3, 'blunt', ['mace']],
    [4, 'slashing', ['greatSword', 'greatAxe', 'halberd']],
    [4, 'blunt', ['greatMace']],
    [4, 'piercing', ['harpoon']],
  ])('IND-28 does %i steps, %s, with %j', (steps, damage, kinds) => {
    for (const kind of kinds) expect(stepsFrom(armed(kind), {}, { damage, mode: 'melee' })).toBe(steps)
  })

  it('IND-28 lets a halberd pick its damage, and no other', () => {
    const bob = { armour: fullSuit('plate') }
    expect(['slashing', 'piercing'].map((damage) => stepsFrom(armed('halberd'), bob, { damage }))).toEqual([0, 2])
    expect(duel(armed('axe')).refusal('attack', { who: 'ann', damage: 'blunt' })).toBe('notThatWay')
  })

  it('IND-29 cancels the −1 of a punch with momentum, for a second point', () => {
    expect([stepsFrom({}), stepsFrom({}, {}, { momentum: true })]).toEqual([2, 3])
    const { send, fighter } = duel()
    send('attack', { who: 'ann', momentum: true }, threeSteps)
    expect(fighter('ann').actionPoints).toBe(0)
    expect(duel(armed('axe')).refusal('attack', { who: 'ann', momentum: true })).toBe('momentumNeedsBareHands')
  })

  it.each([
    ['pistol', 0, 3, 50],
    ['pocketPistol', 0, 1, 5],
    ['shortBow', 0, 0, 30],
    ['longBow', 0, 0, 50],
    ['handCrossbow', 0, 3, 30],
    ['musket', 1, 2, 100],
    ['blunderbuss', 1, 2, 10],
    ['arquebus', 1, 1, 150],
    ['crossbow', 1, 3, 60],
  ])('IND-30 IND-31 has the %s at +%i, up to %i shots, to %i m', (kind, steps, shots, range) => {
    expect(stepsFrom(armed(kind), {}, { damage: 'piercing', distance: range })).toBe(3 + steps)
    const { refusal, sheet } = duel(armed(kind, { capacity: 9 }))
    expect(refusal('attack', { who: 'ann', distance: range + 1 })).toBe('outOfRange')
    expect(sheet('ann').weapons.it.capacity).toBe(Math.max(1, shots))
  })

  it('IND-31 empties, loads a shot for a point, and fills up outside a fight', () => {
    const { send, refusal, sheet, fighter, nextTurn } = duel(armed('pistol', { capacity: 3 }))
    const fire = (args = {}) => send('attack', { who: 'ann', ...args }, [20, 100])
    expect(refusal('reload', { who: 'ann' })).toBe('nothingToLoad')
    fire()
    fire({ distance: 80, beyondRange: true, modifier: -10 })
    nextTurn('ann')
    fire()
    expect(refusal('attack', { who: 'ann' })).toBe('notLoaded')
    send('reload', { who: 'ann' })
    expect([sheet('ann').weapons.it.loaded, fighter('ann').actionPoints]).toEqual([1, 0])
    send('endFight')
    send('reload', { who: 'ann' })
    expect(sheet('ann').weapons.it.loaded).toBe(3)
  })

  it('IND-31 never loads a bow', () => {
    const { send, refusal } = duel(armed('longBow'))
    for (const _ of [1, 2]) send('attack', { who: 'ann' }, [20, 100])
    expect(refusal('reload', { who: 'ann' })).toBe('nothingToLoad')
  })

  it.each([
    ['pistolame', 3, 50],
    ['pistohache', 3, 50],
    ['mousquepee', 4, 100],
    ['tromblache', 4, 10],
  ])('IND-32 shoots or slashes with a %s', (kind, steps, range) => {
    expect(stepsFrom(armed(kind), {}, { mode: 'ranged' })).toBe(steps)
    expect(stepsFrom(armed(kind, { loaded: 0 }), {}, { damage: 'slashing' })).toBe(steps)
    expect(weapons.entries[kind].profiles[0].range).toBe(range)
  })

  it('IND-33 adds exactly one step to a legendary weapon', () => {
    expect(['rapier', 'greatSword', 'nameless'].map((kind) => stepsFrom(armed(kind, { legendary: true })))).toEqual([
      4, 5, 4,
    ])
  })

  it('IND-34 gives Tabasse Puissance 3, and a third step three times a day', () => {
    const { send, sheet, edit, refusal, advance } = duel(armed('tabasse'))
    const swing = (choices) => {
      const events = send('attack', { who: 'ann' }, [45, 40, 5], choices)
      const steps = stepOf(sheet('bob'))
      send('setState', { who: 'bob', state: 'fit' })
      return [rollsIn(events)[0][0], steps]
    }
    send('buyAction', { who: 'ann', points: 4 })
    expect([['keep'], ['use'], ['use'], ['use'], []].map(swing)).toEqual([
      [60, 3],
      [60, 4],
      [60, 4],
      [60, 4],
      [60, 3],
    ])
    expect(refusal('usePower', { who: 'ann' })).toBe('noSuchPower')
    send('endFight')
    advance(16 * HOUR)
    send('startFight', { sides: { a: ['ann'], b: ['bob'] } }, [90, 10])
    expect(swing(['use'])).toEqual([60, 4])
    edit('ann', { 'characteristics.power': 5 })
    expect(rollsIn(send('test', { who: 'ann', characteristic: 'power' }, [50]))[0][0]).toBe(75)
  })

  it('IND-34 gives an extra action for this turn and the next nine, three times a day', () => {
    const { send, fighter, nextTurn, refusal } = duel(armed('nameless'))
    for (const _ of [1, 2, 3]) {
      send('usePower', { who: 'ann' })
      const points = Array.from({ length: 10 }, () => {
        const { actionPoints } = fighter('ann')
        expect(refusal('usePower', { who: 'ann' })).toMatch(/^power/)
        nextTurn('ann')
        return actionPoints
      })
      expect([points, fighter('ann').actionPoints]).toEqual([Array(10).fill(3), 2])
    }
    expect(refusal('usePower', { who: 'ann' })).toBe('powerExhausted')
  })
})

describe('armour', () => {
  const penaltyOf = (suit) => armourPenalty(duel().context(), suit)

  it('IND-35 is all that reduces a wound', () => {
    expect(stepsFrom(armed('dagger'), { characteristics: { vitality: 3, power: 3 } })).toBe(3)
  })

  it.each(['mail', 'thickLeather'])('IND-36 of %s takes a step off anything, for 3 levels in full', (kind) => {
    expect(['dagger', 'axe', 'mace'].map((weapon) => stepsFrom(armed(weapon), { armour: fullSuit(kind) }))).toEqual([
      2, 2, 2,
    ])
    expect(penaltyOf(fullSuit(kind))).toBe(3)
  })

  it('IND-37 of plate stops slashing and takes two steps off the rest, for 6 levels in full', () => {
    expect(
      ['machete', 'spear', 'mace'].map((weapon) => stepsFrom(armed(weapon), { armour: fullSuit('plate') })),
    ).toEqual([0, 1, 1])
    expect(penaltyOf(fullSuit('plate'))).toBe(6)
  })

  it('IND-38 covers its own slot, adds up its penalties, and is no help against fire', () => {
    const armour = { torso: 'plate', head: 'mail', legs: 'mail' }
    expect(['torso', 'head', 'feet'].map((zone) => stepsFrom(armed('spear'), { armour }, { zone }))).toEqual([1, 2, 3])
    expect(penaltyOf(armour)).toBe(2)
    const { send, sheet } = duel({}, { armour })
    send('wound', { who: 'bob', steps: 2, damage: 'blunt' })
    send('wound', { who: 'bob', steps: 2, damage: 'other' })
    expect(sheet('bob').state).toBe('wounded')
  })

  it('IND-46 warns of a blade against full plate', () => {
    const warning = (armour) =>
      duel(armed('axe'), { armour }).send('attack', { who: 'ann' }, [20, 100]).first('hopeless')
    expect(warning(fullSuit('plate'))).toBeDefined()
    expect(warning({ ...fullSuit('plate'), feet: 'mail' })).toBeUndefined()
  })
})

describe('IND-47 magic', () => {
  const mage = { characteristics: { wits: 2 }, skills: { magic: 1 }, spells: ['spark', 'patchUp', 'glimmer'] }

  it('attacks like a shot on Esprit + Magie, with the spell’s own damage', () => {
    const { send, sheet, fighter } = duel(mage, { armour: { torso: 'plate' } })
    expect(rollsIn(send('cast', { who: 'ann', spell: 'spark' }, [45, 30])).map(([total]) => total)).toEqual([60, 5])
    expect([sheet('bob').state, sheet('ann').destiny, fighter('ann').actionPoints]).toEqual(['badlyWounded', 8, 1])
  })

  it('is otherwise a test at its difficulty, paid for even on a failure', () => {
    const { send, sheet, refusal } = duel({ ...mage, state: 'broken', destiny: 2 })
    send('cast', { who: 'ann', spell: 'patchUp' }, [35])
    expect(sheet('ann')).toMatchObject({ state: 'broken', destiny: 1 })
    send('cast', { who: 'ann', spell: 'patchUp' }, [36])
    expect(sheet('ann')).toMatchObject({ state: 'badlyWounded', destiny: 0 })
    send('endFight')
    expect(refusal('cast', { who: 'ann', spell: 'glimmer' })).toBe('noDestiny')
    expect(refusal('cast', { who: 'bob', spell: 'glimmer' })).toBe('noSuchSpell')
  })
})
