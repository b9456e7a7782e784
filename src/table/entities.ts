import type { EntityMap, GameEntities, KeyOf } from '../engine/entities.ts'
import type { Id } from '../engine/state.ts'
import type { Originals } from './adventure/plan.ts'
import type { Away } from './campaign/away.ts'
import type { Groups } from './campaign/groups.ts'
import type { Evening } from './campaign/notebook/notebook.ts'
import type { Posts } from './campaign/notebook/posts.ts'
import type { Seat } from './campaign/seats/seats.ts'
import type { Stash } from './campaign/stash.ts'
import type { Undone } from './journal/history.ts'
import type { Campaign } from './protocol.ts'
import type { Orders, Pending } from './running/pending.ts'
import type { Picture } from './showing/picture.ts'
import type { Shown } from './showing/shown.ts'
import type { Handed } from './story/loot.ts'
import type { Page } from './story/page.ts'
import type { CampaignVersions } from './upgrades/campaign.ts'

/** All that a campaign stores beside its journal, by key. Changing one of these shapes takes an upgrade step. */
export type CampaignEntities = GameEntities & {
  campaign: Campaign
  /** Absent from campaigns of the first release. */
  versions: CampaignVersions | undefined
  stash: Stash | undefined
  groups: Groups | undefined
  imported: Originals | undefined
  handed: Handed | undefined
  evenings: Evening[] | undefined
  /** The latest undo comes last. */
  redo: Undone[] | undefined
  /** The last entry that went into a forum post for everyone. `posts` has it too, beside each private group's. */
  posted: Id | undefined
  posts: Posts | undefined
  [key: `seat:${Id}`]: Seat | undefined
  /** Kept so that its player can be admitted again as themselves. */
  [key: `revoked:${Id}`]: Seat | undefined
  [key: `pending:${Id}`]: Pending | undefined
  [key: `page:${Id}`]: Page | undefined
  [key: `away:${Id}`]: Away | undefined
  [key: `notes:${Id}`]: string | undefined
  [key: `orders:${Id}`]: Orders | undefined
  /** See `showing/portraits.ts`. */
  [key: `portrait:${Id}`]: string | undefined
  [key: `picture:${Id}`]: Picture | undefined
  [key: `shown:${Id}`]: Shown | undefined
  /** What was stored under `key` and could not be read. */
  [key: `spoiled:${Id}`]: { key: string; text: string } | undefined
}

export type EntityKey = KeyOf<CampaignEntities>

export type CampaignState = EntityMap<CampaignEntities>

/** For code that goes through keys that are data, and for the library's callers. */
export type WholeState = CampaignState & ReadonlyMap<string, unknown>

/** Whether a key is `<kind>:<id>`. */
export function isOfKind<Kind extends string>(key: string, kind: Kind): key is `${Kind}:${Id}` {
  return key.startsWith(`${kind}:`)
}
