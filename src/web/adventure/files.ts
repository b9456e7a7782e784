import type { SourceFile } from '../../table/adventure/archive.ts'
import { refuse } from '../../table/words.ts'

export function sourceOf(file: File): SourceFile {
  const bytes = async (): Promise<Uint8Array> =>
    new Uint8Array(await file.arrayBuffer().catch(() => refuse('fileChanged', { name: file.name })))
  return { path: file.webkitRelativePath || file.name, size: file.size, bytes, blob: file }
}
