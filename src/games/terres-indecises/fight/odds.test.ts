import { describe, expect, test } from 'vitest'
import { chanceIn, oddsOf } from '../../../engine/runs/odds.ts'
import { eventsIn } from '../../testing.ts'
import { armsOf } from '../gear/arms.ts'
import { duel } from '../testing.ts'
import { blowQuery, defenceQuery, maimingChance } from './odds.ts'
import { attackTest, dodgeTest } from './rolls.ts'

// IND-04: the faces that give each rank, at level 0 and at level 4.
const level0 = [5, 25, 20, 25, 20, 4, 1]
const level4 = [1, 9, 20, 25, 20, 24, 1]

/** IND-21: every hit is for the gap between the ranks. */
function chanceThat(holds: (gap: number, attack: number) => boolean, attacks = level4): number {
  const pairs = attacks.flatMap((a, attack) =>
    level0.map((d, defence) => (holds(attack - defence, attack) ? a * d : 0)),
  )
  return pairs.reduce((total, weight) => total + weight) / 10_000
}

function blow(weapon: string, bob: object = {}, changes: object = {}) {
  const t = duel({ characteristics: { power: 2 }, skills: { melee: 2 }, weapons: { weapon } }, bob)
  const [arm] = armsOf(t.context(), t.sheet('ann'))
  const attackRoll = attackTest(t.context(), t.sheet('ann'), arm)
  const plain = { zone: 'torso', momentum: false, knockOut: false, defenceModifier: 0 }
  const intent = { who: 'ann', target: 'bob', arm, attackRoll, ...plain, ...changes }
  const odds = oddsOf(t.table.entities, blowQuery(intent))
  return { t, intent, of: (outcome) => chanceIn(odds, outcome) }
}

describe('the odds of a blow', () => {
  test('IND-21 IND-26 a miss, a defence and each state', () => {
    const { t, intent, of } = blow('sword')
    expect(of('missed')).toBe(0.01)
    expect(of('defended')).toBe(chanceThat((gap, attack) => gap <= 0 && attack > 0))
    for (const [index, state] of ['bruised', 'wounded', 'badlyWounded', 'broken', 'deathsDoor', 'coma'].entries())
      expect(of(state)).toBe(chanceThat((gap) => gap === index + 1))
    expect(maimingChance(t.table.entities, intent)).toBeCloseTo(
      chanceThat((gap) => gap >= 2),
      9,
    )
  })

  test('IND-28 IND-39 a heavy weapon on someone who is already broken', () => {
    const { t, intent, of } = blow('greatAxe', { state: 'broken' })
    expect([of('deathsDoor'), of('coma')]).toEqual([0, chanceThat((gap) => gap >= 1)])
    expect(maimingChance(t.table.entities, intent)).toBe(of('coma'))
  })

  test('IND-28 IND-43 a cosh, on the body and to knock out', () => {
    expect(blow('cosh').of('harmless')).toBe(chanceThat((gap) => gap === 1))
    // Against rank 1: (2,1) needs a 10 on the location die, (3,1) a 6 or more, and the rest choose the head.
    const { of } = blow('cosh', { unaware: true }, { zone: 'head', knockOut: true })
    expect(of('knockedOut')).toBe((20 * 1 + 25 * 5 + 45 * 10) / 1000)
    expect(of('missed')).toBe(0.1)
  })

  test('IND-22 a defence, against the figures that the attack declares', () => {
    const { t } = blow('sword')
    const guard = dodgeTest(t.context(), t.sheet('bob'), false)
    const { level, bonus } = t.send('attack', { who: 'ann', modifier: -20 }, [50, 100]).first('attacks')
    const odds = oddsOf(t.table.entities, defenceQuery(level, bonus, guard))
    expect(chanceIn(odds, 'fended')).toBe(chanceThat((gap) => gap <= 0, level0))
  })

  test('players are not told the figures of a foe’s attack', () => {
    const t = duel()
    t.send('pass', { who: 'ann' })
    const { added } = t.table.submit(
      'gm',
      { type: 'attack', args: { who: 'bob' } },
      { script: { dice: [50, 100], choices: [] } },
    )
    const seen = eventsIn(t.table.show(t.spectator, added)).first('attacks')
    expect([seen.how, seen.level, seen.bonus]).toEqual(['melee', undefined, undefined])
  })
})
