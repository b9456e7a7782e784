// The server's HTTP routes, as the web app shares them.

import type { Id, SettingValue } from '../engine/state.ts'
import type { Label } from '../engine/words/label.ts'
import type { Language } from '../engine/words/translate.ts'
import type { ImportResult } from './adventure/bundle.ts'
import type { BackupRoutes, Losses } from './backups.ts'
import type { DistanceRoutes } from './distance.ts'
import type { LevelRecords } from './foundry/formats.ts'
import type { Campaign, Invitation, SeatRequest } from './protocol.ts'

/** The largest bundle that is imported, as JSON. */
export const bundleMegabytes = 32

/** The largest of Foundry's LevelDB folders that the server reads for a page. */
export const levelMegabytes = 128

/** The most that one socket message may weigh. */
export const messageKilobytes = 1024

export interface About {
  version: string
  /** The data folder, in full. */
  data: string
}

export interface CampaignSummary extends Campaign {
  id: Id
  /** Milliseconds since 1970. */
  playedAt: number
}

export interface NewCampaign extends Campaign {
  settings?: Record<string, SettingValue>
  /** A campaign of the same game, whose lists it starts with. */
  listsOf?: Id
}

/** What a campaign's file holds. */
export interface CampaignPreview extends Campaign {
  /** The names of the players' characters. */
  party: string[]
  /** Those offstage too. */
  characters: number
  fights: number
  /** Commands that wait for an answer. */
  pending: number
  /** Players and spectators. No token travels, so they must be invited again. */
  seats: number
  entries: number
}

/** How far an import or an export has gone. */
export interface Progress {
  step: 'reading' | 'checking' | 'adding' | 'writing'
  /** Of this step, from 0 to 1, if it is known. */
  share?: number
}

/** What the disk had spoiled, and which an export only names. */
export type LeftOut = Losses

export type TransferStatus =
  | { step: 'waiting' }
  | Progress
  /** An export's end. An import's is the answer to its own request. */
  | { step: 'done'; leftOut: LeftOut }
  | { step: 'failed'; reason: Label }

/** What holds one of the machine's addresses. Its kind is guessed from its name. */
export interface Adapter {
  name: string
  kind: 'local' | 'vpn' | 'virtual'
}

export interface Network {
  open: boolean
  /** `--host` decided, so the button cannot. */
  fixed: boolean
  /** Where other devices on the network reach the server, such as `http://192.168.1.20:7777/`. The likeliest comes first. */
  addresses: string[]
  /** One for each address, where there are several. */
  adapters?: Adapter[]
  /** Where anyone reaches it: through the tunnel, or at the address that the host gave. */
  publicUrl?: string
}

type Nothing = Record<string, never>

/** The HTTP routes under `api/`. Tokens go in an `Authorization: Bearer` header; a refusal is `{ refusal: Label }`. */
export interface Routes extends BackupRoutes, DistanceRoutes {
  /** Host. */
  'GET host': { body: undefined; result: About }
  /** Host. Swaps a token that serves once for a lasting one. Any other is given back. */
  'POST host/token': { body: undefined; result: { token: string } }
  /** Host. Stops the server. */
  'POST host/quit': { body: undefined; result: Nothing }
  /** Host. Latest played first. */
  'GET campaigns': { body: undefined; result: CampaignSummary[] }
  /** Host. Gives the GM's token for the new campaign: empty, with the game's adventure, or with a few characters. */
  'POST campaigns': {
    body: NewCampaign | { game: string; adventure: Language } | { game: string; example: Language }
    result: { id: Id; token: string }
  }
  /** Host. Gives a new token for the GM's seat. */
  'POST campaigns/:id/open': { body: undefined; result: { id: Id; token: string } }
  /** Host. The whole campaign, secrets and whispers included. */
  'GET campaigns/:id/file': { body: undefined; result: Blob }
  /** Host. Checks a campaign's file and changes nothing. With `?transfer=`, that transfer keeps the file. */
  'POST campaigns/preview': { body: Blob; result: CampaignPreview }
  /** Host. Adds a campaign from its file, or from the one that `?transfer=` keeps. Gives its new id and its GM's token. */
  'POST campaigns/import': { body: Blob; result: { id: Id; token: string } }
  /** Host. Names an import or an export to come. With `export`, `GET downloads/<id>` gives that campaign, once. */
  'POST transfers': { body: { export?: Id }; result: { id: string } }
  /** Host. */
  'GET transfers/:id': { body: undefined; result: TransferStatus }
  /** Host. Stops it, and drops the file that it keeps. */
  'DELETE transfers/:id': { body: undefined; result: Nothing }
  /** Host. Moves it to the bin, and disconnects its seats. */
  'DELETE campaigns/:id': { body: undefined; result: Nothing }
  /** Host. The deleted campaigns. */
  'GET bin': { body: undefined; result: CampaignSummary[] }
  /** Host. Takes a deletion back. */
  'POST bin/:id/restore': { body: undefined; result: Nothing }
  /** Host. Erases a deleted campaign for good. */
  'DELETE bin/:id': { body: undefined; result: Nothing }
  /** GM. The arguments of the command `importBundle`, as JSON, which may be more than a socket takes. */
  'POST bundle': { body: Blob; result: ImportResult }
  /** GM. Likewise, the arguments of `importContent`. Unlike a bundle, it replaces what the GM has changed. */
  'POST content': { body: Blob; result: Nothing }
  /** GM. Reads one LevelDB folder, and keeps nothing: its files end to end, with each one's name and size in the query. */
  'POST foundry/level': { body: Blob; result: LevelRecords }
  /** GM. Gives a token that lets anyone ask for a seat. */
  'POST invitations': { body: undefined; result: { token: string } }
  /** GM. Voids every invitation to the campaign; seats stay. */
  'DELETE invitations': { body: undefined; result: Nothing }
  /** Invitation. */
  'GET invitation': { body: undefined; result: Invitation & { id: Id } }
  /** Invitation. The seat waits until the GM admits it. */
  'POST seats': { body: SeatRequest; result: { id: Id; token: string } }
  /** Guest, or personal code. Whose it is. */
  'GET seat': { body: undefined; result: Campaign & { id: Id; seat: { id: Id; name: string } } }
  /** Guest. Gives the seat's personal code, and voids its earlier one. */
  'POST seat/code': { body: undefined; result: { code: string } }
  /** Personal code. Gives a new token for its seat. */
  'POST seat/open': { body: undefined; result: { id: Id; token: string } }
  /** GM. Keeps a PNG, JPEG or WebP under the file name that `?name=` gives, or under a free one. */
  'POST pictures': { body: Blob; result: { name: string } }
  /** GM or guest. A picture that the seat may see, by its hash. Any other is unknown. */
  'GET pictures/:id': { body: undefined; result: Blob }
  /** GM or host. */
  'GET network': { body: undefined; result: Network }
  /** Host. Opens the server to the local network, or closes it again. It is remembered. */
  'PUT network': { body: { open: boolean }; result: Network }
}
