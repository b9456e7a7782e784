// Writes the JSON Schema of each kind of file, from the schemas that check them.
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import * as z from 'zod'
import { outlineOf } from '../dist/engine/outline.js'
import { gameIds, loadGame } from '../dist/games/index.js'
import { packSchema } from '../dist/table/packs.js'
import { entrySchema, schemaOf } from '../dist/table/records.js'
import { root } from './run.js'

const envelope = (game, kind, fields) =>
  z.object({ paravent: z.literal(1), kind: z.literal(kind), game: z.literal(game.id), ...fields })

/** A character file may leave out the id, which each campaign gives afresh. */
function withoutId(outline) {
  for (const sheet of [outline, ...(outline.oneOf ?? outline.anyOf ?? [])]) {
    if (sheet.required) sheet.required = sheet.required.filter((field) => field !== 'id' && field !== 'kind')
  }
  if (outline.oneOf) [outline.anyOf, outline.oneOf] = [outline.oneOf, undefined]
}

for (const game of await Promise.all(gameIds.map(loadGame))) {
  const character = outlineOf(envelope(game, 'character', { character: game.sheet.schema }))
  withoutId(character.properties.character)
  const single = ['campaign', 'clock', 'settings', 'content', 'world'].map((key) => [key, schemaOf(game, key)])
  const entities = z.looseObject(Object.fromEntries(single))
  const campaign = outlineOf(envelope(game, 'campaign', { entities, journal: z.array(entrySchema) }))
  campaign.properties.entities.patternProperties = Object.fromEntries(
    ['character:', 'fight:', 'seat:'].map((kind) => [
      `^${kind}`,
      { ...outlineOf(schemaOf(game, kind)), $schema: undefined },
    ]),
  )
  const folder = join(root, 'dist/schemas', game.id)
  mkdirSync(folder, { recursive: true })
  for (const [name, schema] of Object.entries({ character, content: outlineOf(packSchema(game)), campaign })) {
    writeFileSync(join(folder, `${name}.json`), JSON.stringify(schema))
  }
}
