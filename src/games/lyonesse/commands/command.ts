import * as z from 'zod'
import { commandsOf } from '../../../engine/game.ts'
import { actorsOf } from '../../../engine/rules/actors.ts'
import type { ContentEntry, ContentList } from '../../../engine/rules/content.ts'
import { proceedAround } from '../../../engine/rules/fights.ts'
import type { Id } from '../../../engine/state.ts'
import { fightRules } from '../fight/rules.ts'
import { takeStock } from '../health/healing.ts'
import type { Character } from '../sheet/sheet.ts'
import type { Lyonesse, Play } from '../types.ts'
import { refuse, wordFor } from '../words.ts'

export const command = commandsOf<Lyonesse>()

/** LYO-05: the sum of the bonuses and penalties. */
export const modifier = z.int().min(-30).max(30).default(0)
export const points = z.int().min(0).max(100).default(0)

export const { living, able } = actorsOf<Lyonesse>({
  isDead: ({ status }) => status === 'dead',
  canAct: ({ status }) => status === 'active',
})

export function atLeisure(play: Play, id: Id): Character {
  const character = able(play, id)
  return play.fightOf(id) ? refuse('notInAFight', { name: character.name }) : character
}

export function entryOf<T extends ContentEntry>(play: Play, list: ContentList<T>, id: Id): T {
  return list.get(play, id) ?? refuse('notListed', { id, list: wordFor('content', list.kind) })
}

/** After something has befallen a character, in a fight or out of one. */
export function aftermath(play: Play, character: Character): void {
  takeStock(play, character)
  proceedAround(play, fightRules, character.id)
}
