import * as z from 'zod'
import { best, own } from '../../../engine/data.ts'
import { int, who } from '../../../engine/rules/schemas.ts'
import { idSchema } from '../../../engine/state.ts'
import { asNextAction, dropCarried, oppose, type Test, testOf } from '../checks/checks.ts'
import { leave, moveOn, opponentsOf } from '../fight/rules.ts'
import { fighterOf } from '../fight/state.ts'
import { loadedOf, maxShots, powersOf, spendPower, UNARMED, weaponLabel } from '../gear/arms.ts'
import { spendDestiny } from '../health/health.ts'
import { granted, surgeOf } from '../sheet/aptitudes.ts'
import type { Character, Weapon } from '../sheet/sheet.ts'
import { TURN } from '../time/calendar.ts'
import { refuse, word } from '../words.ts'
import { able, act, command, inFight, requireTurn } from './command.ts'

/** The weapon named, or else the one in hand. */
function weaponOf(character: Character, id: string | undefined): Weapon {
  const { name, weapons, wielded } = character
  if (id === undefined) return own(weapons, wielded) ?? refuse('emptyHanded', { name })
  return own(weapons, id) ?? refuse('noSuchWeapon', { name, weapon: id })
}

export const fightCommands = {
  /** Ends one's turn. Points that are left may still parry. */
  pass: command({
    args: z.strictObject({ who }),
    access: 'holder',
    run(play, args) {
      const character = play.character(args.who)
      const { fight, fighter } = inFight(play, character)
      requireTurn(fight, character)
      fighter.done = true
      play.report({ type: 'passes', who: args.who, left: fighter.actionPoints, rule: 'IND-19' })
      moveOn(play, fight)
    },
  }),

  /** IND-19: a move, or anything else that takes a point and no roll. */
  move: command({
    args: z.strictObject({ who }),
    access: 'holder',
    run(play, args) {
      const character = able(play, args.who)
      inFight(play, character)
      act(play, character, 1, () => play.report({ type: 'moves', who: args.who, rule: 'IND-19' }))
    },
  }),

  /** IND-19 */
  draw: command({
    args: z.strictObject({ who, weapon: idSchema }),
    access: 'holder',
    run(play, args) {
      const character = able(play, args.who)
      const isBare = args.weapon === UNARMED && !own(character.weapons, UNARMED)
      const weapon = isBare ? word('arm.unarmed') : weaponLabel(play, weaponOf(character, args.weapon))
      const wielded = isBare ? null : args.weapon
      if (character.wielded === wielded) refuse('alreadyInHand', { weapon })
      act(play, character, 1, () => {
        character.wielded = wielded
        play.report({ type: 'draws', who: args.who, weapon, rule: 'IND-19' })
      })
    },
  }),

  /** IND-31: one shot in a fight, all of them outside one. */
  reload: command({
    args: z.strictObject({ who, weapon: idSchema.optional() }),
    access: 'holder',
    run(play, args) {
      const character = able(play, args.who)
      const weapon = weaponOf(character, args.weapon)
      const label = weaponLabel(play, weapon)
      if (maxShots(play, weapon) === 0 || loadedOf(weapon) >= weapon.capacity)
        refuse('nothingToLoad', { weapon: label })
      act(play, character, 1, () => {
        const { capacity } = weapon
        weapon.loaded = fighterOf(play, character) ? loadedOf(weapon) + 1 : capacity
        play.report({ type: 'reloads', who: args.who, weapon: label, loaded: weapon.loaded, capacity, rule: 'IND-31' })
      })
    },
  }),

  /** IND-16 */
  buyAction: command({
    args: z.strictObject({ who, points: int(1, 30, 1) }),
    access: 'holder',
    run(play, { who, points }) {
      const character = able(play, who)
      const { fight, fighter } = inFight(play, character)
      if (fighter.sidelined) refuse('justWoke', { name: character.name })
      play.report({ type: 'buysActions', who, points, rule: 'IND-16' })
      spendDestiny(play, character, points, 'IND-16')
      fighter.actionPoints = Math.min(1000, fighter.actionPoints + points)
      moveOn(play, fight)
    },
  }),

  /** IND-34: a power of the weapon in hand. One that adds wound steps is offered after a hit instead. */
  usePower: command({
    args: z.strictObject({ who, power: z.int().min(0).max(4).optional() }),
    access: 'holder',
    run(play, args) {
      const character = able(play, args.who)
      const weapon = weaponOf(character, undefined)
      const label = weaponLabel(play, weapon)
      const power =
        powersOf(play, weapon).find(({ index, effect }) => effect !== 'extraStep' && index === (args.power ?? index)) ??
        refuse('noSuchPower', { weapon: label })
      if (power.left === 0) refuse('powerExhausted', { weapon: label })
      const isSurge = power.effect === 'extraAction'
      if (isSurge && surgeOf(play, character) > 0) refuse('powerActive', { weapon: label })
      spendPower(play, weapon, power)
      play.report({ type: 'invokes', who: args.who, weapon: label, rule: 'IND-34' })
      play.report({ type: 'powerSpent', who: args.who, weapon: label, left: power.left - 1, rule: 'IND-34' })
      if (!isSurge) return
      character.surge = { until: play.clock.now + power.turns * TURN, points: power.amount }
      const fighter = fighterOf(play, character)
      if (fighter && !fighter.sidelined) fighter.actionPoints = Math.min(1000, fighter.actionPoints + power.amount)
      play.report({ type: 'surges', who: args.who, points: power.amount, turns: power.turns, rule: 'IND-34' })
    },
  }),

  /** IND-11: Zip Zap. */
  teleport: command({
    args: z.strictObject({ who }),
    access: 'holder',
    run(play, args) {
      const character = able(play, args.who)
      const metres = Math.max(0, ...granted(play, character, 'teleport'))
      if (metres === 0) refuse('cannotTeleport', { name: character.name })
      act(play, character, 1, () => {
        play.report({ type: 'teleports', who: args.who, metres, rule: 'IND-11' })
        spendDestiny(play, character, 1, 'IND-11')
      })
    },
  }),

  /** IND-46: on Initiative, against the best pursuer, who wins a tie. */
  flee: command({
    args: z.strictObject({ who }),
    access: 'holder',
    run(play, args) {
      const character = able(play, args.who)
      const { fight, fighter } = inFight(play, character)
      const running = (runner: Character): Test => ({
        ...testOf(play, runner, { characteristic: 'initiative' }),
        rule: 'IND-46',
      })
      const chase = best(opponentsOf(play, fight, fighter).map(running), ({ level }) => level) ?? refuse('noTarget')
      act(play, character, 1, () => {
        play.report({ type: 'flees', who: args.who, target: chase.by, rule: 'IND-46' })
        const test = asNextAction(running(character), character)
        dropCarried(character)
        const isAway = oppose(play, test, chase) > 0
        play.report({ type: isAway ? 'escaped' : 'caught', who: args.who, rule: 'IND-46' })
        if (isAway) leave(play, fight, args.who)
      })
    },
  }),
}
