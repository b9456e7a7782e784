import { describe, expect, it } from 'vitest'
import { HOUR } from '../../../engine/time/calendar.ts'
import { states } from '../sheet/sheet.ts'
import { duel, face, rollsIn, tableOf } from '../testing.ts'

const who = { who: 'ann' }
const vitality = (level) => ({ characteristics: { vitality: level } })
const popo = { belongings: { it: { potion: 'healing', count: 2 } } }

describe('Destin', () => {
  it('IND-15 heals a step for no action, once a turn unless the GM allows more', () => {
    const { send, sheet, fighter, refusal, by, seat, nextTurn } = duel({ state: 'deathsDoor' })
    send('healWithDestiny', who)
    expect([sheet('ann').state, sheet('ann').destiny, fighter('ann').actionPoints]).toEqual(['broken', 8, 2])
    expect(refusal('healWithDestiny', who)).toBe('healedThisTurn')
    expect(by(seat('ann')).refusal('healWithDestiny', { ...who, beyondLimit: true })).toBe('gmOnly')
    send('healWithDestiny', { ...who, beyondLimit: true })
    nextTurn('bob')
    send('healWithDestiny', who)
    expect(sheet('ann')).toMatchObject({ state: 'wounded', destiny: 6 })
  })

  it('IND-15 has no limit outside a fight, and does nothing for the unconscious', () => {
    const { send, sheet, refusal } = tableOf({
      ann: { state: 'wounded' },
      out: { state: 'coma' },
      ko: { state: 'broken', knockedOut: true },
    })
    for (const _ of [1, 2]) send('healWithDestiny', who)
    expect(sheet('ann')).toMatchObject({ state: 'fit', destiny: 7 })
    expect(['ann', 'out', 'ko'].map((who) => refusal('healWithDestiny', { who }))).toEqual([
      'alreadyFit',
      'unconscious',
      'unconscious',
    ])
  })

  it('IND-15 cannot come between an attack and its wounds', () => {
    const { live, send, by, seat } = duel({ state: 'broken', weapons: { it: 'sword' } })
    const player = seat('ann')
    send('pass', who)
    live('attack', { who: 'bob' })
    expect(by(player).refusal('healWithDestiny', who)).toBe('awaitingAnswer')
  })

  it('IND-17 is 9 for a player, 0 for anyone else, or as the GM says', () => {
    const { sheet, send, edit } = tableOf({ ann: {}, foe: { role: 'foe' }, boss: { role: 'foe', maxDestiny: 3 } })
    expect(['ann', 'foe', 'boss'].map((id) => sheet(id).destiny)).toEqual([9, 0, 3])
    send('editSettings', { edits: [{ path: ['maxDestiny'], value: 5 }] })
    expect(sheet('ann').destiny).toBe(5)
    send('setContent', { kind: 'race', id: 'elf', entry: { maxDestiny: 2 } })
    edit('ann', { race: 'elf' })
    expect(sheet('ann').destiny).toBe(2)
  })

  it.each([
    ['sleep', 3, [], false, 7],
    ['sleep', 3, [], true, 9],
    ['sleep', 3, ['greatDestiny'], false, 9],
    ['sleep', 1, ['greatDestiny'], false, 5],
    ['rest', 3.5, [], false, 4],
    ['rest', 3, [], true, 7],
    ['active', 3, [], false, 1],
    ['active', 3, ['greatDestiny'], false, 4],
  ])(
    'IND-11 IND-17 comes back from 1 with %s for %d h, %j, version B %s',
    (activity, span, aptitudes, versionB, destiny) => {
      const { advance, sheet } = tableOf({ ann: { destiny: 1, activity, aptitudes } }, { settings: { versionB } })
      advance(span * HOUR)
      expect(sheet('ann').destiny).toBe(destiny)
    },
  )

  it('IND-11 comes back each turn with Grand Destin in version B', () => {
    const { send, nextTurn, sheet } = duel({ aptitudes: ['greatDestiny'] }, {}, { versionB: true })
    send('buyAction', { ...who, points: 5 })
    for (const _ of [1, 2]) nextTurn('ann')
    expect(sheet('ann').destiny).toBe(6)
  })
})

describe('the ladder', () => {
  it('IND-39 has seven states, none of which hampers a test', () => {
    const { send, sheet } = tableOf({ ann: {} })
    const seen = [1, 2, 3, 4, 5, 6].map(() => {
      expect(rollsIn(send('test', { ...who, skill: 'care' }, [50]))[0][0]).toBe(50)
      send('wound', who)
      return sheet('ann').state
    })
    expect(seen).toEqual(['bruised', 'wounded', 'badlyWounded', 'broken', 'deathsDoor', 'coma'])
  })

  it.each([
    ['broken', 46, 51, 'badlyWounded', 10],
    ['broken', 45, 50, 'broken', 0],
    ['badlyWounded', 41, 51, 'wounded', 10],
    ['deathsDoor', 50, 50, 'deathsDoor', 0],
    ['deathsDoor', 100, 100, 'broken', 0],
    ['deathsDoor', 2, 2, 'deathsDoor', 0],
    ['broken', 1, 6, 'deathsDoor', 0],
  ])('IND-40 tests Vitalité 2 when %s, on a %i', (from, die, total, state, nextPenalty) => {
    const { send, sheet, fighter } = duel({ ...vitality(2), state: from })
    expect(rollsIn(send('testVitality', who, [die]))[0][0]).toBe(total)
    expect([sheet('ann').state, sheet('ann').nextPenalty, fighter('ann').actionPoints]).toEqual([state, nextPenalty, 1])
  })

  it('IND-40 is tried once a turn, in a fight, from Blessure grave down', () => {
    const { send, refusal } = duel({ state: 'broken' })
    send('testVitality', who, [20])
    expect(refusal('testVitality', who)).toBe('testedThisTurn')
    send('endFight')
    expect(refusal('testVitality', who)).toBe('vitalityNeedsFight')
    for (const state of states.slice(0, 3)) expect(duel({ state }).refusal('testVitality', who)).toBe('noVitalityTest')
  })

  it('IND-41 stops all healing at Blessure in a fight, at no cost', () => {
    const { send, refusal, sheet } = duel({ state: 'badlyWounded', spells: ['patchUp'], ...popo })
    send('setContent', { kind: 'potion', id: 'healing', entry: { heals: 3 } })
    send('potion', who)
    const refusals = [
      refusal('healWithDestiny', who),
      refusal('potion', who),
      refusal('cast', { ...who, spell: 'patchUp' }),
    ]
    expect(refusals).toEqual(Array(3).fill('fightCeiling'))
    expect(sheet('ann')).toMatchObject({ state: 'wounded', destiny: 9, belongings: { it: { count: 1 } } })
  })
})

describe('IND-42 a coma', () => {
  const bob = { who: 'bob' }
  function fallen(shock = 20, maxDestiny = 4) {
    const t = duel({}, { ...vitality(3), maxDestiny }, {}, {})
    t.send('wound', { ...bob, steps: 6, shock })
    const totalOf = (die) => {
      t.nextTurn('bob')
      return rollsIn(t.send('testVitality', bob, [die]))[0][0]
    }
    return { ...t, totalOf }
  }

  it('is fought from the next turn, for a Destin, and left for Ça sent l’sapin', () => {
    const { refusal, sheet, totalOf, fight, fighter, nextTurn } = fallen()
    expect([refusal('testVitality', bob), refusal('move', bob)]).toEqual(['testedThisTurn', 'unconscious'])
    expect(totalOf(56)).toBe(51)
    expect(sheet('bob')).toMatchObject({ state: 'deathsDoor', destiny: 3, nextPenalty: 10 })
    expect([fight().active, refusal('buyAction', bob)]).toEqual(['ally', 'justWoke'])
    nextTurn('bob')
    expect(fighter('bob').actionPoints).toBe(2)
  })

  it('adds −10 for each 01 until waking, and spares a 100 its penalty', () => {
    const { sheet, totalOf } = fallen()
    expect([1, 1, 50, 100].map(totalOf)).toEqual([-4, -14, 25, 75])
    expect(sheet('bob')).toMatchObject({ state: 'deathsDoor', destiny: 0, nextPenalty: 0, relapses: 0 })
  })

  it('eases a hard shock by 10 a turn, down to −20', () => {
    expect([30, 30, 30, 30].map(fallen(40).totalOf)).toEqual([5, 15, 25, 25])
  })

  it('has no try without Destin', () => {
    const { send, fight, nextTurn } = fallen(20, 0)
    nextTurn('ann')
    send('pass', who)
    expect(fight().active).toBe('ally')
  })

  it('may be fought after the fight, a turn for each try', () => {
    const { send, refusal } = fallen(40, 3)
    send('endFight')
    expect([1, 2, 3].map(() => rollsIn(send('testVitality', bob, [30]))[0][0])).toEqual([5, 15, 25])
    expect(refusal('testVitality', bob)).toBe('noDestiny')
  })
})

describe('IND-43 a knock-out', () => {
  function coshed(dice, bob = {}, args = {}) {
    const t = duel({ weapons: { it: 'cosh' } }, { ...vitality(1), ...bob }, {}, {})
    t.send('attack', { ...who, target: 'bob', knockOut: true, ...args }, dice)
    return t
  }
  const oneStep = [face[3], face[2] + 5]

  it.each([
    ['one step to the head, before the −1', [...oneStep, 10], {}, {}, true],
    ['the same elsewhere', [...oneStep, 9], {}, {}, false],
    ['the same on mail', [...oneStep, 10], { armour: { head: 'mail' } }, {}, false],
    ['the same on mail, with momentum', [...oneStep, 10], { armour: { head: 'mail' } }, { momentum: true }, false],
    ['a blow that was not declared', [...oneStep, 10], {}, { knockOut: false, zone: 'head' }, false],
    ['a blow that ends in a coma', [100, 1], {}, {}, false],
  ])('comes or not from %s', (_case, dice, bob, args, knockedOut) => {
    expect(coshed(dice, bob, args).sheet('bob').knockedOut).toBe(knockedOut)
  })

  it('takes a blunt blow, and wounds as usual', () => {
    expect(duel({ weapons: { it: 'axe' } }).refusal('attack', { ...who, knockOut: true })).toBe('knockOutNeedsBlunt')
    expect(coshed([face[3], 1]).sheet('bob')).toMatchObject({ knockedOut: true, state: 'wounded' })
  })

  it('is shaken off at −20, −10 then 0, with no harm from a 01', () => {
    const { send, nextTurn, sheet, fight } = coshed([...oneStep, 10])
    const tries = [60, 1, 45, 46].map((die) => {
      nextTurn('bob')
      return [rollsIn(send('testVitality', { who: 'bob' }, [die]))[0][0], sheet('bob').knockedOut]
    })
    expect(tries).toEqual([
      [45, true],
      [-4, true],
      [50, true],
      [51, false],
    ])
    expect([sheet('bob').state, sheet('bob').nextPenalty, fight().active]).toEqual(['fit', 0, 'ally'])
  })

  it('gives way to a coma, and ends with the fight', () => {
    const first = coshed([...oneStep, 10])
    first.send('wound', { who: 'bob', steps: 6 })
    expect(first.sheet('bob')).toMatchObject({ state: 'coma', knockedOut: false })
    const second = coshed([...oneStep, 10])
    second.send('endFight')
    expect(second.sheet('bob').knockedOut).toBe(false)
  })
})

describe('recovery', () => {
  it('IND-44 heals a step for every ten hours of rest, a coma included', () => {
    const { advance, sheet } = tableOf({ ann: { state: 'badlyWounded' }, bob: { state: 'coma', activity: 'active' } })
    advance(9 * HOUR)
    expect(sheet('ann').state).toBe('badlyWounded')
    advance(HOUR)
    expect([sheet('ann').state, sheet('bob').state]).toEqual(['wounded', 'deathsDoor'])
    advance(20 * HOUR)
    expect([sheet('ann').state, sheet('bob').state]).toEqual(['fit', 'deathsDoor'])
  })

  it('IND-44 keeps spare hours through activity and a reset clock, until a new wound', () => {
    const { send, advance, sheet } = tableOf({ ann: { state: 'broken', activity: 'active' } })
    send('rest', { hours: 6, sleep: true })
    advance(30 * HOUR)
    send('rest', { hours: 13 })
    expect(sheet('ann')).toMatchObject({ state: 'badlyWounded', rested: 9 * HOUR, activity: 'active' })
    send('wound', who)
    send('editCharacter', { ...who, edits: [{ path: ['activity'], value: 'rest' }] })
    send('setClock', { time: 500 * HOUR })
    advance(9 * HOUR)
    expect(sheet('ann').state).toBe('broken')
  })

  it('IND-12 heals a dwarf who is Dur à cuire a step an hour, and nobody else', () => {
    const tough = { state: 'wounded', aptitudes: ['toughAsNails'] }
    const { advance, sheet } = tableOf({
      a: { ...tough, race: 'dwarf' },
      b: { ...tough, race: 'elf' },
      c: { state: 'wounded', race: 'dwarf' },
    })
    advance(2 * HOUR)
    expect(['a', 'b', 'c'].map((id) => sheet(id).state)).toEqual(['fit', 'wounded', 'wounded'])
  })

  it.each([
    ['badlyWounded', 35, 'badlyWounded'],
    ['badlyWounded', 36, 'wounded'],
    ['badlyWounded', 81, 'bruised'],
    ['broken', 70, 'broken'],
    ['broken', 71, 'badlyWounded'],
    ['coma', 100, 'broken'],
  ])('IND-45 tends someone %s at level 3, on a %i, once a day', (from, die, state) => {
    const { send, sheet, refusal, advance } = tableOf({
      ann: { characteristics: { wits: 1 }, skills: { care: 2 } },
      bob: { state: from, activity: 'active' },
    })
    const args = { ...who, target: 'bob' }
    send('care', args, [die])
    expect([sheet('bob').state, refusal('care', args)]).toEqual([state, 'caredToday'])
    advance(16 * HOUR)
    expect(send('care', args, [2]).first('failed')).toBeDefined()
  })

  it('IND-45 has no care in a fight, but a potion wakes the comatose for a point', () => {
    const { send, sheet, refusal, fighter } = duel(popo, { state: 'coma' }, {}, {})
    const args = { ...who, target: 'bob' }
    expect(refusal('care', args)).toBe('noCareInFight')
    send('potion', args)
    expect([sheet('bob').state, fighter('ann').actionPoints, fighter('bob').actionPoints]).toEqual(['deathsDoor', 1, 0])
    send('potion', args)
    expect(refusal('potion', args)).toBe('noPotion')
  })
})
