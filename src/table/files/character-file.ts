import * as z from 'zod'
import { isRecord } from '../../engine/data.ts'
import type { Game, Imported } from '../../engine/game.ts'
import { parse } from '../../engine/parse.ts'
import type { Character } from '../../engine/state.ts'
import type { Language } from '../../engine/words/translate.ts'
import { upgradedPart } from '../upgrades/values.ts'
import { currentVersions, fileHeader, stepsSince, versionsOfFile } from '../upgrades/versions.ts'
import { refuse } from '../words.ts'
import { isNedb, parseJson } from './json.ts'

export function writeCharacterFile(game: Pick<Game, 'id' | 'upgrades'>, character: Character): string {
  return `${JSON.stringify({ ...fileHeader(currentVersions(game)), kind: 'character', game: game.id, character }, null, 2)}\n`
}

/** A file's own word, short enough to quote. */
function quoted(value: unknown): string {
  return typeof value === 'string' && value !== '' ? value.slice(0, 60) : '?'
}

const envelope = z.object({ kind: z.literal('character'), game: z.string(), character: z.looseObject({}) })

function readOwn(document: Record<string, unknown>, games: readonly Game[]): { game: Game } & Imported {
  const versions = versionsOfFile(document)
  if (typeof document.kind === 'string' && document.kind !== 'character')
    refuse('fileOtherKind', { kind: quoted(document.kind) })
  const file = parse(envelope, document)
  const game = games.find(({ id }) => id === file.game)
  if (!game) refuse('fileOtherGame', { game: quoted(file.game), games: games.map(({ id }) => id).join(', ') })
  const sheet = {
    character: { id: 'imported', ...upgradedPart(stepsSince(game, versions), 'character', file.character) },
  }
  const { character } = parse(z.object({ character: game.sheet.schema }), sheet)
  return { game, character, warnings: [] }
}

function isScene(document: unknown): boolean {
  return isRecord(document) && document.kind === undefined && 'game' in document && 'characters' in document
}

function foundrySystemOf({ _stats: stats, flags }: Record<string, unknown>): string {
  const source = isRecord(flags) ? flags.exportSource : undefined
  return quoted((isRecord(stats) && stats.systemId) || (isRecord(source) && source.system))
}

/** Says what a document that no game reads seems to be. */
function refuseForeign(document: unknown): never {
  if (Array.isArray(document)) refuse('fileIsList')
  if (isRecord(document) && typeof document.type === 'string' && isRecord(document.system ?? document.data)) {
    const what = { name: quoted(document.name), type: quoted(document.type) }
    if (!['items', 'prototypeToken', 'token'].some((key) => key in document)) refuse('fileFoundryItem', what)
    const system = foundrySystemOf(document)
    refuse('fileFoundryActor', { ...what, system, named: system !== '?' })
  }
  refuse('fileUnknown')
}

/** Reads a character file of ours, or another tool's that one of these games knows. Its notes are captioned in `language`. */
export async function readCharacterFile(
  text: string,
  games: readonly Game[],
  language: Language = 'fr',
): Promise<{ game: Game } & Imported> {
  const json = text.replace(/^\uFEFF/, '')
  if (json.trim() === '') refuse('fileEmpty')
  if (!/^\s*[{[]/.test(json)) refuse('fileNotJson')
  if (isNedb(json)) refuse('fileFoundryPack')
  const document = parseJson(json)
  if (isScene(document)) refuse('fileOtherKind', { kind: 'scene' })
  if (isRecord(document) && 'paravent' in document) return readOwn(document, games)
  for (const game of games) {
    const tools = game.foundry && (await (await import('../foundry/prose.ts')).foundryTools(game, language))
    const imported = await game.importForeign?.(document, tools)
    if (imported) return { game, ...imported }
  }
  refuseForeign(document)
}
