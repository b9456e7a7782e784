import * as z from 'zod'
import { requireFight, theFight } from '../../../engine/rules/fights.ts'
import { among, flag, who } from '../../../engine/rules/schemas.ts'
import { idSchema, nameSchema } from '../../../engine/state.ts'
import { resources } from '../content/aptitudes.ts'
import { missiles } from '../content/arms.ts'
import { creatureSheet, creatures } from '../content/creatures.ts'
import { allowTarget, declarationSchema, declare, planFromAfar, planManoeuvre, planner } from '../fight/plans.ts'
import { playStep } from '../fight/round.ts'
import { proceed } from '../fight/rules.ts'
import { allowShot, shoot, shotSchema } from '../fight/shooting.ts'
import { inOrder, pairOf, part, tricks } from '../fight/state.ts'
import { raiseAndHeal } from '../health/healing.ts'
import { takeBlow } from '../health/wounds.ts'
import { characterSchema } from '../sheet/sheet.ts'
import { settle } from '../time/timeline.ts'
import { refuse, word } from '../words.ts'
import { able, command, entryOf, gmEffect, living, points } from './command.ts'

const fight = idSchema.optional()

export const fightCommands = {
  /** LYO-19, step 1. */
  declare: command({
    args: declarationSchema,
    access: 'holder',
    reserved: ({ resource }) => resource !== undefined,
    run(play, args) {
      if (args.resource) entryOf(play, resources, args.resource)
      const plan = planner(play, able(play, args.who))
      declare(play, plan, args)
      const { action, defensive, tricks, flight } = plan.fighter
      const intent = flight ? 'flee' : (Object.values(tricks)[0] ?? (defensive ? 'defensive' : action))
      play.report({ type: 'declares', who: args.who, plan: word(`plan.${intent}`) })
    },
  }),

  /** A player has gone back to their plan: the table waits for them again. */
  reconsider: command({
    args: z.strictObject({ who }),
    access: 'holder',
    internal: true,
    run(play, args) {
      planner(play, able(play, args.who)).fighter.declared = false
      play.report({ type: 'reconsiders', who: args.who })
    },
  }),

  manoeuvre: command({
    args: z.strictObject({ who, kind: z.enum(['flee', ...tricks, 'none']), target: who.optional(), points }),
    access: 'holder',
    run(play, args) {
      planManoeuvre(play, planner(play, able(play, args.who)), args)
      play.report({ type: 'declares', who: args.who, plan: word(`plan.${args.kind}`) })
    },
  }),

  /** LYO-29. In a fight this declares the shot; outside one it is made at once. */
  shoot: command({
    args: z.strictObject({ who, ...shotSchema.shape, missile: among('missile') }),
    access: 'holder',
    run(play, { who, ...shot }) {
      const shooter = able(play, who)
      if (who === shot.target) refuse('sameCharacter')
      const victim = living(play, shot.target)
      entryOf(play, missiles, shot.missile)
      allowShot(play, shooter, shot)
      if (play.fightOf(who)) {
        const plan = planner(play, shooter)
        allowTarget(play, plan, shot.target)
        planFromAfar(play, plan, { action: 'shoot', shot, spell: null })
        play.report({ type: 'declares', who, plan: word('plan.shoot') })
        return
      }
      if (play.fightOf(victim.id)) refuse('joinTheFight', { name: shooter.name })
      const blow = shoot(play, shooter, shot)
      raiseAndHeal(play, shooter)
      if (blow) takeBlow(play, victim, blow)
      raiseAndHeal(play, victim)
    },
  }),

  /** LYO-19, steps 2 to 4. Each step is an action of its own, and calls for the next. */
  playRound: command({
    args: z.strictObject({ fight, stepByStep: flag }),
    access: 'gm',
    run(play, args) {
      const fight = theFight(play, args.fight)
      if (!playStep(play, fight) && !args.stepByStep) play.follow({ type: 'playRound', args: { fight: fight.id } })
    },
  }),

  /** While the sides are apart, nobody closes in without saying so: there is time to shoot. */
  keepApart: command({
    args: z.strictObject({ fight, apart: z.boolean().default(true) }),
    access: 'gm',
    run(play, args) {
      const fight = theFight(play, args.fight)
      if (fight.apart === args.apart) refuse('nothingChanged')
      fight.apart = args.apart
      play.report({ type: 'distanceSet', apart: args.apart })
      proceed(play, fight)
    },
  }),

  /** The GM's word on a pair: `who` has the advantage, or nobody has, or they are parted. */
  setPair: command({
    args: z.strictObject({ who, target: who, state: z.enum(['advantage', 'level', 'parted']).meta({ words: 'pair' }) }),
    access: 'gm',
    run(play, { who, target, state }) {
      const character = able(play, who)
      const fight = requireFight(play, who)
      allowTarget(play, { fight, character }, able(play, target).id)
      const pair = pairOf(fight, who, target)
      const settled = { holder: state === 'advantage' ? who : null, fresh: false, finishing: false }
      if (state === 'parted') part(fight, who, target)
      else if (pair) Object.assign(pair, settled)
      else fight.pairs.push({ between: inOrder(fight, who, target), ...settled })
      play.report({ type: 'pairSet', who, target, state })
      proceed(play, fight)
    },
  }),

  /** LYO-28 */
  rearm: gmEffect({
    args: z.strictObject({ who }),
    run(play, character, args) {
      if (!character.disarmed.main && !character.disarmed.off) refuse('notDisarmed', { name: character.name })
      character.disarmed = { main: false, off: false }
      play.report({ type: 'rearmed', who: args.who, rule: 'LYO-28' })
    },
  }),

  /** Brings on one of the GM's creatures, hidden. */
  addCreature: command({
    args: z.strictObject({ creature: among('creature'), name: nameSchema }),
    access: 'gm',
    secret: () => true,
    run(play, { creature, name }) {
      const sheet = creatureSheet(entryOf(play, creatures, creature))
      const character = characterSchema.parse({ ...sheet, id: play.newId(), name, hidden: true })
      play.put('character', character)
      play.report({ type: 'characterAdded', who: character.id, backstage: true })
      settle(play, character)
    },
  }),
}
