import * as z from 'zod'
import { keysOf, own } from '../../../engine/data.ts'
import { hiddenParty } from '../../../engine/rules/events.ts'
import { proceedAround } from '../../../engine/rules/fights.ts'
import { int, party, who } from '../../../engine/rules/schemas.ts'
import { nameSchema } from '../../../engine/state.ts'
import { modifier } from '../checks/modifiers.ts'
import { fightRules } from '../fight/round.ts'
import { marchFatigue } from '../health/fatigue.ts'
import { addFatigue, loseEndurance, loseLife } from '../health/vitals.ts'
import { damageRoll, damageTables, harmOf, suffer } from '../health/wounds.ts'
import { type Character, routineFields } from '../sheet/sheet.ts'
import { isNight } from '../time/calendar.ts'
import { reviewSleep, schedule } from '../time/timers.ts'
import type { Play } from '../types.ts'
import { refuse, word } from '../words.ts'
import { command, living } from './command.ts'

function harm(play: Play, victims: readonly string[], apply: (victim: Character) => void): void {
  const characters = victims.map((id) => living(play, id))
  play.each(characters, apply)
  proceedAround(play, fightRules, ...victims)
}

/** The lowest total that gives each result on the lethal table. */
const improvised = { bruise: 1, light: 11, serious: 16, critical: 20 }

export const healthCommands = {
  /** RDD-40, for any injury that is not an attack. */
  injure: command({
    args: z.strictObject({
      party,
      bonus: int(-30, 100),
      table: z.enum(damageTables).default('lethal'),
      protection: z.enum(['full', 'fall', 'none']).default('full'),
    }),
    access: 'gm',
    run(play, { party, bonus, table, protection }) {
      play.report({ type: 'injury', rule: 'RDD-40', ...hiddenParty(play, party) })
      harm(play, party, (victim) =>
        damageRoll(play, victim, { table, protection, modifiers: [modifier(bonus, 'injury', 'RDD-40')] }),
      )
    },
  }),

  wound: command({
    args: z.strictObject({ who, grade: z.enum(keysOf(improvised)) }),
    access: 'gm',
    run(play, args) {
      const row = harmOf('lethal', improvised[args.grade])
      play.report({ type: 'woundDealt', who: args.who, rule: 'RDD-41' })
      harm(play, [args.who], (victim) => row && suffer(play, victim, row))
    },
  }),

  /** RDD-43, RDD-45, RDD-48: effort, breathlessness, asphyxia, poison. */
  strain: command({
    args: z.strictObject({ party, kind: z.enum(['fatigue', 'endurance', 'life']), amount: z.int().min(1).max(1000) }),
    access: 'gm',
    run(play, { party, kind, amount }) {
      play.report({ type: 'strained', kind, ...hiddenParty(play, party) })
      harm(play, party, (victim) => {
        if (kind === 'fatigue') addFatigue(play, victim, amount)
        else if (kind === 'endurance') loseEndurance(play, victim, amount, 'RDD-45')
        else loseLife(play, victim, amount, 'RDD-48')
      })
    },
  }),

  /** What each of these characters does while time passes. */
  setRoutine: command({
    args: z.strictObject({ party, routine: z.strictObject(routineFields).partial() }),
    access: 'gm',
    run(play, args) {
      const changesWork = Object.keys(args.routine).some((key) => key !== 'diet' && key !== 'sleepsAtNight')
      for (const character of args.party.map((id) => living(play, id))) {
        const routine = { ...character.routine, ...args.routine }
        const { activity, ground, pace, sleepsAtNight } = routine
        if (activity === 'march' && marchFatigue[ground][pace] === undefined)
          refuse('paceTooFast', { pace, ground: word(`ground.${ground}`) })
        if (activity === 'task' && !own(character.tasks, routine.task)) refuse('unknownTask')
        // Stopping first keeps what is left of a task's period, and starts a new effort's hour afresh.
        if (changesWork) {
          character.routine.activity = 'active'
          schedule(play, character)
        }
        character.routine = routine
        if (!character.asleep && sleepsAtNight && isNight(play.clock.now)) character.timers.bed = play.clock.now
        reviewSleep(play, character)
        play.report({ type: 'routineSet', who: character.id, activity: word(`activity.${activity}`), sleepsAtNight })
      }
      proceedAround(play, fightRules, ...args.party)
    },
  }),

  /** A modifier of the GM's own, on every check until it is taken off the sheet. */
  addModifier: command({
    args: z.strictObject({ party, name: nameSchema, value: z.int().min(-30).max(30) }),
    access: 'gm',
    run(play, { party, name, value }) {
      for (const id of party) {
        play.character(id).modifiers[play.newId()] = { name, value }
        play.report({ type: 'modifierAdded', who: id, name, value })
      }
    },
  }),
}
