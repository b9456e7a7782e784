// Playing at a distance, as the web app shares it with the server: the public address, the tunnel, Discord.
import type { Language } from '../engine/words/translate.ts'

export interface Trouble<Cause extends string> {
  cause: Cause
  /** Milliseconds since 1970. It tells a new trouble from one that the GM has dismissed. */
  since: number
}

export type TunnelCause =
  | 'missing'
  | 'cannotRun'
  /** Cloudflare could not be asked for an address. */
  | 'unreachable'
  /** It was asked, and gave none. */
  | 'refused'
  /** It gave one, but the tunnel never connected. */
  | 'blocked'
  | 'silent'
  | 'reconnecting'
  | 'died'

export interface TunnelStatus {
  state: 'off' | 'starting' | 'on'
  trouble?: Trouble<TunnelCause>
  /** The last line that the program printed before it failed. */
  detail?: string
}

/** Messages are late (`slow`, `limited`), some were dropped (`lost`, `rejected`), or the webhook no longer exists. */
export type DiscordCause = 'slow' | 'limited' | 'lost' | 'rejected' | 'gone'

/** It never holds the webhook. */
export interface DiscordStatus {
  /** By the host. */
  allowed: boolean
  /** Of the channel, if the campaign has one. */
  language?: Language | undefined
  trouble?: Trouble<DiscordCause> | undefined
}

export interface Distance {
  /** Where invitations lead: to the tunnel, or else to `own`. */
  url?: string | undefined
  /** The address that the host gave. */
  own?: string | undefined
  /** `--public-url` gave it, so the screen cannot change it. */
  fixed: boolean
  /** The server's, to say how cloudflared is installed there. */
  system: 'windows' | 'mac' | 'linux'
  tunnel: TunnelStatus
  discord: DiscordStatus
}

type Nothing = Record<string, never>

export interface DistanceRoutes {
  /** GM. */
  'GET distance': { body: undefined; result: Distance }
  /** Host. Starts cloudflared and answers before it is connected, or stops it. It is not remembered. */
  'PUT tunnel': { body: { open: boolean }; result: TunnelStatus }
  /** Host. Sets or forgets a public address of their own. It is remembered. */
  'PUT address': { body: { url: string | null }; result: Nothing }
  /** Host. Lets GMs post to Discord, or stops every channel. It is remembered. */
  'PUT discord': { body: { allowed: boolean }; result: Nothing }
  /** GM. Posts a first message, and keeps the webhook if Discord takes it. */
  'PUT discord/webhook': { body: { webhook: string; language: Language }; result: Nothing }
  /** GM. Forgets the campaign's webhook. */
  'DELETE discord/webhook': { body: undefined; result: Nothing }
}
