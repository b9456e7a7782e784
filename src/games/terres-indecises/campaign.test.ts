import { describe, expect, test } from 'vitest'
import { game } from './index.ts'
import { duel, tableOf } from './testing.ts'
import { DAY, HOUR } from './time/calendar.ts'

const healthOf = (g, who: string) => [g.sheet(who).state, g.sheet(who).destiny]

describe('a campaign', () => {
  test('a paper character is typed over a blank sheet, wounds included', () => {
    expect(game.sheet.schema.parse({ id: 'ann', name: 'Ann' })).toMatchObject({ state: 'fit', weapons: {} })
    const g = tableOf({ ann: {} })
    const typed = { state: 'wounded', destiny: 3, experience: '2 soirées', purse: 40, skills: { melee: 5 } }
    g.run('editCharacter', {
      who: 'ann',
      edits: Object.entries(typed).map(([field, value]) => ({ path: [field], value })),
    })
    expect(g.sheet('ann')).toMatchObject(typed)
    g.hours(10)
    expect(healthOf(g, 'ann')).toEqual(['bruised', 9])
  })

  test('IND-14 experience goes to the whole party', () => {
    const g = tableOf({ ann: { experience: 'Le bac' }, bob: {}, eve: { experience: 'x'.repeat(4999) } })
    g.run('award', { party: ['ann', 'bob'], experience: '3 points' })
    expect([g.sheet('ann').experience, g.sheet('bob').experience]).toEqual(['Le bac · 3 points', '3 points'])
    expect(g.refusal('award', { party: ['ann', 'eve'], experience: 'Plus' })).toBe('experienceFull')
  })

  test.each([
    [false, ['broken', 0]],
    [true, ['wounded', 9]],
  ])('IND-17 IND-44 away for 20 hours after 4 of rest, with catchUp %s', (catchUp, health) => {
    const g = tableOf({ ann: { state: 'broken' }, bob: {} })
    g.hours(4)
    g.set('ann', 'destiny', 0)
    g.run('setAside', { who: 'ann' })
    g.hours(20)
    g.run('bringBack', { id: 'ann', catchUp })
    expect(healthOf(g, 'ann')).toEqual(health)
    g.hours(5)
    expect(g.sheet('ann').state).toBe(health[0])
    g.hours(1)
    expect(g.sheet('ann').state).not.toBe(health[0])
  })

  test('IND-34 IND-45 a group’s own day brings back its care and its powers, and nobody else’s', () => {
    const sheet = { state: 'deathsDoor', destiny: 0, weapons: { blade: 'nameless' } }
    const g = tableOf({ ann: sheet, bob: sheet })
    for (const who of ['ann', 'bob']) {
      g.run('care', { who }, [20])
      g.set(who, 'weapons.blade', { kind: 'nameless', used: { 0: 3 }, usedOn: 0 })
    }
    g.run('setGroup', { id: 'camp', name: 'Camp', party: ['ann'] })
    g.run('advanceGroup', { group: 'camp', seconds: DAY })
    expect([...healthOf(g, 'ann'), ...healthOf(g, 'bob')]).toEqual(['badlyWounded', 9, 'deathsDoor', 0])
    expect([g.refusal('care', { who: 'bob' }), g.refusal('usePower', { who: 'bob' })]).toEqual([
      'caredToday',
      'powerExhausted',
    ])
    g.run('care', { who: 'ann' }, [20])
    g.run('usePower', { who: 'ann' })

    g.run('disbandGroup', { group: 'camp', catchUp: true })
    expect([g.sheet('ann').state, g.sheet('bob').state]).toEqual(['badlyWounded', 'badlyWounded'])
    expect(g.refusal('care', { who: 'ann' })).toBe('caredToday')
    g.run('advance', { seconds: 6 * HOUR })
    expect([g.sheet('ann').state, g.sheet('bob').state]).toEqual(['wounded', 'wounded'])
  })

  test('IND-18 IND-19 IND-43 changing sides gives no new turn, and wakes nobody', () => {
    const g = duel({}, {}, {}, {})
    g.run('pass', { who: 'ann' })
    g.run('move', { who: 'bob' })
    g.run('changeSide', { who: 'bob', side: 'a' })
    expect([g.fight().active, g.fighter('bob')]).toMatchObject(['bob', { side: 'a', initiative: 50, actionPoints: 1 }])
    g.run('wound', { who: 'bob', steps: 0, knockOut: true })
    g.run('changeSide', { who: 'bob', side: 'b' })
    expect(g.sheet('bob').knockedOut).toBe(true)
    g.run('changeSide', { who: 'ally', side: 'a' })
    expect(g.fight()).toBeUndefined()
  })

  test('a fight goes on when the last target, then whoever is acting, is set aside', () => {
    const g = duel({}, {}, {}, {})
    g.run('attack', { who: 'ann', target: 'bob' }, [20, 20])
    g.run('setAside', { who: 'bob' })
    g.run('attack', { who: 'ann' }, [20, 20])
    expect(g.fighter('ann').target).toBe('ally')
    g.run('setAside', { who: 'ann' })
    expect(g.fight()).toBeUndefined()
    g.run('bringBack', { id: 'bob', catchUp: true })
    expect(g.sheet('bob').state).toBe('fit')
  })
})
