// Paths among the files that were picked, written with `/`.

export const nameOf = (path: string): string => path.slice(path.lastIndexOf('/') + 1)
export const folderOf = (path: string): string => path.slice(0, Math.max(0, path.lastIndexOf('/')))
export const withoutExtension = (path: string): string => path.replace(/\.\w{1,8}$/, '')

export const isDocument = (path: string): boolean => /\.(md|markdown|txt|html?|docx)$/i.test(path)
export const isPicture = (path: string): boolean => /\.(png|jpe?g|webp|gif|avif)$/i.test(path)

/** Where `relative` leads from a folder. It never leads above the top. */
export function joined(folder: string, relative: string): string {
  const parts: string[] = []
  for (const part of `${folder}/${relative}`.split('/')) {
    if (part === '..') parts.pop()
    else if (part !== '' && part !== '.') parts.push(part)
  }
  return parts.join('/')
}

/** The folder that holds all of these paths. */
export function commonFolder(paths: readonly string[]): string {
  let folder = folderOf(paths[0] ?? '')
  for (const path of paths) while (folder !== '' && !path.startsWith(`${folder}/`)) folder = folderOf(folder)
  return folder
}

/** Finds a file as Obsidian does, whatever the case: beside the page, else from the top, else by its name alone. */
export function fileFinder<T>(
  files: Iterable<readonly [path: string, file: T]>,
): (from: string, written: string) => T | undefined {
  const plain = (path: string): string => path.normalize().replaceAll('\\', '/').toLowerCase()
  const list = [...files].reverse()
  const byPath = new Map(list.map(([path, file]) => [plain(path), file]))
  const byName = new Map(list.map(([path, file]) => [nameOf(plain(path)), file]))
  return (from, written) => {
    const path = plain(written)
    return byPath.get(joined(folderOf(plain(from)), path)) ?? byPath.get(joined('', path)) ?? byName.get(nameOf(path))
  }
}

/** An address as the path that it stands for. */
export function decoded(address: string): string {
  try {
    return decodeURIComponent(address)
  } catch {
    return address
  }
}
