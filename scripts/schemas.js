// Writes the JSON Schema of each kind of file, from the schemas that check them.
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import * as z from 'zod'
import { jsonSchemaOf } from '../dist/engine/json-schema.js'
import { gameIds, loadGame } from '../dist/games/index.js'
import { packSchema } from '../dist/table/files/packs.js'
import { entrySchema, schemaOf } from '../dist/table/records.js'
import { versionFields } from '../dist/table/upgrades/versions.js'
import { root } from './run.js'

const envelope = (game, kind, fields) =>
  z.object({ ...versionFields, kind: z.literal(kind), game: z.literal(game.id), ...fields })

/** A character file may leave out the id, which each campaign gives afresh. */
function withoutId(jsonSchema) {
  for (const sheet of [jsonSchema, ...(jsonSchema.oneOf ?? jsonSchema.anyOf ?? [])]) {
    if (sheet.required) sheet.required = sheet.required.filter((field) => field !== 'id' && field !== 'kind')
  }
  if (jsonSchema.oneOf) [jsonSchema.anyOf, jsonSchema.oneOf] = [jsonSchema.oneOf, undefined]
}

for (const game of await Promise.all(gameIds.map(loadGame))) {
  const character = jsonSchemaOf(envelope(game, 'character', { character: game.sheet.schema }))
  withoutId(character.properties.character)
  const single = ['campaign', 'clock', 'settings', 'content', 'world'].map((key) => [key, schemaOf(game, key)])
  const entities = z.looseObject(Object.fromEntries(single))
  const pictures = z.record(z.string(), z.string()).optional()
  const campaign = jsonSchemaOf(envelope(game, 'campaign', { entities, journal: z.array(entrySchema), pictures }))
  campaign.properties.entities.patternProperties = Object.fromEntries(
    ['character:', 'fight:', 'seat:'].map((kind) => [
      `^${kind}`,
      { ...jsonSchemaOf(schemaOf(game, kind)), $schema: undefined },
    ]),
  )
  const folder = join(root, 'dist/schemas', game.id)
  mkdirSync(folder, { recursive: true })
  for (const [name, schema] of Object.entries({ character, content: jsonSchemaOf(packSchema(game)), campaign })) {
    writeFileSync(join(folder, `${name}.json`), JSON.stringify(schema))
  }
}
