import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import * as z from 'zod'
import { node } from '../cli/testing.ts'
import { broken, readLines } from './surface/lines.js'
import { schemaLines } from './surface/schemas.js'

describe('the promised surface', () => {
  const offer = (expression) => {
    const script = `import * as z from 'zod'; import * as today from './tests/stored/surface/index.js'
      console.log((${expression}).join('\\n'))`
    const { stdout, stderr } = node(['--input-type=module', '--eval', script])
    expect(stderr).toBe('')
    return readLines(stdout.split('\n'))
  }

  test('has lost no export, flag, route, command, field, value or stored message, and asks for nothing new', () => {
    expect(
      broken(
        readLines(readFileSync('tests/stored/surface.txt', 'utf8').split(/\r?\n/)),
        offer('await today.surface()'),
      ),
    ).toEqual([])
  })

  test('leaves out a command that is internal', () => {
    const commands = `{ shown: { args: z.object({}) }, ours: { args: z.object({}), internal: true } }`
    const names = [...offer(`today.commandLines('toy', ${commands})`).keys()]
    expect([names.some((name) => name.includes('shown')), names.some((name) => name.includes('ours'))]).toEqual([
      true,
      false,
    ])
  })

  const args = z.object({ kind: z.enum(['life', 'luck']), times: z.int().optional() })
  test.each([
    ['an enum value that is gone', args.extend({ kind: z.enum(['life']) }), 'strain at kind is among: luck is gone'],
    ['a new argument that must be given', args.extend({ why: z.string() }), 'strain needs: why is new'],
    ['an argument that must now be given', args.extend({ times: z.int() }), 'strain needs: times is new'],
    ['an argument that is gone', args.omit({ times: true }), 'strain knows: times is gone'],
    [
      'nothing in additions',
      args.extend({ kind: z.enum(['life', 'luck', 'mana']).optional(), why: z.int().default(0) }),
    ],
  ])('sees %s', (_name, changed, fault) => {
    const faults = broken(...[args, changed].map((schema) => readLines(schemaLines('strain', schema))))
    expect(faults).toEqual(fault ? [fault] : [])
  })

  test.each([
    ['toy event hit has = type who', 'toy event hit has = type who?', ['toy event hit has: who is gone']],
    ['toy event hit has = type who?', 'toy event hit has = type who why', []],
    ['toy words modifier.sun needs', '', ['toy words modifier.sun needs: gone']],
    ['toy words modifier.sun needs', 'table words modifier.sun needs', []],
    [
      'toy words event.hit needs = who',
      'toy words event.hit needs = who why',
      ['toy words event.hit needs: why is new'],
    ],
  ])('judges “%s” become “%s”', (promised, offered, faults) => {
    expect(broken(readLines([promised]), readLines([offered]))).toEqual(faults)
  })
})
