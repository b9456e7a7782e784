import { describe, expect, test } from 'vitest'
import { DAY, HOUR } from '../../engine/time/calendar.ts'
import { game } from './index.ts'
import { duel, tableOf } from './testing.ts'

const healthOf = (t, who: string) => [t.sheet(who).state, t.sheet(who).destiny]

describe('a campaign', () => {
  test('a paper character is typed over a blank sheet, wounds included', () => {
    expect(game.sheet.schema.parse({ id: 'ann', name: 'Ann' })).toMatchObject({ state: 'fit', weapons: {} })
    const t = tableOf({ ann: {} })
    const typed = { state: 'wounded', destiny: 3, experience: '2 soirées', purse: 40, skills: { melee: 5 } }
    t.send('editCharacter', {
      who: 'ann',
      edits: Object.entries(typed).map(([field, value]) => ({ path: [field], value })),
    })
    expect(t.sheet('ann')).toMatchObject(typed)
    t.advance(10 * HOUR)
    expect(healthOf(t, 'ann')).toEqual(['bruised', 9])
  })

  test('IND-14 experience goes to the whole party', () => {
    const t = tableOf({ ann: { experience: 'Le bac' }, bob: {}, eve: { experience: 'x'.repeat(4999) } })
    t.send('award', { party: ['ann', 'bob'], experience: '3 points' })
    expect([t.sheet('ann').experience, t.sheet('bob').experience]).toEqual(['Le bac · 3 points', '3 points'])
    expect(t.refusal('award', { party: ['ann', 'eve'], experience: 'Plus' })).toBe('experienceFull')
  })

  test.each([
    [false, ['broken', 0]],
    [true, ['wounded', 9]],
  ])('IND-17 IND-44 away for 20 hours after 4 of rest, with catchUp %s', (catchUp, health) => {
    const t = tableOf({ ann: { state: 'broken' }, bob: {} })
    t.advance(4 * HOUR)
    t.edit('ann', { destiny: 0 })
    t.send('setAside', { who: 'ann' })
    t.advance(20 * HOUR)
    t.send('bringBack', { id: 'ann', catchUp })
    expect(healthOf(t, 'ann')).toEqual(health)
    t.advance(5 * HOUR)
    expect(t.sheet('ann').state).toBe(health[0])
    t.advance(HOUR)
    expect(t.sheet('ann').state).not.toBe(health[0])
  })

  test('IND-34 IND-45 a group’s own day brings back its care and its powers, and nobody else’s', () => {
    const sheet = { state: 'deathsDoor', destiny: 0, weapons: { blade: 'nameless' } }
    const t = tableOf({ ann: sheet, bob: sheet })
    for (const who of ['ann', 'bob']) {
      t.send('care', { who }, [20])
      t.edit(who, { 'weapons.blade': { kind: 'nameless', used: { 0: 3 }, usedOn: 0 } })
    }
    t.send('setGroup', { id: 'camp', name: 'Camp', party: ['ann'] })
    t.send('advanceGroup', { group: 'camp', seconds: DAY })
    expect([...healthOf(t, 'ann'), ...healthOf(t, 'bob')]).toEqual(['badlyWounded', 9, 'deathsDoor', 0])
    expect([t.refusal('care', { who: 'bob' }), t.refusal('usePower', { who: 'bob' })]).toEqual([
      'caredToday',
      'powerExhausted',
    ])
    t.send('care', { who: 'ann' }, [20])
    t.send('usePower', { who: 'ann' })

    t.send('disbandGroup', { group: 'camp', catchUp: true })
    expect([t.sheet('ann').state, t.sheet('bob').state]).toEqual(['badlyWounded', 'badlyWounded'])
    expect(t.refusal('care', { who: 'ann' })).toBe('caredToday')
    t.send('advance', { seconds: 6 * HOUR })
    expect([t.sheet('ann').state, t.sheet('bob').state]).toEqual(['wounded', 'wounded'])
  })

  test('IND-18 IND-19 IND-43 changing sides gives no new turn, and wakes nobody', () => {
    const t = duel({}, {}, {}, {})
    t.send('pass', { who: 'ann' })
    t.send('move', { who: 'bob' })
    t.send('changeSide', { who: 'bob', side: 'a' })
    expect([t.fight().active, t.fighter('bob')]).toMatchObject(['bob', { side: 'a', initiative: 50, actionPoints: 1 }])
    t.send('wound', { who: 'bob', steps: 0, knockOut: true })
    t.send('changeSide', { who: 'bob', side: 'b' })
    expect(t.sheet('bob').knockedOut).toBe(true)
    t.send('changeSide', { who: 'ally', side: 'a' })
    expect(t.fight()).toBeUndefined()
  })

  test('a fight goes on when the last target, then whoever is acting, is set aside', () => {
    const t = duel({}, {}, {}, {})
    t.send('attack', { who: 'ann', target: 'bob' }, [20, 20])
    t.send('setAside', { who: 'bob' })
    t.send('attack', { who: 'ann' }, [20, 20])
    expect(t.fighter('ann').target).toBe('ally')
    t.send('setAside', { who: 'ann' })
    expect(t.fight()).toBeUndefined()
    t.send('bringBack', { id: 'bob', catchUp: true })
    expect(t.sheet('bob').state).toBe('fit')
  })
})
