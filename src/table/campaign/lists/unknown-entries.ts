import type { Game } from '../../../engine/game.ts'
import type { Path } from '../../../engine/parse.ts'
import type { Content } from '../../../engine/rules/content.ts'
import type { Character } from '../../../engine/state.ts'
import { Refusal, withNote } from '../../../engine/words/label.ts'
import { type Key, word } from '../../words.ts'

const maxListed = 150

export function listingIds(refusal: Refusal, ids: readonly string[]): Refusal {
  const listed = ids.length > maxListed ? [...ids.slice(0, maxListed), '…'] : ids
  return ids.length > 0 ? withNote(refusal, word('note.known', { ids: listed.join(', ') })) : refusal
}

/** The ids on a sheet that are in none of the campaign's lists, each with the refusal that it calls for. */
export function unknownEntries(
  game: Game,
  source: { readonly content: Content },
  character: Character,
): { id: string; path: Path; refusal: Refusal }[] {
  return (game.sheet.entriesNamed?.(character) ?? []).flatMap(({ path, list, ids }) =>
    ids
      .filter((id) => !list.get(source, id))
      .map((id) => {
        const refusal = new Refusal('refusal.unknownEntry' satisfies Key, { id }, path)
        return { id, path, refusal: listingIds(refusal, list.secret ? [] : list.offeredIds(source)) }
      }),
  )
}
