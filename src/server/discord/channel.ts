import { setImmediate } from 'node:timers/promises'
import pLimit from 'p-limit'
import { entitiesOfKind } from '../../engine/entities.ts'
import type { Game } from '../../engine/game.ts'
import type { Language } from '../../engine/words/translate.ts'
import type { DiscordStatus } from '../../table/distance.ts'
import type { WholeState } from '../../table/entities.ts'
import type { Outcome, Table } from '../../table/table.ts'
import { awaitedText, channelTranslator, type Message, outcomeMessages, type Translator } from './messages.ts'
import { Outbox, type OutboxOptions } from './outbox.ts'

const awaitedTopic = 'awaited:'

/** Follows one table for one Discord channel. */
export class Channel {
  readonly #language: Language
  readonly #options: OutboxOptions
  readonly #outbox: Outbox
  readonly #inTurn = pLimit(1)
  #translator: Translator | undefined
  #quiet: NodeJS.Timeout | undefined
  #isStopped = false
  /** The topic of the one message that says who is awaited. */
  #awaited: string

  constructor(language: Language, options: OutboxOptions) {
    this.#language = language
    this.#options = options
    this.#outbox = new Outbox(options)
    this.#awaited = options.posted.findLast(({ topic }) => topic.startsWith(awaitedTopic))?.topic ?? awaitedTopic
  }

  get trouble(): DiscordStatus['trouble'] {
    return this.#outbox.trouble
  }

  /** Returns at once: the wording is done after the seats have been answered. */
  hear({ game, entities }: Table, outcome: Outcome): void {
    this.#later(game, entities, (t) => outcomeMessages(game, t, entities, outcome))
    // A question that is answered at once is not worth a message.
    clearTimeout(this.#quiet)
    this.#quiet = setTimeout(
      () => this.#later(game, entities, (t) => this.#awaitedMessages(awaitedText(game, t, entities))),
      this.#options.limits.discordQuietMs,
    )
  }

  stop(): void {
    this.#isStopped = true
    clearTimeout(this.#quiet)
    this.#outbox.stop()
  }

  #awaitedMessages(text: string): Message[] {
    const before = this.#awaited
    this.#awaited = awaitedTopic + text
    return text && this.#awaited !== before ? [{ text, topic: this.#awaited }] : []
  }

  #later(game: Game, entities: WholeState, write: (t: Translator) => Message[]): void {
    this.#inTurn(async () => {
      await setImmediate()
      this.#translator ??= await channelTranslator(game, this.#language)
      if (this.#isStopped) return
      const messages = write(this.#translator)
      const shown = entitiesOfKind(entities, 'shown').flatMap(({ showings }) => showings.map(({ entry }) => entry))
      this.#outbox.update(messages, new Set([...shown, this.#awaited]))
    }).catch(this.#options.report)
  }
}
