import { describe, expect, it } from 'vitest'
import { duel, rollsIn, tableOf } from '../testing.ts'

const lutin = (...aptitudes) => ({ race: 'lutin', aptitudes })

describe('IND-11 aptitudes', () => {
  it.each([
    [false, 55],
    [true, 60],
  ])('Vif raises Initiative (version B: %s)', (versionB, total) => {
    const { send } = tableOf({ ann: lutin('quick') }, { settings: { versionB } })
    expect(rollsIn(send('test', { who: 'ann', characteristic: 'initiative' }, [50]))[0][0]).toBe(total)
  })

  it('Agile makes the projectile penalty 10 smaller', () => {
    const { send } = duel({ weapons: { bow: 'shortBow' } }, lutin('agile'))
    expect(rollsIn(send('attack', { who: 'ann' }, [20, 50]))[1][0]).toBe(40)
  })

  it('Virtuose gives a third action point', () => {
    expect(duel(lutin('virtuoso')).fighter('ann').actionPoints).toBe(3)
  })

  it('Zip Zap carries 10 m for an action point and a Destin', () => {
    const { send, fighter, sheet } = duel(lutin('zipZap'))
    expect(send('teleport', { who: 'ann' }).first('teleports').metres).toBe(10)
    expect([fighter('ann').actionPoints, sheet('ann').destiny]).toEqual([1, 8])
    expect(duel().refusal('teleport', { who: 'ann' })).toBe('cannotTeleport')
  })
})
