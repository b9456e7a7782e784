import * as z from 'zod'
import { flag, int, party } from '../../../engine/rules/schemas.ts'
import { partySchema } from '../../../engine/state.ts'
import { duration, HOUR } from '../../../engine/time/calendar.ts'
import { passTime } from '../../../engine/time/timeline.ts'
import { settle } from '../health/health.ts'
import { type Character, longestExperience } from '../sheet/sheet.ts'
import { calendar } from '../time/calendar.ts'
import { timeline } from '../time/timeline.ts'
import type { Play } from '../types.ts'
import { refuse } from '../words.ts'
import { command } from './command.ts'

function setActivity(play: Play, character: Character, activity: Character['activity']): void {
  character.activity = activity
  settle(play, character)
}

export const partyCommands = {
  /** IND-17, IND-44: everyone, or the party named, rests or sleeps, then goes back to what they were doing. */
  rest: command({
    args: z.strictObject({ hours: int(1, 24 * 30, 10), sleep: flag, party: partySchema.optional() }),
    access: 'gm',
    run(play, { hours, sleep, party }) {
      if (play.count('fight') > 0) refuse('fightInProgress')
      const resters = party?.map((id) => play.character(id)) ?? play.characters()
      const before = resters.map((character) => ({ character, activity: character.activity }))
      play.report({ type: 'partyRests', sleep, span: duration(calendar, hours * HOUR), rule: 'IND-44' })
      for (const character of resters) setActivity(play, character, sleep ? 'sleep' : 'rest')
      passTime(play, timeline, play.clock.now + hours * HOUR)
      for (const { character, activity } of before) setActivity(play, character, activity)
      play.report({ type: 'restEnded', date: calendar.date(play.clock.now) })
    },
  }),

  /** IND-14: no rule counts experience, so it is a line on each sheet, which the GM later turns into levels. */
  award: command({
    args: z.strictObject({ party, experience: z.string().trim().min(1).max(200) }),
    access: 'gm',
    run(play, { party, experience }) {
      for (const who of party) {
        const character = play.character(who)
        const whole = character.experience ? `${character.experience} · ${experience}` : experience
        if (whole.length > longestExperience) refuse('experienceFull', { name: character.name })
        character.experience = whole
        play.report({ type: 'awarded', who, experience, rule: 'IND-14' })
      }
    },
  }),
}
