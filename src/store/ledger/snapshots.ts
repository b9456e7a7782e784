import type { Id } from '../../engine/state.ts'
import type { Ledger } from '../../table/journal/journal.ts'
import type { Snapshot } from '../../table/journal/snapshot.ts'

/** The snapshots that are being read, which must hear of each commit before it is made. */
export class Snapshots {
  readonly #campaigns = new Map<Snapshot, Id>()

  /** Gives the function that lets it go. */
  keep(campaign: Id, snapshot: Snapshot): () => void {
    this.#campaigns.set(snapshot, campaign)
    return () => void this.#campaigns.delete(snapshot)
  }

  /** The same ledger, which tells them. */
  watching(campaign: Id, ledger: Ledger): Ledger {
    return {
      ...ledger,
      commit: (commit) => {
        for (const [snapshot, id] of this.#campaigns) if (id === campaign) snapshot.preserve(commit)
        ledger.commit(commit)
      },
    }
  }
}
