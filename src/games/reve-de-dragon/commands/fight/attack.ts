import * as z from 'zod'
import { keysOf, own } from '../../../../engine/data.ts'
import { flag, who } from '../../../../engine/rules/schemas.ts'
import { declaredArm } from '../../fight/arms.ts'
import { movementModifiers } from '../../fight/blows/aim.ts'
import { type Attack, strike } from '../../fight/blows/attack.ts'
import { suggestedDifficulty } from '../../fight/blows/difficulty.ts'
import { canReach } from '../../fight/intentions.ts'
import { afterBlow, turnOf } from '../../fight/round.ts'
import type { Fight } from '../../fight/state.ts'
import type { Play } from '../../types.ts'
import { refuse } from '../../words.ts'
import { adjustment, command } from '../command.ts'
import { opponent } from './opponent.ts'

/** Has the GM's own fighters attack one after the other, each as an action of its own. */
function nextFoe(play: Play, fight: Fight): void {
  const isAttacking = play.has('fight', fight.id) && own(fight.fighters, fight.turn)?.intention.kind === 'fight'
  if (isAttacking && fight.turn && play.character(fight.turn).role === 'foe') {
    play.follow({ type: 'attack', args: { who: fight.turn, andNextFoes: true } })
  }
}

export const attackOrder = z.strictObject({
  who,
  target: who.optional(),
  /** If left out, the last one chosen or, with `andNextFoes`, the suggested one. */
  difficulty: z.int().min(-10).max(0).optional(),
  /** In place of a difficulty: the hardest one that leaves this chance to hit, out of 100. */
  leastChance: z.int().min(1).max(100).optional(),
  circumstances: adjustment,
  distance: z.number().min(0).max(10_000).optional(),
  movement: z.enum(keysOf(movementModifiers)).optional(),
  morale: flag,
  // The rest is for the GM.
  defenceDifficulty: z.int().min(-30).max(30).optional(),
  ignoresProtection: flag,
  /** Lets a declared target be changed. */
  overrule: flag,
  andNextFoes: flag,
})

/** The attack that an order comes to, if it may be made. */
export function attackOf(play: Play, args: z.output<typeof attackOrder>): { fight: Fight; attack: Attack } {
  const { fight, fighter, character } = turnOf(play, args.who)
  const arm = declaredArm(character, fighter.intention) ?? refuse('notAttacking', { name: character.name })
  const defender = opponent(play, fight, fighter, args.target ?? fighter.intention.target)
  // A target that was only suggested binds nobody; nor does any for a second attack.
  const isBound = fighter.declared && fighter.round.attacks === 0 && !args.overrule
  if (isBound && defender.fighter.id !== fighter.intention.target) refuse('intentionFixed')
  if (!canReach(fighter, arm, defender.fighter)) refuse('outOfReach', { name: defender.character.name })
  fighter.intention.target = defender.fighter.id
  const leastChance = args.difficulty === undefined ? args.leastChance : undefined
  const difficulty = args.difficulty ?? (leastChance === undefined ? fighter.difficulty : 0)
  const { circumstances, distance, movement, morale, defenceDifficulty, ignoresProtection } = args
  const attacker = { character, fighter }
  return {
    fight,
    attack: {
      attacker,
      defender,
      arm,
      difficulty,
      leastChance,
      circumstances,
      distance,
      movement,
      morale,
      defenceDifficulty,
      ignoresProtection,
    },
  }
}

export const attackCommands = {
  attack: command({
    args: attackOrder,
    access: 'holder',
    reserved: (args) =>
      args.overrule || args.andNextFoes || args.ignoresProtection || args.defenceDifficulty !== undefined,
    run(play, args) {
      const { fight, attack } = attackOf(play, args)
      if (args.andNextFoes && args.difficulty === undefined && args.leastChance === undefined)
        attack.difficulty = suggestedDifficulty(play, fight, attack)
      strike(play, fight, attack)
      afterBlow(play, fight, attack.attacker, attack.defender)
      if (args.andNextFoes) nextFoe(play, fight)
    },
  }),
}
