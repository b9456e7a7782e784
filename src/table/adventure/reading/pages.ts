// An adventure's files as an outline of titled pages.
import { folded } from '../../../engine/words/text.ts'
import { fileFinder, folderOf, isDocument, nameOf, withoutExtension } from '../../files/paths.ts'
import { outlineOf, pagesIn } from '../../story/page.ts'
import type { BundledPage } from '../bundle.ts'
import type { Document } from './documents.ts'
import { asPage } from './obsidian.ts'
import { asTitle, fitsTitle, headingsIn } from './split.ts'

/** The properties that a page's front matter may give. */
export const pageProperties = ['title', 'order', 'key', 'aliases', 'plain', 'verbatim']

export interface FiledPage extends BundledPage {
  path: string
}

function property({ properties }: Document, name: string): string | undefined {
  const value = properties[name]
  return (typeof value === 'string' && value.trim()) || undefined
}

const isVerbatim = (document: Document): boolean =>
  ['plain', 'verbatim'].some((name) => property(document, name) === 'true')

/** For each folder, the file that stands for it: `Mill.md` beside it, or else `Mill.md` or `index.md` in it. */
function folderPages(documents: readonly Document[]): Map<string, Document> {
  const byStem = new Map(documents.map((each) => [withoutExtension(each.path).toLowerCase(), each]))
  const pages = new Map<string, Document>()
  for (const { path } of documents) {
    for (let folder = folderOf(path); folder !== '' && !pages.has(folder); folder = folderOf(folder)) {
      const stems = [folder, ...[nameOf(folder), 'index', 'readme'].map((name) => `${folder}/${name}`)]
      const own = stems.map((stem) => byStem.get(stem.toLowerCase())).find(Boolean)
      pages.set(folder, own ?? { path: `${folder}.md`, text: '', properties: {}, pictures: [] })
    }
  }
  return pages
}

/** A heading that opens the text, alone of its rank, is the title of a lone file, or of one named like `02-le-gue.md`. */
function titled(document: Document, name: string, isAlone: boolean): { title: string; text: string } {
  const { text } = document
  const given = property(document, 'title')
  const [first, ...others] = isVerbatim(document) ? [] : headingsIn(text).filter(({ level }) => level === 1)
  const opens = first && text.slice(0, first.start).trim() === '' && others.length === 0 && fitsTitle(first.title)
  const wanted = given ?? (opens && (isAlone || !/[\s\p{Lu}]/u.test(name)) ? first.title : name.trim() || '…')
  const isRepeated = opens && folded(first.title) === folded(wanted)
  return { title: asTitle(wanted), text: isRepeated ? text.slice(first.end) : text }
}

const names = new Intl.Collator('fr', { numeric: true })

/** In reading order. `source` names the adventure, and opens each key. */
export function pagesOf(files: readonly Document[], source: string): FiledPage[] {
  const folders = folderPages(files)
  const folderOfPage = new Map([...folders].map(([folder, document]) => [document, folder]))
  const placeOf = (document: Document): string => folderOfPage.get(document) ?? withoutExtension(document.path)
  const rankOf = (document: Document): number => {
    const order = Number(property(document, 'order')?.replace(',', '.'))
    if (Number.isFinite(order)) return order
    return /^(index|readme|lisez-?moi)$/i.test(nameOf(placeOf(document))) ? -1e9 : 1e9
  }
  const documents = [...new Set([...files, ...folders.values()])].sort(
    (a, b) => rankOf(a) - rankOf(b) || names.compare(placeOf(a), placeOf(b)),
  )

  const keys = new Set<string>()
  const pages = new Map<Document, FiledPage>()
  for (const [order, document] of documents.entries()) {
    const { path } = document
    // A file that was duplicated in an editor bears the key of the first.
    const given = property(document, 'key')
    const key = given === undefined || keys.has(given) ? `${source}/${path}` : given
    keys.add(key)
    const plain = property(document, 'plain') === 'true' && { plain: true as const }
    pages.set(document, {
      key,
      path,
      order,
      ...plain,
      ...titled(document, nameOf(placeOf(document)), files.length === 1),
    })
  }

  // Links go by title, so two files of one name are told apart by their folders.
  const uses = new Map<string, number>()
  for (const { title } of pages.values()) uses.set(title, (uses.get(title) ?? 0) + 1)
  for (const [document, page] of pages) {
    const folder = folderOf(placeOf(document))
    const parent = pages.get(folders.get(folder) as Document)
    if (parent) page.parent = parent.key
    if (parent && uses.get(page.title) !== 1 && !property(document, 'title'))
      page.title = asTitle(`${page.title} (${nameOf(folder)})`)
  }

  const titles = new Set([...pages.values()].map(({ title }) => title))
  const find = fileFinder(
    [...pages].flatMap(([document, page]) => {
      const aliases = [document.properties.aliases].flat().filter((alias) => typeof alias === 'string')
      return [withoutExtension(page.path), placeOf(document), ...aliases].map((path) => [path, page] as const)
    }),
  )
  for (const [document, page] of pages) {
    const titleOf = (target: string): string | undefined =>
      titles.has(target) ? target : find(page.path, isDocument(target) ? withoutExtension(target) : target)?.title
    if (!isVerbatim(document)) page.text = asPage(page.text, titleOf)
  }
  return pagesIn(outlineOf([...pages.values()].map((page) => ({ ...page, id: page.key })))).map(
    ({ id, ...page }) => page,
  )
}
