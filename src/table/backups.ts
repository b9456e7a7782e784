// What the server tells its host of their backups, and of the state of their data.
import type { Id } from '../engine/state.ts'
import type { Label } from '../engine/words/label.ts'

/** `salvage` is an automatic backup of a damaged database: it holds all that could be read. */
export const backupReasons = [
  'automatic',
  'salvage',
  'manual',
  'before-upgrade',
  'before-restore',
  'before-repair',
] as const
export type BackupReason = (typeof backupReasons)[number]

export interface BackupSummary {
  name: string
  reason: BackupReason
  /** Milliseconds since 1970. */
  madeAt: number
  bytes: number
}

/** How much of one campaign cannot be read. `records` are its sheets, pages and other entities. */
export type Losses = {
  entries: number
  records: number
  pictures: number
}

export interface DamagedCampaign {
  id: Id
  name: string
  losses: Losses
  /** The latest backup that holds it whole. */
  whole?: BackupSummary
}

export interface CampaignInBackup {
  id: Id
  name: string
  game: string
  playedAt: number
  /** It was already damaged then. */
  losses?: Losses
}

/** Long work on the database. There is one at a time, and the tables play on meanwhile. */
export interface Job {
  kind: 'backup' | 'repair' | 'erase' | 'bringBack'
  /** From 0 to 1. */
  share: number
}

export interface SecondFolder {
  folder: string
  /** When the latest backup that it holds was made. */
  latest?: number
  failure?: Label
}

export interface BackupState {
  folder: string
  /** Of both folders, newest first, then those that a wrong clock dated in the future. */
  backups: BackupSummary[]
  /** When the last one that succeeded was made. */
  latest?: number
  /** Why the last one failed, if it did. */
  failure?: Label
  second?: SecondFolder
  job?: Job
  /** Present if the database is damaged, even where no campaign has lost anything. */
  damage?: DamagedCampaign[]
  /** When the database was found empty or missing beside its backups, until the host has taken note. */
  emptiedAt?: number
  disk: 'sound' | 'full' | 'readOnly'
}

/** Another disk or a synchronised folder, and the folder there that could take the backups. */
export interface Place {
  name: string
  folder: string
}

/** All are the host's. A backup's `:id` is its name. */
export interface BackupRoutes {
  'GET backups': { body: undefined; result: BackupState }
  /** Writes a backup in the data folder. */
  'POST backups': { body: undefined; result: { file: string } }
  'GET backups/places': { body: undefined; result: Place[] }
  /** Names the second folder, or none. It is remembered. */
  'PUT backups/folder': { body: { folder: string | null }; result: BackupState }
  /** The host has seen that the database was found empty. The backups from before are thinned out again. */
  'DELETE backups/notice': { body: undefined; result: Record<string, never> }
  'GET backups/:id': { body: undefined; result: CampaignInBackup[] }
  /** Adds one campaign of the backup under a new id. No other changes. */
  'POST backups/:id/restore': { body: { campaign: Id; name?: string }; result: { id: Id } }
  /** Goes on with a new file that holds all that can be read. The damaged one is `kept`. */
  'POST repair': { body: undefined; result: { kept: string } }
}
