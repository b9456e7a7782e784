import { contextOf, type Entities } from '../../engine/entities.ts'
import type { Game } from '../../engine/game.ts'
import { parse } from '../../engine/parse.ts'
import { bareEntities } from './new-entities.ts'

/**
 * The values worked out from a sheet, under their glossary names. What the sheet leaves out takes its default.
 * `entities` brings a campaign's own lists and settings.
 */
export function derivedOf(game: Game, sheet: object, entities: Entities = bareEntities(game)): Record<string, number> {
  const character = parse(game.sheet.schema, { id: 'sheet', name: '?', ...sheet })
  return game.sheet.derived(character, contextOf(entities))
}
