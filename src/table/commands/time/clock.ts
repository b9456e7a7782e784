import * as z from 'zod'
import type { Game } from '../../../engine/game.ts'
import type { Play } from '../../../engine/play.ts'
import { duration } from '../../../engine/time/calendar.ts'
import { step } from '../../../engine/time/timeline.ts'
import { refuse } from '../../words.ts'
import { type TableTypes, tableCommand } from '../command.ts'
import { setDate } from './apart.ts'
import { checkSpan, secondsOf, spanFields } from './span.ts'

export function clockCommands(game: Game) {
  const { time } = game
  const realDice = z.boolean().default(false)

  function goOn(play: Play<TableTypes>, destination: number, realDice: boolean): void {
    const { clock } = play
    if (play.count('fight') > 0) refuse('fightInProgress')
    clock.destination = destination
    play.report({ type: 'timePasses', span: duration(time, destination - clock.now) })
    while (!play.milestone()) {
      const result = step(play, time, destination)
      if (result === 'on') continue
      if (result === 'arrived') clock.destination = null
      play.report({ type: result === 'halt' ? 'timeHalted' : 'timeReached', date: time.date(clock.now) })
      return
    }
    play.follow({ type: 'resumeTime', args: { realDice } })
  }

  return {
    advance: tableCommand({
      args: z.strictObject({ ...spanFields, realDice }),
      access: 'gm',
      passesTime: true,
      realDice: (args) => args.realDice,
      run(play, { realDice, ...span }) {
        const seconds = secondsOf(time, play.clock.now, span)
        checkSpan(time, seconds)
        goOn(play, play.clock.now + seconds, realDice)
      },
    }),

    resumeTime: tableCommand({
      args: z.strictObject({ realDice }),
      access: 'gm',
      passesTime: true,
      realDice: (args) => args.realDice,
      continues: ['advance', 'resumeTime'],
      run(play, { realDice }) {
        const { now, destination } = play.clock
        goOn(play, Math.max(now, destination ?? refuse('noAdvance')), realDice)
      },
    }),

    stopTime: tableCommand({
      args: z.strictObject({}),
      access: 'gm',
      continues: ['advance', 'resumeTime'],
      run(play) {
        if (play.clock.destination === null) refuse('noAdvance')
        play.clock.destination = null
        play.report({ type: 'timeStopped' })
      },
    }),

    /** Changes the date without letting any time pass. */
    setClock: tableCommand({
      args: z.strictObject({ time: z.int().min(0).max(1e12) }),
      access: 'gm',
      overrides: true,
      run(play, args) {
        const { clock } = play
        clock.destination = null
        clock.shifted = (clock.shifted ?? 0) + args.time - clock.now
        play.report({ type: 'clockSet', date: time.date(args.time) })
        setDate(game, play, args.time)
      },
    }),
  }
}
