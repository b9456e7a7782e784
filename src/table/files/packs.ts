import * as z from 'zod'
import { isRecord, own } from '../../engine/data.ts'
import type { GameBasics } from '../../engine/game.ts'
import { parse } from '../../engine/parse.ts'
import type { Content } from '../../engine/rules/content.ts'
import type { Label } from '../../engine/words/label.ts'
import { type Bundle, bundledCharacters, bundledPages } from '../adventure/bundle.ts'
import { contentSchema } from '../campaign/lists/schema.ts'
import { upgradedBundle, upgradedEntity } from '../upgrades/values.ts'
import { currentVersions, fileHeader, stepsSince, versionFields, versionsOfFile } from '../upgrades/versions.ts'
import { refuse } from '../words.ts'
import { parseJson } from './json.ts'

/** Entries to lay over a campaign's lists, and perhaps characters and pages. */
export interface Pack extends Partial<Bundle> {
  content: Content
  /** What was left out of the file. */
  warnings: Label[]
}

export function packSchema(game: GameBasics): z.ZodType<Omit<Pack, 'warnings'>> {
  return z.strictObject({
    ...versionFields,
    kind: z.literal('content'),
    game: z.literal(game.id),
    content: contentSchema(game),
    characters: bundledCharacters.optional(),
    pages: bundledPages.optional(),
  })
}

/** All that the GM has added, changed or removed. */
export function writePack(game: GameBasics, content: Content, { characters, pages }: Partial<Bundle> = {}): string {
  const header = { ...fileHeader(currentVersions(game)), kind: 'content', game: game.id }
  const more = { ...(characters?.length && { characters }), ...(pages?.length && { pages }) }
  return `${JSON.stringify({ ...header, content, ...more }, null, 2)}\n`
}

export function readPack(text: string, game: GameBasics): Pack {
  const document = parseJson(text.replace(/^\uFEFF/, ''))
  if (!isRecord(document) || typeof own(document, 'paravent') !== 'number') refuse('notAPack')
  const versions = versionsOfFile(document)
  if (document.kind !== 'content') refuse('notAPack')
  if (document.game !== game.id) refuse('packOtherGame', { game: String(document.game).slice(0, 60) })
  const steps = stepsSince(game, versions)
  const upgraded = {
    ...upgradedBundle(steps, { ...document, content: undefined }),
    content: upgradedEntity(steps, 'content', document.content),
  }
  const { content, characters, pages } = parse(packSchema(game), upgraded)
  return { content, ...(characters && { characters }), ...(pages && { pages }), warnings: [] }
}
