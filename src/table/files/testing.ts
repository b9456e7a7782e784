import { asEntities } from '../../engine/entities.ts'
import type { Game } from '../../engine/game.ts'
import type { CampaignEntities, WholeState } from '../entities.ts'
import { backwards, type Entry, memoryLedger } from '../journal/journal.ts'
import { picturesOf } from '../showing/pictures.ts'
import type { Draft } from './campaign-draft.ts'
import { readCampaign } from './campaign-reader.ts'

/** A whole campaign, in memory. */
export interface CampaignFile {
  game: Game
  entities: WholeState
  /** Oldest first. */
  journal: Entry[]
  /** Their bytes, by hash. */
  pictures: Map<string, Uint8Array>
}

/** Checks a file, and gives it in today's form. */
export async function readCampaignFile(text: string, loadGame: (id: string) => Promise<Game>): Promise<CampaignFile> {
  const draft = memoryDraft()
  const { game } = await readCampaign([text], draft, { loadGame })
  const entities = asEntities<CampaignEntities>(new Map(draft.keys().map((key) => [key, draft.entity(key)])))
  const pictures = new Map(picturesOf(entities).map(({ hash }) => [hash, draft.picture(hash) as Uint8Array]))
  return { game: await loadGame(game), entities, journal: [...backwards(draft)].reverse(), pictures }
}

function memoryDraft(): Draft {
  const entities = new Map<string, unknown>()
  const pictures = new Map<string, Uint8Array>()
  const { entriesBefore, entry, commit } = memoryLedger()
  return {
    entriesBefore,
    entry,
    keys: () => [...entities.keys()],
    entity: (key) => entities.get(key),
    setEntity: (key, value) => void (value === undefined ? entities.delete(key) : entities.set(key, value)),
    hasEntry: (id) => entry(id) !== undefined,
    setEntry: (each) => commit({ receipt: 'read', entities: new Map(), entries: [each] }),
    picture: (hash) => pictures.get(hash),
    setPicture: (hash, bytes) => void pictures.set(hash, bytes),
  }
}
