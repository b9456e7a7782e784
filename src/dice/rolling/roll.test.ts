import { describe, expect, test } from 'vitest'
import { roll, seededDice } from '../index.ts'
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

  test.each(['2d6>=6', '2d6!!cs>=7', '2d6min7>=7', '2d6max3r>3', '{1d6,1d6+1}>6', '{1d6*2,1}>7', '(2d6)>=13'])(
    '%s has none',
    (expression) => expect(roll(expression, { seed: 1 }).warnings).toEqual([]),
  )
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
