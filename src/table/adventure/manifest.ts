// `adventure.yaml`: the game that an adventure is for, with its characters and list entries.

import { stringify } from 'yaml'
import * as z from 'zod'
import { isRecord } from '../../engine/data.ts'
import type { GameBasics } from '../../engine/game.ts'
import { parse } from '../../engine/parse.ts'
import { idSchema, nameSchema } from '../../engine/state.ts'
import { contentSchema } from '../campaign/lists/schema.ts'
import { maxTextLength } from '../campaign/notebook/notebook.ts'
import { parseYaml } from '../files/yaml.ts'
import { upgradedBundle } from '../upgrades/values.ts'
import { currentVersions, fileHeader, stepsSince, versionsOfFile } from '../upgrades/versions.ts'
import { refuse } from '../words.ts'
import { type Bundle, type BundledCharacter, bundledCharacters } from './bundle.ts'
import { arrivalOf } from './plan.ts'

export const manifestFile = 'adventure.yaml'
export const isManifest = (path: string): boolean => /^ad?venture\.ya?ml$/i.test(path)

/** `portrait` is the file of a picture. */
export type CastMember = BundledCharacter & { portrait?: string | undefined }

export interface Manifest extends Pick<Bundle, 'content'> {
  name?: string | undefined
  characters: CastMember[]
}

const header = z.looseObject({ game: z.string().max(60), name: z.coerce.string().max(200).nullish() })

const character = z.strictObject({
  key: z.string().optional(),
  name: nameSchema,
  role: z.string().optional(),
  tagline: z.string().optional(),
  template: idSchema.optional(),
  portrait: z.string().optional(),
  notes: z.string().max(maxTextLength).optional(),
  sheet: z.record(z.string(), z.unknown()).optional(),
})

/** Someone with neither a template nor a sheet is a name, and neutral unless said otherwise. */
function castMemberOf(source: string, given: z.output<typeof character>): CastMember {
  const { key, name, role, tagline, sheet, ...rest } = given
  const isFigureless = !sheet && rest.template === undefined
  const fields = { ...(isFigureless && { role: 'neutral', figureless: true }), ...sheet, name }
  return {
    key: key ?? `${source}/${name}`,
    sheet: { ...fields, ...(role && { role }), ...(tagline && { tagline }) },
    ...rest,
  }
}

/** Another game's gives nothing but that game, and how much it holds. */
export function readManifest(
  game: GameBasics,
  text: string,
  folder: string,
): Manifest & { other?: { game: string; characters: number; entries: number } } {
  const { value } = parseYaml(text, (fault) => refuse('yamlBroken', { line: fault?.line ?? 1, col: fault?.col ?? 1 }))
  const document = parse(header, value ?? {})
  const name = document.name || undefined
  if (document.game !== game.id) {
    const sizeOf = (value: unknown): number => Object.keys(value ?? {}).length
    const lists = isRecord(document.content) ? Object.values(document.content) : []
    const entries = lists.reduce<number>((sum, list) => sum + sizeOf(list), 0)
    return {
      name,
      content: {},
      characters: [],
      other: { game: document.game, characters: sizeOf(document.characters), entries },
    }
  }
  const { paravent = 1, gameVersion, game: _game, name: _name, ...body } = document
  const steps = stepsSince(game, versionsOfFile({ paravent, gameVersion }))
  const schema = z.strictObject({ characters: z.array(character).nullish(), content: contentSchema(game).nullish() })
  const given = parse(schema, upgradedBundle(steps, body))
  const content = given.content ?? {}
  const characters = (given.characters ?? []).map((each) => castMemberOf(name ?? folder, each))
  parse(z.object({ characters: bundledCharacters }), { characters: characters.map(({ portrait, ...each }) => each) })
  for (const each of characters) arrivalOf(game, { content }, each, 'checked')
  return { name, content, characters }
}

export function writeManifest(game: GameBasics, { name, content, characters }: Manifest): string {
  const cast = characters.map(({ key, portrait, notes, template, sheet: { name, role, tagline, ...sheet } }) => {
    const figures = sheet.figureless ? undefined : sheet
    return { name, role, tagline, portrait, notes, key, template, sheet: figures }
  })
  const document = { ...fileHeader(currentVersions(game)), game: game.id, name, characters: cast, content }
  return stringify(document, { lineWidth: 0, aliasDuplicateObjects: false })
}
