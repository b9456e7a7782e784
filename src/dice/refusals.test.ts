import { describe, expect, test } from 'vitest'
import { describe as inWords, roll } from './index.ts'
import { refusalOf } from './testing.ts'

describe('bad input', () => {
  test.each([
    ['2d6+', 4, ['value is missing after “+”']],
    ['(1d6+2', 1, ['“(”', 'never closed']],
    ['1d0', 3, ['0 sides', 'minimum is 1']],
    ['999999d999999', 1, ['999999 dice', 'limit is 1,000']],
    ['(1-3)d6', 1, ['-2', 'negative']],
    ['1d6!>=1', 4, ['every face explodes']],
    ['1d6/0', 4, ['division by zero']],
    ['4d6d1', 4, ['second “d”', 'dl1']],
    ['3d6x', 4, ['value is missing after “x”', '“!”']],
    ['1d20+1d4>=15', 9, ['(1d20+1d4)>=15', 'cs>=15']],
    ['2d6e6', 4, ['“e”', '“!”']],
    ['8d10=>6', 5, ['“=>”', '“>=”']],
    ['8d10=<6', 5, ['“=<”', '“<=”']],
    ['1d20 attaque', 6, ['“attaque”', '#']],
  ])('%s is refused, before any die is drawn', (expression, position, names) => {
    const error = refusalOf(() => roll(expression, { dice: [] }))
    expect(error.params.position).toBe(position)
    for (const name of [`Position ${position}`, ...names]) expect(error.message).toContain(name)
  })

  test.each([
    ['', 'empty', 1],
    ['# 2d6', 'empty', 1],
    ['d', 'bareDie', 1],
    ['1 2', 'missingOperator', 3],
    ['1d2 0', 'missingOperator', 5],
    ['2(1d6)', 'missingOperator', 2],
    ['1.5', 'notWhole', 1],
    ['1d6+1,5', 'notWhole', 5],
    ['2*1.5d6', 'notWhole', 3],
    ['1d6.5*2', 'notWhole', 3],
    ['(1.5)d6*2', 'notWhole', 2],
    ['4d6kh1.5*2', 'notWhole', 6],
    ['repeat(1.5,1)', 'notWhole', 8],
    ['repeat(2,2d4x1,5)', 'unexpected', 15],
    ['1d8+2,1d6', 'unexpected', 6],
    ['2*1000000.5', 'numberTooLarge', 3],
    ['1d6/0.0', 'divisionByZero', 4],
    ['/r 2d6+', 'missingValue', 7],
    ['[[2d6+]]', 'missingValue', 6],
    ['/r', 'empty', 3],
    ['[[1d6]]+[[1d8]]', 'unexpected', 1],
    ['1d6 /r', 'missingValue', 5],
    ['5+1d20>=15', 'ambiguousComparison', 7],
    ['1d6 dégâts', 'unknownWord', 5],
    ['1d6 force', 'unknownWord', 5],
    ['1d6 $', 'unknownCharacter', 5],
    ['1[🎲]+$', 'unknownCharacter', 6],
    ['*2', 'unexpected', 1],
    ['1d6)', 'unexpected', 4],
    ['(1d6}', 'unexpected', 5],
    ['1[a][b]', 'unexpected', 5],
    ['4d6[a]kh3', 'unexpected', 7],
    ['(4d6)kh3', 'unexpected', 6],
    ['()', 'missingValue', 1],
    ['1d6[feu', 'unclosed', 4],
    ['{1,2', 'unclosed', 1],
    ['1d6min', 'missingNumber', 4],
    ['1d6cs', 'missingTarget', 4],
    ['1d6>3f', 'missingTarget', 6],
    ['4dF>=-1', 'missingTarget', 4],
    ['2d20>=1d20', 'diceInTarget', 7],
    ['2d20>=d20', 'diceInTarget', 7],
    ['1d6!(1d6)', 'diceInTarget', 5],
    ['4d6r1d1', 'bareDrop', 6],
    ['4d6>3kh1', 'afterCount', 6],
    ['4d6cs3cs3', 'afterCount', 7],
    ['-2d6>3', 'ambiguousComparison', 5],
    ['1+{1,2}>1', 'ambiguousComparison', 8],
    ['1d20+1d4[aide]>=15', 'ambiguousComparison', 15],
    ['1<2<3', 'chainedComparison', 4],
    ['{1d6}', 'groupTooSmall', 1],
    ['{1,2}!', 'groupModifier', 6],
    ['floor 3', 'missingParenthesis', 1],
    ['floor(1,2)', 'oneArgument', 1],
    ['max(1)', 'twoArguments', 1],
    ['1+repeat(2,1)', 'repeatForm', 3],
    ['repeat(2,1)+1', 'repeatForm', 1],
    ['repeat(1d4,1)', 'repeatForm', 1],
    ['1d1!', 'endlessExplosion', 4],
    ['1dF!!<2', 'endlessExplosion', 4],
    ['1d6rr<7', 'endlessReroll', 4],
    ['1d(1d1)!', 'endlessExplosion', 8],
    ['1/(1d1-1)', 'divisionByZero', 2],
    ['(1d1-2)d6', 'negativeCount', 1],
    ['1d(1d1/2)', 'tooFewSides', 3],
  ])('%s: %s', (expression, key, position) => {
    const error = refusalOf(() => roll(expression, { seed: 1 }))
    expect(error).toMatchObject({ key: `dice.${key}`, params: { position } })
    for (const language of ['fr', 'en'] as const) expect(inWords(error, language)).not.toMatch(/\{\w+\}/)
  })

  test('a control character is named, not echoed', () => {
    expect(refusalOf(() => roll('1d6\u001b')).params.text).toBe('U+001B')
  })

  test('what is not text is refused', () => {
    expect(refusalOf(() => roll(undefined as never)).key).toBe('dice.notText')
  })
})

describe('limits', () => {
  const nested = (depth: number) => `${'('.repeat(depth)}1${')'.repeat(depth)}`
  const huge = '1000000*1000000*1000'

  test.each([
    ['length', '1'.padEnd(500), 1, '1'.padEnd(501), 'tooLong'],
    ['length, in characters', `1#${'🎲'.repeat(498)}`, 1, `1#${'🎲'.repeat(499)}`, 'tooLong'],
    ['nesting', `${nested(20)}+${nested(20)}`, 2, nested(21), 'tooDeep'],
    ['nesting of calls and groups', `abs({1,${nested(18)}})`, 2, `abs({1,${nested(19)}})`, 'tooDeep'],
    ['numbers', '1000000', 1e6, '1000001', 'numberTooLarge'],
    ['fewest dice', '(0)d6', 0, '(-1/2)d6', 'negativeCount'],
    ['most dice', '1000d1', 1000, '1001d1', 'tooManyDice'],
    ['most dice, computed', '(1d1+999)d1', 1000, '(1d1+1000)d1', 'tooManyDice'],
    ['fewest sides', '1d1', 1, '1d0', 'tooFewSides'],
    ['most sides', '1d1000000', 1e6, '1d(1000000+1)', 'tooManySides'],
    ['fewest repeats', 'repeat(1,1)', 1, 'repeat(0,1)', 'repeatCount'],
    ['most repeats', 'repeat(100,1)', 100, 'repeat(101,1)', 'repeatCount'],
    ['draws', 'repeat(10,1000d1)', 10_000, `${'1000d1+'.repeat(10)}1d1`, 'tooManyDraws'],
    ['draws over repeats', 'repeat(100,100d1)', 10_000, 'repeat(73,137d1)', 'tooManyDraws'],
    ['draws by modifiers', 'repeat(5,1000d1r)', 5000, '1d6!', 'tooManyDraws'],
    ['highest total', `${huge}+1/2`, 1e15, `${huge}+1`, 'totalTooLarge'],
    ['lowest total', `-${huge}`, -1e15, `-${huge}-1/2`, 'totalTooLarge'],
    ['sum of repeats', `repeat(2,${huge}/2)`, 1e15, `repeat(2,${huge}/2+1)`, 'totalTooLarge'],
  ])('%s', (_, within, total, beyond, key) => {
    const source = (sides: number) => sides
    expect(roll(within, { source }).total).toBe(total)
    expect(refusalOf(() => roll(beyond, { source })).key).toBe(`dice.${key}`)
  })
})
