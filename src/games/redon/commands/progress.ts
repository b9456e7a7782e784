import * as z from 'zod'
import { requireEntry } from '../../../engine/rules/content.ts'
import { party, who } from '../../../engine/rules/schemas.ts'
import { skills } from '../content/people.ts'
import { gainLevel, growth } from '../sheet/progress.ts'
import { command, living } from './command.ts'

export const progressCommands = {
  /** RED-16 */
  award: command({
    args: z.strictObject({ party, experience: z.int().min(1).max(1_000_000) }),
    access: 'gm',
    run(play, { party, experience }) {
      for (const who of party) {
        const character = living(play, who)
        character.experience = Math.min(1e9, character.experience + experience)
        play.report({ type: 'experienced', who, amount: experience, rule: 'RED-16' })
      }
    },
  }),

  levelUp: command({
    args: z.strictObject({ who, ...growth }),
    access: 'holder',
    run(play, { who, ...choices }) {
      if (choices.skill) requireEntry(play, skills, choices.skill)
      gainLevel(play, living(play, who), choices)
    },
  }),
}
