// From the files that a GM picked to Foundry's documents.

import type { FoundrySystem } from '../../engine/formats/foundry.ts'
import { Refusal } from '../../engine/words/label.ts'
import { type ArchiveFile, archiveLimits, checkSize, listArchive, type SourceFile } from '../adventure/archive.ts'
import { isNedb, parseJson } from '../files/json.ts'
import { nameOf } from '../files/paths.ts'
import { decodeText } from '../files/text.ts'
import { type Documents, type Skipped, unpacked } from './documents.ts'
import { type LevelRecords, readJson, readLevel, readNedb, readYaml, type Stored } from './formats.ts'
import { isManifest, layoutOf, mayHoldDocuments, type Store } from './layout.ts'
import { refuse, word } from './words.ts'

/** Opens a copy of one LevelDB folder, whose files are given by their bare names. A page asks the server to. */
export type LevelReader = (files: ArchiveFile[]) => Promise<LevelRecords>

export function isWorthListing(path: string): boolean {
  return mayHoldDocuments(path) || /^[^/]+\.zip$/i.test(path)
}

async function textOf(file: SourceFile): Promise<string> {
  checkSize([file])
  const text = decodeText(await file.bytes(), archiveLimits.megabytes)
  // Files that were joined end to end keep each one's mark.
  return text.replace(/^\uFEFF/gm, '')
}

async function readStore({ path, files, isLevel }: Store, openLevel: LevelReader): Promise<Stored> {
  if (isLevel) {
    const copies = await Promise.all(
      files.map(async (file) => ({ path: nameOf(file.path), bytes: await file.bytes() })),
    )
    return readLevel(await openLevel(copies), nameOf(path))
  }
  const text = files[0] ? await textOf(files[0]) : ''
  if (/\.db$/i.test(path) && !/^\s*(\[|\{[ \t]*[\r\n])/.test(text)) return readNedb(text, nameOf(path))
  if (text.trim() === '') refuse('fileEmpty')
  if (/\.ya?ml$/i.test(path)) return readYaml(text)
  return isNedb(text) ? readNedb(text, nameOf(path)) : readJson(text)
}

/** What is refused is named, and the rest is read. */
async function orSkipped<T>(path: string, skipped: Skipped[], read: () => Promise<T>): Promise<T | undefined> {
  try {
    return await read()
  } catch (thrown) {
    if (!(thrown instanceof Refusal)) throw thrown
    skipped.push({ name: nameOf(path), type: 'file', reason: thrown.reason })
    return undefined
  }
}

export async function readDocuments(
  picked: readonly SourceFile[],
  system: FoundrySystem,
  openLevel: LevelReader,
): Promise<Documents> {
  const listed = await listArchive(picked.filter(({ path }) => isWorthListing(path)))
  const files = listed.filter(({ path }) => mayHoldDocuments(path))
  if (files.length === 0) refuse('foundryNothing')
  const skipped: Skipped[] = picked
    .filter(({ path }) => !path.includes('/') && !isWorthListing(path) && !/^(LOCK|LOG(\.old)?)$/.test(path))
    .map(({ path }) => ({ name: path, type: 'file', reason: word('refusal.foundryNotADocument') }))
  const manifests = new Map<string, unknown>()
  for (const file of files.filter(({ path }) => isManifest(path)))
    manifests.set(file.path, await orSkipped(file.path, skipped, async () => parseJson(await textOf(file))))

  const layout = layoutOf(files, manifests, system)
  checkSize(layout.stores.flatMap((store) => store.files))
  const found: Documents['found'][] = []
  for (const store of layout.stores) {
    const { documents = [], broken = [] } =
      (await orSkipped(store.path, skipped, () => readStore(store, openLevel))) ?? {}
    const { origin } = store
    found.push(documents.flatMap((data) => unpacked({ data, origin })))
    for (const each of broken) skipped.push(each)
  }
  return { found: found.flat(), skipped: [...skipped, ...layout.skipped] }
}
