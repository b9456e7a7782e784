import * as z from 'zod'
import { own } from '../../../engine/data.ts'
import { among, who } from '../../../engine/rules/schemas.ts'
import { passTime } from '../../../engine/time/timeline.ts'
import { spells } from '../content/spells.ts'
import { planFromAfar, planner } from '../fight/plans.ts'
import { allowCasting, cast, forget, magicOf, memorise } from '../magic/spells.ts'
import { ROUND } from '../time/calendar.ts'
import { timeline } from '../time/timeline.ts'
import { refuse, word } from '../words.ts'
import { able, command, entryOf, living, outOfFight } from './command.ts'

const args = z.strictObject({ who, spell: among('spell') })

export const magicCommands = {
  /** LYO-46: the GM decides which spells are known. */
  teachSpell: command({
    args,
    access: 'gm',
    run(play, { who, spell }) {
      const magic = magicOf(living(play, who))
      entryOf(play, spells, spell)
      if (own(magic.spells, spell)) refuse('spellKnown', { spell: spells.label(play, spell) })
      magic.spells[spell] = { memorised: false, readyAt: null }
      play.report({ type: 'spellLearnt', who, spell: spells.label(play, spell), rule: 'LYO-46' })
    },
  }),

  memorise: command({
    args,
    access: 'holder',
    run: (play, { who, spell }) => memorise(play, outOfFight(play, who), spell),
  }),

  forget: command({
    args,
    access: 'holder',
    run: (play, { who, spell }) => forget(play, living(play, who), spell),
  }),

  /** LYO-48. In a fight this declares the spell; outside one it is cast at once, and takes its round. */
  cast: command({
    args,
    access: 'holder',
    run(play, { who, spell }) {
      const character = able(play, who)
      if (play.fightOf(who)) {
        allowCasting(play, character, spell)
        planFromAfar(play, planner(play, character), { action: 'cast', shot: null, spell })
        play.report({ type: 'declares', who, plan: word('plan.cast') })
        return
      }
      cast(play, character, spell)
      // While a fight goes on elsewhere, its rounds keep the time.
      if (play.count('fight') === 0) passTime(play, timeline, play.clock.now + ROUND)
    },
  }),
}
