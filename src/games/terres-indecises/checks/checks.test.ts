import { describe, expect, it } from 'vitest'
import { oddsOf } from '../../../engine/runs/odds.ts'
import { bareEntities } from '../../../table/campaign/new-entities.ts'
import { fullSuit } from '../content/armour.ts'
import { game } from '../index.ts'
import { duel, face, fr, rollsIn, tableOf } from '../testing.ts'
import { successLevels } from './success.ts'

function test(level, difficulty, die, more = {}) {
  const { send } = tableOf({ ann: { characteristics: { wits: level } } })
  const events = send('test', { who: 'ann', characteristic: 'wits', difficulty, ...more }, [die])
  return [...rollsIn(events)[0], events.first('succeeded') !== undefined]
}

describe('a test', () => {
  it('IND-01 is one d100, where double zero is 100', () => {
    expect(test(0, 'normal', 0)).toEqual([100, 'natural100', true])
    expect(tableOf({ ann: {} }).refusal('test', { who: 'ann', skill: 'care' }, [101])).toMatch(/^dice/)
  })

  it('IND-02 has seven levels, under the author’s names', () => {
    expect(face.map((die) => test(0, 'normal', die)[1])).toEqual(successLevels)
    expect(successLevels.map((level) => fr(`grade.${level}`).replaceAll('\u00a0', ' '))).toEqual([
      ...['Échec critique', 'T’as fait un truc là ?', 'Si ça se trouve, ça passe…', 'Correct, mais sans plus'],
      ...['La classe !', 'Juste trop parfait', '100, test de dé direct'],
    ])
  })

  it.each([
    [{ characteristics: { deftness: 1 }, skills: { dodge: 2 }, armour: { head: 'mail' } }, 12],
    [{ armour: { head: 'mail' } }, -3],
    [{ characteristics: { deftness: 2 } }, 10],
  ])('IND-03 adds five for each level, rounded down: %j', (ann, bonus) => {
    expect(rollsIn(tableOf({ ann }).send('test', { who: 'ann', skill: 'dodge' }, [50]))[0][0]).toBe(50 + bonus)
  })

  it('IND-03 IND-13 takes any pair, a skill that the player named included', () => {
    const ownSkills = { own1: { name: 'Pilotage', level: 2, characteristic: 'deftness' } }
    const { send, refusal } = tableOf({ ann: { characteristics: { deftness: 1, wits: 3 }, ownSkills } })
    expect(rollsIn(send('test', { who: 'ann', skill: 'own1' }, [50]))[0][0]).toBe(65)
    expect(rollsIn(send('test', { who: 'ann', skill: 'own1', characteristic: 'wits' }, [50]))[0][0]).toBe(75)
    expect(refusal('test', { who: 'ann', skill: 'constructo' })).toBe('unknownSkill')
    expect(refusal('test', { who: 'ann', characteristic: 'luck' })).toBe('unknownCharacteristic')
    expect(refusal('test', { who: 'ann' })).toBe('nothingToTest')
  })

  it.each([
    [5, 0],
    [6, 1],
    [30, 1],
    [31, 2],
    [50, 2],
    [51, 3],
    [75, 3],
    [76, 4],
    [95, 4],
    [96, 5],
  ])('IND-04 reads a total of %i as rank %i', (die, rank) => {
    expect(test(0, 'normal', die)[1]).toBe(successLevels[rank])
  })

  it.each([
    ['IND-04', 3, 'normal', 36, [51, 'decent', true]],
    ['IND-04', 3, 'normal', 35, [50, 'marginal', false]],
    ['IND-05', 4, 'hard', 66, [76, 'classy', true]],
    ['IND-05', 4, 'hard', 65, [75, 'decent', false]],
    ['IND-05', 0, 'easy', 11, [31, 'marginal', true]],
    ['IND-07', 6, 'easy', 1, [51, 'absoluteFailure', false]],
    ['IND-08', 0, 'extreme', 100, [80, 'natural100', true]],
    ['IND-08', 6, 'normal', 99, [129, 'perfect', true]],
  ])('%s at level %i, %s, on a %i', (_rule, level, difficulty, die, result) => {
    expect(test(level, difficulty, die)).toEqual(result)
  })

  it.each([
    ['easy', [90, 95, 99, 99, 99, 99, 99]],
    ['normal', [50, 55, 60, 65, 70, 75, 80]],
    ['hard', [15, 20, 25, 30, 35, 40, 45]],
    ['extreme', [1, 1, 1, 1, 5, 10, 15]],
  ])('IND-04 IND-05 has the exact odds of the %s row', (difficulty, row) => {
    const chances = row.map((_, level) => {
      const rule = (play) => String(game.quickCheck.run(play, { level, difficulty, modifier: 0 }).result.success)
      const { weights, denominator } = oddsOf(bareEntities(game), { rule })
      return (100 * Number(weights.get('true'))) / Number(denominator)
    })
    expect(chances).toEqual(row)
  })

  it('IND-05 takes more from the GM', () => {
    expect(test(0, 'easy', 5, { modifier: 10 })).toEqual([35, 'marginal', true])
  })

  it('IND-06 succeeds with no roll when the GM says so', () => {
    const { send, by, seat } = tableOf({ ann: {} })
    const args = { who: 'ann', skill: 'care', difficulty: 'automatic' }
    expect(send('test', args).map(({ type }) => type)).toEqual(['tests', 'succeeded'])
    expect(by(seat('ann')).refusal('test', args)).toBe('gmOnly')
  })

  it('IND-07 flags the lowest level, and applies nothing', () => {
    const { send, sheet } = tableOf({ ann: {} })
    const flagged = (die) => send('test', { who: 'ann', skill: 'care' }, [die]).first('setback')?.absolute
    expect([1, 5, 6].map(flagged)).toEqual([true, false, undefined])
    expect(sheet('ann').state).toBe('fit')
  })

  it.each([
    [[76, 75], true, 'ann'],
    [[75, 51], true, 'bob'],
    [[50, 51], false, 'bob'],
    [[75, 51], false, undefined],
  ])('IND-09 compares ranks: %j, resisting %s', (dice, resists, winner) => {
    const events = tableOf({ ann: {}, bob: {} }).send(
      'oppose',
      { who: 'ann', target: 'bob', characteristic: 'power', resists },
      dice,
    )
    expect([events.first('prevails')?.who, events.at(-1).type]).toEqual([winner, winner ? 'prevails' : 'deadlock'])
  })

  it('IND-09 lets the target use another pair', () => {
    const { send } = tableOf({ ann: {}, bob: { characteristics: { wits: 3 } } })
    const events = send('oppose', { who: 'ann', target: 'bob', skill: 'dodge', targetCharacteristic: 'wits' }, [50, 50])
    expect(rollsIn(events).map(([total]) => total)).toEqual([50, 65])
  })

  it('IND-05 asks a whole group at once', () => {
    const { table, send } = tableOf({ ann: {}, bob: { armour: fullSuit('mail') } })
    const args = { party: ['ann', 'bob'], skill: 'dodge' }
    const results = send('groupTest', args, [60, 60]).filter(({ rule, type }) => rule === 'IND-05' && type !== 'rolled')
    expect(results.map(({ who, type }) => [who, type])).toEqual([
      ['ann', 'managed'],
      ['bob', 'fellShort'],
    ])
    table.submit('gm', { type: 'groupTest', args })
    const [, pending] = Object.entries(table.view('gm')).find(([key]) => key.startsWith('pending:'))
    expect(pending.prompts).toHaveLength(2)
  })

  it('IND-19 IND-23 costs a point in a fight and takes the bonus, unless the GM calls for it', () => {
    const { send, fighter, sheet, refusal } = duel({ nextBonus: 20 })
    expect(refusal('test', { who: 'bob', skill: 'care' })).toBe('notYourTurn')
    expect(rollsIn(send('test', { who: 'ann', skill: 'care', free: true }, [40]))[0][0]).toBe(40)
    expect(rollsIn(send('test', { who: 'ann', skill: 'care' }, [40]))[0][0]).toBe(60)
    expect([fighter('ann').actionPoints, sheet('ann').nextBonus]).toEqual([1, 0])
  })
})

describe('IND-04 the GM’s success table', () => {
  const rising = (from) => ({
    failure: from,
    marginal: from + 10,
    decent: from + 20,
    classy: from + 30,
    perfect: from + 40,
  })

  it('may change the bonus and the thresholds, which must rise', () => {
    const { send, refusal } = tableOf({ ann: { characteristics: { wits: 2 } } })
    send('setContent', { kind: 'scale', id: 'usual', entry: { perLevel: 10, ...rising(10) } })
    expect(rollsIn(send('test', { who: 'ann', skill: 'care' }, [20]))).toEqual([[40, 'classy']])
    expect(refusal('setContent', { kind: 'scale', id: 'usual', entry: { decent: 31 } })).toBe('invalidWhole')
  })

  it.each([
    [0, 'marginal'], // level −0.5, below the first row
    [2, 'marginal'], // 1.5 rounds down to 1
    [3, 'decent'],
    [9, 'classy'],
  ])('may have a row for each level, with no level bonus: Adresse %i', (deftness, grade) => {
    const { send } = tableOf({ ann: { characteristics: { deftness }, armour: { head: 'mail' } } })
    for (const level of [1, 2, 3])
      send('setContent', { kind: 'levelRow', entry: { name: `${level}`, level, ...rising(50 - 10 * level) } })
    expect(rollsIn(send('test', { who: 'ann', skill: 'dodge', modifier: 5 }, [45]))).toEqual([[50, grade]])
  })
})
