import * as z from 'zod'
import { clone, overlay, own } from '../../engine/data.ts'
import type { Game } from '../../engine/game.ts'
import { refuse } from '../../engine/label.ts'
import { parse } from '../../engine/parse.ts'
import { idSchema, nameSchema, roles } from '../../engine/state.ts'
import { type TableCommand, tableCommand } from './command.ts'
import { sideOf } from './fights.ts'

const mostCharacters = 500

const arrival = z.strictObject({
  /** A whole sheet, or the fields that differ from the template's. */
  sheet: z.record(z.string(), z.unknown()).default({}),
  template: z.string().optional(),
  /** For scripts, which need to name the character later. */
  id: idSchema.optional(),
  name: nameSchema.optional(),
  role: z.enum(roles).optional(),
  hidden: z.boolean().optional(),
})

export function rosterCommands(game: Game): Record<string, TableCommand> {
  return {
    addCharacters: tableCommand({
      args: z.strictObject({ characters: z.array(arrival).min(1).max(100), fight: idSchema.optional() }),
      access: 'gm',
      overrides: true,
      run(play, args) {
        const fight = args.fight === undefined ? undefined : play.fight(args.fight)
        for (const { sheet, template, id = play.newId(), ...given } of args.characters) {
          const base = template === undefined ? {} : own(game.sheet.templates, template)
          if (!base) refuse('unknownTemplate', { template: template ?? '' })
          if (play.has('character', id)) refuse('idTaken', { id })
          const character = parse(game.sheet.schema, clone(overlay(base, { ...sheet, ...given, id })))
          play.put('character', character)
          play.report({ type: 'characterAdded', who: id })
          game.sheet.settle(play, character)
          if (fight) game.fight.join(play, fight, character, sideOf(character))
        }
        if (play.count('character') > mostCharacters) refuse('tooManyCharacters', { limit: mostCharacters })
        if (fight) game.fight.proceed(play, fight)
      },
    }),

    removeCharacter: tableCommand({
      args: z.strictObject({ who: idSchema }),
      access: 'gm',
      overrides: true,
      run(play, { who }) {
        play.character(who)
        const fight = play.fightOf(who)
        if (fight) game.fight.leave(play, fight, who)
        play.remove('character', who)
        play.report({ type: 'characterRemoved', who })
        if (fight) game.fight.proceed(play, fight)
      },
    }),
  }
}
