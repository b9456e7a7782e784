import * as z from 'zod'
import { isRecord } from '../../engine/data.ts'
import { asEntities, entitiesOfKind } from '../../engine/entities.ts'
import type { Game } from '../../engine/game.ts'
import { type Path, parse } from '../../engine/parse.ts'
import { byName } from '../../engine/state.ts'
import { Refusal, refuse } from '../../engine/words/label.ts'
import { gmSeat, type Seat, seatsOf } from '../campaign/seats.ts'
import type { CampaignEntities, WholeState } from '../entities.ts'
import { afterAll, type Entry, type Ledger } from '../journal/journal.ts'
import type { Campaign } from '../protocol.ts'
import type { CampaignPreview } from '../routes.ts'
import { parseJson } from './json.ts'
import { entrySchema, flawOf, kindOfKey, schemaOf } from './records.ts'

const format = 1
const deepest = 64
const pageSize = 100
const required = ['campaign', 'clock', 'settings', 'content', 'world', `seat:${gmSeat}`]

export interface CampaignFile {
  game: Game
  entities: WholeState
  /** Oldest first. */
  journal: Entry[]
}

/** The file in pieces, with an entity or an entry on each line. The ledger must not change until the last. */
export function* writeCampaignFile(ledger: Ledger): Generator<string> {
  const entities = ledger.entities()
  const { game } = entities.get('campaign') as Campaign
  const lines = [...entities].map(([key, value]) => `    ${JSON.stringify(key)}: ${JSON.stringify(value)}`)
  yield `{\n  "paravent": ${format},\n  "kind": "campaign",\n  "game": ${JSON.stringify(game)},\n`
  yield `  "entities": {\n${lines.join(',\n')}\n  },\n  "journal": [`
  const count = ledger.entriesBefore(afterAll, 1)[0]?.seq ?? 0
  for (let written = 0; written < count; written += pageSize) {
    const size = Math.min(pageSize, count - written)
    const page = ledger.entriesBefore(written + size + 1, size).reverse()
    yield page.map((entry) => `${entry.seq > 1 ? ',' : ''}\n    ${JSON.stringify(entry)}`).join('')
  }
  yield '\n  ]\n}\n'
}

function refuseAt(path: Path, fault: string): never {
  const params = { place: { text: path.join('.') }, cause: { key: `invalid.${fault}` } }
  throw new Refusal('refusal.invalid', params, path)
}

function check(schema: z.ZodType, value: unknown, path: Path): void {
  try {
    parse(schema, value, (inner) => ({ text: [...path, ...inner].join('.') }))
  } catch (thrown) {
    if (!(thrown instanceof Refusal)) throw thrown
    const params = 'params' in thrown.reason ? thrown.reason.params : {}
    throw new Refusal('refusal.invalid', { place: { text: path.join('.') }, ...params }, path)
  }
}

function checkNesting(value: unknown, path: Path): void {
  const flaw = flawOf(value, deepest)
  if (flaw === 'tooDeep') refuse('campaignTooDeep', { place: path.join('.'), limit: deepest })
  if (flaw) refuseAt([...path, '…', '__proto__'], flaw)
}

const versioned = z.object({ paravent: z.int().min(1) })
const envelope = z.strictObject({
  ...versioned.shape,
  kind: z.literal('campaign'),
  game: z.string(),
  entities: z.custom<Record<string, unknown>>(isRecord),
  journal: z.array(z.unknown()),
})

function envelopeOf(text: string): z.infer<typeof envelope> {
  const json = text.replace(/^\uFEFF/, '')
  if (json.trim() === '') refuse('fileEmpty')
  if (json.startsWith('SQLite format 3')) refuse('campaignIsBackup')
  if (!/^\s*\{/.test(json)) refuse('notACampaign')
  const document = parseJson(json) as Record<string, unknown>
  if (!('paravent' in document)) refuse('notACampaign')
  const { paravent } = parse(versioned, document)
  if (paravent > format) refuse('fileNewer', { format: paravent, known: format })
  if (document.kind !== 'campaign') refuse(document.kind === 'character' ? 'campaignIsCharacter' : 'notACampaign')
  return parse(envelope, document)
}

function checkEntity(game: Game, key: string, value: unknown): void {
  const path = ['entities', key.slice(0, 120)]
  if (!/^[ -~]{1,120}$/.test(key)) refuseAt(path, 'other')
  checkNesting(value, path)
  const schema = schemaOf(game, key)
  if (schema) check(schema, value, path)
  const kind = kindOfKey(key)
  const bearsId = ['character:', 'fight:', 'seat:', 'pending:', 'page:'].includes(kind)
  if (bearsId && (value as { id: string }).id !== key.slice(kind.length)) refuseAt([...path, 'id'], 'notItsKey')
}

function checkTies(game: Game, entities: WholeState): void {
  for (const key of required) if (!entities.has(key)) refuseAt(['entities', key], 'missing')
  if (entities.get('campaign').game !== game.id) refuseAt(['entities', 'campaign', 'game'], 'otherGame')
  const gm = entities.get(`seat:${gmSeat}`) as Seat
  if (gm.role !== 'gm' || !gm.admitted) refuseAt(['entities', `seat:${gmSeat}`], 'other')
  for (const { id, fighters } of entitiesOfKind(entities, 'fight')) {
    const stranger = Object.keys(fighters).find((who) => !entities.has(`character:${who}`))
    if (stranger) refuseAt(['entities', `fight:${id}`, 'fighters', stranger], 'noSuchCharacter')
  }
}

function checkJournal(journal: readonly unknown[]): asserts journal is Entry[] {
  const ids = new Set<string>()
  for (const [index, entry] of journal.entries()) {
    const path = ['journal', String(index)]
    checkNesting(entry, path)
    check(entrySchema, entry, path)
    const { seq, id } = entry as Entry
    if (seq !== index + 1) refuseAt([...path, 'seq'], 'outOfOrder')
    if (ids.has(id)) refuseAt([...path, 'id'], 'repeatedId')
    ids.add(id)
  }
}

/** Checks the whole file, and gives what it holds just as it was written. */
export async function readCampaignFile(text: string, loadGame: (id: string) => Promise<Game>): Promise<CampaignFile> {
  const { game: id, entities: written, journal } = envelopeOf(text)
  const game = await loadGame(id)
  const entities = asEntities<CampaignEntities>(new Map(Object.entries(written)))
  for (const [key, value] of entities) checkEntity(game, key, value)
  checkTies(game, entities)
  checkJournal(journal)
  return { game, entities, journal }
}

export function previewOf({ game, entities, journal }: CampaignFile): CampaignPreview {
  const characters = entitiesOfKind(entities, 'character').sort(byName)
  return {
    name: entities.get('campaign').name,
    game: game.id,
    party: characters.filter(({ role }) => role === 'player').map(({ name }) => name),
    characters: characters.length,
    fights: entitiesOfKind(entities, 'fight').length,
    pending: entitiesOfKind(entities, 'pending').length,
    seats: seatsOf(entities).length - 1,
    entries: journal.length,
  }
}
