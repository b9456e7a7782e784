import type { Upgrade } from '../../engine/upgrade.ts'

/** Step n brings what the table stores, in any game, from version n to version n + 1. */
export const tableUpgrades: readonly Upgrade[] = []
