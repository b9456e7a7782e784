import type { Id } from '../../engine/state.ts'
import type { Backup } from '../../store/backups/backups.ts'
import { campaignsInBackup } from '../../store/backups/contents.ts'
import type { CampaignInBackup } from '../../table/backups.ts'

interface WholeCopy {
  backup: Backup
  /** The campaign's, there. */
  name: string
}

function campaignIn({ file }: Backup, id: Id): CampaignInBackup | undefined {
  try {
    return campaignsInBackup(file).find((campaign) => campaign.id === id)
  } catch {
    return undefined
  }
}

function search(backups: readonly Backup[], id: Id): WholeCopy | undefined {
  for (const backup of backups) {
    const campaign = campaignIn(backup, id)
    if (campaign && !campaign.losses) return { backup, name: campaign.name }
  }
  return undefined
}

/** Finds the backup to bring a damaged campaign back from. That takes time and the home page asks often, so it remembers. */
export class WholeCopies {
  readonly #found = new Map<Id, WholeCopy | undefined>()
  #searched = ''

  /** In the first of these that has lost nothing of it. */
  find(backups: readonly Backup[], id: Id): WholeCopy | undefined {
    const names = backups.map(({ name }) => name).join()
    if (names !== this.#searched) this.#found.clear()
    this.#searched = names
    if (!this.#found.has(id)) this.#found.set(id, search(backups, id))
    return this.#found.get(id)
  }
}
