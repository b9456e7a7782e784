import * as z from 'zod'
import type { Command } from '../../../engine/game.ts'
import { parse } from '../../../engine/parse.ts'
import { requireEntry } from '../../../engine/rules/content.ts'
import { theFight } from '../../../engine/rules/fights.ts'
import { among, flag, int } from '../../../engine/rules/schemas.ts'
import { idSchema, nameSchema } from '../../../engine/state.ts'
import { creatures, sheetOfCreature } from '../content/creatures.ts'
import { fightRules } from '../fight/rules.ts'
import type { Fight } from '../fight/state.ts'
import { moves, nextMove } from '../fight/tactics.ts'
import { settleSheet } from '../sheet/derived.ts'
import { characterSchema } from '../sheet/sheet.ts'
import type { Play, TerresIndecises } from '../types.ts'
import { refuse } from '../words.ts'
import { command } from './command.ts'

const maxCharacters = 500

function isFoesTurn(play: Play, { id, active }: Fight): boolean {
  return play.has('fight', id) && active !== null && play.character(active).role === 'foe'
}

/** Numbered if there are several, or if the name is taken. */
function freeNames(play: Play, base: string, count: number): string[] {
  const taken = new Set(play.characters().map(({ name }) => name))
  if (count === 1 && !taken.has(base)) return [base]
  const numbered = Array.from({ length: taken.size + count }, (_, index) => `${base} ${index + 1}`)
  return numbered.filter((name) => !taken.has(name)).slice(0, count)
}

export const foeCommands = {
  /** Plays the foes, each action as an entry of its own, up to someone else's turn or the end of this one. */
  playFoes: command({
    args: z.strictObject({ fight: idSchema.optional() }),
    access: 'gm',
    run(play, args) {
      const fight = theFight(play, args.fight)
      const { turn } = fight
      const call = (isFoesTurn(play, fight) && nextMove(play, fight, 'steady')) || refuse('notFoesTurn')
      const move: Command<TerresIndecises> = moves[call.type]
      move.run(play, parse(move.args, call.args))
      if (fight.turn === turn && isFoesTurn(play, fight)) play.follow({ type: 'playFoes', args: { fight: fight.id } })
    },
  }),

  /** Brings in creatures of the campaign's own list. */
  summon: command({
    args: z.strictObject({
      creature: among('creature'),
      name: nameSchema.max(70).optional(),
      count: int(1, 20, 1),
      hidden: flag,
      fight: idSchema.optional(),
    }),
    access: 'gm',
    run(play, { count, hidden, ...args }) {
      const creature = requireEntry(play, creatures, args.creature)
      const base = args.name ?? creature.name?.slice(0, 70) ?? refuse('creatureNeedsName')
      if (play.count('character') + count > maxCharacters) refuse('tooManyCharacters', { limit: maxCharacters })
      const fight = args.fight === undefined ? undefined : play.fight(args.fight)
      for (const name of freeNames(play, base, count)) {
        const character = parse(characterSchema, { ...sheetOfCreature(creature), id: play.newId(), name, hidden })
        play.put('character', character)
        play.report({ type: 'appears', who: character.id, ...(hidden && { backstage: true }) })
        settleSheet(play, character)
        if (fight) fightRules.join(play, fight, character, 'foes')
      }
      if (fight) fightRules.proceed(play, fight)
    },
  }),
}
