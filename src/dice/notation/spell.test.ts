import { expect, test } from 'vitest'
import { roll, spell } from '../index.ts'
import { faces } from '../testing.ts'

test.each([
  ['4d6kh3', '2 5 1 6', '4d6kh3 [2, 5, (1), 6] = 13'],
  ['2 d 10-3', '1 1', '2d10 [1, 1] - 3 = -1'],
  ['-1d6*-2', '3', '-1d6 [3] * -2 = 6'],
  ['0d6', '', '0d6 [] = 0'],
  ['(1d4)d6', '2 5 3', '(1d4 [2])d6 [5, 3] = 8'],
  ['1d(1d4)', '2 1', '1d(1d4 [2]) [1] = 1'],
  ['2d6rr', '1 1 1 4 3', '2d6rr [1→1→4, 1→3] = 7'],
  ['1d6r r', '1 1 1', '1d6r r [1→1→1] = 1'],
  ['3d6!', '6 2 6 6 1 3', '3d6! [6!, 6!, 1, 2, 6!, 3] = 24'],
  ['2d6!!kl1', '6 6 6 1 2', '2d6!!kl1 [(6!+6!+1), 6!+2] = 8'],
  ['3d6min2max5', '1 3 6', '3d6min2max5 [1↑2, 3, 6↓5] = 10'],
  ['3d10>=8f1', '8 1 5', '3d10>=8f1 [8✓, 1✗, 5] = 0'],
  ['(2d6)>=7', '3 4', '(2d6 [3, 4]) >= 7 = 1'],
  ['{1d8,1d6/4}kh1', '5 6', '{1d8 [5], 1d6 [6] / 4}kh1 [5, (3/2)] = 5'],
  ['1d8[épée]+2[force] # 2d6', '5', '1d8[épée] [5] + 2[force] = 7 # 2d6'],
  ['1[a\u001bb] # c\r\nd\u202e', '', '1[a\ufffdb] = 1 # c d\ufffd'],
  ['3d6dh1', '6 6 1', '3d6dh1 [6, (6), 1] = 7'],
  ['3d6dl1', '1 6 1', '3d6dl1 [1, 6, (1)] = 7'],
  ['2d6kh', '4 4', '2d6kh [4, (4)] = 4'],
  ['2d6kl', '4 4', '2d6kl [4, (4)] = 4'],
])('%j with %s', (expression, script, line) => {
  expect(spell(roll(expression, { dice: faces(script) }))).toEqual([line])
})

test('a repeat has one line for each total', () => {
  expect(spell(roll('repeat(2,2d6+1)', { dice: [1, 2, 6, 6] }))).toEqual(['2d6 [1, 2] + 1 = 4', '2d6 [6, 6] + 1 = 13'])
})

test.each([
  ['2d6>4 # tir', '5 2', '2d6>4 [5✓, 2] = 1 (1 die of 2) # tir', '(1 dé sur 2)'],
  ['3d6kh2>4', '1 2 3', '3d6kh2>4 [(1), 2, 3] = 0 (no die of 2)', '(aucun dé sur 2)'],
  ['3d6>4+1', '4 5 6', '3d6>4 [4, 5✓, 6✓] + 1 = 3 (2 dice of 3)', '(2 dés sur 3)'],
  ['3d10>=8f1', '8 1 5', '3d10>=8f1 [8✓, 1✗, 5] = 0 (1 of 3, less 1 failed)', '(1 sur 3, moins 1 en échec)'],
  ['/r 1d100<=45-10', '40', '1d100 [40] <= 45 - 10 = 0', '= 0'],
  ['[[2d4x1,5]]', '1 2', '2d4 [1, 2] x 1,5 = 4', '= 4'],
])('%s, in words', (expression, script, english, french) => {
  const rolled = roll(expression, { dice: faces(script) })
  expect(spell(rolled, 'en')).toEqual([english])
  expect(spell(rolled, 'fr')[0]).toContain(french)
})
