// What a channel is told. All of it is read as an onlooker, who sees only what every player sees.
import type { Game } from '../../engine/game.ts'
import { type Translator as AnyTranslator, type Language, translator } from '../../engine/words/translate.ts'
import type { WholeState } from '../../table/entities.ts'
import type { TableEvent } from '../../table/events.ts'
import type { Entry } from '../../table/journal/journal.ts'
import { markups } from '../../table/narration/markup.ts'
import { headline } from '../../table/narration/narrate.ts'
import { splitMessages } from '../../table/narration/post.ts'
import { entryText } from '../../table/narration/retell.ts'
import { wordingOf } from '../../table/narration/wording.ts'
import type { EntryView, ViewParts } from '../../table/protocol.ts'
import { shownFor } from '../../table/showing/shown-part.ts'
import type { Outcome } from '../../table/table.ts'
import { awaitedIn, pendingsIn } from '../../table/views/awaited.ts'
import { onlooker } from '../../table/views/queries.ts'
import { entryFor } from '../../table/views/veil.ts'
import { viewFor } from '../../table/views/views.ts'
import type { Key as TableKey } from '../../table/words.ts'
import { en } from '../messages/discord-en.ts'
import { fr } from '../messages/discord-fr.ts'
import { maxLength } from './webhook.ts'

export interface Message {
  text: string
  /** The hash of a picture to attach. */
  picture?: string | undefined
  /** For a message that is deleted once this is no longer so: something is shown, someone is awaited. */
  topic?: string | undefined
}

export type Translator = AnyTranslator<TableKey | keyof typeof fr>

export async function channelTranslator(game: Game, language: Language): Promise<Translator> {
  return translator(language, [...(await wordingOf(language, game)), { fr, en }[language]])
}

const { escape: safe, strong, list } = markups.markdown

function messagesOf(text: string, topic?: string): Message[] {
  return splitMessages(text, maxLength).map((part) => ({ text: part, topic }))
}

export function greeting(t: Translator, campaign: string): string {
  return safe(t('discord.greeting', { campaign }))
}

function entryMessages(game: Game, t: Translator, entities: WholeState, entry: EntryView): Message[] {
  const event = entry.events[0] as TableEvent
  // Talk is no result, and whoever typed it did not mean it for Discord.
  if (event.type === 'said') return []
  const text = entryText(game, t, entry, { format: 'markdown' })
  if (event.type !== 'shown') return messagesOf(text)
  const shown = entities.get(`shown:${event.shown}`)
  const content = shown && shownFor(shown, onlooker(), () => 'hidden')?.content
  return content?.kind === 'picture' ? [{ text, picture: content.hash, topic: entry.id }] : messagesOf(text, entry.id)
}

/** What one command has undone, redone and added. What was shown and is taken back is deleted instead. */
export function outcomeMessages(game: Game, t: Translator, entities: WholeState, outcome: Outcome): Message[] {
  const seen = (entries: readonly Entry[]): EntryView[] =>
    entries.flatMap((entry) => entryFor(game, onlooker(), entry) ?? [])
  const revised = seen(outcome.revised).filter(({ kind }) => kind === 'action')
  const undone = revised.filter((entry) => entry.undone).map((entry) => safe(headline(game, t, entry) || '…'))
  const redone = revised
    .filter((entry) => !entry.undone)
    .map((entry) => entryText(game, t, entry, { format: 'markdown' }))
  return [
    ...(undone.length > 0 ? messagesOf(`${strong(t('discord.undone'))}\n${list(undone)}`) : []),
    ...(redone.length > 0 ? messagesOf(`${strong(t('discord.redone'))}\n${redone.join('\n\n')}`) : []),
    ...seen(outcome.added).flatMap((entry) => entryMessages(game, t, entities, entry)),
  ]
}

/** The players whom the table awaits, and what for. Empty if it awaits nobody, or the GM alone. */
export function awaitedText(game: Game, t: Translator, entities: WholeState): string {
  const view = viewFor(game, entities, onlooker()) as ViewParts
  const names = new Set(awaitedIn(game, view))
  if (names.size === 0) return ''
  const title = strong(safe(t('discord.awaited', { names: new Intl.ListFormat(t.language).format(names) })))
  const matters = pendingsIn(view).flatMap((pending) => safe(headline(game, t, pending)) || [])
  return splitMessages(`${title}\n${list(matters)}`, maxLength)[0] ?? ''
}
