import * as z from 'zod'
import type { Game } from '../../../engine/game.ts'
import { type Id, idSchema, partySchema } from '../../../engine/state.ts'
import { duration } from '../../../engine/time/calendar.ts'
import { passTime } from '../../../engine/time/timeline.ts'
import { type Away, reasonsAway, timeMissed } from '../../campaign/away.ts'
import { groupOf } from '../../campaign/groups.ts'
import { refuse } from '../../words.ts'
import { type TablePlay, tableCommand } from '../command.ts'
import { ownerOf, transferAll } from '../owners.ts'
import { checkRoom } from '../roster.ts'
import { apart, setDate, shiftTimers } from './apart.ts'
import { checkSpan } from './span.ts'

interface Departure {
  who: Id
  why: Away['why']
  bequeaths?: boolean
  target?: Id | undefined
}

function setAside(game: Game, play: TablePlay, { who, why, bequeaths, target }: Departure): void {
  const character = play.character(who)
  play.report({ type: 'setAside', who, why })
  if (bequeaths) transferAll(game, play, ownerOf(game, play, who), ownerOf(game, play, target))
  const fight = play.fightOf(who)
  if (fight) game.fight.leave(play, fight, who)
  const away: Away = { character, why, leftAt: play.clock.now, shifted: play.clock.shifted ?? 0 }
  const group = groupOf(Object.values(play.read('groups') ?? {}), who)
  if (group) away.ahead = group.ahead
  play.write(`away:${who}`, away)
  play.remove('character', who)
  if (fight) game.fight.proceed(play, fight)
}

export function absenceCommands(game: Game) {
  return {
    /** With `bequeaths`, all that they carry goes to the target, or to the stash. */
    setAside: tableCommand({
      args: z.strictObject({
        who: idSchema,
        why: z.enum(reasonsAway).default('absent'),
        bequeaths: z.boolean().default(false),
        target: idSchema.optional(),
      }),
      access: 'gm',
      overrides: true,
      run: (play, args) => setAside(game, play, args),
    }),

    /** Clears the stage after a fight: the dead join the archive, and the others the reserve. */
    sendOff: tableCommand({
      args: z.strictObject({ party: partySchema }),
      access: 'gm',
      overrides: true,
      run(play, { party }) {
        for (const who of party) {
          const isDead = game.tactics.condition(play.character(who), play) === 'dead'
          setAside(game, play, { who, why: isDead ? 'dead' : 'reserve' })
        }
      },
    }),

    /** With `catchUp`, they live through the time that they missed: they heal, or bleed. */
    bringBack: tableCommand({
      args: z.strictObject({ id: idSchema, catchUp: z.boolean().default(false) }),
      access: 'gm',
      overrides: true,
      passesTime: true,
      realDice: () => false,
      run(play, { id, catchUp }) {
        const away = play.read(`away:${id}`) ?? refuse('notAway')
        const { character, leftAt } = away
        const missed = catchUp ? timeMissed(away, play.clock, Object.values(play.read('groups') ?? {})) : 0
        const resumesAt = leftAt + (missed > 0 ? Math.max(0, away.ahead ?? 0) : 0)
        checkSpan(game.time, missed)
        checkRoom(play)
        play.write(`away:${id}`, undefined)
        play.report({ type: 'cameBack', who: id, caughtUp: missed > 0, span: duration(game.time, missed) })
        if (missed === 0) play.put('character', character)
        else {
          apart(play, [], () => {
            setDate(game, play, leftAt)
            play.put('character', character)
            setDate(game, play, resumesAt)
            passTime(play, game.time, resumesAt + missed)
          })
        }
        shiftTimers(game, play, [id], resumesAt + missed)
        game.sheet.settle(play, character)
      },
    }),
  }
}
