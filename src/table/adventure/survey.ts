// What an adventure's pages hold that the table can play, and what they name that is not there.

import type { GameBasics } from '../../engine/game.ts'
import type { Context } from '../../engine/play.ts'
import type { Content } from '../../engine/rules/content.ts'
import { type Picture, pictureAmong } from '../showing/picture.ts'
import { markStatBlocks } from '../stat-blocks/mark.ts'
import { loadStatBlockReader } from '../stat-blocks/reader.ts'
import { allInlines, type Block, fencesIn, picturesIn, stretchesIn } from '../story/blocks.ts'
import { loadCheckReader, type WrittenCheck } from '../story/checks.ts'
import { type FoeLine, readEncounter } from '../story/encounter.ts'
import { readLoot } from '../story/loot.ts'
import { readMarkdown } from '../story/markdown.ts'
import { finderOf, type Known, loadSpellings, namesOf } from '../story/names.ts'
import { withWholeChecks } from '../story/whole-checks.ts'
import type { Adventure } from './reading/read.ts'

/** All that a page refers to, as it is written. */
export interface References {
  /** Its running text, where checks and bare names are. */
  runs: string[]
  names: string[]
  pictures: string[]
  foes: FoeLine[]
  loot: string[]
}

export function referencesIn(blocks: readonly Block[]): References {
  const inlines = allInlines(stretchesIn(blocks).flat())
  const marked = inlines.filter((inline) => typeof inline !== 'string')
  return {
    runs: inlines.filter((inline) => typeof inline === 'string'),
    names: marked.flatMap((inline) => (inline.type === 'name' ? inline.name : [])),
    pictures: picturesIn(blocks),
    foes: fencesIn(blocks, 'encounter').flatMap(({ text }) => readEncounter(text)),
    loot: fencesIn(blocks, 'loot').flatMap(({ text }) => readLoot(text).map(({ name }) => name)),
  }
}

export interface Unresolved {
  kind: 'link' | 'picture' | 'foe'
  name: string
  /** The title of the first page, or the name of the character, that asks for it. */
  page: string
}

export interface Survey {
  checks: (Pick<WrittenCheck, 'text' | 'args'> & { page: string })[]
  /** `page` is that of a stat block. */
  characters: { name: string; page?: string }[]
  unresolved: Unresolved[]
}

/** What the campaign already has, which an adventure may name too. */
export interface Existing extends Pick<Known, 'pages' | 'characters'> {
  pictures: readonly Picture[]
}

function overlaid(base: Content, more: Content): Content {
  const kinds = Object.keys({ ...base, ...more })
  return Object.fromEntries(kinds.map((kind) => [kind, { ...base[kind], ...more[kind] }]))
}

export async function surveyOf(
  game: GameBasics,
  adventure: Adventure,
  { clock, settings, content: known }: Context,
  campaign: Existing = { pages: [], characters: [], pictures: [] },
): Promise<Survey> {
  const content = overlaid(known, adventure.content)
  const context = { clock, settings, content, isGm: true }
  const [spellings, checksIn, reader, fr, en] = await Promise.all([
    loadSpellings(game),
    loadCheckReader(game, context),
    loadStatBlockReader(game, context),
    game.reference('fr'),
    game.reference('en'),
  ])
  const cast = adventure.characters.map(({ key, sheet }) => ({ id: key, name: String(sheet.name) }))
  const pages = [...adventure.pages.map(({ key, title }) => ({ id: key, title })), ...campaign.pages]
  const rules = { ...fr, ...Object.fromEntries(Object.entries(en).map(([id, rule]) => [`${id} en`, rule])) }
  const names = namesOf({ game, content, spellings, pages, characters: [...cast, ...campaign.characters], rules })
  const pictures = [...adventure.pictures, ...campaign.pictures]

  const survey: Survey = { checks: [], characters: cast.map(({ name }) => ({ name })), unresolved: [] }
  const missing = new Map<string, Unresolved>()
  function note(
    kind: Unresolved['kind'],
    page: string,
    asked: readonly string[],
    find: (name: string) => unknown,
  ): void {
    for (const name of asked) if (!missing.has(name) && !find(name)) missing.set(name, { kind, name, page })
  }
  for (const { title, text, plain } of adventure.pages) {
    if (plain) continue
    const blocks = withWholeChecks(markStatBlocks(readMarkdown(text), reader), checksIn)
    const found = referencesIn(blocks)
    for (const fence of fencesIn(blocks, 'stats')) {
      const { character } = reader.read(fence.text, 'fr', fence.title || undefined)
      if (character) survey.characters.push({ name: character.name, page: title })
    }
    for (const { text, args } of found.runs.flatMap(checksIn)) survey.checks.push({ text, args, page: title })
    note('link', title, found.names, names.find)
    const counted = found.foes.flatMap(({ text, name }) => (names.findFoe(text) ? [] : name))
    note('foe', title, counted, names.findFoe)
    note('picture', title, found.pictures, (file) => pictureAmong(pictures, file))
  }
  for (const { sheet, portrait } of adventure.characters)
    note('picture', String(sheet.name), portrait ? [portrait] : [], (file) => pictureAmong(pictures, file))
  // An encounter may name a stat block, even one of a later page.
  const hasFigures = finderOf(survey.characters.map(({ name }) => [name, true] as const))
  return {
    ...survey,
    unresolved: [...missing.values()].filter(({ kind, name }) => kind !== 'foe' || !hasFigures(name)),
  }
}
