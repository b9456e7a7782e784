import type { Character } from '../../../engine/state.ts'
import { folded } from '../../../engine/words/text.ts'
import { markStatBlocks } from '../../../table/stat-blocks/mark.ts'
import type { StatBlockReader } from '../../../table/stat-blocks/reader.ts'
import { type Block, fencesIn } from '../../../table/story/blocks.ts'
import { blocksOf } from '../../../table/story/markdown.ts'
import { finderOf } from '../../../table/story/names.ts'
import type { Page } from '../../../table/story/page.ts'

interface ReadPage {
  reader: StatBlockReader
  blocks: Block[]
  sheetNamed?(name: string): Character | undefined
}

const readPages = new WeakMap<Page, ReadPage>()

function read(page: Page, reader: StatBlockReader): ReadPage {
  const known = readPages.get(page)
  if (known?.reader === reader) return known
  const fresh = { reader, blocks: markStatBlocks(blocksOf(page), reader) }
  readPages.set(page, fresh)
  return fresh
}

/** A page's blocks, with its unmarked stat blocks found. */
export function blocksToPlay(page: Page, reader: StatBlockReader): Block[] {
  return read(page, reader).blocks
}

function sheetIn(page: Page, reader: StatBlockReader, name: string): Character | undefined {
  const known = read(page, reader)
  known.sheetNamed ??= finderOf(
    fencesIn(known.blocks, 'stats')
      .flatMap(({ text, title }) => reader.read(text, 'fr', title).character ?? [])
      .map((character) => [character.name, character] as const),
  )
  return known.sheetNamed(name)
}

const foldedTexts = new WeakMap<Page, string>()

/** The first stat block of that name in these pages. Only the pages that hold the name's words are read. */
export function statBlockNamed(pages: readonly Page[], reader: StatBlockReader, name: string): Character | undefined {
  // Without the endings of plurals.
  const stems = (folded(name).match(/\p{L}{4,}/gu) ?? []).map((word) => word.replace(/(?:aux|ves|[sx])$/, ''))
  for (const page of pages) {
    if (!foldedTexts.has(page)) foldedTexts.set(page, folded(page.text))
    const sheet = stems.every((stem) => foldedTexts.get(page)?.includes(stem)) && sheetIn(page, reader, name)
    if (sheet) return sheet
  }
  return undefined
}

export function statBlockNames(page: Page, reader: StatBlockReader): string[] {
  return fencesIn(blocksToPlay(page, reader), 'stats').flatMap(
    ({ text, title }) => reader.read(text, 'fr', title).character?.name ?? [],
  )
}
