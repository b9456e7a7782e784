import type { Id } from '../../engine/state.ts'
import type { Losses } from '../../table/backups.ts'

/** What has been found unreadable in one database. */
export class Damage {
  /** Called when a database that was thought sound is not. */
  onFound: () => void = () => undefined
  #hasBadPage = false
  #lost = new Map<Id, Record<keyof Losses, Set<string | number>>>()

  get isFound(): boolean {
    return this.#hasBadPage || Object.keys(this.losses()).length > 0
  }

  /** A page is damaged, whether or not a campaign has lost anything by it. */
  notePage(): void {
    if (!this.isFound) this.onFound()
    this.#hasBadPage = true
  }

  noteLoss(campaign: Id, kind: keyof Losses, key: string | number): void {
    if (!this.isFound) this.onFound()
    const lost = this.#lost.get(campaign) ?? { entries: new Set(), records: new Set(), pictures: new Set() }
    this.#lost.set(campaign, lost)
    lost[kind].add(key)
  }

  /** Before they are read again: an opening may have mended them. */
  forgetRecords(campaign: Id): void {
    this.#lost.get(campaign)?.records.clear()
  }

  losses(): Record<Id, Losses> {
    return Object.fromEntries(
      [...this.#lost].flatMap(([id, { entries, records, pictures }]) => {
        const losses = { entries: entries.size, records: records.size, pictures: pictures.size }
        return Object.values(losses).some(Boolean) ? [[id, losses]] : []
      }),
    )
  }

  /** With what a backup has found. A backup skips the indexes, so a page that is known to be damaged stays noted. */
  replaceLosses(found: Damage): void {
    this.#lost = found.#lost
    this.#hasBadPage ||= found.#hasBadPage
  }

  clear(): void {
    this.#lost = new Map()
    this.#hasBadPage = false
  }
}
