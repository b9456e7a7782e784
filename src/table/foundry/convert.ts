// From Foundry's documents to what a campaign can import. Each document gives a piece, or is skipped with a reason.

import type { FoundryDocument, FoundrySystem, FoundryTools, Mapped } from '../../engine/formats/foundry.ts'
import type { GameBasics } from '../../engine/game.ts'
import { Refusal } from '../../engine/words/label.ts'
import type { Language } from '../../engine/words/translate.ts'
import type { SourceFile } from '../adventure/archive.ts'
import { listsOf } from '../campaign/lists/lists.ts'
import { classOf, type Data, type Found, type Skipped, textIn } from './documents.ts'
import { chaptersOf, journalPages, pageTitles } from './journals.ts'
import { playersDocuments } from './owners.ts'
import { type Piece, pieceOf } from './pieces.ts'
import { foundryTools, type NameOf } from './prose.ts'
import { type LevelReader, readDocuments } from './read.ts'
import { mapRollTable } from './roll-tables.ts'
import { refuse, word } from './words.ts'

export interface Conversion {
  /** By name. */
  pieces: Piece[]
  skipped: Skipped[]
}

interface Converter {
  game: GameBasics
  system: FoundrySystem
  tools: FoundryTools
  nameOf: NameOf
  folders: ReadonlyMap<unknown, Data>
  owned: ReadonlySet<Data>
  world: FoundryDocument['world']
  keyOf(id: string): string
}

const byName = new Intl.Collator('fr', { numeric: true })

function typeOf(data: Data): string {
  const known = classOf(data)
  return known === 'ActorOrItem' ? textIn(data.type) : (known ?? 'file')
}

function mapped({ data, origin }: Found, { system, tools, owned, world }: Converter): Mapped {
  const known = classOf(data)
  if (known === 'RollTable') return mapRollTable(data, tools)
  if (!known) refuse('foundryNotADocument')
  if (known !== 'ActorOrItem') refuse('foundryNoUse', { type: known })
  const pack = origin.kind === 'pack' ? origin.name : undefined
  return system.map({ data, pack, hasPlayer: owned.has(data), world: pack === undefined ? world : new Map() }, tools)
}

function pieceFor(found: Found, key: string, converter: Converter): Piece {
  const { data, origin } = found
  const named = { key, name: textIn(data.name), type: typeOf(data) }
  if (named.type !== 'JournalEntry')
    return pieceOf(named, mapped(found, converter), { ...converter, isTemplate: origin.kind === 'pack' })
  const chapters = chaptersOf(found, converter.folders, converter.tools)
  const parent = chapters.at(-1)?.key
  const { pages, warnings } = journalPages(data, { key, ...(parent && { parent }) }, converter.nameOf)
  return { ...named, kind: 'page', warnings, entries: [], needs: [], pages: [...chapters, ...pages] }
}

/** A link must give the name that its target has here, which may be the game's own: "Mailles", for "Mailles de Fer". */
function nameHere(found: Found, converter: Converter): string {
  const { game, tools } = converter
  const withoutProse = { ...tools, readHtml: () => ({ description: '', secret: '' }) }
  try {
    const [part] = mapped(found, { ...converter, tools: withoutProse }).parts
    if (part?.as !== 'entry') return textIn(found.data.name)
    const list = listsOf(game).find(({ kind, entries }) => kind === part.list && Object.hasOwn(entries, part.id ?? ''))
    return list ? tools.say(list.label({ content: {} }, part.id ?? '')) : part.name
  } catch (thrown) {
    if (thrown instanceof Refusal) return textIn(found.data.name)
    throw thrown
  }
}

async function converterFor(
  found: readonly Found[],
  game: GameBasics,
  system: FoundrySystem,
  language: Language,
): Promise<Converter> {
  const byId = new Map(found.map((each) => [each.data._id, each]))
  const names = new Map(found.flatMap(({ data }) => pageTitles(data)))
  const nameOf: NameOf = (id) => {
    const target = byId.get(id)
    if (target && !names.has(id)) names.set(id, nameHere(target, converter))
    return names.get(id)
  }
  const folders = new Map(
    found.filter(({ data }) => classOf(data) === 'Folder').map(({ data }) => [data._id ?? '', data]),
  )
  const tools = await foundryTools(game, language, nameOf)
  const owned = playersDocuments(found)
  const inWorld = found.filter(({ data, origin }) => origin.kind !== 'pack' && data._id !== undefined)
  const world = new Map(inWorld.map(({ data }) => [data._id, { data, hasPlayer: owned.has(data) }]))
  const keyOf = (id: string): string => plainKey(world.get(id)?.data ?? {}, false)
  const converter = { game, system, tools, nameOf, folders, owned, world, keyOf }
  return converter
}

function plainKey(data: Data, isInPack: boolean): string {
  return `foundry:${isInPack ? '' : 'own:'}${typeOf(data)}:${textIn(data._id) || textIn(data.name)}`
}

/** A copy from one pack to another may keep its id and take another name, and a file may have no id at all. */
function keyer(): (found: Found) => string {
  const taken = new Map<string, string>()
  return ({ data, origin }) => {
    const name = textIn(data.name)
    const key = plainKey(data, origin.kind === 'pack')
    if (!taken.has(key)) taken.set(key, name)
    return taken.get(key) === name ? key : `${key}:${name}`
  }
}

/** Of two that fill the same place, the later stays. Of two that read the same, the earlier does. */
function withoutRepeats(pieces: readonly Piece[], skipped: Skipped[]): Piece[] {
  const placeOf = ({ key, entries: [first] }: Piece): string => (first ? `${first.list}:${first.id}` : key)
  const latest = new Map(pieces.map((piece) => [placeOf(piece), piece]))
  const readings = new Set<string>()
  return pieces.filter((piece) => {
    const { name, type, entries } = piece
    const reading = JSON.stringify([name, entries.map(({ list, listing }) => [list, listing])])
    const isReplaced = latest.get(placeOf(piece)) !== piece
    if (!isReplaced && (entries.length === 0 || !readings.has(reading))) return readings.add(reading)
    skipped.push({ name, type, reason: word(isReplaced ? 'foundryFile.replaced' : 'foundryFile.twice') })
    return false
  })
}

/** Reads, and changes nothing. Captions are worded in `language`. */
export async function convertFoundry(
  game: GameBasics,
  picked: readonly SourceFile[],
  { language, openLevel }: { language: Language; openLevel: LevelReader },
): Promise<Conversion> {
  const system = (await game.foundry?.system()) ?? refuse('foundryNotForGame')
  const { found, skipped } = await readDocuments(picked, system, openLevel)
  const converter = await converterFor(found, game, system, language)
  const keyOf = keyer()
  const pieces = found
    .filter(({ data }) => classOf(data) !== 'Folder')
    .flatMap((each) => {
      try {
        return pieceFor(each, keyOf(each), converter)
      } catch (thrown) {
        if (!(thrown instanceof Refusal)) throw thrown
        skipped.push({
          name: textIn(each.data.name) || each.origin.title,
          type: typeOf(each.data),
          reason: thrown.reason,
        })
        return []
      }
    })
  return { pieces: withoutRepeats(pieces, skipped).sort((a, b) => byName.compare(a.name, b.name)), skipped }
}

/** The game's lists in their order, after the characters; then what is kept as pages. */
export function byKind(game: GameBasics, pieces: readonly Piece[]): [kind: string, pieces: Piece[]][] {
  const kinds = new Set([
    'character',
    ...listsOf(game).map(({ kind }) => kind),
    'page',
    ...pieces.map(({ kind }) => kind),
  ])
  const groups = [...kinds].map((kind): [string, Piece[]] => [kind, pieces.filter((piece) => piece.kind === kind)])
  return groups.filter(([, { length }]) => length > 0)
}
