import { describe, expect, it } from 'vitest'
import { duel, tableOf } from '../testing.ts'
import { HOUR } from '../time/calendar.ts'
import { rollKinds } from './checks.ts'

const cursed = (...on: string[]) => ({ house: { conditions: { curse: { name: 'Poisse', value: -2, on } } } })

describe('the GM’s own conditions', () => {
  const able = { gear: ['sword', 'javelin'], skills: { firstAid: 1, climbing: 1 } }
  const alone = (type, args, dice) => (a) =>
    tableOf({ a: { ...able, ...a } }).send(type, { who: 'a', ...args }, dice).targets[0]
  const defence = (choice) => (b) =>
    duel({ a: able, b: { ...able, ...b } }).attack('a', 'b', [5, 1], {}, [choice]).targets[1]
  const initiative = (a) => {
    const t = tableOf({ a, b: {} })
    t.startFight('a', 'b')
    t.nextRound([9, 1])
    return t.fight().fighters.a.initiative
  }

  it.each([
    ['a quality', ['check'], 10, 8, alone('check', { quality: 'strength' }, [19])],
    ['a percentage', ['check'], 60, 50, alone('check', { skill: 'climbing' }, [99])],
    ['a save', ['save'], 8, 6, alone('check', { save: 'poison' }, [19])],
    ['a shot', ['shot'], 8, 6, alone('shoot', { distance: 1 }, [19])],
    ['first aid', ['check', 'care'], 10, 8, alone('firstAid', { target: 'a' }, [19])],
    ['a sprint', ['check', 'endurance'], 10, 8, alone('sprint', {}, [19])],
    ['concentration', ['check', 'magic'], 10, 8, alone('concentrate', {}, [19])],
    ['an attack', ['attack'], 10, 8, (a) => duel({ a, b: {} }).attack('a', 'b', [19]).targets[0]],
    ['a parry', ['defence'], 8, 6, defence('parry')],
    ['a dodge', ['defence'], 5, 3, defence('dodge')],
    ['initiative', ['initiative'], 9, 7, initiative],
  ])('%s is of the kinds %j', (_name, kinds, usual, lowered, figure) => {
    expect(figure(cursed(...rollKinds.filter((kind) => !kinds.includes(kind))))).toBe(usual)
    for (const kind of kinds) expect(figure(cursed(kind))).toBe(lowered)
  })
})

describe('asking first', () => {
  it.each([
    ['applies', { dead: true }],
    ['spared', { dead: false, life: -9, stable: true, diesAt: null }],
  ])('RED-92 a death by wounds that is %s', (choice, state) => {
    const t = tableOf({ a: {} }, { settings: { askBeforeDeath: true } })
    t.send('harm', { party: ['a'], amount: 50 }, [], [choice])
    expect(t.sheet('a')).toMatchObject(state)
  })

  it('RED-92 a dying man who is spared is asked about once', () => {
    const t = tableOf({ a: { role: 'foe', life: -2 } }, { settings: { askBeforeDeath: true } })
    t.send('advance', { seconds: HOUR }, [], ['spared'])
    expect(t.sheet('a')).toMatchObject({ dead: false, life: -2, stable: true })
    expect(t.now()).toBe(9 * HOUR)
  })

  it.each(['applies', 'spared'])('RED-32 RED-33 RED-65 a fall, a dent and a broken blade that are %s', (choice) => {
    const fencer = { gear: ['rapier', 'leather'], training: { fencer: true, moves: ['bladeBreaker'] } }
    const after = (dice, manner, ...first) => {
      const t = duel({ a: fencer, b: fencer }, { askBeforeFumble: true, askBeforeBreaking: true })
      t.attack('a', 'b', dice, manner, [...first, choice])
      return t
    }
    expect([
      'prone' in after([20, 2, 2], {}).sheet('a').conditions,
      after([2, 1, 18], {}).sheet('b').belongings.leather.wear === 1,
      after([5, 16, 19], { move: 'bladeBreaker' }, 'none').sheet('b').belongings.rapier.broken,
    ]).toEqual(Array(3).fill(choice === 'applies'))
  })
})
