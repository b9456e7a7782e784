// What a chapter needs to be played at another table.

import { own } from '../../../engine/data.ts'
import { asEntities, contextOf, entitiesOfKind } from '../../../engine/entities.ts'
import type { GameBasics } from '../../../engine/game.ts'
import type { Content, Listing } from '../../../engine/rules/content.ts'
import type { Character, Id } from '../../../engine/state.ts'
import { folded } from '../../../engine/words/text.ts'
import { templateOf } from '../../campaign/lists/foes.ts'
import { idsMentionedIn } from '../../campaign/lists/mentions.ts'
import { gmSeat } from '../../campaign/seats/seats.ts'
import type { CampaignEntities } from '../../entities.ts'
import type { SeatView, View } from '../../protocol.ts'
import { type Picture, pictureAmong } from '../../showing/picture.ts'
import { markStatBlocks } from '../../stat-blocks/mark.ts'
import { loadStatBlockReader } from '../../stat-blocks/reader.ts'
import { fencesIn } from '../../story/blocks.ts'
import { loadCheckReader } from '../../story/checks.ts'
import { readMarkdown } from '../../story/markdown.ts'
import { loadSpellings, type Named, namesOf } from '../../story/names.ts'
import { chapterOf, outlineOf, type Page, pagesIn } from '../../story/page.ts'
import { refuse } from '../../words.ts'
import type { BundledPage } from '../bundle.ts'
import type { CastMember, Manifest } from '../manifest.ts'
import { referencesIn } from '../survey.ts'

export interface Chapter extends Manifest {
  name: string
  pages: BundledPage[]
  /** How many of the pages, the last ones, are there only because a link leads to them. */
  linked: number
  /** `hash` may be a portrait, as a view gives it. */
  pictures: Pick<Picture, 'name' | 'hash'>[]
}

function restedSheet(game: GameBasics, character: Character): Record<string, unknown> {
  const { name, tagline, figureless } = character
  const { hidden, revealed, ...sheet } = templateOf(game, character, true)
  return { ...sheet, name, ...(tagline && { tagline }), ...(figureless && { figureless }) }
}

function bundledPages(pages: readonly Page[]): BundledPage[] {
  const ids = new Set(pages.map(({ id }) => id))
  return pages.map(({ id, title, text, format, parent }) => ({
    ...{ key: id, title, text },
    ...(!format && { plain: true as const }),
    ...(parent !== undefined && ids.has(parent) && { parent }),
  }))
}

/** From the GM's view. Without a page, the whole story. Nothing of the players' is taken, nor any state of play. */
export async function gatherChapter(game: GameBasics, view: View, top: Id | undefined): Promise<Chapter> {
  const entities = asEntities<CampaignEntities>(new Map(Object.entries(view)))
  const content = entities.get('content')
  const story = pagesIn(outlineOf(entitiesOfKind(entities, 'page').filter(({ author }) => author === gmSeat)))
  const chapter = top === undefined ? story : chapterOf(story, top)
  if (!chapter[0]) refuse('unknownPage')
  const held = (view.seats as SeatView[]).flatMap(({ characters }) => characters)
  const characters = [
    ...entitiesOfKind(entities, 'character'),
    ...entitiesOfKind(entities, 'away').map(({ character }) => character),
  ].filter(({ id, role }) => role !== 'player' && !held.includes(id))
  const context = { ...contextOf(entities), isGm: true }
  const [spellings, checksIn, reader] = await Promise.all([
    loadSpellings(game),
    loadCheckReader(game, context),
    loadStatBlockReader(game, context),
  ])
  const names = namesOf({ game, content, spellings, pages: [...chapter, ...story], characters })
  const goods = namesOf({ game, content, spellings, pages: [], characters: [] })
  const stored = entitiesOfKind(entities, 'picture')

  // A set that grows while it is read goes on to what was added.
  const pages = new Set(chapter)
  const cast = new Map<Id, CastMember>()
  const pictures = new Map<string, Chapter['pictures'][number]>()
  const needed: Record<string, Record<string, Listing>> = {}

  function takeEntry(kind: string, id: string): void {
    const listing = own(own(content, kind), id)
    if (!listing || own(needed[kind], id)) return
    const { entry, description, secret, trueName } = listing
    if (!entry && !description && !secret) return
    needed[kind] = { ...needed[kind], [id]: { entry, description, secret, trueName } }
    takeEntriesIn(entry)
    readText(`${description ?? ''}\n\n${secret ?? ''}`)
  }

  function takeEntriesIn(value: unknown): void {
    for (const id of idsMentionedIn(value)) for (const kind of Object.keys(content)) takeEntry(kind, id)
  }

  function takeCharacter(id: Id): void {
    const character = characters.find((each) => each.id === id)
    if (!character || cast.has(id)) return
    const [sheet, notes, face] = [
      restedSheet(game, character),
      entities.get(`notes:${id}`),
      entities.get(`portrait:${id}`),
    ]
    const portrait = face && `portrait-${id}.jpg`
    cast.set(id, { key: id, sheet, ...(notes && { notes }), ...(portrait && { portrait }) })
    if (face && portrait) pictures.set(portrait, { name: portrait, hash: face })
    takeEntriesIn(sheet)
  }

  function take(named: Named | undefined): void {
    if (named?.type === 'entry') takeEntry(named.kind, named.id)
    if (named?.type === 'character') takeCharacter(named.id)
    if (named?.type === 'page') pages.add(entities.get(`page:${named.id}`) as Page)
  }

  function readText(text: string): void {
    const blocks = markStatBlocks(readMarkdown(text), reader)
    const found = referencesIn(blocks)
    for (const name of found.names) take(names.find(name))
    for (const { text, name } of found.foes) take(names.findFoe(text) ?? names.findFoe(name))
    for (const name of found.loot) take(goods.find(name))
    for (const { id } of found.runs.flatMap(names.mentionsIn)) takeCharacter(id)
    takeEntriesIn(found.runs.flatMap(checksIn).map(({ args }) => args))
    for (const picture of found.pictures.flatMap((file) => pictureAmong(stored, file) ?? []))
      pictures.set(picture.name, picture)
    // A stat block names the GM's own skills and weapons.
    const figures = folded(
      fencesIn(blocks, 'stats')
        .map((fence) => fence.text)
        .join('\n'),
    )
    for (const [kind, listings] of figures === '' ? [] : Object.entries(content))
      for (const [id, { entry }] of Object.entries(listings))
        if (entry?.name && figures.includes(folded(entry.name))) takeEntry(kind, id)
  }

  for (const { text, format } of pages) if (format) readText(text)
  const linked = story.filter((page) => pages.has(page) && !chapter.includes(page))
  return {
    name: top === undefined ? entities.get('campaign').name : chapter[0].title,
    pages: [...bundledPages(chapter), ...bundledPages(linked)],
    linked: linked.length,
    characters: [...cast.values()],
    content: needed as Content,
    pictures: [...pictures.values()],
  }
}
