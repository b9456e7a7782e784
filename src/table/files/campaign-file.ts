import * as z from 'zod'
import { isRecord } from '../../engine/data.ts'
import { asEntities, entitiesOfKind } from '../../engine/entities.ts'
import type { Game } from '../../engine/game.ts'
import { type Path, parse } from '../../engine/parse.ts'
import { byName } from '../../engine/state.ts'
import { Refusal, type Suffix } from '../../engine/words/label.ts'
import { gmSeat, type Seat, seatsOf } from '../campaign/seats/seats.ts'
import type { CampaignEntities, WholeState } from '../entities.ts'
import { backwards, type Entry, type Ledger, lastSeq, memoryLedger } from '../journal/journal.ts'
import type { Campaign } from '../protocol.ts'
import { entrySchema, flawOf, kindOfKey, schemaOf } from '../records.ts'
import type { CampaignPreview } from '../routes.ts'
import { withWholePortraits } from '../showing/portraits.ts'
import { upgradeCampaign, versionsIn } from '../upgrades/campaign.ts'
import { stepsSince, versionFields, versionsOfFile } from '../upgrades/versions.ts'
import { type Key, refuse } from '../words.ts'
import { readPictures, writePictures } from './campaign-pictures.ts'
import { parseJson } from './json.ts'

const deepest = 64
const pageSize = 100
const required = ['campaign', 'clock', 'settings', 'content', 'world', `seat:${gmSeat}`]

export interface CampaignFile {
  game: Game
  entities: WholeState
  /** Oldest first. */
  journal: Entry[]
  /** Their bytes, by hash. */
  pictures: Map<string, Uint8Array>
}

/** The file in pieces, with an entity or an entry on each line. The ledger must not change until the last. */
export function* writeCampaignFile(ledger: Ledger): Generator<string> {
  const entities = ledger.entities()
  const { game } = entities.get('campaign') as Campaign
  const lines = withWholePortraits(ledger, entities).map(
    ([key, value]) => `    ${JSON.stringify(key)}: ${JSON.stringify(value)}`,
  )
  const { table } = versionsIn(entities.get('versions'))
  yield `{\n  "paravent": ${table},\n  "kind": "campaign",\n  "game": ${JSON.stringify(game)},\n`
  yield `  "entities": {\n${lines.join(',\n')}\n  },\n  "journal": [`
  const count = lastSeq(ledger)
  for (let written = 0; written < count; written += pageSize) {
    const size = Math.min(pageSize, count - written)
    const page = ledger.entriesBefore(written + size + 1, size).reverse()
    yield page.map((entry) => `${entry.seq > 1 ? ',' : ''}\n    ${JSON.stringify(entry)}`).join('')
  }
  yield '\n  ]'
  yield* writePictures(ledger, asEntities<CampaignEntities>(entities))
  yield '\n}\n'
}

function refuseAt(path: Path, fault: Suffix<Key, 'invalid'>): never {
  const params = { place: { text: path.join('.') }, cause: { key: `invalid.${fault}` } }
  throw new Refusal('refusal.invalid' satisfies Key, params, path)
}

function check(schema: z.ZodType, value: unknown, path: Path): void {
  try {
    parse(schema, value, (inner) => ({ text: [...path, ...inner].join('.') }))
  } catch (thrown) {
    if (!(thrown instanceof Refusal)) throw thrown
    const { params } = thrown.reason
    throw new Refusal('refusal.invalid' satisfies Key, { place: { text: path.join('.') }, ...params }, path)
  }
}

function checkNesting(value: unknown, path: Path): void {
  const flaw = flawOf(value, deepest)
  if (flaw === 'tooDeep') refuse('campaignTooDeep', { place: path.join('.'), limit: deepest })
  if (flaw) refuseAt([...path, '…', '__proto__'], flaw)
}

const envelope = z.strictObject({
  paravent: versionFields.paravent,
  kind: z.literal('campaign'),
  game: z.string(),
  entities: z.custom<Record<string, unknown>>(isRecord),
  journal: z.array(z.unknown()),
  pictures: z.record(z.string(), z.string()).default({}),
})

function envelopeOf(text: string): z.infer<typeof envelope> {
  const json = text.replace(/^\uFEFF/, '')
  if (json.trim() === '') refuse('fileEmpty')
  if (json.startsWith('SQLite format 3')) refuse('campaignIsBackup')
  if (!/^\s*\{/.test(json)) refuse('notACampaign')
  const document = parseJson(json) as Record<string, unknown>
  if (!('paravent' in document)) refuse('notACampaign')
  versionsOfFile(document)
  if (document.kind !== 'campaign') refuse(document.kind === 'character' ? 'campaignIsCharacter' : 'notACampaign')
  return parse(envelope, document)
}

function checkEntity(game: Game, key: string, value: unknown): void {
  const path = ['entities', key.slice(0, 120)]
  if (!/^[ -~]{1,120}$/.test(key)) refuseAt(path, 'other')
  const schema = schemaOf(game, key)
  if (schema) check(schema, value, path)
  const kind = kindOfKey(key)
  const bearsId = ['character:', 'fight:', 'seat:', 'revoked:', 'pending:', 'page:', 'picture:', 'shown:'].includes(
    kind,
  )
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

function upgraded(game: Game, entities: Map<string, unknown>, journal: Entry[]): [Map<string, unknown>, Entry[]] {
  if (stepsSince(game, versionsIn(entities.get('versions'))).length === 0) return [entities, journal]
  const ledger = memoryLedger()
  ledger.commit({ receipt: 'read', entities, entries: journal })
  upgradeCampaign(game, ledger)
  return [ledger.entities(), [...backwards(ledger)].reverse()]
}

/** Checks the whole file, and gives what it holds in today's form. */
export async function readCampaignFile(text: string, loadGame: (id: string) => Promise<Game>): Promise<CampaignFile> {
  const file = envelopeOf(text)
  const game = await loadGame(file.game)
  for (const [key, value] of Object.entries(file.entities)) checkNesting(value, ['entities', key.slice(0, 120)])
  checkJournal(file.journal)
  const [state, journal] = upgraded(game, new Map(Object.entries(file.entities)), file.journal)
  const entities = asEntities<CampaignEntities>(state)
  for (const [key, value] of entities) checkEntity(game, key, value)
  checkTies(game, entities)
  return { game, entities, journal, pictures: readPictures(entities, file.pictures) }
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
