import type * as z from 'zod'
import { type Command, commandsOf } from '../../../engine/game.ts'
import { actorsOf } from '../../../engine/rules/actors.ts'
import type { ContentEntry, ContentList } from '../../../engine/rules/content.ts'
import { proceedAround } from '../../../engine/rules/fights.ts'
import { int } from '../../../engine/rules/schemas.ts'
import type { Id } from '../../../engine/state.ts'
import { fightRules } from '../fight/rules.ts'
import { raiseAndHeal } from '../health/healing.ts'
import type { Character } from '../sheet/sheet.ts'
import type { Lyonesse, Play } from '../types.ts'
import { refuse, wordFor } from '../words.ts'

export const command = commandsOf<Lyonesse>()

/** LYO-05: the sum of the bonuses and penalties. */
export const modifier = int(-30, 30)
export const points = int(0, 100)

export const { living, able } = actorsOf<Lyonesse>({
  isDead: ({ status }) => status === 'dead',
  canAct: ({ status }) => status === 'active',
})

export function outOfFight(play: Play, id: Id): Character {
  const character = able(play, id)
  return play.fightOf(id) ? refuse('notInAFight', { name: character.name }) : character
}

export function entryOf<T extends ContentEntry>(play: Play, list: ContentList<T>, id: Id): T {
  return list.get(play, id) ?? refuse('notListed', { id, list: wordFor('content', list.kind) })
}

/** After something has befallen a character, in a fight or out of one. */
export function aftermath(play: Play, character: Character): void {
  raiseAndHeal(play, character)
  proceedAround(play, fightRules, character.id)
}

/** A command by which the GM has something befall `who`, who must be alive. */
export function gmEffect<A extends { who: Id }, Given>(effect: {
  args: z.ZodType<A, Given>
  run(play: Play, character: Character, args: A): void
}): Command<Lyonesse, A, Given> {
  return {
    args: effect.args,
    access: 'gm',
    run(play, args) {
      const character = living(play, args.who)
      effect.run(play, character, args)
      aftermath(play, character)
    },
  }
}
