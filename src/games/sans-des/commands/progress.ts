import * as z from 'zod'
import { hiddenParty } from '../../../engine/rules/events.ts'
import { party, who } from '../../../engine/rules/schemas.ts'
import { maxPoints, points } from '../content/fields.ts'
import { characteristics, highestScore } from '../sheet/characteristics.ts'
import { settle } from '../time/timeline.ts'
import { refuse, word } from '../words.ts'
import { command, living, outOfFight } from './command.ts'

const rule = 'SAN-21'

/** SAN-21: later points are the GM's gift, and are spent one for one, as at creation. */
export const progressCommands = {
  grantPoints: command({
    args: z.strictObject({ party, amount: points.min(1) }),
    access: 'gm',
    run(play, { party, amount }) {
      play.report({ type: 'pointsGranted', rule, ...hiddenParty(play, party) })
      for (const who of party) {
        const character = living(play, who)
        character.experience += amount
        if (character.experience > maxPoints) refuse('tooManyPoints', { name: character.name, most: maxPoints })
        play.report({ type: 'earns', who, rule, amount })
      }
    },
  }),

  spendPoint: command({
    args: z.strictObject({ who, characteristic: z.enum(characteristics) }),
    access: 'holder',
    run(play, { who, characteristic }) {
      const character = outOfFight(play, living(play, who))
      const what = word(`score.${characteristic}`)
      if (character.experience === 0) refuse('noPoints', { name: character.name })
      if (character.characteristics[characteristic] >= highestScore) refuse('atHighest', { what, most: highestScore })
      character.experience--
      play.report({ type: 'improves', who, rule, what, score: ++character.characteristics[characteristic] })
      settle(play, character)
    },
  }),
}
