// Works out what importing a bundle would do to a campaign. It changes nothing.

import * as z from 'zod'
import { isSame, overlay, own } from '../../engine/data.ts'
import type { Game, GameBasics } from '../../engine/game.ts'
import { parse } from '../../engine/parse.ts'
import type { Content, Listing } from '../../engine/rules/content.ts'
import type { Character, Id } from '../../engine/state.ts'
import { countInUse, placed } from '../campaign/lists/listings.ts'
import { listsOf, tableLists } from '../campaign/lists/lists.ts'
import { maxTextLength } from '../campaign/notebook/notebook.ts'
import { gmSeat } from '../campaign/seats/seats.ts'
import { maxEntries } from '../commands/lists/content.ts'
import { maxPageLength, maxPages, type OutlineItem, outlineOf, type Page } from '../story/page.ts'
import { refuse } from '../words.ts'
import type { Bundle, BundledCharacter, BundledPage, ImportedThing } from './bundle.ts'
import { fateOf, mergeProse, mergeValues } from './merge.ts'

/** The entity `imported`: each thing as it last came from its source. What differs from it since is the GM's own. */
export interface Originals {
  content: Content
  /** By id. */
  characters: Record<Id, { key: string; sheet: Character; notes: string }>
  pages: Record<Id, Page>
}

/** What an import reads of a campaign. */
export interface Destination {
  content: Content
  originals: Originals | undefined
  pages: readonly Page[]
  /** On the stage or off it. */
  character(id: Id): Character | undefined
  notes(id: Id): string | undefined
  newId(): Id
}

export interface Plan {
  things: ImportedThing[]
  originals: Originals
  content: Content
  /** Only those that are added or updated. */
  characters: { sheet: Character; notes: string; isNew: boolean }[]
  pages: Page[]
}

function planContent(game: Game, plan: Plan, given: Content): void {
  for (const list of listsOf(game)) {
    const { kind } = list
    const listings = { ...own(plan.content, kind) }
    const originals = own(plan.originals.content, kind)
    const arrivals = Object.entries(own(given, kind) ?? {}).map(
      ([id, each]) => [id, placed(list, id, each, false)] as const,
    )
    for (const [id, incoming] of arrivals) {
      const builtIn = own(list.entries, id)
      if (list.fixed && (!builtIn || incoming.retired)) refuse('contentFixed')
      if (!builtIn && !incoming.entry?.name) refuse('entryNeedsName')
      const current = own(listings, id)
      let merged: Listing = current ? mergeValues(own(originals, id), current, incoming) : incoming
      if (current && merged.entry && !list.schema.safeParse(merged.entry).success) merged = current
      listings[id] = merged
      const fate = fateOf(current ?? (builtIn && {}), incoming, merged)
      plan.things.push({ kind, key: id, id, name: merged.entry?.name ?? '', fate })
    }
    if (Object.keys(listings).length === 0) continue
    if (countInUse(listings) > maxEntries) refuse('tooManyEntries', { limit: maxEntries })
    plan.content = { ...plan.content, [kind]: listings }
    plan.originals.content = { ...plan.originals.content, [kind]: { ...originals, ...Object.fromEntries(arrivals) } }
  }
}

/** The sheet as it arrives: backstage, unless it is a player's. */
export function arrivalOf(
  game: GameBasics,
  source: { content: Content },
  { key, sheet, template }: BundledCharacter,
  id: Id,
): Character {
  const base = template === undefined ? {} : tableLists(game).templates.get(source, template)?.sheet
  if (!base) refuse('unknownTemplate', { template: template ?? '' })
  const name = typeof sheet.name === 'string' ? sheet.name.slice(0, 80) : key
  const placeOf = ([, ...path]: readonly string[]): { text: string } => ({ text: [name, ...path].join(' › ') })
  const whole = { sheet: overlay(base, { ...sheet, id }) }
  const character = parse(z.object({ sheet: game.sheet.schema }), whole, placeOf).sheet
  return { ...character, hidden: character.role !== 'player' }
}

/** `sheet`, with the wounds and other passing state of `current`, and as hidden or revealed as it is. */
function withStateOf(game: Game, current: Character, sheet: Character): Character {
  const state = ['hidden', 'revealed', ...(game.sheet.transient ?? [])]
  return Object.fromEntries([
    ...Object.entries(sheet).filter(([field]) => !state.includes(field)),
    ...Object.entries(current).filter(([field]) => state.includes(field)),
  ]) as Character
}

function linked(bundled: BundledCharacter, ids: ReadonlyMap<string, Id>): BundledCharacter {
  let { sheet } = bundled
  for (const { field, key, value } of bundled.links ?? []) {
    const id = ids.get(key)
    if (id !== undefined) sheet = overlay(sheet, { [field]: { [id]: value } }) as typeof sheet
  }
  return { ...bundled, sheet }
}

function planCharacters(game: Game, plan: Plan, campaign: Destination, given: readonly BundledCharacter[]): void {
  const originals = plan.originals.characters
  const present = Object.entries(originals).filter(([id]) => campaign.character(id))
  const ids = new Map(present.map(([id, { key }]) => [key, id]))
  for (const { key } of given) if (!ids.has(key)) ids.set(key, campaign.newId())
  for (const bundled of given) {
    const { key, notes = '' } = bundled
    const id = ids.get(key) as Id
    const sheet = arrivalOf(game, plan, linked(bundled, ids), id)
    const [base, known] = [own(originals, id), campaign.character(id)]
    originals[id] = { key, sheet, notes }
    if (!base || !known) {
      plan.characters.push({ sheet, notes, isNew: true })
      plan.things.push({ kind: 'character', key, id, name: sheet.name, fate: 'added' })
      continue
    }
    const current = { sheet: known, notes: campaign.notes(id) ?? '' }
    const mergedSheet = withStateOf(game, known, mergeValues(base.sheet, known, sheet))
    const merged = {
      sheet: game.sheet.schema.safeParse(mergedSheet).success ? mergedSheet : known,
      notes: mergeProse(maxTextLength, base.notes, current.notes, notes),
    }
    const fate = fateOf(current, { sheet: withStateOf(game, known, sheet), notes }, merged)
    if (fate === 'updated') plan.characters.push({ ...merged, isNew: false })
    plan.things.push({ kind: 'character', key, id, name: merged.sheet.name, fate })
  }
}

function mergePages(base: Page | undefined, current: Page, incoming: Page): Page {
  // Players read a shared page as it changes.
  if (!base || current.shared) return current
  const text = mergeProse(maxPageLength, base.text, current.text, incoming.text)
  return { ...mergeValues(base, current, incoming), text }
}

function planPages(plan: Plan, campaign: Destination, given: readonly BundledPage[], under: Id | undefined): void {
  const gms = campaign.pages.filter(({ author }) => author === gmSeat)
  if (under !== undefined && !gms.some(({ id }) => id === under)) refuse('unknownPage')
  const bySource = new Map(gms.map((page) => [page.source, page]))
  if (gms.length + given.filter(({ key }) => !bySource.has(key)).length > maxPages.gm)
    refuse('tooManyEntries', { limit: maxPages.gm })
  let nextRank = Math.max(-1, ...gms.filter(({ parent }) => parent === under).map(({ order = 0 }) => order)) + 1

  function visit(
    { page, children }: OutlineItem<BundledPage>,
    place: Pick<Page, 'parent' | 'order'> | undefined,
  ): void {
    const { key, title, text, plain } = page
    const current = bySource.get(key)
    const id = current?.id ?? campaign.newId()
    const base = own(plan.originals.pages, id)
    // A top page stays wherever it was first put.
    const { parent, order } = place ?? base ?? current ?? { parent: under, order: nextRank++ }
    const incoming: Page = {
      ...{ id, author: gmSeat, title, text, shared: false, source: key },
      ...(!plain && { format: 'markdown' }),
      ...(parent !== undefined && { parent }),
      ...(order !== undefined && { order }),
    }
    const merged = current ? mergePages(base, current, incoming) : incoming
    plan.originals.pages[id] = incoming
    if (!isSame(current, merged)) plan.pages.push(merged)
    plan.things.push({ kind: 'page', key, id, name: merged.title, fate: fateOf(current, incoming, merged) })
    for (const [rank, child] of children.entries()) visit(child, { parent: id, order: rank })
  }

  for (const item of outlineOf(given.map((page, rank) => ({ ...page, id: page.key, order: page.order ?? rank }))))
    visit(item, undefined)
}

export function planImport(game: Game, campaign: Destination, bundle: Bundle, under: Id | undefined): Plan {
  const { content = {}, characters, pages } = campaign.originals ?? {}
  const originals = { content, characters: { ...characters }, pages: { ...pages } }
  const plan: Plan = { things: [], originals, content: campaign.content, characters: [], pages: [] }
  planPages(plan, campaign, bundle.pages, under)
  planContent(game, plan, bundle.content)
  planCharacters(game, plan, campaign, bundle.characters)
  return plan
}
