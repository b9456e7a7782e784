import { cpSync, readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { game } from '../../src/games/reve-de-dragon/index.ts'
import { readPack } from '../../src/table/files/packs.ts'
import { campaign } from '../foundry/testing.ts'
import { jsonOf, paravent, refusalOf, scratchFile, scratchFolder } from './testing.ts'

const ours = 'tests/fixtures/foundry'

it('counts what arrives, names what does not, and writes what a campaign imports', async () => {
  const file = join(scratchFolder(), 'out.json')
  expect(await jsonOf(`convert ${ours}/nedb/system ${ours}/nedb/world -o ${file}`)).toMatchObject({
    game: 'reve-de-dragon',
    counts: { spell: 2, creature: 1, entity: 1, character: 3, page: 1, vehicle: 1 },
    skipped: [
      { name: 'users.db' },
      { name: 'Argent (1 sol)', type: 'monnaie', reason: expect.stringContaining('purse') },
    ],
  })
  const { warnings: _, ...bundle } = readPack(readFileSync(file, 'utf8'), game)
  expect(
    campaign()
      .bring(bundle)
      .things.map(({ name }) => name),
  ).toEqual(expect.arrayContaining(['Orane', 'La cave', 'Dormeur de suie']))
  expect(await refusalOf(`convert ${ours}/nedb/world -o ${file}`)).toContain('already exists')
})

it('leaves a LevelDB folder exactly as it was', async () => {
  const folder = scratchFolder()
  cpSync(`${ours}/level/world`, folder, { recursive: true })
  const state = () =>
    readdirSync(folder, { recursive: true }).map((name) => [name, statSync(join(folder, name)).mtimeMs])
  const before = state()
  expect((await paravent(`convert ${folder} --lang fr`)).stdout).toMatch(/Personnages +2\n.*Laissé de côté/s)
  expect(state()).toEqual(before)
})

it('refuses what holds no document, with the cause', async () => {
  expect(await refusalOf('convert nowhere')).toContain('nowhere')
  expect(await refusalOf(`convert ${scratchFolder()}`)).toContain('no file of Foundry’s')
  expect(await refusalOf(`convert ${scratchFile('a.zip', 'PK')}`)).toContain('a.zip')
  expect(await paravent(`convert ${scratchFile('a.json', '{"name": ')}`)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('line 1'),
  })
})
