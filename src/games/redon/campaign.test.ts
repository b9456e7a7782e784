import { describe, expect, it } from 'vitest'
import { duel, tableWith } from './testing.ts'
import { DAY, HOUR } from './time/calendar.ts'

describe('a campaign', () => {
  it('types a paper character over a blank sheet', () => {
    const at = tableWith({ a: {} })
    const typed = { baseLife: 44, life: 40, experience: 700, purse: 12, 'skills.hunting': 3 }
    const edits = Object.entries(typed).map(([path, value]) => ({ path: path.split('.'), value }))
    at.send('editCharacter', { who: 'a', edits })
    expect(at.sheet('a')).toMatchObject({ life: 40, experience: 700, purse: 12, skills: { hunting: { degree: 3 } } })
  })

  it('RED-92 the dying keep their ten minutes while they are away', () => {
    const at = tableWith({ a: { life: 0 }, b: {} })
    at.send('setAside', { who: 'a' })
    at.advance(DAY)
    at.send('bringBack', { id: 'a', catchUp: false })
    expect(at.sheet('a').diesAt).toBe(at.context().clock.now + 600)
  })

  it('RED-93 catching up gives the night’s rest, even if one comes back in the dark', () => {
    const at = tableWith({ a: { life: 10 }, b: {} })
    at.send('setAside', { who: 'a' })
    at.advance(DAY + 15 * HOUR)
    at.send('bringBack', { id: 'a', catchUp: true }, [4])
    expect(at.sheet('a')).toMatchObject({ life: 14, timers: { restedAt: DAY + 6 * HOUR } })
  })

  it('RED-20 RED-93 a group’s own day brings its rest and its first aid, and nobody else’s', () => {
    const hurt = { life: 10, skills: { firstAid: 1 } }
    const at = tableWith({ a: hurt, b: hurt })
    for (const who of ['a', 'b']) at.send('firstAid', { who, target: who }, [19])
    at.send('setGroup', { id: 'camp', name: 'Camp', party: ['a'] })
    at.send('advanceGroup', { group: 'camp', seconds: DAY }, [4])
    at.send('firstAid', { who: 'a', target: 'a' }, [3])
    expect([at.sheet('a').life, at.sheet('b').life]).toEqual([10 + 4 + 2, 10])
    expect(at.refusal('firstAid', { who: 'b', target: 'b' })).toBe('usedToday')
  })

  it('RED-24 a turncoat gets no second turn, and a fight outlives an opponent who is set aside', () => {
    const at = duel({ a: {}, b: {}, c: {}, d: {} })
    at.attack('a', 'd', [19])
    at.attack('b', 'a', [19])
    at.send('changeSide', { who: 'b', side: 'one' })
    at.send('setAside', { who: 'd' })
    expect(at.fight()).toMatchObject({
      turn: 'c',
      order: ['a', 'b', 'c'],
      reached: 3,
      fighters: { a: { foe: null }, b: { side: 'one', foe: null } },
    })
  })
})
