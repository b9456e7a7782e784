import * as z from 'zod'
import { own } from '../../../../engine/data.ts'
import { requireFight, theFight } from '../../../../engine/rules/fights.ts'
import { who } from '../../../../engine/rules/schemas.ts'
import { idSchema } from '../../../../engine/state.ts'
import { armsOf, draw } from '../../fight/arms.ts'
import { duelOpponent, mayFeint, standing } from '../../fight/intentions.ts'
import { beginRound, endTurn, proceed, turnOf } from '../../fight/round.ts'
import { changedIntention, plainIntention } from '../../fight/state.ts'
import { nameOf } from '../../gear/belongings.ts'
import { settleHands } from '../../gear/hands.ts'
import { ROUND } from '../../time/calendar.ts'
import { refuse } from '../../words.ts'
import { able, asPerson, command, living, takeTime } from '../command.ts'

export const turnCommands = {
  /** RDD-35: the GM's call, for this round. */
  surprise: command({
    args: z.strictObject({ who, how: z.enum(['half', 'total', 'none']) }),
    access: 'gm',
    run(play, { who, how }) {
      const character = living(play, who)
      const fight = requireFight(play, who)
      if (character.surprise === how) refuse('nothingChanged')
      character.surprise = how
      play.report({ type: 'surprised', who, how, rule: 'RDD-35' })
      proceed(play, fight)
    },
  }),

  beginRound: command({
    args: z.strictObject({ fight: idSchema.optional() }),
    access: 'gm',
    run: (play, args) => beginRound(play, theFight(play, args.fight)),
  }),

  /** RDD-31 */
  feint: command({
    args: z.strictObject({ who }),
    access: 'holder',
    run(play, args) {
      const { fight, fighter } = turnOf(play, args.who)
      const other = duelOpponent(fight, fighter, standing(play))
      if (!other || !mayFeint(fight, fighter, standing(play))) refuse('noFeintNow')
      fighter.round.feint = Object.keys(play.character(args.who).wounds).length
      fight.queue.splice(fight.queue.indexOf(other.id) + 1, 0, fighter.id)
      play.report({ type: 'feints', who: args.who, target: other.id, rule: 'RDD-31' })
      endTurn(play, fight)
    },
  }),

  /** Ends one's turn or, out of turn, cancels one's intention (RDD-22). */
  pass: command({
    args: z.strictObject({ who }),
    access: 'holder',
    run(play, args) {
      const { name } = play.character(args.who)
      const fight = requireFight(play, args.who)
      const fighter = fight.fighters[args.who] ?? refuse('notFighting', { name })
      if (fight.phase === 'intentions') refuse('notYourTurn', { name })
      const { kind } = fighter.intention
      const isDone = fight.turn === args.who && (kind === 'magic' || kind === 'other')
      const how = isDone ? 'done' : fighter.round.again ? 'keeps' : 'cancels'
      play.report({ type: 'passes', who: args.who, how, rule: 'RDD-22' })
      fighter.round.again = false
      if (fight.turn === args.who) endTurn(play, fight)
      else fighter.round.cancelled = true
    },
  }),

  /** RDD-37 */
  pickUp: command({
    args: z.strictObject({ who, weapon: idSchema }),
    access: 'holder',
    run(play, args) {
      const person = asPerson(able(play, args.who))
      const weapon = own(person.weapons, args.weapon)
      if (!weapon?.dropped) refuse('noSuchWeapon', { name: person.name })
      play.report({ type: 'picksUp', who: args.who, weapon: nameOf('weapon', weapon), rule: 'RDD-37' })
      takeTime(play, person, ROUND, () => {
        weapon.dropped = false
        const arm = armsOf(person).find((each) => each.weapon === args.weapon)
        if (arm?.group === 'shield') person.hands.off = arm.weapon
        else if (arm) draw(person, arm)
        settleHands(person)
        const fighter = play.fightOf(args.who)?.fighters[args.who]
        if (!fighter || !arm) return
        fighter.intention = arm.group === 'shield' ? plainIntention('fight') : changedIntention(arm, 'fight', null)
      })
    },
  }),
}
