import { copyFileSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { tempFolder } from '../server/testing.ts'

export const here = 'tests/stored'
export const read = (format, name) => readFileSync(join(here, format, name), 'utf8')

/** By game: its campaign's id, and the tokens of its seats, the GM's first. */
export const seatsOf = (format) => Object.entries(JSON.parse(read(format, 'seats.json')))

/** A data folder with a copy of that format's database. */
export function dataFolderOf(format) {
  const data = tempFolder()
  copyFileSync(join(here, format, 'paravent.db'), join(data, 'paravent.db'))
  return data
}
