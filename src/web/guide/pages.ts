// The pages of docs/, as the build ships them. Each is fetched when it is first read.
import MarkdownIt from 'markdown-it'
import type { Language } from '../../engine/words/translate.ts'
import { type Nested, nested } from '../../table/story/markdown.ts'

const docs = '../../../docs/'
const sources = import.meta.glob<string>('../../../docs/**/*.md', { query: '?raw', import: 'default' })
const pictures = import.meta.glob<string>('../../../docs/pictures/**/*.webp', { import: 'default', eager: true })
const parser = new MarkdownIt()

export const guideFile: Record<Language, string> = { fr: 'guide.fr.md', en: 'guide.md' }

/** A file under docs/, and one of its headings. */
export interface Place {
  file: string
  anchor?: string
}

export interface Page {
  file: string
  language: Language
  blocks: Nested[]
}

function resolve(address: string, from: string): Required<Place> {
  const { pathname, hash } = new URL(address, `file:///docs/${from}`)
  // What lies outside docs/ keeps its leading slash, and so names nothing that is shipped.
  return { file: pathname.replace(/^\/docs\//, ''), anchor: decodeURIComponent(hash.slice(1)) }
}

/** Where a link leads, or nothing if that is not shipped, as a source file is not. */
export function placeOf(address: string, from: string): Place | undefined {
  const place = resolve(address, from)
  return docs + place.file in sources ? place : undefined
}

export function pictureAt(address: string, from: string): string | undefined {
  return pictures[docs + resolve(address, from).file]
}

export function textOf(heading: Nested): string {
  return (heading.children[0]?.token.children ?? []).map(({ content }) => content).join('')
}

/** As GitHub names a heading, so that the same links work there. */
export function anchorOf(heading: Nested): string {
  return textOf(heading)
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, '')
    .replaceAll(' ', '-')
}

function preload(address: string): Promise<void> {
  const image = new Image()
  image.src = address
  return image.decode()
}

export async function loadPage(file: string): Promise<Page> {
  const tokens = parser.parse((await sources[docs + file]?.()) ?? '', {})
  const images = tokens.flatMap(({ children }) => children ?? []).filter(({ type }) => type === 'image')
  // A picture that came late would push down the heading that was just reached.
  await Promise.allSettled(images.flatMap((image) => pictureAt(String(image.attrGet('src')), file) ?? []).map(preload))
  return { file, language: file.endsWith('.fr.md') ? 'fr' : 'en', blocks: nested(tokens) }
}
