import { setTimeout } from 'node:timers/promises'
import type { DiscordCause, Trouble } from '../../table/distance.ts'
import type { Report } from '../failure.ts'
import type { Limits } from '../limits.ts'
import type { Message } from './messages.ts'
import { type Answer, maxLength, type WebhookClient } from './webhook.ts'

/** A message in the channel that may have to be deleted. */
export type Posted = { id: string; topic: string }

export interface OutboxOptions {
  client: WebhookClient
  limits: Limits
  report: Report
  /** From before a restart. */
  posted: Posted[]
  savePosted(posted: Posted[]): void
  pictureOf(hash: string): Uint8Array | undefined
  onGone(): void
}

const maxPosted = 1000
const longestRetryMs = 60_000

/** Sends one channel's messages in order, one request at a time. Nothing ever waits for it. */
export class Outbox {
  readonly #options: OutboxOptions
  readonly #stopped = new AbortController()
  #queue: Message[] = []
  /** Out of the queue, and tried until Discord takes or rejects it. */
  #current: Message | undefined
  #posted: Posted[]
  #topics: ReadonlySet<string> | undefined
  #isSending = false
  /** When the request that is being tried was first due. */
  #dueAt = 0
  #delay: 'slow' | 'limited' = 'slow'
  #loss: Trouble<DiscordCause> | undefined

  constructor(options: OutboxOptions) {
    this.#options = options
    this.#posted = options.posted
  }

  get trouble(): Trouble<DiscordCause> | undefined {
    const isLate = this.#hasWork && Date.now() - this.#dueAt >= this.#options.limits.discordLateMs
    return isLate ? { cause: this.#delay, since: this.#dueAt } : this.#loss
  }

  /** Adds messages, and withdraws all those whose topic is not one of these, from the queue or from the channel. */
  update(messages: readonly Message[], topics: ReadonlySet<string>): void {
    const { limits, report } = this.#options
    if (!this.#hasWork) this.#dueAt = Date.now()
    this.#topics = topics
    const wanted = [...this.#queue, ...messages].filter((message) => this.#isWanted(message))
    if (wanted.length > limits.discordQueue) this.#loss = { cause: 'lost', since: Date.now() }
    this.#queue = wanted.slice(-limits.discordQueue)
    if (this.#current && !this.#isWanted(this.#current)) this.#current = undefined
    if (!this.#isSending) this.#sendAll().catch(report)
  }

  stop(): void {
    this.#stopped.abort()
    this.#options.client.abort()
  }

  get #hasWork(): boolean {
    return this.#current !== undefined || this.#queue.length > 0 || this.#unwanted() !== undefined
  }

  #isWanted({ topic }: { topic?: string | undefined }): boolean {
    return topic === undefined || (this.#topics?.has(topic) ?? true)
  }

  #unwanted(): Posted | undefined {
    return this.#posted.find((message) => !this.#isWanted(message))
  }

  async #sendAll(): Promise<void> {
    const { signal } = this.#stopped
    this.#isSending = true
    try {
      for (let failures = 0; this.#hasWork && !signal.aborted; ) {
        const unwanted = this.#unwanted()
        const { result, waitMs } = await (unwanted ? this.#delete(unwanted) : this.#post())
        if (signal.aborted) return
        if (result === 'gone') return this.#options.onGone()
        if (result === 'rejected') this.#loss = { cause: 'rejected', since: Date.now() }
        failures = isSettled(result) ? 0 : failures + 1
        if (failures === 0) this.#dueAt = Date.now()
        this.#delay = result === 'limited' || waitMs > 0 ? 'limited' : 'slow'
        const pauseMs = waitMs || this.#retryMs(failures)
        if (pauseMs > 0) await setTimeout(pauseMs, undefined, { signal }).catch(() => undefined)
      }
    } finally {
      this.#isSending = false
    }
  }

  #retryMs(failures: number): number {
    return failures && Math.min(longestRetryMs, this.#options.limits.discordRetryMs * 2 ** (failures - 1))
  }

  async #delete(message: Posted): Promise<Answer> {
    const answer = await this.#options.client.delete(message.id)
    if (isSettled(answer.result)) this.#setPosted(this.#posted.filter((other) => other !== message))
    return answer
  }

  async #post(): Promise<Answer> {
    const { client, pictureOf } = this.#options
    this.#current ??= this.#takeNext()
    const { text, picture, topic } = this.#current
    const answer = await client.post(text, picture === undefined ? undefined : pictureOf(picture))
    if (isSettled(answer.result)) this.#current = undefined
    if (answer.id && topic) this.#setPosted([...this.#posted, { id: answer.id, topic }].slice(-maxPosted))
    return answer
  }

  /** Results that have piled up go as one message. */
  #takeNext(): Message {
    const first = this.#queue.shift() as Message
    if (first.topic) return first
    let { text } = first
    for (let next = this.#queue[0]; next && !next.topic; next = this.#queue[0]) {
      const joined = `${text}\n\n${next.text}`
      if (joined.length > maxLength) break
      text = joined
      this.#queue.shift()
    }
    return { text }
  }

  #setPosted(posted: Posted[]): void {
    this.#posted = posted
    if (!this.#stopped.signal.aborted) this.#options.savePosted(posted)
  }
}

function isSettled(result: Answer['result']): boolean {
  return result === 'done' || result === 'rejected'
}
