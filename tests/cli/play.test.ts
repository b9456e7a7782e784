import { readFileSync } from 'node:fs'
import { expect, it } from 'vitest'
import { parse } from 'yaml'
import { gameIds } from '../../src/games/index.ts'
import { jsonOf, paravent, refusalOf, scratchFile, scratchFolder } from './testing.ts'

const example = 'examples/reve-de-dragon/fight.yaml'
const text = readFileSync(example, 'utf8')
const head = 'game: reve-de-dragon\ncharacters:\n  orane: { name: Orane }\n'

it('plays the example fight to its end', async () => {
  const { game, events, state } = await jsonOf(`play ${example}`)
  expect(game).toBe('reve-de-dragon')
  expect(events.map(({ type }) => type).filter((type) => /^(hit|parried|fight)/.test(type))).toEqual([
    'fightStarted',
    'hit',
    'parried',
    'hit',
    'fightEnded',
  ])
  // 6 + 4 + 2 is a light wound; 7 + 6 + 7 is a critical one, which takes 4 of his 11 life.
  expect(Object.values(state.characters.gaspard.wounds).map(({ grade }) => grade)).toEqual(['light', 'critical'])
  expect(state.characters.gaspard).toMatchObject({ life: 7, endurance: 0 })
  expect([state.characters.orane.wounds, state.fights]).toEqual([{}, {}])
})

it.each(gameIds.flatMap((id) => ['fr', 'en'].map((language) => [id, language])))(
  'tells the example fight of %s in %s, with no message missing',
  async (id, language) => {
    const { status, stdout, stderr } = await paravent(`play examples/${id}/fight.yaml --lang ${language}`)
    expect({ status, stderr }).toEqual({ status: 0, stderr: '' })
    expect(stdout).not.toMatch(/\b[a-z]+\.[a-z]+|undefined|NaN|[{}]/)
  },
)

it('tells it with its arithmetic, in each language', async () => {
  expect((await paravent(`play ${example}`)).stdout).toMatch(/44 against 71, .*\(Melee 13, /)
  expect((await paravent(`play ${example} --lang fr`)).stdout).toMatch(/44 pour 71, .*\(Mêlée 13, /)
})

it.each([
  ['JSON indented with tabs', JSON.stringify(parse(text), null, '\t')],
  ['Windows line ends and a byte order mark', `\ufeff${text.replaceAll('\n', '\r\n')}`],
  ['carriage returns alone', text.replaceAll('\n', '\r')],
  ['a forum’s no-break spaces', text.replace(/^ +(- )?(\w+: )?/gm, (start) => start.replaceAll(' ', '\u00a0'))],
  ['UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le')],
])('reads the same scene from %s', async (_what, input) => {
  expect(await jsonOf('play -', { input })).toEqual(await jsonOf(`play ${example}`))
})

it('takes the dice that a scene leaves out from --dice or --seed, and YAML’s 00 for 100', async () => {
  const input = `${head}commands:\n  - roll: { expression: d100 }\n    dice: [00]\n  - roll: { expression: 9d100 }\n`
  const totals = async (flags) => (await jsonOf(`play - ${flags}`, { input })).events.map((event) => event.totals[0])
  expect(await totals('--dice 1,2,3,4,5,6,7,8,9')).toEqual([100, 45])
  expect(await totals('--seed 3')).toEqual(await totals('--seed 3'))
})

it.each([
  ['', 'not a scene'],
  ['game: chess\n', 'There is no game “chess”'],
  [`paravent: 2\n${head}`, 'newer Paravent'],
  [`${head}game: again\n`, 'line 4: This field is given twice'],
  [`${head}commands: [redo\n`, 'line 5: The YAML is malformed'],
  [`${head}world:\n\tstars: 1\n`, 'line 5: YAML is indented with spaces'],
  [`${head}world: &loop { a: *loop }\n`, 'An alias'],
  [`${head}---\n${head}`, 'line 4: A second document'],
  [`${head}  nim:\n    skills:\n      flying: 3\n`, 'line 6: Character nim — skills: unknown field (flying)'],
  [
    `${head}commands:\n  - say: { text: Hi }\n  - attack:\n      who: orane\n      difficulty: 3\n`,
    'line 8: Command 2 (attack) — difficulty: the maximum is 0',
  ],
  [`${head}commands:\n  - attack: { who: orane }\n`, 'line 5: Command 1 (attack) — Orane is not in a fight'],
])('refuses a bad scene with its line and cause (%#)', async (input, cause) => {
  expect(await refusalOf(['play', scratchFile('scene.yaml', input)])).toContain(cause)
})

it('names a file that it cannot read', async () => {
  expect(await refusalOf('play nowhere.yaml')).toBe('There is no file “nowhere.yaml”.\n')
  expect(await refusalOf('play -')).toMatch(/^Standard input: /)
  expect(await refusalOf(['play', scratchFolder()])).toContain('is a folder')
})

it('keeps a name’s control characters out of the terminal', async () => {
  const input = text.replace('name: Orane', 'name: "Ora\\e[2J\\x9bne"')
  for (const flags of ['', '--json']) {
    const { stdout } = await paravent(`play - ${flags}`, { input })
    expect(stdout).toContain('[2J')
    expect(stdout.replaceAll('\n', '')).not.toMatch(/\p{Cc}/u)
  }
})

it('says when an advance has halted, unless it is resumed', async () => {
  const scene = (...more) =>
    JSON.stringify({
      game: 'reve-de-dragon',
      seed: 1,
      characters: { orane: {} },
      commands: [{ wound: { who: 'orane', grade: 'critical' } }, { advance: { seconds: 86_400 } }, ...more],
    })
  expect((await paravent('play -', { input: scene() })).stdout).toMatch(/Command 2 halted with .+ still to pass/)
  expect((await paravent('play -', { input: scene('resumeTime') })).stdout).not.toContain('Command 2 halted')
  const { halts, state } = JSON.parse((await paravent('play - --json', { input: scene() })).stdout)
  expect(halts).toEqual([{ command: 2, remaining: state.clock.destination - state.clock.now, resumed: false }])
})
