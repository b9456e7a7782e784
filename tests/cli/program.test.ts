import { readFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { bin, node, paravent, refusalOf } from './testing.ts'

describe('help', () => {
  it.each(['', 'serve', 'roll', 'odds', 'check', 'check reve-de-dragon', 'sheet', 'play'])(
    'of “%s” has an example, in each language',
    async (command) => {
      const example = `\n  paravent ${command}`
      expect(await paravent(`${command} --help`)).toMatchObject({
        status: 0,
        stdout: expect.stringContaining(`Examples:${example}`),
      })
      const { stdout } = await paravent(`${command} --lang fr --help`)
      expect(stdout).toContain(`Exemples\u00a0:${example}`)
      expect(stdout).toMatch(/--json[\s\S]*--lang/)
      expect(stdout).not.toMatch(/\b(the|display|default|command|undefined|quick)\b/)
    },
  )

  it('is what a bare line and “help” give', async () => {
    expect(await paravent('')).toEqual(await paravent('--help'))
    expect(await paravent('help roll')).toEqual(await paravent('roll --help'))
  })
})

it('gives the package’s version, and starts with a shebang', async () => {
  expect((await paravent('--version')).stdout).toBe(`${JSON.parse(readFileSync('package.json', 'utf8')).version}\n`)
  expect(readFileSync(bin, 'utf8')).toMatch(/^#!\/usr\/bin\/env node\n/)
})

it.each([
  ['', { LANG: 'en_US.UTF-8' }, 'a value is missing'],
  ['', { LANG: 'C' }, 'il manque'],
  ['', { LANG: 'de_DE.UTF-8' }, 'il manque'],
  ['', { LANG: 'en_US.UTF-8', LC_ALL: 'fr_CA' }, 'il manque'],
  ['--lang en', { LANG: 'fr_FR.UTF-8' }, 'a value is missing'],
  ['--lang=fr', { LANG: 'en_US.UTF-8' }, 'il manque'],
])('with “%s” and %o, says “%s”', async (flag, env, words) => {
  expect(await refusalOf(`${flag} roll 2d6+`, { env })).toContain(words)
})

it.each([
  ['rol 2d6', 'There is no command “rol”. Did you mean roll?', 'Vouliez-vous dire roll'],
  ['constructor', 'There is no command', 'La commande'],
  ['play x --sed 1', 'There is no option “--sed”. Did you mean --seed?', 'L’option'],
  ['roll', 'The argument <expression> is missing.', 'Il manque l’argument'],
  ['roll d6 --seed', 'The option --seed <seed> needs a value.', 'Il manque une valeur'],
  ['play a b', 'too many arguments for “play”', 'trop d’arguments'],
])('refuses “%s” in each language', async (line, english, french) => {
  expect(await refusalOf(line)).toContain(english)
  expect(await refusalOf(`--lang fr ${line}`)).toContain(french)
})

it('refuses a language that it does not speak', async () => {
  expect(await refusalOf('roll d6 --lang de')).toContain('“de” is neither fr nor en')
})

it('reads standard input and exits 2 on a refusal, as a process of its own', () => {
  expect(node([bin, 'sheet', '-'], { input: '[]' })).toEqual({
    status: 2,
    stdout: '',
    stderr: 'This file holds a list: each character needs a file of its own.\n',
  })
})

it('uses bold only on a terminal, and not with NO_COLOR', () => {
  const roll = [bin, 'roll', 'd6', '--dice', '4']
  const onTerminal = ['--import', 'data:text/javascript,process.stdout.isTTY=true', ...roll]
  expect(node(onTerminal).stdout).toBe('d6 [4] = \x1b[1m4\x1b[22m\n')
  expect(node(onTerminal, { env: { NO_COLOR: '1' } }).stdout).toBe('d6 [4] = 4\n')
  expect(node(roll).stdout).toBe('d6 [4] = 4\n')
})

it('lets no control character of a user’s reach the terminal', async () => {
  const evil = 'a\x1b[2J\x9b\u202eb'
  for (const args of [
    [evil],
    ['check', evil],
    ['play', evil],
    ['roll', `d6 # ${evil}`],
    ['roll', '--json', `d6 # ${evil}`],
  ]) {
    const { stdout, stderr } = await paravent(args)
    expect(stdout + stderr).toContain('[2J')
    expect((stdout + stderr).trimEnd()).not.toMatch(/[\p{Cc}\u202e]/u)
  }
})
