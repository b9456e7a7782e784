import * as z from 'zod'
import { isSame, own } from '../../../engine/data.ts'
import type { Game } from '../../../engine/game.ts'
import { parse } from '../../../engine/parse.ts'
import type { Play } from '../../../engine/play.ts'
import type { Content, ContentList, Listing } from '../../../engine/rules/content.ts'
import { idSchema } from '../../../engine/state.ts'
import { countInUse, listingOf, mayWaitBackstage, placed, tidied } from '../../campaign/lists/listings.ts'
import { listsOf } from '../../campaign/lists/lists.ts'
import { contentSchema, prose } from '../../campaign/lists/schema.ts'
import { withValue } from '../../journal/changes.ts'
import { refuse, wordFor } from '../../words.ts'
import { settleAll, type TableCommand, type TableTypes, tableCommand } from '../command.ts'

export const maxEntries = 2000
export const namedEntry = z.strictObject({ kind: idSchema, id: idSchema })

export function listOf(game: Game, kind: string): ContentList {
  const lists = listsOf(game)
  const kinds = lists.map((list) => list.kind).join(', ')
  return lists.find((list) => list.kind === kind) ?? refuse('unknownContentKind', { kind, kinds })
}

function isTheGames(list: ContentList, id: string, entry: unknown): boolean {
  const builtIn = own(list.entries, id)
  return builtIn !== undefined && isSame(list.schema.parse(builtIn), entry)
}

/** What a file says of an entry, with what the GM had written beside it. */
function imported(list: ContentList, id: string, old: Listing | undefined, given: Listing): Listing | undefined {
  const entry = given.entry ?? old?.entry
  if (!own(list.entries, id) && !entry?.name) refuse('entryNeedsName')
  // The file may well call it by its true name.
  const isDisguised = old?.trueName !== undefined && old.trueName === entry?.name
  return tidied({
    ...old,
    ...given,
    retired: given.retired,
    entry: isDisguised ? { ...entry, name: old.entry?.name } : isTheGames(list, id, entry) ? undefined : entry,
  })
}

export function contentCommands(game: Game) {
  function change(
    play: Play<TableTypes>,
    list: ContentList,
    id: string,
    value: Listing | undefined,
    how: 'added' | 'removed' | 'changed',
  ): void {
    if (isSame(listingOf(play, list.kind, id), value)) refuse('nothingChanged')
    play.content = withValue(play.content, [list.kind, id], value) as Content
    if (countInUse(own(play.content, list.kind)) > maxEntries) refuse('tooManyEntries', { limit: maxEntries })
    play.report({ type: 'contentEdited', list: wordFor('content', list.kind) })
    play.report({ type: 'valueChanged', who: null, field: list.label(play, id), how })
    settleAll(game, play)
  }

  function onList<A extends { kind: string; id?: string | undefined }, Given>(
    command: Pick<TableCommand<A, Given>, 'args' | 'run' | 'prepares'>,
  ): TableCommand<A, Given> {
    return {
      prepares: ({ kind, id = '' }, content) => listingOf({ content }, kind, id)?.backstage === true,
      ...command,
      access: 'gm',
      overrides: true,
      secret: ({ kind }) => listOf(game, kind).secret === true,
    }
  }

  return {
    /** Adds an entry to a list, or replaces the one of that id. What is left out beside `entry` stays as it was. */
    setContent: onList({
      args: namedEntry.extend({
        id: idSchema.optional(),
        entry: z.record(z.string(), z.unknown()),
        description: prose.optional(),
        secret: prose.optional(),
        trueName: z.string().trim().max(80).optional(),
        /** Without it, a new entry is offered, and any other stays where it is. */
        offered: z.boolean().optional(),
      }),
      prepares({ kind, id = '', entry, offered }, content) {
        const list = listOf(game, kind)
        const [known, old] = [list.get({ content }, id), listingOf({ content }, kind, id)]
        const isOffered = offered ?? !old?.backstage
        // Players are not told that only a secret has changed.
        const hasSameFigures = known && isSame(list.schema.safeParse(known).data, list.schema.safeParse(entry).data)
        return (!isOffered && mayWaitBackstage(list, id)) || Boolean(hasSameFigures && !old?.retired)
      },
      run(play, { kind, id = play.newId(), entry: given, offered, ...texts }) {
        const list = listOf(game, kind)
        const [isNew, old] = [list.get(play, id) === undefined, listingOf(play, kind, id)]
        if (isNew && list.fixed) refuse('contentFixed')
        const entry = parse(list.schema, given)
        if (!entry.name && !own(list.entries, id)) refuse('entryNeedsName')
        if (texts.trueName && !mayWaitBackstage(list, id)) refuse('cannotDisguise')
        const isOnlyDescribed = (texts.description ?? texts.secret) !== undefined && isTheGames(list, id, entry)
        const listing = tidied({
          entry: isOnlyDescribed ? undefined : entry,
          description: texts.description ?? old?.description,
          secret: texts.secret ?? old?.secret,
          trueName: texts.trueName ?? old?.trueName,
        })
        const isOffered = offered ?? !old?.backstage
        change(play, list, id, listing && placed(list, id, listing, isOffered), isNew ? 'added' : 'changed')
      },
    }),

    /** Lays a pack over the campaign's lists, whole or not at all. */
    importContent: tableCommand({
      args: z.strictObject({
        content: contentSchema(game),
        /** New entries are offered, but for those that the pack keeps backstage. If false, they all wait there. */
        offered: z.boolean().default(true),
      }),
      access: 'gm',
      overrides: true,
      secret: () => true,
      run(play, { content, offered }) {
        const before = play.content
        for (const list of listsOf(game)) {
          const changes = Object.entries(own(content, list.kind) ?? {})
          if (changes.length === 0) continue
          const entries = { ...own(before, list.kind) }
          for (const [id, given] of changes) {
            if (list.fixed && (!own(list.entries, id) || given.retired)) refuse('contentFixed')
            const old = own(entries, id)
            const listing = imported(list, id, old, given)
            if (listing) entries[id] = placed(list, id, listing, old ? !old.backstage : offered && !given.backstage)
            else delete entries[id]
          }
          if (countInUse(entries) > maxEntries) refuse('tooManyEntries', { limit: maxEntries })
          if (isSame(entries, own(before, list.kind) ?? {})) continue
          play.content = { ...play.content, [list.kind]: entries }
          play.report({ type: 'contentEdited', list: wordFor('content', list.kind) })
        }
        if (play.content === before) refuse('nothingChanged')
        settleAll(game, play)
      },
    }),

    /** Offers the GM's entries to the players, for sale and for creation, or takes them backstage. Without ids, a whole list. */
    offerContent: tableCommand({
      args: z.strictObject({
        kind: idSchema,
        ids: z.array(idSchema).max(maxEntries).optional(),
        offered: z.boolean().default(true),
      }),
      access: 'gm',
      overrides: true,
      secret: () => true,
      run(play, { kind, ids, offered }) {
        const list = listOf(game, kind)
        const listings = { ...own(play.content, kind) }
        const moved = [...new Set(ids ?? Object.keys(listings))].filter((id) => {
          if (!list.get(play, id)) refuse('unknownEntry', { id })
          return mayWaitBackstage(list, id) && offered === (listings[id]?.backstage === true)
        })
        const [first = refuse('nothingChanged')] = moved
        for (const id of moved) listings[id] = placed(list, id, listings[id] ?? {}, offered)
        play.content = { ...play.content, [kind]: listings }
        play.report({ type: 'contentEdited', list: wordFor('content', kind) })
        play.report({ type: 'entriesOffered', offered, count: moved.length, first: list.label(play, first) })
        settleAll(game, play)
      },
    }),

    /** No longer offers an entry. Sheets that name it keep it. */
    retireContent: onList({
      args: namedEntry,
      run(play, { kind, id }) {
        const list = listOf(game, kind)
        if (list.fixed) refuse('contentFixed')
        if (!list.get(play, id)) refuse('unknownEntry', { id })
        change(play, list, id, { ...listingOf(play, kind, id), retired: true }, 'removed')
      },
    }),

    /** Gives back the game's own entry, or puts the GM's back in its list. */
    restoreContent: onList({
      args: namedEntry,
      run(play, { kind, id }) {
        const list = listOf(game, kind)
        const entry = list.get(play, id) ?? refuse('unknownEntry', { id })
        const old = listingOf(play, kind, id)
        change(
          play,
          list,
          id,
          tidied({ ...old, retired: undefined, entry: own(list.entries, id) ? undefined : entry }),
          'changed',
        )
      },
    }),
  }
}
