import { isRecord } from '../../engine/data.ts'
import type { Game } from '../../engine/game.ts'
import { type Content, linkTo } from '../../engine/rules/content.ts'
import type { Away } from '../campaign/away.ts'
import { listingOf, tidied } from '../campaign/lists/listings.ts'
import { usesEntry } from '../campaign/lists/mentions.ts'
import { withValue } from '../journal/changes.ts'
import { refuse } from '../words.ts'
import { tableCommand } from './command.ts'
import { listOf, namedEntry } from './lists/content.ts'

function recordsIn(value: unknown): Record<string, unknown>[] {
  const inner = typeof value === 'object' && value !== null ? Object.values(value).flatMap(recordsIn) : []
  return isRecord(value) ? [value, ...inner] : inner
}

export function itemCommands(game: Game) {
  return {
    /** Gives an entry its true name, wherever it is, and adds its secret to its description. */
    revealEntry: tableCommand({
      args: namedEntry,
      access: 'gm',
      overrides: true,
      run(play, { kind, id }) {
        const list = listOf(game, kind)
        const entry = list.get(play, id) ?? refuse('unknownEntry', { id })
        const { trueName, secret, ...listing } = listingOf(play, kind, id) ?? {}
        if (list.secret || (!trueName && !secret)) refuse('nothingToReveal')
        const seemed = list.label(play, id)
        const description = [listing.description, secret].filter(Boolean).join('\n\n')
        const revealed = tidied({ ...listing, description, ...(trueName && { entry: { ...entry, name: trueName } }) })
        play.content = withValue(play.content, [kind, id], revealed) as Content

        const uses = (value: unknown): boolean => usesEntry(value, list, id)
        const holders = play.characters().filter(uses)
        const stashed = Object.values(play.read('stash')?.goods ?? {}).filter(({ thing }) => uses(thing))
        const isKnownToAll = !listing.backstage || stashed.length > 0
        if (!isKnownToAll && holders.length === 0) refuse('nobodyHasIt')
        const told = { seemed, name: list.label(play, id), renamed: trueName !== undefined }
        for (const who of isKnownToAll ? [null] : holders.map((holder) => holder.id))
          play.report({ type: 'entryRevealed', who, ...told })
        if (!trueName) return

        // Some things are copies of their entry, and the stash keeps the label that each came with.
        const absent = (play.peekAll('away') as Away[])
          .filter(uses)
          .map(({ character }) => play.read(`away:${character.id}`))
        for (const copy of recordsIn([holders, absent, stashed]))
          if (copy.entry === linkTo(list, id)) copy.name = trueName
        for (const words of recordsIn(stashed.map(({ label }) => label)))
          if (words.text === entry.name) words.text = trueName
      },
    }),
  }
}
