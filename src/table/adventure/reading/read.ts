// Reads a file, a folder or a zip into what a campaign can import.
import type { GameBasics } from '../../../engine/game.ts'
import { Refusal } from '../../../engine/words/label.ts'
import { commonFolder, isDocument, isPicture, nameOf } from '../../files/paths.ts'
import { maxPages } from '../../story/page.ts'
import { refuse, word } from '../../words.ts'
import { type ArchiveFile, checkSize, listArchive, type SourceFile } from '../archive.ts'
import type { BundledPage } from '../bundle.ts'
import { isManifest, type Manifest, readManifest } from '../manifest.ts'
import { type Document, readDocument, textOf } from './documents.ts'
import { pageProperties, pagesOf } from './pages.ts'
import { type LeftOut, type NamedPicture, PictureReader } from './pictures.ts'
import { splitPage } from './split.ts'

export interface Adventure extends Manifest {
  name: string
  /** In reading order. */
  pages: BundledPage[]
  pictures: NamedPicture[]
}

/** A refusal names the file that it is about. */
async function within<T>(file: SourceFile, work: (file: ArchiveFile) => T | Promise<T>): Promise<T> {
  const bytes = await file.bytes()
  try {
    return await work({ path: file.path, bytes })
  } catch (thrown) {
    if (!(thrown instanceof Refusal) || thrown.code.startsWith('archive')) throw thrown
    return refuse('inFile', { file: file.path, cause: thrown.reason })
  }
}

function unusedProperties(documents: readonly Document[]): LeftOut[] {
  const names = new Set(documents.flatMap(({ properties }) => Object.keys(properties)))
  const unused = [...names].filter((name) => !pageProperties.includes(name))
  return unused.length > 0 ? [{ name: unused.join(', '), reason: word('leftOut.properties') }] : []
}

export async function readAdventure(
  game: GameBasics,
  picked: readonly SourceFile[],
  gameTitle: (id: string) => string = String,
): Promise<{ adventure: Adventure; leftOut: LeftOut[] }> {
  const listed = await listArchive(picked)
  // A zip is refused on what it claims to hold, whether or not all of it would be read.
  checkSize(
    picked.some(({ path }) => /^[^/]+\.zip$/i.test(path)) ? listed : listed.filter(({ path }) => isDocument(path)),
  )
  const top = commonFolder(listed.map(({ path }) => path))
  const files = [...new Map(listed.map((file) => [file.path, file])).values()]
    .map((file) => ({ ...file, path: file.path.slice(top === '' ? 0 : top.length + 1) }))
    .sort((a, b) => (a.path < b.path ? -1 : 1))
  const manifestFile = files.find(({ path }) => isManifest(path))
  const written = files.filter(({ path }) => isDocument(path))
  if (written.length === 0 && !manifestFile)
    refuse('nothingToImport', { pdf: files.some(({ path }) => /\.pdf$/i.test(path)) })
  if (written.length > maxPages.gm) refuse('archiveTooMany', { limit: maxPages.gm })

  const documents: Document[] = []
  for (const file of written) documents.push(await within(file, readDocument))
  const [first] = documents
  if (files.length === 1 && first?.text.trim() === '') refuse('fileEmpty')
  const folder = nameOf(top)
  const { other, ...manifest } = manifestFile
    ? await within(manifestFile, (file) => readManifest(game, textOf(file), folder))
    : { content: {}, characters: [], name: undefined, other: undefined }

  const inner = documents.flatMap(({ pictures }) => pictures)
  const shown = new PictureReader([
    ...files.filter((file) => file !== manifestFile && !isDocument(file.path)),
    ...inner.map(({ path, bytes }) => ({ path, size: bytes.length, bytes: async () => bytes })),
  ])
  const pages: BundledPage[] = []
  for (const { path, ...page } of pagesOf(documents, manifest.name ?? folder))
    pages.push(...splitPage({ ...page, text: page.plain ? page.text : await shown.textFor(path, page.text) }))
  if (pages.length > maxPages.gm) refuse('tooManyEntries', { limit: maxPages.gm })
  const inPages = shown.pictures.length
  for (const character of manifest.characters)
    if (character.portrait) character.portrait = (await shown.nameFor('', character.portrait)) ?? character.portrait

  const pictures = shown.pictures.map((picture, at) => (at < inPages ? picture : { ...picture, isPortrait: true }))

  const name = manifest.name ?? (folder || pages[0]?.title || '…')
  const leftOut = [
    ...(other
      ? [
          {
            name: manifestFile?.path ?? '',
            reason: word('leftOut.otherGame', { ...other, game: gameTitle(other.game) }),
          },
        ]
      : []),
    ...shown.leftOut,
    ...shown.unused.map(({ path }) => ({
      name: path,
      reason: word(isPicture(path) ? 'leftOut.unused' : 'leftOut.kind'),
    })),
    ...unusedProperties(documents),
  ]
  return { adventure: { ...manifest, name, pages, pictures }, leftOut }
}
