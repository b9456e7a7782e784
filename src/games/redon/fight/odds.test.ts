import { describe, expect, it } from 'vitest'
import { chanceIn, oddsOf } from '../../../engine/runs/odds.ts'
import { lookOf } from '../sheet/look.ts'
import { duel } from '../testing.ts'
import { blowWorth, standIn, turnWorth } from './advice.ts'
import { blowQuery, playable } from './odds.ts'

const actorOf = (t) => ({ fight: t.fight(), fighter: t.fight().fighters.a, character: t.sheet('a') })
/** The mean of a master stroke on a 1, for a blow of this mean (RED-31). */
const perfect = (mean) => 0.5 * mean + 0.25 * (mean + 3.5) + 0.25 * 2 * mean
const sturdy = { baseLife: 1000, conditions: { paralysed: {} } }

describe('the odds of a whole blow', () => {
  it('RED-24 RED-31 a sword against a parry of 8 and leather', () => {
    const t = duel({ a: { gear: ['sword'] }, b: { gear: ['sword', 'leather'] } })
    const odds = oddsOf(t.table.entities, blowQuery('a', t.sheet('b'), { manner: {} }))
    // 1D6+4 less 3 is 5 or less on four faces; a master stroke is on one face, and on a 1 only if it is clean.
    const upTo5 = 0.4 * 0.6 * (4 / 6) + 0.05 / 6 + (0.05 * 0.5) / 6
    for (const [outcome, chance] of Object.entries({ missed: 0.45, fumbled: 0.05, defended: 0.4 * 0.4, upTo5 }))
      expect(chanceIn(odds, outcome)).toBeCloseTo(chance, 9)
  })

  it('RED-44 RED-92 any arrow fells a man with 4 life left', () => {
    const t = duel({ a: { gear: ['shortBow'] }, b: { life: 4 } })
    const query = blowQuery('a', t.sheet('b'), { shot: { weapon: 'shortBow', distance: 5 } })
    expect(chanceIn(oddsOf(t.table.entities, query), 'felled')).toBeCloseTo(8 / 20, 9)
  })
})

describe('advice', () => {
  it.each([0, 4, 7])('RED-49 a fist at 14, placed by %i', (placed) => {
    const t = duel({ a: { attack: 14, training: { kunTo: true } }, b: sturdy })
    const mean = ((13 - placed) * (3.5 + placed) + perfect(3.5 + placed)) / 20
    expect(blowWorth(t.table.entities, 'a', 'b', { strike: 'fist', placed }).value * 1000).toBeCloseTo(mean, 6)
  })

  it('RED-58 RED-62 a belly thrust is spread over three rounds, and a flurry counts both its blows', () => {
    const training = { fencer: true, moves: ['bellyThrust', 'jirganRagnar'] }
    const t = duel({ a: { gear: ['rapier'], training }, b: sturdy })
    const worth = (move) => turnWorth(t.table.entities, actorOf(t), 'b', { move })
    const [thrust, flurry] = [worth('bellyThrust'), worth('jirganRagnar')]
    expect(thrust.value * 1000).toBeCloseTo((10 * 6.5 + 0.25 * 3.5) / 20, 6)
    expect([thrust.low, thrust.high]).toEqual([thrust.value, thrust.value])
    // The second blow is lost to a fumble one time in twenty.
    const mean = (1.95 * (6 * 6.5 + perfect(6.5))) / 20
    expect(flurry.value * 1000).toBeCloseTo(mean, 0)
    expect(flurry.low * 1000).toBeLessThan(mean)
    expect(flurry.high * 1000).toBeGreaterThan(mean)
  })

  it('RED-40 a player weighs against a stand-in that looks like the foe, and has none of his secrets', () => {
    const guard = { gear: ['halberd'], training: { specialities: ['halberd'] }, parry: 17, baseLife: 90 }
    const t = duel({
      a: { gear: ['sword'] },
      b: { ...guard, belongings: { mail: { type: 'mail', wear: 1, magic: 3 } } },
      c: {},
    })
    const look = lookOf(t.sheet('b'), t.context())
    const double = standIn('b', look)
    expect(lookOf(double, t.context())).toEqual(look)
    expect(double).toMatchObject({ parry: 8, baseLife: 30, belongings: { armour: { magic: 0 } } })
    const seen = new Map(t.table.entities).set('character:b', double)
    seen.delete('character:c')
    const odds = oddsOf(playable(seen), blowQuery('a', double, { manner: {} }))
    expect(chanceIn(odds, 'missed')).toBeCloseTo(12 / 20, 9)
  })
})
