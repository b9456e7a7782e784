import * as z from 'zod'
import { own } from '../../../engine/data.ts'
import { refuse, word } from '../../../engine/label.ts'
import { idSchema } from '../../../engine/state.ts'
import { duration, passTime } from '../../../engine/time.ts'
import { protectionAt } from '../armour.ts'
import { belongingLabel } from '../arms.ts'
import { calendar, dayOf, HOUR, TURN } from '../calendar.ts'
import { damageSchema, slotSchema } from '../content/armour.ts'
import { flag, whole } from '../content/fields.ts'
import { potions } from '../content/magic.ts'
import { heal, knockOut, moveTo, requireHealable, settle, spendDestiny, wound } from '../health.ts'
import { asNextAction, atDifficulty, dropCarried, judge, rollRank, type Test, testOf } from '../rolls.ts'
import type { Context, Play } from '../shape.ts'
import { type Character, isConscious, type PhysicalState, states, stepOf } from '../sheet.ts'
import type { Difficulty } from '../success.ts'
import { timeline } from '../timeline.ts'
import { testVitality, vitalityTestOf } from '../vitality.ts'
import { able, act, adjustment, beside, command, followUp, living, party, placeOf, who } from './command.ts'

function careDifficulty(state: PhysicalState): Difficulty {
  return stepOf({ state }) >= states.indexOf('broken') ? 'hard' : 'normal'
}

/** IND-45 */
export function careTest(context: Context, healer: Character, state: PhysicalState, modifier = 0): Test {
  const test = testOf(context, healer, { characteristic: 'wits', skill: 'care' }, modifier)
  return asNextAction(atDifficulty({ ...test, rule: 'IND-45' }, careDifficulty(state)), healer)
}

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
      const fighter = placeOf(play, character)?.fighter
      if (fighter?.healed && !args.beyondLimit) refuse('healedThisTurn', { name: character.name })
      if (fighter) fighter.healed = true
      play.report({ type: 'callsOnDestiny', who: args.who, rule: 'IND-15' })
      spendDestiny(play, character, 1, 'IND-15')
      heal(play, character, 1, 'IND-15')
      followUp(play, character)
    },
  }),

  /** IND-40, IND-42, IND-43: whichever test the character's state allows. */
  testVitality: command({
    args: z.strictObject({ who }),
    access: 'holder',
    run(play, args) {
      const character = living(play, args.who)
      const { name } = character
      const fighter = placeOf(play, character)?.fighter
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

  /** IND-45: a failure also uses up the patient's care for the day. */
  care: command({
    args: z.strictObject({ who, target: who.optional(), modifier: adjustment }),
    access: 'holder',
    run(play, args) {
      const healer = able(play, args.who)
      const patient = living(play, args.target ?? args.who)
      if (placeOf(play, healer) ?? placeOf(play, patient)) refuse('noCareInFight')
      requireHealable(play, patient)
      const today = dayOf(play.clock.now)
      if (patient.caredOn === today) refuse('caredToday', { name: patient.name })
      patient.caredOn = today
      const difficulty = word(`difficulty.${careDifficulty(patient.state)}`)
      play.report({
        type: 'tends',
        who: healer.id,
        target: patient.id,
        alone: healer === patient,
        difficulty,
        rule: 'IND-45',
      })
      const test = careTest(play, healer, patient.state, args.modifier)
      dropCarried(healer)
      const rank = rollRank(play, test)
      if (judge(play, test, rank)) heal(play, patient, rank >= 5 ? 2 : 1, 'IND-45')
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
      const patient = beside(play, character, args.target)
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
      steps: whole(0, 12, 1),
      damage: damageSchema.default('other'),
      zone: slotSchema.default('torso'),
      knockOut: flag,
      /** IND-42: the penalty on the first turn, should this end in a coma. */
      shock: whole(20, 200, 20),
    }),
    access: 'gm',
    run(play, args) {
      const character = living(play, args.who)
      const { reduction, blocks } = protectionAt(play, character.armour, args.zone, args.damage)
      const steps = blocks ? 0 : Math.max(0, args.steps - reduction)
      const damage = word(`damage.${args.damage}`)
      play.report({
        type: 'suffers',
        who: args.who,
        steps: args.steps,
        damage,
        stopped: args.steps - steps,
        rule: 'IND-38',
      })
      wound(play, character, steps, 'IND-39')
      if (character.state === 'coma' && args.shock > 20)
        Object.assign(character, { shock: args.shock, downSince: play.clock.now })
      if (args.knockOut) knockOut(play, character)
      followUp(play, character)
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
      followUp(play, character)
    },
  }),

  /** IND-17, IND-44: everyone, or the party named, rests or sleeps, then goes back to what they were doing. */
  rest: command({
    args: z.strictObject({ hours: whole(1, 24 * 30, 10), sleep: flag, party: party.optional() }),
    access: 'gm',
    run(play, { hours, sleep, party }) {
      if (play.count('fight') > 0) refuse('fightInProgress')
      const resters = party?.map((id) => play.character(id)) ?? play.characters()
      const before = resters.map(({ activity }) => activity)
      const take = (activityAt: (index: number) => Character['activity']): void => {
        for (const [index, character] of resters.entries()) {
          character.activity = activityAt(index)
          settle(play, character)
        }
      }
      play.report({ type: 'partyRests', sleep, span: duration(calendar, hours * HOUR), rule: 'IND-44' })
      take(() => (sleep ? 'sleep' : 'rest'))
      passTime(play, timeline, play.clock.now + hours * HOUR)
      take((index) => before[index] ?? 'rest')
      play.report({ type: 'restEnded', date: calendar.date(play.clock.now) })
    },
  }),
}
