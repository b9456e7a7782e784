// Journal entries as pages, under the folders that they were in.
import { isRecord } from '../../engine/data.ts'
import type { FoundryTools } from '../../engine/formats/foundry.ts'
import type { Label } from '../../engine/words/label.ts'
import type { BundledPage } from '../adventure/bundle.ts'
import { splitPage } from '../adventure/reading/split.ts'
import { type Data, type Found, recordsIn, textIn } from './documents.ts'
import { type NameOf, pageTextOf } from './prose.ts'
import { word } from './words.ts'

const maxDepth = 10

const rankOf = ({ sort }: Data): number => (Number.isFinite(sort) ? Number(sort) : 0)

/** What is only looked up stands under one page, after the story. */
export function compendiumsPage({ say }: FoundryTools): BundledPage {
  const [title, text] = [say(word('foundryFile.compendiums')), say(word('foundryFile.compendiums.text'))]
  return { key: 'foundry:compendiums', title, text, order: Number.MAX_SAFE_INTEGER }
}

/** From the top down: its compendium or its world, then each folder. Before Foundry 10, a folder has a `parent`. */
export function chaptersOf(
  { data, origin }: Found,
  folders: ReadonlyMap<unknown, Data>,
  tools: FoundryTools,
): BundledPage[] {
  const chain: Data[] = []
  let folder = folders.get(data.folder)
  while (folder && !chain.includes(folder) && chain.length < maxDepth) {
    chain.unshift(folder)
    folder = folders.get(folder.folder ?? folder.parent)
  }
  const chapters = [
    ...(origin.kind === 'pack' ? [compendiumsPage(tools)] : []),
    ...(origin.kind === 'alone'
      ? []
      : [{ key: `foundry:${origin.kind}:${origin.name}`, title: textIn(origin.title) || '?' }]),
    ...chain.map((each) => ({
      key: `foundry:folder:${textIn(each._id)}`,
      title: textIn(each.name) || '?',
      order: rankOf(each),
    })),
  ]
  return chapters.map((chapter, at) => ({ text: '', ...chapter, ...(at > 0 && { parent: chapters[at - 1]?.key }) }))
}

function htmlOf({ text, content }: Data): string {
  const html = isRecord(text) ? text.content : content
  return typeof html === 'string' ? html : ''
}

/** An entry of one page is one page. One of several has them under it. */
export function journalPages(
  data: Data,
  place: Pick<BundledPage, 'key' | 'parent'>,
  nameOf: NameOf,
): { pages: BundledPage[]; warnings: Label[] } {
  const given = Array.isArray(data.pages) && data.pages.length > 0 ? data.pages : [data]
  const parts = recordsIn(given).sort((a, b) => rankOf(a) - rankOf(b))
  const isMedium = (part: Data): boolean => ['image', 'pdf', 'video'].includes(textIn(part.type))
  const withMedia = parts.filter((part) => isMedium(part) || /<img\b/i.test(htmlOf(part)))
  const warnings = withMedia.map((part) => word('foundryFile.media', { name: textIn(part.name) }))
  if (parts.length < given.length) warnings.push(word('foundryFile.pagesLost', { count: given.length - parts.length }))

  const written = parts.filter((part) => !isMedium(part))
  const textOf = (part: Data): string => pageTextOf(htmlOf(part), nameOf)
  const top = { ...place, title: textIn(data.name) || '?', order: rankOf(data) }
  if (written.length < 2) return { pages: splitPage({ ...top, text: written.map(textOf).join('') }), warnings }
  const under = written.flatMap((part, at) =>
    splitPage({
      key: `${top.key}:${textIn(part._id) || at}`,
      title: textIn(part.name) || '?',
      text: textOf(part),
      parent: top.key,
    }),
  )
  return { pages: [{ ...top, text: '' }, ...under], warnings }
}

/** For links: the title that each of an entry's pages will have, by its id. */
export function pageTitles(data: Data): [unknown, string][] {
  const parts = recordsIn(data.pages)
  return parts.map((part) => [part._id, textIn(parts.length > 1 ? part.name : data.name)])
}
