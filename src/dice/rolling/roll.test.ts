import { describe, expect, test } from 'vitest'
import { describe as inWords, odds, roll, seededDice } from '../index.ts'
import { faces, refusalOf } from '../testing.ts'

describe('totals', () => {
  test.each([
    ['1d20+5', '12', [17]],
    ['1D+4', '3', [7]],
    ['D100', '100', [100]],
    ['d%', '7', [7]],
    ['2 d 10 − 3', '1 1', [-1]],
    ['2D6x10', '6 2', [80]],
    ['4dF+1', '-1 0 1 1', [2]],
    ['(1d4)d6', '2 5 3', [8]],
    ['4d6kh3', '2 5 1 6', [13]],
    ['2d20kl', '15 4', [4]],
    ['5d6dh1dl1', '6 6 1 3 1', [10]],
    ['2d6ro<3', '1 2 2 5', [7]],
    ['2d6rr', '1 1 1 4 3', [7]],
    ['3d6!', '6 2 6 6 1 3', [24]],
    ['2d6!kh1', '6 3 4', [6]],
    ['2d6kh1!', '6 3 4', [10]],
    ['2d6!!kl1', '6 6 6 1 2', [8]],
    ['2d10!>=9', '9 4 2', [15]],
    ['3d6min3', '1 2 5', [11]],
    ['5d10>=8', '8 7 10 1 9', [3]],
    ['3d6>4+1', '4 5 6', [3]],
    ['3d10!cs>=8f1', '10 1 5 8', [1]],
    ['(2d6)>=7', '3 4', [1]],
    ['1d20+3>=15', '11', [0]],
    ['1d100<=45-10', '40', [0]],
    ['1d100<=45+10', '50', [1]],
    ['/r 1d20+5', '12', [17]],
    ['2d4 x 1,5', '1 2', [4]],
    ['{1d8,1d6+2}kh1', '5 4', [6]],
    ['1d6/2+1d6/2', '3 5', [4]],
    ['-1d6/2', '3', [-2]],
    ['ceil(1d6/2)', '5', [3]],
    ['max(1,1d4-2)', '1', [1]],
    ['1d8[épée]+1d6[feu] # 2d6', '5 2', [7]],
    ['repeat(2,2d6+1)', '1 2 6 6', [4, 13]],
  ])('%s with %s', (expression, script, totals) => {
    expect(roll(expression, { dice: faces(script) }).totals).toEqual(totals)
  })

  test.each([
    ['1d6\u00a0+\u202f2', '3', 5],
    ['7 – 2 × 3 ÷ 2', '', 4],
    ['2d6≥4', '4 3', 1],
    ['2d6≤3', '4 3', 1],
    ['4D6KH3', '2 5 1 6', 13],
    ['4dFkh1xMAX(2,3)', '-1 0 1 0', 3],
    ['2dkh', '2 5', 5],
    ['3d6x6', '1 1 1', 18],
    ['0d6', '', 0],
    ['(1d2)d(1d4+4)', '2 3 7 1', 8],
    ['(5/2)d(9/2)', '4 4', 8],
    ['3d6k2', '1 2 3', 5],
    ['2d6kh5', '1 2', 3],
    ['2d6kh0', '1 2', 0],
    ['2d6dl5', '1 2', 0],
    ['3d6dh', '1 2 3', 3],
    ['1d6r', '1 1', 1],
    ['1d6r2', '2 5', 5],
    ['1d6rr<3', '1 2 3', 3],
    ['2d6kh1r', '1 1 4', 4],
    ['1d1ro', '1 1', 1],
    ['1dFr', '-1 1', 1],
    ['1dF!', '1 -1', 0],
    ['1d6!5', '5 6', 11],
    ['1d6!(7/2)', '3 1', 4],
    ['1d6!!>4', '5 5 1', 11],
    ['1d6!-1', '2', 1],
    ['2d6max4', '6 2', 6],
    ['2d6>4', '4 5', 1],
    ['2d6<4', '4 3', 1],
    ['2d6=4', '4 3', 1],
    ['2d6cs4', '4 4', 2],
    ['3d10>=8f<3', '1 2 8', -1],
    ['3d6kh2>=1', '1 2 3', 2],
    ['4dF>(-1)', '-1 0 1 1', 3],
    ['1d6!>=5>=4', '5 4', 2],
    ['3d6cs>4>=2', '5 6 1', 1],
    ['1+2d6cs>4', '5 6', 3],
    ['1+(2d6>4)', '5 6', 3],
    ['max(0,2d6>4)', '5 6', 2],
    ['2d6[tir]>=4', '5 6', 2],
    ['{1d6,1d6,3}', '1 2', 6],
    ['{1d6,1d6,3}dl', '1 2', 5],
    ['{1d6+3,1d6,2d6>5}>=2', '1 1 6 6', 2],
    ['{1/2,1/2,1/3}kh2', '', 1],
    ['{3/2,1}>1', '', 1],
    ['1d100<=45-10', '35', 1],
    ['d%[tir] ≤ 9x5', '45', 1],
    ['1d20>=1d20', '7 7', 1],
    ['1d6>dF', '1 1', 0],
    ['1dF>=-1', '-1', 1],
    ['1d10>=8f1', '1', -1],
    ['1d10>=(4*2)f1+3', '1', 2],
    ['1d6>3>=1', '4', 1],
    ['1d20cs>=10+5', '10', 6],
    ['/ROLL 2d6', '1 2', 3],
    ['!1d6!', '6 1', 7],
    ['!roll 1d6', '2', 2],
    ['!round(1d6/2)', '5', 3],
    [' [[ 1d8[épée]]] # coup', '5', 5],
    ['[[/r 1d8 # coup]]', '5', 5],
    ['/r [[1d8+1]]', '5', 6],
    ['1.5*1d6', '3', 4],
    ['1d6*-0.5', '3', -2],
    ['1d6/0,5', '3', 6],
    ['(1d6x1,5)+max(1,2)x1,5', '2', 6],
    ['1d6*(2.5)', '2', 5],
    ['100*1.15', '', 115],
    ['max(1d6*1,5)', '2', 5],
    ['{(1d6*1.5),1}', '2', 4],
    ['--1d6', '3', 3],
    ['2*-+-3', '', 6],
    ['8-2-1', '', 5],
    ['8/2/2', '', 2],
    ['1+2*3', '', 7],
    ['1/49*49', '', 1],
    ['1/10+2/10=3/10', '', 1],
    ['3/2>1', '', 1],
    ['7/-2', '', -4],
    ['floor(-1/2)', '', -1],
    ['ceil(-1/2)', '', 0],
    ['round(5/2)', '', 3],
    ['round(-5/2)', '', -2],
    ['round(-8/3)', '', -3],
    ['abs(-3/2)*2', '', 3],
    ['min(3,1d6,2)', '1', 1],
    ['-0', '', 0],
    ['0*-1', '', 0],
    ['0/-1', '', 0],
    ['999999*999999*999999+1-999999*999999*999999', '', 1],
  ])('%s with %s', (expression, script, total) => {
    expect(roll(expression, { dice: faces(script) }).total).toBe(total)
  })

  test('the total of a repeat is the sum of its totals', () => {
    expect(roll('repeat(2,2d6+1)', { dice: [1, 2, 6, 6] }).total).toBe(17)
  })
})

describe('the detail', () => {
  test('holds each face, what became of it, the labels and the comment', () => {
    expect(roll('2d6r!kh2[épée]+3[force] # coup', { dice: [1, 6, 2, 4] })).toStrictEqual({
      expression: '2d6r!kh2[épée]+3[force] # coup',
      total: 13,
      totals: [13],
      terms: [
        [
          {
            kind: 'dice',
            notation: '2d6r!kh2',
            start: 0,
            end: 8,
            label: 'épée',
            sides: 6,
            value: 10,
            dice: [
              { face: 1, value: 2, kept: false, changes: [{ kind: 'rerolled', value: 2 }] },
              { face: 6, value: 6, kept: true, exploded: true },
              { face: 4, value: 4, kept: true },
            ],
          },
        ],
      ],
      labels: ['épée', 'force'],
      comment: 'coup',
      warnings: [],
    })
  })

  test('a label may hold # and dice', () => {
    expect(roll('1[#2 1d6]', { dice: [] })).toMatchObject({ total: 1, labels: ['#2 1d6'] })
  })
})

describe('the warning that nothing can succeed', () => {
  test.each([
    ['2d6>=7', '(2d6)>=7'],
    ['2d6cs7', '(2d6)=7'],
    ['2d6>=7f(0)', '(2d6)>=7'],
    ['2d6<1', '(2d6)<1'],
    ['2d6max3>3', '(2d6max3)>3'],
    ['2d(1d4)>4', '(2d(1d4))>4'],
    ['{1d6,1d6+1}>7', '({1d6,1d6+1})>7'],
    ['repeat(3,2d6>=7)', '(2d6)>=7'],
  ])('%s suggests %s', (expression, suggestion) => {
    const { total, warnings } = roll(expression, { seed: 1 })
    expect(total).toBe(0)
    expect(warnings).toMatchObject([{ key: 'dice.neverSucceeds', params: { suggestion } }])
  })

  test.each(['2d6>=6', '2d6!!cs>=7', '2d6min7r>=7', '2d6max3r>3', '{1d6,1d6+1}>6', '{1d6*2,1}>7', '(2d6)>=13'])(
    '%s has none',
    (expression) => expect(roll(expression, { seed: 1 }).warnings).toEqual([]),
  )
})

describe('what is valid, but probably not meant', () => {
  test.each([
    ['2d6<=7', '1 6', 2, 'alwaysSucceeds', ['(2d6)<=7']],
    ['2d6min7>=7', '1 6', 2, 'alwaysSucceeds', ['(2d6min7)>=7']],
    ['{1d6+1,2}>1', '1', 2, 'alwaysSucceeds', ['({1d6+1,2})>1']],
    ['3d6>4+1', '4 5 6', 3, 'arithmeticAfterCount', ['+1', '3d6>(4+1)', '(3d6)>4+1']],
    ['2d20kh1 >= 10 x 2', '3 12', 2, 'arithmeticAfterCount', ['2d20kh1>=(10 x 2)']],
    ['3d6>4+(1d4)', '4 5 6 2', 4, 'diceAfterCount', ['(3d6)>4+(1d4)']],
    ['4d6!!>=7', '6 6 6 6', 24, 'neverCompounds', ['4d6!!cs>=7', '(4d6!!)>=7']],
    ['2d6!>8', '6 6', 12, 'neverExplodes', ['(2d6!)>8']],
    ['d66', '40', 40, 'digits', ['1d6*10+1d6']],
    ['1d[2-11]', '6', 6, 'rangeLabel', ['[2-11]', '1d10+1']],
    ['2d[0..9]', '6 6', 12, 'rangeLabel', ['2d10-2']],
    ['6#3d6', '', 6, 'diceInComment', ['repeat(6, 3d6)']],
    ['1 # dégâts 2d6 + 1 au feu', '', 1, 'diceInComment', ['2d6 + 1']],
    ['1dr', '1 4', 4, 'draconic', ['Foundry', '1d8!7']],
    ['2d6x1,000', '1 2', 3, 'thousands', ['1000']],
  ])('%s keeps its value and warns', (expression, script, total, key, names) => {
    const result = roll(expression, { dice: faces(script) })
    expect(result).toMatchObject({ total, warnings: [{ key: `dice.${key}` }] })
    expect(odds(expression).warnings).toEqual(result.warnings)
    for (const language of ['fr', 'en']) {
      for (const name of names) expect(inWords(result.warnings[0], language)).toContain(name)
    }
  })

  test.each(
    '1d100<=45-10 3d6cs>4+1 (3d6>4)+1 3d6>(4+1) 1d6min7!7 4d6!!>=6 1d6[1-3] 1d[feu] 1d6#2d6 3#dés 1d6r 1dr2 2d6*1.125'.split(
      ' ',
    ),
  )('%s has no warning', (expression) => expect(roll(expression, { seed: 1 }).warnings).toEqual([]))

  test('odds read a roll as the dice do', () => {
    const weights = (expression) => odds(expression).outcomes.map(({ value, weight }) => `${value}:${weight}`)
    expect(weights('/r 1d100<=45-10')).toEqual(['0:13', '1:7'])
    expect(weights('[[1d4x1,5]]')).toEqual(['1:1', '3:1', '4:1', '6:1'])
  })
})

describe('where dice come from', () => {
  test('a seed is the seeded source', () => {
    expect(roll('20d100', { seed: 7 })).toEqual(roll('20d100', { source: seededDice(7) }))
  })

  test('a source rolls dF as a three-sided die', () => {
    expect(roll('4dF', { source: () => 1 }).total).toBe(-4)
    expect(roll('4dF', { source: (sides) => sides }).total).toBe(4)
  })

  test.each([
    ['2d6', { dice: [1] }, 'dice.missingFace'],
    ['1d6', { dice: [7] }, 'dice.impossibleFace'],
    ['1dF', { dice: [2] }, 'dice.impossibleFace'],
    ['1d6', { dice: [1, 2] }, 'dice.unusedFaces'],
    ['1d6', { source: () => 0.5 }, 'dice.impossibleFace'],
    ['1d6', { dice: [1], seed: 0 }, 'dice.severalSources'],
  ])('%s with %j is refused', (expression, options, key) => {
    expect(refusalOf(() => roll(expression, options)).key).toBe(key)
  })
})
