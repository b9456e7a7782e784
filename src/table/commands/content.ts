import * as z from 'zod'
import { isSame, own } from '../../engine/data.ts'
import type { Game } from '../../engine/game.ts'
import { parse } from '../../engine/parse.ts'
import type { Play } from '../../engine/play.ts'
import type { Content, ContentList } from '../../engine/rules/content.ts'
import { idSchema } from '../../engine/state.ts'
import { listsOf } from '../campaign/lists/lists.ts'
import { contentSchema } from '../files/packs.ts'
import { withValue } from '../journal/changes.ts'
import { refuse, wordFor } from '../words.ts'
import { settleAll, type TableCommand, type TableTypes, tableCommand } from './command.ts'

export const maxEntries = 2000
const named = z.strictObject({ kind: idSchema, id: idSchema })

export function contentCommands(game: Game) {
  function listOf(kind: string): ContentList {
    const kinds = listsOf(game)
      .map((list) => list.kind)
      .join(', ')
    return listsOf(game).find((list) => list.kind === kind) ?? refuse('unknownContentKind', { kind, kinds })
  }

  function change(
    play: Play<TableTypes>,
    list: ContentList,
    id: string,
    value: Content[string][string] | undefined,
    how: 'added' | 'removed' | 'changed',
  ): void {
    const before = play.content
    play.content = withValue(before, [list.kind, id], value) as Content
    if (JSON.stringify(before) === JSON.stringify(play.content)) refuse('nothingChanged')
    if (Object.keys(own(play.content, list.kind) ?? {}).length > maxEntries)
      refuse('tooManyEntries', { limit: maxEntries })
    play.report({ type: 'contentEdited', list: wordFor('content', list.kind) })
    play.report({ type: 'valueChanged', who: null, field: list.label(play, id), how })
    settleAll(game, play)
  }

  function onList<A extends { kind: string }, Given>(
    command: Pick<TableCommand<A, Given>, 'args' | 'run'>,
  ): TableCommand<A, Given> {
    return { ...command, access: 'gm', overrides: true, secret: ({ kind }) => listOf(kind).secret === true }
  }

  return {
    /** Adds an entry to a list, or replaces the one of that id. */
    setContent: onList({
      args: named.extend({ id: idSchema.optional(), entry: z.record(z.string(), z.unknown()) }),
      run(play, { kind, id = play.newId(), entry: given }) {
        const list = listOf(kind)
        const isNew = list.get(play, id) === undefined
        if (isNew && list.fixed) refuse('contentFixed')
        const entry = parse(list.schema, given)
        if (!entry.name && !own(list.entries, id)) refuse('entryNeedsName')
        change(play, list, id, { entry }, isNew ? 'added' : 'changed')
      },
    }),

    /** Lays a pack over the campaign's lists, whole or not at all. Some of its lists may be secret. */
    importContent: tableCommand({
      args: z.strictObject({ content: contentSchema(game) }),
      access: 'gm',
      overrides: true,
      secret: () => true,
      run(play, { content }) {
        const before = play.content
        for (const list of listsOf(game)) {
          const changes = Object.entries(own(content, list.kind) ?? {})
          if (changes.length === 0) continue
          const entries = { ...own(before, list.kind) }
          for (const [id, change] of changes) {
            const builtIn = own(list.entries, id)
            if (list.fixed && (!builtIn || change.retired)) refuse('contentFixed')
            if (!builtIn && !change.entry?.name) refuse('entryNeedsName')
            if (!change.retired && builtIn && isSame(list.schema.parse(builtIn), change.entry)) delete entries[id]
            else entries[id] = change
          }
          if (Object.keys(entries).length > maxEntries) refuse('tooManyEntries', { limit: maxEntries })
          if (isSame(entries, own(before, list.kind) ?? {})) continue
          play.content = { ...play.content, [list.kind]: entries }
          play.report({ type: 'contentEdited', list: wordFor('content', list.kind) })
        }
        if (play.content === before) refuse('nothingChanged')
        settleAll(game, play)
      },
    }),

    /** No longer offers an entry. Sheets that name it keep it. */
    retireContent: onList({
      args: named,
      run(play, { kind, id }) {
        const list = listOf(kind)
        if (list.fixed) refuse('contentFixed')
        if (!list.get(play, id)) refuse('unknownEntry', { id })
        change(play, list, id, { ...own(own(play.content, kind) ?? {}, id), retired: true }, 'removed')
      },
    }),

    /** Gives back the game's own entry, or offers the GM's again. */
    restoreContent: onList({
      args: named,
      run(play, { kind, id }) {
        const list = listOf(kind)
        const entry = list.get(play, id) ?? refuse('unknownEntry', { id })
        if (!own(own(play.content, kind) ?? {}, id)) refuse('nothingChanged')
        change(play, list, id, own(list.entries, id) ? undefined : { entry }, 'changed')
      },
    }),
  }
}
