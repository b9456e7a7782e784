// Reads a campaign's file into a draft. Its fields may come in any order, so what needs the game waits for its end.
import * as z from 'zod'
import { isRecord } from '../../engine/data.ts'
import type { Game } from '../../engine/game.ts'
import { parse } from '../../engine/parse.ts'
import { byName, type Character } from '../../engine/state.ts'
import { Refusal } from '../../engine/words/label.ts'
import { isOfKind } from '../entities.ts'
import { lastSeq } from '../journal/journal.ts'
import type { Campaign } from '../protocol.ts'
import type { CampaignPreview } from '../routes.ts'
import type { Picture } from '../showing/picture.ts'
import { checkSpace } from '../showing/pictures.ts'
import { upgradedRecords } from '../upgrades/campaign.ts'
import { versionFields, versionsOfFile } from '../upgrades/versions.ts'
import { refuse } from '../words.ts'
import { check, checkComplete, checkEntity, checkEntry, checkStorable } from './campaign-checks.ts'
import type { Draft } from './campaign-draft.ts'
import { checkPicture, pictureFrom } from './campaign-pictures.ts'
import { JsonStream, type TakeRecord } from './json-stream.ts'

type Text = AsyncIterable<string> | Iterable<string>

export interface Reading {
  loadGame(id: string): Promise<Game>
  /** The most that one record may take, in bytes. */
  memory?: number
  /** Awaited between records, once the text has been read, with the share of the checks that is done. */
  onChecked?(share: number): Promise<void> | undefined
}

const envelope = z.strictObject({
  paravent: versionFields.paravent,
  kind: z.literal('campaign'),
  game: z.string(),
  entities: z.custom<Record<string, unknown>>(isRecord),
  journal: z.array(z.unknown()),
  pictures: z.record(z.string(), z.string()).optional(),
})

/** Passes the text on, unless its start shows that it is no JSON object. */
async function* objectText(text: Text): AsyncGenerator<string> {
  let hasBegun = false
  for await (const piece of text) {
    if (!hasBegun && piece.trim() !== '') {
      if (piece.startsWith('SQLite format 3')) refuse('campaignIsBackup')
      if (!/^\s*\{/.test(piece)) refuse('notACampaign')
      hasBegun = true
    }
    yield piece
  }
  if (!hasBegun) refuse('fileEmpty')
}

function keep(draft: Draft, ...[field, key, value]: Parameters<TakeRecord>): void {
  if (field === 'journal' && typeof key === 'number') {
    checkEntry(draft, key, value)
    draft.setEntry(value)
  } else if (field === 'entities' && typeof key === 'string') {
    checkStorable(key, value)
    draft.setEntity(key, value)
  } else if (field === 'pictures' && typeof key === 'string') {
    const text = check(z.string(), value, [field, key.slice(0, 120)])
    if (/^[\da-f]{64}$/.test(key)) draft.setPicture(key, pictureFrom(text))
  }
}

/** Gives the game's id. */
async function fill(draft: Draft, text: Text, memory: number): Promise<string> {
  // A record's fault is told last: the file may yet turn out to be of another kind, or from a later release.
  let fault: Refusal | undefined
  const json = new JsonStream((...record) => {
    try {
      if (!fault) keep(draft, ...record)
    } catch (thrown) {
      if (!(thrown instanceof Refusal)) throw thrown
      fault = thrown
    }
  }, memory)
  for await (const piece of objectText(text)) json.write(piece)

  const document = json.end() as Record<string, unknown>
  if (!('paravent' in document)) refuse('notACampaign')
  versionsOfFile(document)
  if (document.kind !== 'campaign') refuse(document.kind === 'character' ? 'campaignIsCharacter' : 'notACampaign')
  const { game } = parse(envelope, document)
  if (fault) throw fault
  return game
}

/** Yields the share that is done. */
function* upgrade(game: Game, draft: Draft): Generator<number> {
  const count = lastSeq(draft)
  let share = 0
  for (const record of upgradedRecords(game, draft, { keys: () => draft.keys(), get: (key) => draft.entity(key) })) {
    if ('entry' in record) {
      share = 1 - record.entry.seq / count
      if (record.isChanged) draft.setEntry(record.entry)
    } else if (record.isChanged) draft.setEntity(record.key, record.value)
    yield share
  }
}

/** Checks the whole file, and leaves what it holds in the draft, in today's form. */
export async function readCampaign(text: Text, draft: Draft, reading: Reading): Promise<CampaignPreview> {
  const { loadGame, memory = Number.POSITIVE_INFINITY, onChecked } = reading
  const game = await loadGame(await fill(draft, text, memory))
  for (const share of upgrade(game, draft)) await onChecked?.(share / 2)

  const keys = draft.keys()
  const known = new Set(keys)
  const party: Pick<Character, 'id' | 'name'>[] = []
  const pictures: Picture[] = []
  for (const [index, key] of keys.entries()) {
    const value = draft.entity(key)
    checkEntity(game, known, key, value)
    if (isOfKind(key, 'character')) {
      const { id, name, role } = value as Character
      if (role === 'player') party.push({ id, name })
    } else if (isOfKind(key, 'picture')) {
      const picture = value as Picture
      pictures.push(picture)
      checkSpace(pictures)
      checkPicture(picture, draft.picture(picture.hash))
    }
    await onChecked?.((1 + index / keys.length) / 2)
  }
  checkComplete(known)

  const count = (kind: string): number => keys.filter((key) => isOfKind(key, kind)).length
  return {
    name: (draft.entity('campaign') as Campaign).name,
    game: game.id,
    party: party.sort(byName).map(({ name }) => name),
    characters: count('character') + count('away'),
    fights: count('fight'),
    pending: count('pending'),
    seats: count('seat') - 1,
    entries: lastSeq(draft),
  }
}
