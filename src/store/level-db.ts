// Reads one of Foundry's LevelDB folders. Opening a database writes to it, so only a copy is ever opened.
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { type ArchiveFile, archiveLimits } from '../table/adventure/archive.ts'
import type { LevelRecords } from '../table/foundry/formats.ts'
import { levelFile } from '../table/foundry/layout.ts'
import { refuse } from '../table/foundry/words.ts'

async function recordsIn(folder: string): Promise<LevelRecords['records']> {
  const { ClassicLevel } = await import('classic-level').catch(() => refuse('levelUnavailable'))
  const database = new ClassicLevel(folder, { createIfMissing: false })
  const records: LevelRecords['records'] = []
  let size = 0
  try {
    for await (const [key, value] of database.iterator()) {
      size += key.length + value.length
      if (size > archiveLimits.megabytes * 2 ** 20) break
      records.push([key, value])
    }
  } catch {
    refuse('levelBroken')
  } finally {
    await database.close()
  }
  if (size > archiveLimits.megabytes * 2 ** 20) refuse('archiveTooLarge', { limit: archiveLimits.megabytes })
  return records
}

export async function openLevel(files: readonly ArchiveFile[]): Promise<LevelRecords> {
  // `CURRENT` names the file to open first. It is written afresh, so that it can name nothing outside the copy.
  const current = new TextDecoder().decode(files.find(({ path }) => path === 'CURRENT')?.bytes).trim()
  if (!/^MANIFEST-\d+$/.test(current) || !files.every(({ path }) => levelFile.test(path))) refuse('levelBroken')
  const folder = await mkdtemp(join(tmpdir(), 'paravent-level-'))
  try {
    for (const { path, bytes } of files)
      await writeFile(join(folder, path), path === 'CURRENT' ? `${current}\n` : bytes)
    const records = await recordsIn(folder)
    // LevelDB passes over the damage that it can, and only tells its own log.
    return { records, isDamaged: /dropping|corruption/i.test(await readFile(join(folder, 'LOG'), 'utf8')) }
  } finally {
    await rm(folder, { recursive: true, force: true })
  }
}
