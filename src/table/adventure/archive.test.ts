import { strToU8, zipSync } from 'fflate'
import { expect, it } from 'vitest'
import { t } from '../testing.ts'
import { readArchive } from './archive.ts'

const picked = (path, bytes) => [{ path, size: bytes.length, bytes: async () => bytes }]
const zipOf = (paths) => zipSync(Object.fromEntries(paths.map((path) => [path, strToU8('x')])))
const pathsIn = async (bytes) => (await readArchive(picked('a.zip', bytes))).map(({ path }) => path)
const refusalOf = (bytes) => pathsIn(bytes).catch(({ reason }) => t(reason))

/** Rewrites the size that the only file of a zip claims, in both of its headers. */
function claiming(size, zip) {
  const bytes = Buffer.from(zip)
  bytes.writeUInt32LE(size, 22)
  bytes.writeUInt32LE(size, bytes.lastIndexOf('PK\x01\x02') + 24)
  return bytes
}

/** Gives the only file of a zip these bytes for a name, with no flag that says how to read them. */
function named(name) {
  const zip = Buffer.from(zipOf(['_'.repeat(name.length)]))
  name.copy(zip, 30)
  name.copy(zip, zip.lastIndexOf('PK\x01\x02') + 46)
  return zip
}

it('reads names as macOS and Windows write them, and skips their clutter', async () => {
  const paths = ['Gue\u0301.md', 'cartes\\moulin.png', './b.md', '__MACOSX/._b.md', '.obsidian/app.json', 'x/.DS_Store']
  expect(await pathsIn(zipOf(paths))).toEqual(['a/Gué.md', 'a/cartes/moulin.png', 'a/b.md'])
  expect(await pathsIn(named(Buffer.from('Gue\u0301.md')))).toEqual(['a/Gué.md'])
  expect(await pathsIn(named(Buffer.from('Gu\x82.md', 'latin1')))).toEqual(['a/Gué.md'])
})

it.each(['../a.md', 'a/../../b.md', '/a.md', '..\\a.md', 'C:\\a.md'])('refuses the path %s', async (path) => {
  expect(await refusalOf(zipOf(['fine.md', path]))).toContain('leads out of it')
})

it('refuses a zip that claims too much, or less than it holds', async () => {
  const zip = zipSync({ 'a.md': new Uint8Array(2 ** 22) })
  expect(await refusalOf(claiming(201 * 2 ** 20, zip))).toContain('200 MB at most')
  expect(await refusalOf(claiming(100, zip))).toContain('not the size that it claims')
})

it('refuses what is no zip, or is cut short', async () => {
  for (const bytes of [strToU8('hello'), new Uint8Array(), zipOf(['a.md']).slice(0, 50)])
    expect(await refusalOf(bytes)).toContain('“a.zip” is damaged')
})

it('counts only what is wanted', async () => {
  const files = [...picked('w/a.db', strToU8('x')), { path: 'w/film.webm', size: 2 ** 31, bytes: undefined }]
  expect(await readArchive(files, (path) => path.endsWith('.db'))).toEqual([{ path: 'w/a.db', bytes: strToU8('x') }])
})
