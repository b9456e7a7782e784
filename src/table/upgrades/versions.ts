import * as z from 'zod'
import type { GameBasics } from '../../engine/game.ts'
import { parse } from '../../engine/parse.ts'
import type { Upgrade } from '../../engine/upgrade.ts'
import { refuse } from '../words.ts'
import { tableUpgrades } from './table-steps.ts'

type Versioned = Pick<GameBasics, 'upgrades'>

/** The versions that some stored data was written in. Each is 1 more than its number of steps. */
export interface Versions {
  table: number
  game: number
}

/** Data that names no version is of these. */
export const firstVersions: Versions = { table: 1, game: 1 }

export function tableVersion(): number {
  return tableUpgrades.length + 1
}

export function currentVersions({ upgrades = [] }: Versioned): Versions {
  return { table: tableVersion(), game: upgrades.length + 1 }
}

/** The steps that data of these versions lacks, in order. Refuses data from a later release. */
export function stepsSince(
  game: Versioned,
  stored: Versions,
  tooNew: 'fileNewer' | 'newerScene' | 'campaignNewer' = 'fileNewer',
): Upgrade[] {
  const current = currentVersions(game)
  for (const part of ['table', 'game'] as const) {
    if (stored[part] > current[part]) refuse(tooNew, { format: stored[part], known: current[part] })
  }
  return [...tableUpgrades.slice(stored.table - 1), ...(game.upgrades ?? []).slice(stored.game - 1)]
}

/** How a file names its versions: `paravent` is the table's. */
export const versionFields = { paravent: z.int().min(1), gameVersion: z.int().min(1).optional() }

/** The game's version is left out while it is 1, so that the first release still reads the file. */
export function fileHeader(versions: Versions): { paravent: number; gameVersion?: number } {
  return { paravent: versions.table, ...(versions.game > 1 && { gameVersion: versions.game }) }
}

/** Refuses a file from a later release before anything else is asked of it, since all the rest may have changed. */
export function versionsOfFile(document: unknown): Versions {
  const { paravent, gameVersion = 1 } = parse(z.object(versionFields), document)
  if (paravent > tableVersion()) refuse('fileNewer', { format: paravent, known: tableVersion() })
  return { table: paravent, game: gameVersion }
}
