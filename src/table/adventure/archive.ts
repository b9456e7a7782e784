// The files of a folder or a zip, within limits. Nothing here touches a disk: the caller hands the files in.
import type { Entry } from '@zip.js/zip.js/lib/zip-core-custom.js'
import { refuse } from '../words.ts'

export interface SourceFile {
  /** From the top of what was picked, with `/`. */
  path: string
  /** In bytes. */
  size: number
  bytes(): Promise<Uint8Array>
  /** With this, a zip is read only where it is needed, and may be of any size. */
  blob?: Blob
}

export interface ArchiveFile {
  /** With `/`, and with its accents composed. */
  path: string
  bytes: Uint8Array
}

/** `files` counts all that is there, and `megabytes` only what is read. */
export const archiveLimits = { files: 20_000, megabytes: 200 }

const clutter = /(^|\/)(\.[^/]*|__MACOSX|Thumbs\.db|desktop\.ini|~\$[^/]*)(\/|$)/i

/** What a system or an editor leaves in a folder: `.obsidian`, `__MACOSX`, Word's lock files. */
export function isClutter(path: string): boolean {
  return clutter.test(path)
}

function cleanPath(given: string): string {
  const path = given.normalize('NFC').replaceAll('\\', '/')
  const parts = path.split('/')
  if (/^(\/|[a-z]:\/)/i.test(path) || parts.includes('..')) refuse('archivePath', { path: path.slice(0, 120) })
  return parts.filter((part) => part !== '' && part !== '.').join('/')
}

/** The library stops at the size that a file claims, so the claims can be added up before anything is unpacked. */
export async function filesInZip(bytes: Uint8Array | Blob, name: string): Promise<SourceFile[]> {
  const zip = await import('@zip.js/zip.js/lib/zip-core-custom.js')
  function refuseBroken(thrown: unknown): never {
    const isLarger = (thrown as Error).message === zip.ERR_INVALID_UNCOMPRESSED_SIZE
    return refuse(isLarger ? 'archiveFalseSize' : 'archiveBroken', { name })
  }
  const options = { useWebWorkers: false, checkSignature: true, filenameValidation: 'tolerant' } as const
  const reader = bytes instanceof Blob ? new zip.BlobReader(bytes) : new zip.Uint8ArrayReader(bytes)
  const entries = new zip.ZipReader(reader, options).getEntriesGenerator()
  const next = async (): Promise<Entry | undefined> => {
    const { done, value } = await entries.next().catch(refuseBroken)
    return done ? undefined : value
  }
  const files: SourceFile[] = []
  for (let entry = await next(), count = 1; entry; entry = await next(), count++) {
    if (count > archiveLimits.files) refuse('archiveTooMany', { limit: archiveLimits.files })
    const path = cleanPath(entry.filename)
    if (entry.encrypted) refuse('archiveLocked', { name })
    if (entry.directory || entry.filename.endsWith('\\')) continue
    const { getData } = entry
    files.push({
      path,
      size: entry.uncompressedSize,
      bytes: () => getData(new zip.Uint8ArrayWriter()).catch(refuseBroken),
    })
  }
  return files
}

/** Refuses files that are too many, or too large together. */
export function checkSize(files: readonly SourceFile[]): void {
  const { files: most, megabytes } = archiveLimits
  if (files.length > most) refuse('archiveTooMany', { limit: most })
  if (files.reduce((sum, { size }) => sum + size, 0) > megabytes * 2 ** 20)
    refuse('archiveTooLarge', { limit: megabytes })
}

/**
 * The files that were picked, none of them read yet, without clutter. A zip that was picked stands for the files in it,
 * in a folder of its name; one that lies in a folder, or in another zip, stays shut.
 */
export async function listArchive(picked: readonly SourceFile[]): Promise<SourceFile[]> {
  const files: SourceFile[] = []
  for (const file of picked) {
    const path = cleanPath(file.path)
    if (!/^[^/]+\.zip$/i.test(path)) {
      files.push({ ...file, path })
      continue
    }
    if (!file.blob) checkSize([file])
    for (const inner of await filesInZip(file.blob ?? (await file.bytes()), path))
      files.push({ ...inner, path: `${path.slice(0, -'.zip'.length)}/${inner.path}` })
  }
  const kept = files.filter(({ path }) => !isClutter(path))
  if (kept.length > archiveLimits.files) refuse('archiveTooMany', { limit: archiveLimits.files })
  return kept
}

/** Reads the files that are `wanted`, among those that `listArchive` gives. */
export async function readArchive(
  picked: readonly SourceFile[],
  wanted: (path: string) => boolean = () => true,
): Promise<ArchiveFile[]> {
  const files = (await listArchive(picked)).filter(({ path }) => wanted(path))
  checkSize(files)
  const read: ArchiveFile[] = []
  for (const { path, bytes } of files) read.push({ path, bytes: await bytes() })
  return read
}
