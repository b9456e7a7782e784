import * as z from 'zod'
import { own } from '../../../../engine/data.ts'
import { requireFight } from '../../../../engine/rules/fights.ts'
import { flag, who } from '../../../../engine/rules/schemas.ts'
import type { Check } from '../../checks/checks.ts'
import { hardestLeaving } from '../../fight/blows/aim.ts'
import { endTurn, proceed, turnOf } from '../../fight/round.ts'
import type { Combatant, Fighter } from '../../fight/state.ts'
import { grapple, grappleCheck, holdMoves, useHold } from '../../fight/struggles/grapple.ts'
import { assail, assaultCheck } from '../../fight/struggles/possession.ts'
import { isHolding, possessionOf } from '../../fight/struggles/struggles.ts'
import type { Surprise } from '../../sheet/body.ts'
import { lookOf } from '../../sheet/look.ts'
import type { Play } from '../../types.ts'
import { refuse } from '../../words.ts'
import { able, adjustment, command } from '../command.ts'

const assault = z.strictObject({
  who,
  /** If left out, the last one chosen. */
  difficulty: z.int().min(-10).max(0).optional(),
  /** In place of a difficulty: the hardest one that leaves this chance, out of 100. */
  leastChance: z.int().min(1).max(100).optional(),
  circumstances: adjustment,
})

function difficultyOf(
  play: Play,
  { difficulty, leastChance }: z.output<typeof assault>,
  attacker: Fighter,
  defender: Combatant,
  checkAtZero: (target: Surprise) => Check,
): number {
  if (difficulty !== undefined || leastChance === undefined) return difficulty ?? attacker.difficulty
  const look = lookOf(defender.character, play.clock.now)
  return hardestLeaving(leastChance, checkAtZero(look.surprise), { look, fighter: defender.fighter })
}

/** RDD-75: the attack of one side of a possession. */
function assaultBy(side: 'entity' | 'victim') {
  return command({
    args: assault,
    access: 'holder',
    run(play, args) {
      const { fight, fighter, character } = turnOf(play, args.who)
      const possession = possessionOf(fight, args.who)
      if (fight.phase !== 'possession' || possession?.[side] !== args.who)
        refuse(side === 'entity' ? 'notPossessing' : 'notBeset', { name: character.name })
      const other = side === 'entity' ? possession.victim : possession.entity
      const defender = { character: play.character(other), fighter: fight.fighters[other] as Fighter }
      const { circumstances } = args
      const difficulty = difficultyOf(play, args, fighter, defender, (target) =>
        assaultCheck(character, target, { circumstances, difficulty: 0 }, play.clock.now),
      )
      assail(play, fight, possession, { character, fighter }, { circumstances, difficulty })
      endTurn(play, fight)
    },
  })
}

export const struggleCommands = {
  possess: assaultBy('entity'),
  conjure: assaultBy('victim'),

  /** RDD-76: takes a hold on the declared target, tightens it, or fights theirs. */
  grapple: command({
    args: assault.extend({ size: adjustment, morale: flag }),
    access: 'holder',
    reserved: ({ size }) => size !== 0,
    run(play, args) {
      const { fight, fighter, character } = turnOf(play, args.who)
      const { kind, target } = fighter.intention
      if (fight.phase !== 'melee' || kind !== 'grapple') refuse('notGrappling', { name: character.name })
      const other = own(fight.fighters, target) ?? refuse('noTarget')
      const defender = { character: play.character(other.id), fighter: other }
      const difficulty = difficultyOf(play, args, fighter, defender, (surprise) =>
        grappleCheck(character, surprise, { ...args, difficulty: 0 }, play.clock.now),
      )
      grapple(play, fight, { character, fighter }, defender, { ...args, difficulty })
      endTurn(play, fight)
    },
  }),

  /** RDD-76: a throw or a choke, in the holder's turn of phase 7. Letting go takes no turn. */
  useHold: command({
    args: z.strictObject({ who, move: z.enum(holdMoves) }),
    access: 'holder',
    run(play, { who, move }) {
      const { name } = able(play, who)
      const fight = requireFight(play, who)
      const hold = own(fight.holds, who) ?? refuse('noHold', { name })
      const isItsTurn = fight.phase === 'upkeep' && fight.turn === who && isHolding(fight, who)
      if (move !== 'release' && !(isItsTurn && fight.fighters[who]?.intention.kind === 'grapple'))
        refuse('holdNotReady')
      useHold(play, fight, hold, move)
      if (move === 'release') proceed(play, fight)
      else endTurn(play, fight)
    },
  }),
}
