// What is particular to the upgrade from 0.1.0.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { backupsIn } from '../../src/store/backups/backups.ts'
import { migrations } from '../../src/store/database/format.ts'
import { closeDatabase, openDatabase } from '../../src/store/database/open.ts'
import { png } from '../../src/table/testing.ts'
import { launch } from '../server/testing.ts'
import { dataFolderOf, read, seatsOf } from './testing.ts'

const format = 'format-1'
/** SQLite's header keeps the user version at byte 60. */
const formatOf = (file) => readFileSync(file).readUInt32BE(60)

test.each([1, 2])('a database of format %i is backed up as it is, and then takes pictures', async (from) => {
  const data = dataFolderOf(format)
  closeDatabase(openDatabase(data, 0, migrations.slice(0, from)))
  const server = await launch({ data })
  const [[, { tokens }]] = seatsOf(format)
  expect(await server.call('POST pictures?name=plan.png', tokens[0], png())).toEqual({ name: 'plan.png' })
  await server.close()
  const kept = backupsIn(data).filter(({ reason }) => reason === 'before-upgrade')
  expect(kept.map(({ file }) => formatOf(file))).toContain(from)
  expect(formatOf(join(data, 'paravent.db'))).toBe(migrations.length)
})

test.each(seatsOf(format))('%s: what its players had been shown stays shown', async (gameId, { tokens }) => {
  const { content } = JSON.parse(read(format, `${gameId}.campaign.json`)).entities
  const { view, log } = await (await launch({ data: dataFolderOf(format) })).sit(tokens[1])
  expect(view.seat.role).toBe('player')
  expect(JSON.stringify(content)).toContain('Fait maison')
  expect(view.content).toMatchObject(content)
  expect(JSON.stringify(view.content)).not.toContain('backstage')
  expect(JSON.stringify(log)).toContain('Fait maison')
})
