import { expect, it } from 'vitest'
import { bin, jsonOf, node, paravent, refusalOf } from './testing.ts'

it.each([
  ['4d6kh3 --dice 2,5,1,6', 13],
  ['2d6 + 3 --dice "3, 5"', 11],
  ['-1d6/2 --dice 3', -2],
  ['--dice 3 -d6', -3],
  ['-3', -3],
  ['4dF+1 --dice -1,0,1,1', 2],
  ['d100 --dice 00', 100],
])('rolls %s', async (line, total) => {
  expect((await jsonOf(`roll ${line}`)).total).toBe(total)
})

it('repeats itself with a seed', async () => {
  const rolled = (seed) => jsonOf(`roll 20d100 --seed ${seed}`)
  expect(await rolled(7)).toEqual(await rolled(7))
  expect(await rolled(-7)).not.toEqual(await rolled(7))
})

it('keeps warnings off standard output', async () => {
  const { status, stdout, stderr } = await paravent('roll 2d6>=7 --dice 3,4 --json')
  expect([status, JSON.parse(stdout).total]).toEqual([0, 0])
  expect(stderr).toContain('(2d6)>=7')
})

it.each([
  ['d6 --dice 7', 'cannot show 7'],
  ['2d6 --dice 3', 'too short'],
  ['d6 --dice 3,4', 'too long'],
  ['d6 --dice 2.5', '“2.5” is not the face of a die'],
  ['d6 --dice 3 --seed 1', 'do not go together'],
  ['d6 --sed 1', 'no option “--sed”'],
  ['999999d999999', '1,000'],
])('refuses %s', async (line, cause) => {
  expect(await refusalOf(`roll ${line}`)).toContain(cause)
})

it.each([['2d1 + 3'], ['2d1>=7', '--json'], ['2d6', '+']])(
  'answers %s alike with no parser of options',
  async (...words) => {
    expect(node([bin, 'roll', ...words])).toEqual(await paravent(['roll', ...words]))
  },
)

it('loads no schema, message library, game or odds', () => {
  const script = (source) => `data:text/javascript,${encodeURIComponent(source)}`
  const hooks = script(`export function resolve(name, context, next) {
    if (/^(zod|intl-messageformat|yaml|fastify)|\\/games\\/|(\\.|dice)\\/odds/.test(name)) throw new Error('Loaded ' + name)
    return next(name, context)
  }`)
  const guarded = [
    '--import',
    script(`import { register } from 'node:module'; register(${JSON.stringify(hooks)})`),
    bin,
  ]
  expect(node([...guarded, 'roll', '2d6']).status).toBe(0)
  expect(node([...guarded, 'roll', '2d6', '--seed', '1']).status).toBe(0)
  expect(node([...guarded, 'check', '--help']).stderr).toContain('Loaded')
})
