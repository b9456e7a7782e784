// What one document brings to a campaign, and how those that the GM keeps make a bundle.
import { own } from '../../engine/data.ts'
import type { FoundryTools, Mapped, MappedEntry, MappedPart, Texts } from '../../engine/formats/foundry.ts'
import type { GameBasics } from '../../engine/game.ts'
import { parse } from '../../engine/parse.ts'
import type { Content, ContentList, Listing } from '../../engine/rules/content.ts'
import type { Id, Role } from '../../engine/state.ts'
import type { Label } from '../../engine/words/label.ts'
import type { Bundle, BundledCharacter, BundledPage } from '../adventure/bundle.ts'
import { splitPage } from '../adventure/reading/split.ts'
import { templateOf } from '../campaign/lists/foes.ts'
import { listsOf } from '../campaign/lists/lists.ts'
import { maxTextLength } from '../campaign/notebook/notebook.ts'
import { secretCallout } from '../story/blocks.ts'
import { compendiumsPage } from './journals.ts'
import { word, wordFor } from './words.ts'

export interface Listed {
  list: string
  id: Id
  listing: Listing
}

export interface Piece {
  /** The same each time that the document is imported. */
  key: string
  name: string
  /** Foundry's own. */
  type: string
  /** That of a list, `character`, `page`, or one of the game's for what it keeps as pages. */
  kind: string
  warnings: Label[]
  entries: Listed[]
  /** Entries that it names, to be added if nothing else brings them. */
  needs: Listed[]
  character?: BundledCharacter & { sheet: { role: Role } }
  /** With the chapters that they stand under. */
  pages: BundledPage[]
}

export function kindLabel(game: GameBasics, kind: string): Label {
  if (kind === 'character' || kind === 'page') return word(`foundryFile.kind.${kind}`)
  return listsOf(game).some((list) => list.kind === kind) ? wordFor('content', kind) : { key: `foundry.kind.${kind}` }
}

/** 64 bits of FNV-1a, as an id. */
function digest(text: string): Id {
  let hash = 0xcbf29ce484222325n
  for (const byte of new TextEncoder().encode(text)) hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n)
  return `f-${hash.toString(36)}`
}

interface PieceContext {
  game: GameBasics
  tools: FoundryTools
  /** A compendium's characters are templates. */
  isTemplate: boolean
  /** The key of the piece that the document of this id gives. */
  keyOf(id: string): string
}

function addPage(piece: Piece, chapter: string, title: string, page: BundledPage, tools: FoundryTools): void {
  const [top, parent] = [compendiumsPage(tools), `foundry:chapter:${chapter}`]
  piece.pages.push(top, { key: parent, title, text: '', parent: top.key }, ...splitPage({ ...page, parent }))
}

/** A text too long for its box goes whole into a page, which the box names. */
function fitted(piece: Piece, field: keyof Texts, texts: Texts, tools: FoundryTools): string {
  const { say } = tools
  if (texts[field].length <= maxTextLength) return texts[field]
  const title = say(word('foundryFile.longText', { name: piece.name.slice(0, 55), field }))
  const text = field === 'secret' ? secretCallout(texts.secret) : texts.description
  addPage(piece, 'long', say(word('foundryFile.longTexts')), { key: `${piece.key}:${field}`, title, text }, tools)
  piece.warnings.push(word('foundryFile.movedToPage', { title }))
  return `[[${title}]]`
}

function listedOf(piece: Piece, part: MappedEntry, { game, tools }: PieceContext): Listed {
  const { schema } = listsOf(game).find(({ kind }) => kind === part.list) as ContentList
  const [description, secret] = [fitted(piece, 'description', part, tools), fitted(piece, 'secret', part, tools)]
  const listing = {
    ...(part.entry && { entry: parse(schema, part.entry) }),
    ...(description && { description }),
    ...(secret && { secret }),
  }
  return { list: part.list, id: part.id ?? digest(`${piece.key}:${part.variant ?? ''}`), listing }
}

/** Whoever holds a character reads their notes, so what is for the GM goes into a page. */
export function secretPages(
  key: string,
  name: string,
  secret: string,
  { say }: Pick<FoundryTools, 'say'>,
): BundledPage[] {
  const parent = 'foundry:chapter:secrets'
  const title = say(word('foundryFile.secretOf', { name: name.slice(0, 60) }))
  const chapter = { key: parent, title: say(word('foundryFile.secrets')), text: '' }
  return secret ? [chapter, ...splitPage({ key: `${key}:gm`, title, text: secretCallout(secret), parent })] : []
}

function addPart(piece: Piece, part: MappedPart, context: PieceContext): void {
  const { game, tools, isTemplate } = context
  if (part.as === 'entry') piece.entries.push(listedOf(piece, part, context))
  else if (part.as === 'page') {
    const text = [part.description, secretCallout(part.secret)].filter(Boolean).join('\n\n')
    addPage(
      piece,
      piece.kind,
      tools.say(kindLabel(game, piece.kind)),
      { key: piece.key, title: part.name, text },
      tools,
    )
  } else if (isTemplate) {
    const { name } = part.character
    piece.kind = 'template'
    const entry = { name, sheet: templateOf(game, part.character, false) }
    piece.entries.push(listedOf(piece, { ...part, as: 'entry', list: 'template', name, entry }, context))
  } else {
    const { id: _id, ...sheet } = part.character
    const notes = fitted(piece, 'description', part, tools)
    const links = (part.links ?? []).map(({ actor, ...link }) => ({ ...link, key: context.keyOf(actor) }))
    piece.character = { key: piece.key, sheet, ...(notes && { notes }), ...(links.length > 0 && { links }) }
    piece.pages.push(...secretPages(piece.key, piece.name, part.secret, tools))
  }
}

export function pieceOf(
  named: Pick<Piece, 'key' | 'name' | 'type'>,
  { kind, parts, needs, warnings }: Mapped,
  context: PieceContext,
): Piece {
  const piece: Piece = { ...named, kind, warnings: [...warnings], entries: [], needs: [], pages: [] }
  for (const part of parts) addPart(piece, part, context)
  piece.needs = needs.map((need) => listedOf(piece, need, context))
  return piece
}

/** `known` is what the campaign lists already, which a mere mention must not replace. */
export function bundleOf(pieces: readonly Piece[], known: Content = {}): Bundle {
  const content: Record<string, Record<Id, Listing>> = {}
  const needs = pieces.flatMap((piece) => piece.needs).filter(({ list, id }) => !own(own(known, list), id))
  for (const { list, id, listing } of [...needs, ...pieces.flatMap(({ entries }) => entries)]) {
    content[list] ??= {}
    content[list][id] = listing
  }
  const pages = new Map(pieces.flatMap((piece) => piece.pages).map((page) => [page.key, page]))
  return { content, characters: pieces.flatMap(({ character }) => character ?? []), pages: [...pages.values()] }
}
