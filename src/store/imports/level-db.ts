// Reads one of Foundry's LevelDB folders. Opening a database writes to it, so only a copy is ever opened.
import { appendFile, mkdtemp, open, readFile, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { type ArchiveFile, archiveLimits } from '../../table/adventure/archive.ts'
import type { LevelRecords } from '../../table/foundry/formats.ts'
import { levelFile } from '../../table/foundry/layout.ts'
import { refuse } from '../../table/foundry/words.ts'

type LevelRecord = LevelRecords['records'][number]

async function* recordsIn(folder: string): AsyncGenerator<LevelRecord> {
  const { ClassicLevel } = await import('classic-level').catch(() => refuse('levelUnavailable'))
  const database = new ClassicLevel(folder, { createIfMissing: false })
  let size = 0
  try {
    for await (const [key, value] of database.iterator()) {
      size += key.length + value.length
      if (size > archiveLimits.megabytes * 2 ** 20) break
      yield [key, value]
    }
  } catch {
    refuse('levelBroken')
  } finally {
    await database.close()
  }
  if (size > archiveLimits.megabytes * 2 ** 20) refuse('archiveTooLarge', { limit: archiveLimits.megabytes })
}

/** `CURRENT` names the file to open first. It is written afresh, so that it can name nothing outside the copy. */
async function rewriteCurrent(file: string): Promise<void> {
  const handle = await open(file).catch(() => refuse('levelBroken'))
  const { buffer, bytesRead } = await handle.read().finally(() => handle.close())
  const current = new TextDecoder().decode(buffer.subarray(0, bytesRead)).trim()
  if (!/^MANIFEST-\d+$/.test(current)) refuse('levelBroken')
  await writeFile(file, `${current}\n`)
}

/** Hands over each record in turn, and tells whether some were damaged. A file may come in several pieces. */
export async function scanLevel(
  pieces: AsyncIterable<ArchiveFile> | Iterable<ArchiveFile>,
  take: (record: LevelRecord) => unknown,
): Promise<Pick<LevelRecords, 'isDamaged'>> {
  const folder = await mkdtemp(join(tmpdir(), 'paravent-level-'))
  try {
    for await (const { path, bytes } of pieces) {
      if (!levelFile.test(path)) refuse('levelBroken')
      await appendFile(join(folder, path), bytes)
    }
    await rewriteCurrent(join(folder, 'CURRENT'))
    for await (const record of recordsIn(folder)) await take(record)
    // LevelDB passes over the damage that it can, and only tells its own log.
    return { isDamaged: /dropping|corruption/i.test(await readFile(join(folder, 'LOG'), 'utf8')) }
  } finally {
    await rm(folder, { recursive: true, force: true })
  }
}

export async function openLevel(files: readonly ArchiveFile[]): Promise<LevelRecords> {
  const records: LevelRecord[] = []
  return { records, ...(await scanLevel(files, (record) => records.push(record))) }
}
