import * as z from 'zod'
import { own } from '../../../engine/data.ts'
import { proceedAround } from '../../../engine/rules/fights.ts'
import { flag, who } from '../../../engine/rules/schemas.ts'
import { type Id, idSchema } from '../../../engine/state.ts'
import { spendDailyUse } from '../checks/skills.ts'
import { figures, rowOf } from '../content/tables.ts'
import { fightRules } from '../fight/rules.ts'
import {
  aidCheck,
  applyBalsamon,
  arrowCheck,
  type Care,
  careSeconds,
  giveFirstAid,
  pullArrow,
  refuseIdleCare,
  tend,
  woundOf,
} from '../health/care.ts'
import { give } from '../health/vitals.ts'
import { woundName } from '../sheet/scores.ts'
import { HOUR } from '../time/calendar.ts'
import type { Play } from '../types.ts'
import { refuse, word } from '../words.ts'
import { able, act, actAnywhere, command, living, work } from './command.ts'

const care = z.strictObject({ who, target: who, untrained: flag })

/** Refuses a healer who lacks the skill before any time has passed. */
function careOf(play: Play, args: { who: Id; target: Id; untrained: boolean }): Care {
  const given = { healer: able(play, args.who), patient: living(play, args.target), untrained: args.untrained }
  aidCheck(play, given, 'RED-20')
  return given
}

function nurse(play: Play, { healer, patient }: Care, task: () => void): void {
  work(play, healer, careSeconds, () => (patient.dead ? play.report({ type: 'interrupted', who: healer.id }) : task()))
}

export const careCommands = {
  firstAid: command({
    args: care,
    access: 'holder',
    reserved: (args) => args.untrained,
    run(play, args) {
      const given = careOf(play, args)
      const { patient } = given
      const isRescue = patient.diesAt !== null
      if (!isRescue) spendDailyUse(play, patient, 'firstAid')
      const what = word(isRescue ? 'care.rescue' : 'care.firstAid')
      play.report({ type: 'tends', who: args.who, target: args.target, what, rule: 'RED-20' })
      nurse(play, given, () => giveFirstAid(play, given, isRescue))
    },
  }),

  /** One check on a critical wound. A tourniquet takes a round, and so may be tied in a fight. */
  tendWound: command({
    args: care.extend({ wound: idSchema.optional() }),
    access: 'holder',
    reserved: (args) => args.untrained,
    run(play, args) {
      const given = careOf(play, args)
      const id = args.wound ?? Object.keys(given.patient.wounds)[0] ?? ''
      const wound = woundOf(given.patient, id)
      refuseIdleCare(play, wound)
      const task = (): void => tend(play, given, id)
      play.report({ type: 'tends', who: args.who, target: args.target, what: woundName(wound), rule: 'RED-78' })
      if (wound.bleedsAt === null) {
        wound.triedAt = play.clock.now
        nurse(play, given, task)
      } else if (play.fightOf(args.who)) act(play, args, task)
      else if (play.count('fight') > 0) task()
      else work(play, given.healer, play.settings.roundSeconds, task)
    },
  }),

  pullArrow: command({
    args: care.extend({ arrow: idSchema.optional(), firstAid: flag }),
    access: 'holder',
    reserved: (args) => args.untrained,
    run(play, { who, target, untrained, ...args }) {
      actAnywhere(play, { who, target }, (healer) => {
        const patient = living(play, target)
        const id = args.arrow ?? Object.keys(patient.arrows)[0] ?? ''
        const { barbed } = own(patient.arrows, id) ?? refuse('noArrow', { name: patient.name })
        play.report({ type: 'tends', who, target, what: word('roll.pullArrow'), rule: 'RED-83' })
        pullArrow(play, patient, id, arrowCheck(play, { healer, patient, untrained }, barbed, args.firstAid))
      })
    },
  }),

  /** RED-81 */
  takeDrug: command({
    args: z.strictObject({ who }),
    access: 'holder',
    run(play, { who }) {
      play.report({ type: 'does', who, how: 'drug', rule: 'RED-81' })
      give(play, living(play, who), 'drugged', play.clock.now + rowOf(figures, play).drugHours * HOUR)
    },
  }),

  /** RED-93: healing from a potion, a temple, or anyone without a sheet. */
  balsamon: command({
    args: z.strictObject({ who, points: z.int().min(1).max(1000), wound: idSchema.optional() }),
    access: 'gm',
    run(play, { who, points, wound }) {
      const patient = living(play, who)
      if (wound !== undefined) woundOf(patient, wound)
      play.report({ type: 'receivesBalsamon', who, points, rule: 'RED-93' })
      applyBalsamon(play, patient, points, wound)
      proceedAround(play, fightRules, who)
    },
  }),
}
