// Discord's webhook API: docs/resources/webhook.mdx and docs/topics/rate-limits.md in discord/discord-api-docs.
import * as z from 'zod'
import { mediaTypeOf } from '../../table/showing/bytes.ts'

export const discordApi = 'https://discord.com/api/v10'
export const maxLength = 2000

const snowflake = z.string().regex(/^\d{17,20}$/)

/** All that is kept of what the GM pasted. It names no host, so a request can only go to Discord's. */
export const webhookSchema = z.object({
  id: snowflake,
  token: z.string().regex(/^[\w-]{20,200}$/),
  thread: snowflake.optional(),
})
export type Webhook = z.output<typeof webhookSchema>

const address =
  /^https:\/\/(?:(?:ptb|canary)\.)?discord(?:app)?\.com\/api(?:\/v\d+)?\/webhooks\/(?<id>\d+)\/(?<token>[\w-]+)\/?(?:\?(?<query>[\w=&]*))?$/i

/** Nothing, unless this is the address of one of Discord's webhooks. */
export function webhookOf(text: string): Webhook | undefined {
  const { id, token, query } = address.exec(text.trim())?.groups ?? {}
  const thread = new URLSearchParams(query).get('thread_id')
  return webhookSchema.safeParse({ id, token, ...(thread !== null && { thread }) }).data
}

export interface Answer {
  /** `failed` and `limited` are worth another try. `rejected` is about this request, and `gone` about the webhook. */
  result: 'done' | 'failed' | 'limited' | 'rejected' | 'gone'
  /** Of the message that was posted. */
  id?: string | undefined
  /** How long Discord asks to be left alone. */
  waitMs: number
}

const answerBody = z.object({ id: snowflake, code: z.number(), retry_after: z.number() }).partial().catch({})
const unknownMessage = 10_008
const suppressEmbeds = 1 << 2
const longestWait = 3600

function resultOf({ ok, status }: Response, code: number | undefined): Answer['result'] {
  // Someone has deleted that message already.
  if (ok || code === unknownMessage) return 'done'
  if (status === 429) return 'limited'
  if (status === 401 || status === 404) return 'gone'
  return status >= 500 ? 'failed' : 'rejected'
}

async function answerOf(response: Response): Promise<Answer> {
  const { id, code, retry_after } = answerBody.parse(await response.json().catch(() => ({})))
  const header = (name: string): string | null => response.headers.get(name)
  const result = resultOf(response, code)
  const untilReset = header('x-ratelimit-remaining') === '0' ? header('x-ratelimit-reset-after') : 0
  const seconds = Number(result === 'limited' ? (retry_after ?? header('retry-after')) : untilReset) || 0
  return { result, id, waitMs: Math.min(seconds, longestWait) * 1000 }
}

/** Calls one webhook. It never throws, since an error could hold the address. */
export class WebhookClient {
  readonly #base: string
  readonly #thread: Record<string, string>
  readonly #timeoutMs: number
  readonly #underWay = new Set<AbortController>()

  constructor(api: string, { id, token, thread }: Webhook, timeoutMs: number) {
    this.#base = `${api}/webhooks/${id}/${token}`
    this.#thread = thread === undefined ? {} : { thread_id: thread }
    this.#timeoutMs = timeoutMs
  }

  post(content: string, picture?: Uint8Array): Promise<Answer> {
    const json = JSON.stringify({ content, allowed_mentions: { parse: [] }, flags: suppressEmbeds })
    // Without `wait`, Discord gives no id, and no error for a message that it drops.
    const path = `?${new URLSearchParams({ wait: 'true', ...this.#thread })}`
    if (!picture) return this.#request('POST', path, new Blob([json], { type: 'application/json' }))
    const type = mediaTypeOf(picture) ?? 'image/png'
    const form = new FormData()
    form.set('payload_json', json)
    // Its own file name is the GM's secret.
    form.set('files[0]', new Blob([new Uint8Array(picture)], { type }), type.replace('/', '.'))
    return this.#request('POST', path, form)
  }

  delete(message: string): Promise<Answer> {
    return this.#request('DELETE', `/messages/${message}?${new URLSearchParams(this.#thread)}`)
  }

  /** Gives up the requests that are under way. */
  abort(): void {
    for (const request of this.#underWay) request.abort()
  }

  async #request(method: string, path: string, body?: Blob | FormData): Promise<Answer> {
    const request = new AbortController()
    const timer = setTimeout(() => request.abort(), this.#timeoutMs)
    this.#underWay.add(request)
    try {
      const headers = { 'user-agent': 'DiscordBot (paravent, 1)' }
      const { signal } = request
      return await answerOf(await fetch(this.#base + path, { method, headers, body, redirect: 'manual', signal }))
    } catch {
      return { result: 'failed', waitMs: 0 }
    } finally {
      clearTimeout(timer)
      this.#underWay.delete(request)
    }
  }
}
