// Writes what a release promises, from the built package.
// - `node tests/stored/make.js surface` adds what is new to surface.txt, and takes nothing away.
// - `node tests/stored/make.js fixtures [NAME]` writes a new folder, `format-<the database's format>` by default.
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { migrations } from '../../dist/store/database/format.js'
import { writeFixtures } from './fixtures/files.js'
import { surface } from './surface/index.js'
import { extended, readLines } from './surface/lines.js'

const here = fileURLToPath(new URL('.', import.meta.url))

function stop(cause) {
  console.error(cause)
  process.exit(2)
}

async function addFixtures(name = `format-${migrations.length}`) {
  if (!/^format-[\w.-]+$/.test(name)) stop('The folder’s name must start with "format-".')
  if (existsSync(join(here, name))) stop(`${name} exists, and is never made again. Give another name: ${name}b.`)
  // Made apart, so that a failure leaves no half-written folder.
  const draft = mkdtempSync(join(tmpdir(), 'paravent-fixtures-'))
  try {
    await writeFixtures(draft)
    cpSync(draft, join(here, name), { recursive: true })
  } finally {
    rmSync(draft, { recursive: true })
  }
}

async function addToSurface() {
  const list = join(here, 'surface.txt')
  const promised = readLines(readFileSync(list, 'utf8').split(/\r?\n/))
  writeFileSync(list, `${extended(promised, readLines(await surface())).join('\n')}\n`)
}

const [what, name] = process.argv.slice(2)
if (what === 'surface') await addToSurface()
else if (what === 'fixtures') await addFixtures(name)
else stop('Say "surface" or "fixtures": see the top of this file.')
