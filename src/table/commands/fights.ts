import * as z from 'zod'
import type { Game } from '../../engine/game.ts'
import type { Play } from '../../engine/play.ts'
import { requireFight, theFight } from '../../engine/rules/fights.ts'
import { type Fight, type Id, idSchema, keySchema } from '../../engine/state.ts'
import { sideOf } from '../campaign/sides.ts'
import { refuse } from '../words.ts'
import { type TableTypes, tableCommand } from './command.ts'

const sideSchema = keySchema.min(1).max(40)

export function fightCommands(game: Game) {
  function join(play: Play<TableTypes>, fight: Fight, who: Id, side?: string): void {
    const character = play.character(who)
    if (play.fightOf(who)) refuse('alreadyFighting', { name: character.name })
    game.fight.join(play, fight, character, side ?? sideOf(character))
  }

  return {
    startFight: tableCommand({
      args: z.strictObject({
        sides: z.record(sideSchema, z.array(idSchema).max(200)),
        /** Hidden fighters are shown to the players, unless this keeps them lurking. */
        keepHidden: z.boolean().default(false),
      }),
      access: 'gm',
      run(play, { sides, keepHidden }) {
        if (Object.values(sides).filter((side) => side.length > 0).length < 2) refuse('twoSidesNeeded')
        const fight = game.fight.create(play, play.newId())
        play.put('fight', fight)
        play.report({ type: 'fightStarted' })
        for (const [side, fighters] of Object.entries(sides)) {
          for (const who of fighters) {
            join(play, fight, who, side)
            if (keepHidden || !play.character(who).hidden) continue
            play.character(who).hidden = false
            play.report({ type: 'characterAppeared', who })
          }
        }
        game.fight.proceed(play, fight)
      },
    }),

    joinFight: tableCommand({
      args: z.strictObject({ fight: idSchema, who: idSchema, side: sideSchema.optional() }),
      access: 'gm',
      overrides: true,
      run(play, { fight, who, side }) {
        join(play, play.fight(fight), who, side)
        play.character(who).hidden = false
        play.report({ type: 'fighterJoined', who })
        game.fight.proceed(play, play.fight(fight))
      },
    }),

    leaveFight: tableCommand({
      args: z.strictObject({ who: idSchema, surrenders: z.boolean().default(false) }),
      access: 'gm',
      overrides: true,
      run(play, { who, surrenders }) {
        const fight = requireFight(play, who)
        play.report({ type: surrenders ? 'surrendered' : 'fighterLeft', who })
        game.fight.leave(play, fight, who)
        game.fight.proceed(play, fight)
      },
    }),

    changeSide: tableCommand({
      args: z.strictObject({ who: idSchema, side: sideSchema }),
      access: 'gm',
      overrides: true,
      run(play, { who, side }) {
        const character = play.character(who)
        const fight = requireFight(play, who)
        if (fight.fighters[who]?.side === side) refuse('nothingChanged')
        play.report({ type: 'changedSide', who })
        if (game.fight.changeSide) game.fight.changeSide(play, fight, who, side)
        else {
          game.fight.leave(play, fight, who)
          game.fight.join(play, fight, character, side)
        }
        game.fight.proceed(play, fight)
      },
    }),

    endFight: tableCommand({
      args: z.strictObject({ fight: idSchema.optional() }),
      access: 'gm',
      overrides: true,
      run(play, args) {
        game.fight.close(play, theFight(play, args.fight))
      },
    }),
  }
}
