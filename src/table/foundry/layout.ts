// Which of the files that were picked hold documents. Only manifests are read here.

import { isRecord } from '../../engine/data.ts'
import type { FoundrySystem } from '../../engine/formats/foundry.ts'
import type { Label } from '../../engine/words/label.ts'
import type { SourceFile } from '../adventure/archive.ts'
import { nameOf } from '../files/paths.ts'
import { type Data, type Origin, recordsIn, type Skipped, textIn } from './documents.ts'
import { word } from './words.ts'

/** A LevelDB folder with its files, or one file of text. */
export interface Store {
  path: string
  files: SourceFile[]
  isLevel: boolean
}

export interface Layout {
  stores: (Store & { origin: Origin })[]
  skipped: Skipped[]
}

/** Neither its lock nor its own log is needed to read it. */
export const levelFile = /^(CURRENT|MANIFEST-\d+|\d+\.(ldb|log|sst))$/

const worldCollections = ['folders', 'items', 'actors', 'journal', 'tables']
/** Users hold passwords, and the others can be very large. */
// biome-ignore format: a table reads best in rows
const unreadCollections = [
  'users', 'scenes', 'messages', 'chat', 'combat', 'combats', 'fog', 'settings', 'macros', 'playlists', 'cards', 'effects',
]

/** Its folder, with the last slash. */
const prefixOf = (path: string): string => path.slice(0, path.lastIndexOf('/') + 1)
const stemOf = (path: string): string => nameOf(path).replace(/\.(db|json|ya?ml)$/i, '')
/** Foundry's packer ends the name of each document's file with its id. */
const isSource = ({ path }: Store): boolean => /_[A-Za-z0-9]{16}$/.test(stemOf(path))
const isDatabase = ({ isLevel, path }: Store): boolean => isLevel || /\.db$/i.test(path)

/** Pictures, sounds and code are never read, nor unpacked. */
export function mayHoldDocuments(path: string): boolean {
  return !/(^|\/)node_modules\//.test(path) && (/\.(db|json|ya?ml)$/i.test(path) || levelFile.test(nameOf(path)))
}

export function isManifest(path: string): boolean {
  return /^(system|module|world)\.json$/.test(nameOf(path))
}

function storesIn(files: readonly SourceFile[]): Store[] {
  const stores = new Map<string, Store>()
  for (const file of files) {
    const isLevel = levelFile.test(nameOf(file.path))
    const path = isLevel ? prefixOf(file.path).slice(0, -1) : file.path
    const store = stores.get(path) ?? { path, files: [], isLevel }
    stores.set(path, { ...store, files: [...store.files, file] })
  }
  return [...stores.values()].sort((a, b) => (a.path < b.path ? -1 : 1))
}

function skipped({ path }: Pick<Store, 'path'>, reason: Label): Skipped {
  return { name: nameOf(path), type: 'pack', reason }
}

/** The stores under a manifest, or under none, that have yet to be added to the layout or skipped. */
class Unclaimed {
  readonly layout: Layout = { stores: [], skipped: [] }
  #left: Store[]

  constructor(stores: Store[]) {
    this.#left = stores
  }

  take(isWanted: (store: Store) => boolean): Store[] {
    const taken = this.#left.filter(isWanted)
    this.#left = this.#left.filter((store) => !isWanted(store))
    return taken
  }

  add(stores: readonly Store[], origin: Origin): void {
    this.layout.stores.push(...stores.map((store) => ({ ...store, origin })))
  }

  /** Foundry leaves the old `.db` beside the folder that it made of it, and no longer updates it. */
  takeDatabase(path: string): Store[] {
    const both = this.take((store) => isDatabase(store) && store.path.replace(/\.db$/i, '') === path)
    const level = both.filter(({ isLevel }) => isLevel)
    if (level.length === 0) return both
    for (const old of both.filter(({ isLevel }) => !isLevel)) this.skip(old, word('foundryFile.stale'))
    return level
  }

  skip(store: Pick<Store, 'path'>, reason: Label): void {
    this.layout.skipped.push(skipped(store, reason))
  }
}

/** A database or, failing that, its sources: a folder of its name, with a file for each document. */
function takeStores(rest: Unclaimed, folder: string, path: string, name: string): Store[] {
  const databases = rest.takeDatabase(folder + path)
  const sources = rest.take((store) => {
    const folders = prefixOf(store.path.slice(folder.length)).split('/')
    return !isDatabase(store) && folders.some((each) => each !== '' && [name, nameOf(path)].includes(each))
  })
  return databases.length > 0 ? databases : sources
}

function addPack(rest: Unclaimed, folder: string, pack: Data, system: FoundrySystem): void {
  const name = textIn(pack.name)
  const given =
    typeof pack.path === 'string' ? pack.path.normalize().replace(/^\.?\/|\.db$|\/$/gi, '') : `packs/${name}`
  const stores = takeStores(rest, folder, given, name)
  const title = textIn(pack.label) || name
  const named = textIn(pack.system)
  if (named && !system.isNamed(named)) rest.skip({ path: title }, word('foundryFile.otherSystem', { system: named }))
  else if (stores.length === 0) rest.skip({ path: title }, word('foundryFile.missing', { path: given }))
  else rest.add(stores, { title, name: nameOf(given), kind: 'pack' })
}

function layoutUnder(path: string, manifest: Data, stores: Store[], system: FoundrySystem): Layout {
  const [rest, folder] = [new Unclaimed(stores), prefixOf(path)]
  const id = textIn(manifest.id ?? manifest.name)
  const title = textIn(manifest.title) || id || nameOf(path)
  const named = { system: id, world: textIn(manifest.system) }[stemOf(path)]
  if (named && !system.isNamed(named))
    return {
      stores: [],
      skipped: [{ name: title, type: 'pack', reason: word('foundryFile.otherSystem', { system: named }) }],
    }
  for (const pack of recordsIn(manifest.packs)) addPack(rest, folder, pack, system)
  for (const collection of stemOf(path) === 'world' ? worldCollections : [])
    rest.add(takeStores(rest, folder, `data/${collection}`, collection), { title, name: id, kind: 'world' })
  for (const store of rest.take(isDatabase))
    rest.skip(store, word(store.path.startsWith(`${folder}data/`) ? 'foundryFile.unused' : 'foundryFile.undeclared'))
  for (const sources of new Set(rest.take(isSource).map((store) => prefixOf(store.path).slice(0, -1))))
    rest.skip({ path: sources }, word('foundryFile.undeclared'))
  return rest.layout
}

/** With no manifest, a database is a compendium unless it bears the name of one of a world's. */
function looseLayout(stores: Store[]): Layout {
  const rest = new Unclaimed(stores)
  for (const path of new Set(stores.filter(isDatabase).map((store) => store.path.replace(/\.db$/i, '')))) {
    const [name, databases] = [nameOf(path), rest.takeDatabase(path)]
    if (unreadCollections.includes(name)) rest.skip({ path }, word('foundryFile.unused'))
    else if (worldCollections.includes(name)) rest.add(databases, { title: 'Foundry', name: 'world', kind: 'world' })
    else rest.add(databases, { title: name || 'Foundry', name, kind: 'pack' })
  }
  for (const store of rest.take(() => true)) {
    const name = nameOf(prefixOf(store.path).replace(/\/(_source\/)?$/, ''))
    const kind = worldCollections.includes(name) ? 'world' : 'pack'
    rest.add(
      [store],
      name && isSource(store) ? { title: name, name, kind } : { title: nameOf(store.path), name: '', kind: 'alone' },
    )
  }
  return rest.layout
}

/** `manifests` are by path. A world comes after the systems and modules, so that the GM's own version of a thing wins. */
export function layoutOf(
  files: readonly SourceFile[],
  manifests: ReadonlyMap<string, unknown>,
  system: FoundrySystem,
): Layout {
  const all = new Unclaimed(storesIn(files.filter(({ path }) => !isManifest(path))))
  const deepestFirst = [...manifests].sort(([a], [b]) => prefixOf(b).length - prefixOf(a).length || (a < b ? -1 : 1))
  const layouts = deepestFirst.flatMap(([path, manifest]) => {
    if (!isRecord(manifest)) return []
    const under = (store: Store): boolean => store.path.startsWith(prefixOf(path))
    // A manifest that was picked among loose files describes folders that are not there.
    const isLoose = prefixOf(path) === '' && files.every((file) => !file.path.includes('/')) && files.length > 1
    return isLoose ? [] : [layoutUnder(path, manifest, all.take(under), system)]
  })
  layouts.push(looseLayout(all.take(() => true)))
  const stores = layouts.flatMap((layout) => layout.stores)
  const rank = ({ origin }: (typeof stores)[number]): number => (origin.kind === 'pack' ? 0 : 1)
  return { stores: stores.sort((a, b) => rank(a) - rank(b)), skipped: layouts.flatMap((layout) => layout.skipped) }
}
