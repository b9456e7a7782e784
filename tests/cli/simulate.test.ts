import { readFileSync } from 'node:fs'
import { setTimeout } from 'node:timers/promises'
import { expect, it, vi } from 'vitest'
import { bin, jsonOf, node, paravent, refusalOf, scratchFile } from './testing.ts'

const ferry = 'simulate examples/terres-indecises/fight.yaml'
const watch = 'simulate examples/sans-des/fight.yaml'
const crowd = `game: terres-indecises
characters:
  one: { template: pirate, role: player }
  two: { template: pirate }
  three: { template: pirate }
`

it('counts wins by side, and draws', async () => {
  const { runs, wins, draws, seed, fighters } = await jsonOf(`${ferry} --runs 200 --seed 3`)
  expect([runs, seed, wins.ferry + wins.pirates + draws]).toEqual([200, '3', 200])
  expect(fighters.map(({ name, side }) => `${name} ${side}`)).toEqual(['Grumhilde ferry', 'Barnabé pirates'])
})

it('gives the same result on any number of workers', async () => {
  const line = `${ferry} --runs 300 --seed 3`
  const { status, stdout, stderr } = node([bin, ...line.split(' '), '--workers', '3', '--json'])
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' })
  expect(JSON.parse(stdout)).toEqual(await jsonOf(`${line} --workers 1`))
})

it('stopped by Ctrl+C, even twice, gives the fights so far of both sides of a comparison', async () => {
  const others = process.listeners('SIGINT')
  // Few enough to be played in this thread, one small batch at each turn of the event loop.
  const running = jsonOf(`${ferry} --runs 2000 --versus examples/terres-indecises/fight.yaml --workers 1`)
  const ours = () => process.listeners('SIGINT').find((listener) => !others.includes(listener))
  await vi.waitUntil(ours, { timeout: 20_000 })
  for (let turn = 0; turn < 8; turn++) await setTimeout()
  ours()('SIGINT')
  ours()('SIGINT')
  const { stopped, runs, versus } = await running
  expect(stopped).toBe(true)
  expect(Math.min(runs, versus.runs)).toBeGreaterThan(1)
  expect(ours()).toBeUndefined()
})

it('takes the scene’s seed, or draws one and says which', async () => {
  expect((await jsonOf('simulate examples/reve-de-dragon/fight.yaml --runs 2')).seed).toBe('toll bridge')
  const drawn = await jsonOf(`${ferry} --runs 30`)
  expect(await jsonOf(`${ferry} --runs 30 --seed ${drawn.seed}`)).toEqual(drawn)
})

it('says that a fight without dice is certain', async () => {
  // The bandit has 22 hit points, and loses 5 a turn.
  expect(await jsonOf(`${watch} --runs 1000000`)).toMatchObject({
    wins: { party: 1e6, foes: 0 },
    rounds: { median: 5 },
  })
  expect((await paravent(`${watch} --lang fr`)).stdout).toContain('Aucun dé n’intervient')
})

it('sets foes against the rest when there are no sides', async () => {
  const { wins } = await jsonOf('simulate - --runs 100 --seed 1', { input: crowd })
  expect(wins.foes).toBeGreaterThan(wins.party)
})

it('gives tactics to everyone, a side or a character', async () => {
  const line = 'simulate - --runs 1 --tactic plain --tactic foes=allOut --tactic three=steady'
  const { fighters } = await jsonOf(line, { input: crowd })
  expect(fighters.map(({ tactic }) => tactic)).toEqual(['plain', 'allOut', 'steady'])
})

it('compares two tactics, two settings or two scenes', async () => {
  const line = `${ferry} --runs 100 --seed 1`
  const { versus, ...first } = await jsonOf(`${line} --versus-tactic plain`)
  expect(first).toEqual(await jsonOf(line))
  expect({ ...versus, stopped: false }).toEqual(await jsonOf(`${line} --tactic plain`))
  // Blows that pass the armour are no longer lessened by it.
  expect((await jsonOf(`${watch} --versus-set armourThreshold=true`)).versus.rounds.median).toBe(2)
  const { stdout } = await paravent(`${line} --versus ${scratchFile('crowd.yaml', crowd)}`)
  expect(stdout).toMatch(/^ {2}ferry +[\d.]+% \(.*\) +—$/m)
  expect(stdout).toMatch(/^ {2}B three /m)
})

it('tells any fight that it counted', async () => {
  const { sides } = await jsonOf(`${ferry} --runs 50 --seed 1`)
  const line = `${ferry} --seed 1 --log ${sides[1].example}`
  expect(await jsonOf(line)).toMatchObject({ winner: 'pirates', draw: null })
  expect((await paravent(line)).stdout).toMatch(/^Fight \d+\n.*Barnabé.*\nWinner in \d+ turns?: pirates\.\n$/s)
})

it.each([
  ['--runs 0', '--runs: “0” is not a whole number from 1 to 1,000,000.'],
  ['--runs 1000001', '1,000,000'],
  ['--workers 1.5', '--workers: “1.5”'],
  ['--tactic mad', 'There is no tactic “mad”. This game has: best, weapons.'],
  ['--tactic constructor=best', '“constructor” is neither a side nor a fighter.'],
  ['--set gravity=2', '“gravity=2”: write setting=value.'],
  ['--set loadPenalty=-1', 'loadPenalty: the minimum is 0.'],
  ['--set minimumDamage=yes', 'minimumDamage'],
  ['--versus examples/reve-de-dragon/fight.yaml', 'examples/reve-de-dragon/fight.yaml'],
])('refuses %s', async (flags, cause) => {
  expect(await refusalOf(`${watch} ${flags}`)).toContain(cause)
})

it.each([
  [`${crowd}sides:\n  a: [one]\n  b: [four]`, /line 6: .*four/],
  [crowd.replace(', role: player', ''), /two sides/],
  ['[]', /scene/],
])('refuses a scene that holds no fight (%#)', async (input, cause) => {
  expect(await refusalOf('simulate -', { input })).toMatch(cause)
})

it('prints what docs/simulator.md shows', async () => {
  const [, line, stdout] = /^```console\n\$ paravent (.*?)\n(.*?)^```/ms.exec(readFileSync('docs/simulator.md', 'utf8'))
  const figureless = (text) => text.replace(/[\d.█ ]+/g, ' ').replace(/^[ –%]*\n/gm, '')
  expect(figureless((await paravent(line)).stdout)).toBe(figureless(stdout))
})
