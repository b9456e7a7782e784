import { openAsBlob } from 'node:fs'
import { readdir, readFile, stat } from 'node:fs/promises'
import { basename, join, resolve } from 'node:path'
import { archiveLimits, isClutter, type SourceFile } from '../table/adventure/archive.ts'
import { refuse } from '../table/words.ts'
import { complainOf } from './input.ts'
import type { Terminal } from './terminal.ts'

/**
 * A file, or those in a folder that are `wanted`, none of them read yet. A symbolic link in a folder is not followed:
 * it may lead out.
 */
export async function filesAt(
  place: string,
  terminal: Terminal,
  wanted: (path: string) => boolean = () => true,
): Promise<SourceFile[]> {
  const files: SourceFile[] = []
  async function add(file: string, path: string): Promise<void> {
    const fail = (thrown: unknown): never => complainOf(thrown, file, terminal)
    const found = await stat(file).catch(fail)
    const zip = found.isFile() && /\.zip$/i.test(path) && { blob: await openAsBlob(file).catch(fail) }
    if (!found.isDirectory()) files.push({ path, size: found.size, bytes: () => readFile(file).catch(fail), ...zip })
    if (files.length > archiveLimits.files) refuse('archiveTooMany', { limit: archiveLimits.files })
    for (const entry of found.isDirectory() ? await readdir(file, { withFileTypes: true }).catch(fail) : []) {
      if (((entry.isFile() && wanted(`${path}/${entry.name}`)) || entry.isDirectory()) && !isClutter(entry.name))
        await add(join(file, entry.name), `${path}/${entry.name}`)
    }
  }
  // What was asked for by name is never clutter.
  await add(place, basename(resolve(place)).replace(/^\.+/, '') || '_')
  return files
}
