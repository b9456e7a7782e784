// An adventure as files that Obsidian opens, and that read back the same.
import { stringify } from 'yaml'
import type { GameBasics } from '../../../engine/game.ts'
import { folded } from '../../../engine/words/text.ts'
import { type OutlineItem, outlineOf } from '../../story/page.ts'
import { type ArchiveFile, isClutter } from '../archive.ts'
import type { BundledPage } from '../bundle.ts'
import { manifestFile, writeManifest } from '../manifest.ts'
import type { Adventure } from '../reading/read.ts'

const picturesFolder = 'images'

/** What Windows, macOS and Obsidian all take as a file's name. */
export function fileNameOf(title: string): string {
  const words = title
    .normalize()
    .replace(/\s*:\s+/g, ' - ')
    .replace(/[\\/:*?"<>|#^[\]\p{C}\s]+/gu, ' ')
  const name = [...words]
    .slice(0, 60)
    .join('')
    .replace(/^[. ]+|[. ]+$/g, '')
  const isReserved = name === '' || isClutter(name) || /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i.test(name)
  return isReserved ? `_${name}` : name
}

/** What reading a file might otherwise rewrite: an opening heading or blank, a comment, a link, a block's mark. */
const rewritten = /^\s|^# |^.*\n=|%%|\[\[|\]\(| \^\S+(?:\n|$)/

function pageFile({ key, title, text, plain }: BundledPage, order: number): string {
  const kept = plain ? { plain } : rewritten.test(text) && { verbatim: true }
  return `---\n${stringify({ title, order, key, ...kept }, { lineWidth: 0, blockQuote: false })}---\n${text}`
}

export function writeAdventure(game: GameBasics, adventure: Adventure): ArchiveFile[] {
  const textFile = (path: string, text: string): ArchiveFile => ({ path, bytes: new TextEncoder().encode(text) })
  function filesOf(items: OutlineItem<BundledPage>[], folder: string): ArchiveFile[] {
    const taken = new Set([manifestFile, picturesFolder])
    return items.flatMap(({ page, children }, rank) => {
      const wanted = fileNameOf(page.title)
      let name = wanted
      for (let copy = 2; [name, `${name}.md`].some((each) => taken.has(folded(each))); copy++)
        name = `${wanted} ${copy}`
      taken.add(folded(name)).add(folded(`${name}.md`))
      return [textFile(`${folder}${name}.md`, pageFile(page, rank + 1)), ...filesOf(children, `${folder}${name}/`)]
    })
  }
  return [
    textFile(manifestFile, writeManifest(game, adventure)),
    ...filesOf(outlineOf(adventure.pages.map((page, order) => ({ ...page, id: page.key, order }))), ''),
    ...adventure.pictures.map(({ name, bytes }) => ({ path: `${picturesFolder}/${name}`, bytes })),
  ]
}

export async function zipOf(files: readonly ArchiveFile[]): Promise<Uint8Array<ArrayBuffer>> {
  const zip = await import('@zip.js/zip.js/lib/zip-core-custom.js')
  const writer = new zip.ZipWriter(new zip.Uint8ArrayWriter(), { useWebWorkers: false })
  for (const { path, bytes } of files) await writer.add(path, new zip.Uint8ArrayReader(bytes))
  return writer.close()
}
