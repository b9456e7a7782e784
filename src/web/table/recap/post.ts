import { inParty } from '../../../engine/rules/roles.ts'
import type { Id } from '../../../engine/state.ts'
import { marksOf, postsOf } from '../../../table/campaign/notebook/posts.ts'
import type { OpenQuestion, Post } from '../../../table/narration/post.ts'
import { readBack } from '../../core/network/read-log.ts'
import { type TableClient, tableClient } from '../../core/table.ts'
import type { Translator } from '../../words.ts'
import { situationOf, turnsOf } from './situation.tsx'

export interface Readers {
  asPlayers: boolean
  group: Id | undefined
}

/** The table as the readers would see it from a seat. All that is posted is worked out from this one. */
async function seenBy(table: TableClient, { asPlayers, group }: Readers): Promise<TableClient> {
  if (!asPlayers) return table
  const glimpse = await table.connection.query({ type: 'viewAs', group })
  const seen = tableClient(table, { status: table.status, online: [], fresh: [], ...glimpse })
  return { ...seen, controls: (id) => seen.character(id)?.role === 'player' }
}

/** The prompts that wait for players' characters, whether or not those players have a seat. */
function questionsAt(table: TableClient, seen: TableClient): OpenQuestion[] {
  const known = table.pendings.filter(({ audience }) => audience?.includes(seen.seat.id) ?? true)
  return known.map(({ id, prompts }) => ({
    // Readers see nothing of an attacker who is hidden, but must still defend.
    story: seen.view[`pending:${id}`] ?? { events: [], names: {} },
    prompts: prompts.flatMap((prompt) => {
      const asked = seen.characterView(prompt.who)
      const isGms = prompt.kind === 'dice' ? prompt.secret : prompt.gm
      return asked && inParty(asked) && !isGms ? [{ name: asked.name, prompt }] : []
    }),
  }))
}

/** What ends a post: where things stand, and what the readers must answer. */
export async function closingOf(
  table: TableClient,
  t: Translator,
  readers: Readers,
): Promise<Pick<Post, 'situation' | 'questions' | 'turns'>> {
  const [seen, { post: rules }] = await Promise.all([seenBy(table, readers), table.screens.post()])
  const questions = questionsAt(table, seen)
  const prompted = questions.flatMap(({ prompts }) => prompts.flatMap(({ prompt }) => prompt.who ?? []))
  return { situation: situationOf(seen, t, rules), questions, turns: turnsOf(seen, t, rules, prompted) }
}

/** All that these readers have not been told yet. `more` says that its start was too far back to read. */
export async function nextPost(table: TableClient, t: Translator, readers: Readers): Promise<Post & { more: boolean }> {
  const mark = marksOf(postsOf(table.view), readers.group).at(-1)
  const [revised, page, closing] = await Promise.all([
    table.connection.query({ type: 'entries', ids: mark?.revised ?? [], ...readers }),
    readBack(table, { after: mark?.entry, ...readers }),
    closingOf(table, t, readers),
  ])
  const endings = (mark?.begun ?? []).flatMap((type) => page.entries.find(({ command }) => command === type) ?? [])
  return { revised: [...revised, ...endings.filter(({ undone }) => undone)], ...page, ...closing }
}
