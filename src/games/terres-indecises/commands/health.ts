import * as z from 'zod'
import { own } from '../../../engine/data.ts'
import { proceedAround } from '../../../engine/rules/fights.ts'
import { flag, int, who } from '../../../engine/rules/schemas.ts'
import { idSchema } from '../../../engine/state.ts'
import { dayOf } from '../../../engine/time/calendar.ts'
import { passTime } from '../../../engine/time/timeline.ts'
import { damageSchema, slotSchema } from '../content/armour.ts'
import { potions } from '../content/magic.ts'
import { moveOn } from '../fight/rules.ts'
import { fighterOf } from '../fight/state.ts'
import { protectionAt } from '../gear/armour.ts'
import { belongingLabel } from '../gear/goods.ts'
import { tend } from '../health/care.ts'
import { heal, knockOut, moveTo, requireHealable, spendDestiny, wound } from '../health/health.ts'
import { testVitality, vitalityTestOf } from '../health/vitality.ts'
import { isConscious, states, stepOf } from '../sheet/sheet.ts'
import { TURN } from '../time/calendar.ts'
import { timeline } from '../time/timeline.ts'
import type { Play } from '../types.ts'
import { refuse, word } from '../words.ts'
import { able, act, adjustment, command, living, withinReach } from './command.ts'

/** Outside a fight, each try at waking takes its turn on the clock. */
function waitUntil(play: Play, time: number): void {
  if (play.count('fight') === 0) passTime(play, timeline, Math.max(play.clock.now, time))
}

export const healthCommands = {
  /** IND-15 */
  healWithDestiny: command({
    args: z.strictObject({ who, beyondLimit: flag }),
    access: 'holder',
    reserved: ({ beyondLimit }) => beyondLimit,
    run(play, args) {
      const character = able(play, args.who)
      requireHealable(play, character)
      const fighter = fighterOf(play, character)
      if (fighter?.healed && !args.beyondLimit) refuse('healedThisTurn', { name: character.name })
      if (fighter) fighter.healed = true
      play.report({ type: 'callsOnDestiny', who: args.who, rule: 'IND-15' })
      spendDestiny(play, character, 1, 'IND-15')
      heal(play, character, 1, 'IND-15')
      proceedAround(play, { proceed: moveOn }, character.id)
    },
  }),

  /** IND-40, IND-42, IND-43: whichever test the character's state allows. */
  testVitality: command({
    args: z.strictObject({ who }),
    access: 'holder',
    run(play, args) {
      const character = living(play, args.who)
      const { name } = character
      const fighter = fighterOf(play, character)
      const isAwake = isConscious(character)
      if (isAwake && !fighter) refuse('vitalityNeedsFight', { name })
      if (fighter?.tested) refuse('testedThisTurn', { name })
      if (!fighter) waitUntil(play, (character.downSince ?? 0) + TURN)
      const test = vitalityTestOf(play, character) ?? refuse('noVitalityTest', { name })
      act(play, character, isAwake ? 1 : 0, () => {
        const how = isAwake ? 'awake' : character.knockedOut ? 'knockedOut' : 'coma'
        play.report({ type: 'rallies', who: args.who, how, rule: test.rule })
        if (how === 'coma') spendDestiny(play, character, 1, 'IND-42')
        if (fighter) fighter.tested = true
        testVitality(play, character, test)
      })
      if (!fighter) waitUntil(play, play.clock.now + TURN)
    },
  }),

  /** IND-45 */
  care: command({
    args: z.strictObject({ who, target: who.optional(), modifier: adjustment }),
    access: 'holder',
    run(play, args) {
      const healer = able(play, args.who)
      const patient = living(play, args.target ?? args.who)
      if (fighterOf(play, healer) ?? fighterOf(play, patient)) refuse('noCareInFight')
      requireHealable(play, patient)
      if (patient.caredOn === dayOf(play.clock.now)) refuse('caredToday', { name: patient.name })
      tend(play, healer, patient, args.modifier)
    },
  }),

  /** IND-45: the first potion carried, unless one is named; drunk, unless there is a target. */
  potion: command({
    args: z.strictObject({ who, target: who.optional(), item: idSchema.optional() }),
    access: 'holder',
    run(play, args) {
      const character = able(play, args.who)
      const { belongings, name } = character
      const item =
        args.item === undefined
          ? Object.values(belongings).find(({ potion, count }) => potion && count > 0)
          : own(belongings, args.item)
      const kind = item?.potion && item.count > 0 ? potions.get(play, item.potion) : undefined
      if (!item || !kind) refuse('noPotion', { name })
      const patient = withinReach(play, character, args.target)
      if (kind.heals > 0) requireHealable(play, patient)
      act(play, character, 1, () => {
        item.count -= 1
        const about = { who: args.who, target: patient.id, alone: patient === character }
        play.report({ type: 'givesPotion', ...about, potion: belongingLabel(play, item), rule: 'IND-45' })
        heal(play, patient, kind.heals, 'IND-45')
      })
    },
  }),

  /** A wound of the GM's own: a fall, a trap, the setback of IND-07. Armour counts as for a blow. */
  wound: command({
    args: z.strictObject({
      who,
      steps: int(0, 12, 1),
      damage: damageSchema.default('other'),
      zone: slotSchema.default('torso'),
      knockOut: flag,
      /** IND-42: the penalty on the first turn, should this end in a coma. */
      shock: int(20, 200, 20),
    }),
    access: 'gm',
    run(play, args) {
      const character = living(play, args.who)
      const { reduction, blocks } = protectionAt(play, character.armour, args.zone, args.damage)
      const steps = blocks ? 0 : Math.max(0, args.steps - reduction)
      const damage = word(`damage.${args.damage}`)
      const stopped = args.steps - steps
      play.report({ type: 'suffers', who: args.who, steps: args.steps, damage, stopped, rule: 'IND-38' })
      wound(play, character, steps, 'IND-39')
      if (character.state === 'coma' && args.shock > 20)
        Object.assign(character, { shock: args.shock, downSince: play.clock.now })
      if (args.knockOut) knockOut(play, character)
      proceedAround(play, { proceed: moveOn }, character.id)
    },
  }),

  /** Puts a character anywhere on the ladder, whatever the rules say. */
  setState: command({
    args: z.strictObject({ who, state: z.enum(states).meta({ words: 'state' }) }),
    access: 'gm',
    run(play, args) {
      const character = play.character(args.who)
      if (character.state === args.state) refuse('nothingChanged')
      play.report({ type: 'stateSet', who: args.who })
      moveTo(play, character, stepOf(args), 'IND-39')
      proceedAround(play, { proceed: moveOn }, character.id)
    },
  }),
}
