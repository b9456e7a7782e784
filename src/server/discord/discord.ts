import * as z from 'zod'
import type { Json } from '../../engine/data.ts'
import type { Id } from '../../engine/state.ts'
import { type Language, languages } from '../../engine/words/translate.ts'
import type { Store } from '../../store/store.ts'
import type { DiscordStatus } from '../../table/distance.ts'
import type { Report } from '../failure.ts'
import type { Limits } from '../limits.ts'
import type { Rooms } from '../rooms/rooms.ts'
import { refuse } from '../words.ts'
import { Channel } from './channel.ts'
import { channelTranslator, greeting } from './messages.ts'
import { WebhookClient, webhookOf, webhookSchema } from './webhook.ts'

const allowedKey = 'discordAllowed'

const linkSchema = z.object({
  webhook: webhookSchema,
  language: z.enum(languages),
  posted: z.array(z.object({ id: z.string(), topic: z.string() })),
})
type Link = z.output<typeof linkSchema>

/** What is left of a link whose webhook Discord no longer knows. */
const goneSchema = z.object({ goneAt: z.number() })

/** Among the server's preferences, and not the campaign's entities, so that no view or export can hold it. */
const keyOf = (campaign: Id): string => `discord:${campaign}`

const refusals = {
  gone: 'webhookGone',
  rejected: 'webhookRejected',
  limited: 'discordUnreachable',
  failed: 'discordUnreachable',
} as const

interface Needs {
  store: Store
  rooms: Rooms
  limits: Limits
  report: Report
}

/** The campaigns' Discord channels. Nothing is sent unless the host allows it. */
export class Discord {
  readonly #services: Needs
  readonly #api: string
  /** `undefined` for a campaign that is known to have none. */
  readonly #channels = new Map<Id, Channel | undefined>()
  #isAllowed: boolean

  constructor(services: Needs, api: string) {
    this.#services = services
    this.#api = api
    this.#isAllowed = services.store.preference(allowedKey) === true
    services.rooms.onChange = (campaign, table, outcome) => {
      try {
        this.#channelOf(campaign)?.hear(table, outcome)
      } catch (fault) {
        services.report(fault)
      }
    }
  }

  status(campaign: Id): DiscordStatus {
    const gone = goneSchema.safeParse(this.#services.store.preference(keyOf(campaign))).data
    return {
      allowed: this.#isAllowed,
      language: this.#linkOf(campaign)?.language,
      trouble: gone ? { cause: 'gone', since: gone.goneAt } : this.#channels.get(campaign)?.trouble,
    }
  }

  allow(isAllowed: boolean): void {
    this.#services.store.setPreference(allowedKey, isAllowed)
    if (isAllowed) this.#isAllowed = true
    else this.close()
  }

  async link(campaign: Id, pasted: string, language: Language): Promise<void> {
    const { rooms, store, limits } = this.#services
    if (!this.#isAllowed) refuse('discordNotAllowed')
    const webhook = webhookOf(pasted) ?? refuse('notAWebhook')
    const { game, entities } = (await rooms.open(campaign)).table
    const text = greeting(await channelTranslator(game, language), entities.get('campaign').name)
    const { result } = await new WebhookClient(this.#api, webhook, limits.discordLateMs).post(text)
    if (result !== 'done') refuse(refusals[result])
    // Either may have changed while Discord was answering.
    if (!this.#isAllowed) refuse('discordNotAllowed')
    if (!store.campaign(campaign)) refuse('unknownCampaign')
    const earlier = this.#linkOf(campaign)
    const isSame = earlier?.webhook.id === webhook.id && earlier.webhook.thread === webhook.thread
    this.#replace(campaign, { webhook, language, posted: isSame ? earlier.posted : [] })
  }

  unlink(campaign: Id): void {
    this.#replace(campaign, null)
  }

  /** After a leak: whoever had a GM's token may have linked a channel of their own. */
  unlinkAll(): void {
    for (const { id } of this.#services.store.everyCampaign()) if (this.#linkOf(id)) this.unlink(id)
  }

  /** Stops every channel, and drops what still waits. The links are kept. */
  close(): void {
    this.#isAllowed = false
    for (const channel of this.#channels.values()) channel?.stop()
    this.#channels.clear()
  }

  #linkOf(campaign: Id): Link | undefined {
    return linkSchema.safeParse(this.#services.store.preference(keyOf(campaign))).data
  }

  #replace(campaign: Id, kept: Json): void {
    this.#channels.get(campaign)?.stop()
    this.#channels.delete(campaign)
    this.#services.store.setPreference(keyOf(campaign), kept)
  }

  #channelOf(campaign: Id): Channel | undefined {
    if (!this.#isAllowed) return undefined
    if (!this.#channels.has(campaign)) {
      const link = this.#linkOf(campaign)
      this.#channels.set(campaign, link && this.#open(campaign, link))
    }
    return this.#channels.get(campaign)
  }

  #open(campaign: Id, link: Link): Channel {
    const { store, limits, report } = this.#services
    return new Channel(link.language, {
      client: new WebhookClient(this.#api, link.webhook, limits.discordTimeoutMs),
      limits,
      report,
      posted: link.posted,
      savePosted: (posted) => store.setPreference(keyOf(campaign), { ...link, posted }),
      pictureOf: (hash) => store.ledger(campaign).picture?.(hash),
      onGone: () => this.#replace(campaign, { goneAt: Date.now() }),
    })
  }
}
