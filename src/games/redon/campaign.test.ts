import { describe, expect, it } from 'vitest'
import { duel, tableOf } from './testing.ts'
import { DAY, HOUR } from './time/calendar.ts'

describe('a campaign', () => {
  it('types a paper character over a blank sheet', () => {
    const t = tableOf({ a: {} })
    const typed = { baseLife: 44, life: 40, experience: 700, purse: 12, 'skills.hunting': 3 }
    const edits = Object.entries(typed).map(([path, value]) => ({ path: path.split('.'), value }))
    t.send('editCharacter', { who: 'a', edits })
    expect(t.sheet('a')).toMatchObject({ life: 40, experience: 700, purse: 12, skills: { hunting: { degree: 3 } } })
  })

  it('RED-92 the dying keep their ten minutes while they are away', () => {
    const t = tableOf({ a: { life: 0 }, b: {} })
    t.send('setAside', { who: 'a' })
    t.advance(DAY)
    t.send('bringBack', { id: 'a', catchUp: false })
    expect(t.sheet('a').diesAt).toBe(t.now() + 600)
  })

  it('RED-93 catching up gives the night’s rest, even if one comes back in the dark', () => {
    const t = tableOf({ a: { life: 10 }, b: {} })
    t.send('setAside', { who: 'a' })
    t.advance(DAY + 15 * HOUR)
    t.send('bringBack', { id: 'a', catchUp: true }, [4])
    expect(t.sheet('a')).toMatchObject({ life: 14, timers: { restedAt: DAY + 6 * HOUR } })
  })

  it('RED-20 RED-93 a group’s own day brings its rest and its first aid, and nobody else’s', () => {
    const hurt = { life: 10, skills: { firstAid: 1 } }
    const t = tableOf({ a: hurt, b: hurt })
    for (const who of ['a', 'b']) t.send('firstAid', { who, target: who }, [19])
    t.send('setGroup', { id: 'camp', name: 'Camp', party: ['a'] })
    t.send('advanceGroup', { group: 'camp', seconds: DAY }, [4])
    t.send('firstAid', { who: 'a', target: 'a' }, [3])
    expect([t.sheet('a').life, t.sheet('b').life]).toEqual([10 + 4 + 2, 10])
    expect(t.refusal('firstAid', { who: 'b', target: 'b' })).toBe('usedToday')
  })

  it('RED-24 a turncoat gets no second turn, and a fight outlives an opponent who is set aside', () => {
    const t = duel({ a: {}, b: {}, c: {}, d: {} })
    t.attack('a', 'd', [19])
    t.attack('b', 'a', [19])
    t.send('changeSide', { who: 'b', side: 'one' })
    t.send('setAside', { who: 'd' })
    expect(t.fight()).toMatchObject({
      turn: 'c',
      order: ['a', 'b', 'c'],
      reached: 3,
      fighters: { a: { foe: null }, b: { side: 'one', foe: null } },
    })
  })
})
