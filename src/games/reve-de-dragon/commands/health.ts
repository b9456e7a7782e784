import * as z from 'zod'
import { best, keysOf, own } from '../../../engine/data.ts'
import { refuse, word } from '../../../engine/label.ts'
import { idSchema, nameSchema } from '../../../engine/state.ts'
import { isConscious } from '../body.ts'
import { isNight, ROUND } from '../calendar.ts'
import {
  applyHerb,
  careCheck,
  fullCareTime,
  giveDecoction,
  giveFirstAid,
  giveFullCare,
  gravity,
  type Treatment,
  tearBandages,
} from '../care.ts'
import { marchFatigue } from '../fatigue.ts'
import { modifier } from '../modifiers.ts'
import { hiddenWith } from '../secrecy.ts'
import type { Play } from '../shape.ts'
import { type Character, routineFields, type Wound } from '../sheet.ts'
import { reviewSleep, schedule } from '../timers.ts'
import { addFatigue, loseEndurance, loseLife } from '../vitals.ts'
import { herbList } from '../wares.ts'
import { damageRoll, damageTables, harmOf, suffer } from '../wounds.ts'
import {
  able,
  adjustment,
  alert,
  asPerson,
  briefly,
  command,
  flag,
  living,
  party,
  proceedAround,
  takeTime,
  who,
} from './command.ts'

/** `who` is the healer, `target` the patient; the wound is the gravest that needs this care, unless named. */
const treatmentFields = { who, target: who, wound: idSchema.optional() }
const careFields = { ...treatmentFields, circumstances: adjustment, morale: flag }
const herb = idSchema

function treatmentOf(
  play: Play,
  args: { who: string; target: string; wound?: string | undefined },
  needsIt: (wound: Wound) => boolean,
  refusal: string,
): Treatment & { id: string } {
  const healer = alert(play, args.who)
  const patient = living(play, args.target)
  const candidates = Object.entries(patient.wounds).filter(([id, wound]) => id === (args.wound ?? id) && needsIt(wound))
  const [id, wound] = best(candidates, ([, { grade }]) => gravity[grade]) ?? refuse(refusal, { name: patient.name })
  return { healer, patient, wound, id }
}

function harm(play: Play, victims: readonly string[], apply: (victim: Character) => void): void {
  const characters = victims.map((id) => living(play, id))
  play.each(characters, apply)
  proceedAround(play, victims)
}

/** The lowest total that gives each result on the lethal table. */
const improvised = { bruise: 1, light: 11, serious: 16, critical: 20 }

export const healthCommands = {
  /** RDD-40, for any injury that is not an attack. */
  injure: command({
    args: z.strictObject({
      party,
      bonus: z.int().min(-30).max(100).default(0),
      table: z.enum(damageTables).default('lethal'),
      protection: z.enum(['full', 'fall', 'none']).default('full'),
    }),
    access: 'gm',
    run(play, { party, bonus, table, protection }) {
      play.report({ type: 'injury', rule: 'RDD-40', ...hiddenWith(party.map((id) => play.character(id))) })
      harm(play, party, (victim) =>
        damageRoll(play, victim, { table, protection, bonus: [modifier(bonus, 'injury', 'RDD-40')] }),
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
      play.report({ type: 'strained', kind, ...hiddenWith(party.map((id) => play.character(id))) })
      harm(play, party, (victim) => {
        if (kind === 'fatigue') addFatigue(play, victim, amount)
        else if (kind === 'endurance') loseEndurance(play, victim, amount, 'RDD-45')
        else loseLife(play, victim, amount, 'RDD-48')
      })
    },
  }),

  /** RDD-53. Outside a fight the healer goes on for up to `rounds`, unless a check goes badly wrong. Without `luck`, no failure asks about it. */
  firstAid: command({
    args: z.strictObject({ ...careFields, rounds: z.int().min(1).max(20).default(1), luck: z.boolean().default(true) }),
    access: 'holder',
    run(play, args) {
      const treatment = treatmentOf(play, args, ({ firstAid }) => !firstAid, 'noFirstAidNeeded')
      const { healer, patient, wound, id } = treatment
      const check = careCheck('firstAid', treatment, play.clock.now, args.circumstances)
      const mayGoOn = args.rounds > 1 && !play.fightOf(healer.id)
      play.report({
        type: 'tends',
        who: healer.id,
        target: patient.id,
        care: 'firstAid',
        grade: wound.grade,
        rule: 'RDD-53',
      })
      takeTime(play, healer, ROUND, () => {
        if (patient.dead) return
        const outcome = giveFirstAid(play, treatment, check, args.morale, args.luck)
        if (!mayGoOn || wound.firstAid || outcome === 'total-failure' || !isConscious(healer)) return
        play.follow({ type: 'firstAid', args: { ...args, wound: id, morale: false, rounds: args.rounds - 1 } })
      })
    },
  }),

  /** RDD-53 */
  fullCare: command({
    args: z.strictObject(careFields),
    access: 'holder',
    run(play, args) {
      if (play.count('fight') > 0) refuse('noFullCareInFight')
      const treatment = treatmentOf(
        play,
        args,
        ({ firstAid, careBonus }) => firstAid && careBonus === null,
        'noFullCareNeeded',
      )
      const { healer, patient, wound, id } = treatment
      const check = careCheck('fullCare', treatment, play.clock.now, args.circumstances)
      play.report({
        type: 'tends',
        who: healer.id,
        target: patient.id,
        care: 'fullCare',
        grade: wound.grade,
        rule: 'RDD-53',
      })
      takeTime(play, healer, fullCareTime(wound), () => {
        // A dawn in the meantime may have healed the wound, or changed its grade.
        if (!patient.dead && patient.wounds[id] === wound && wound.firstAid)
          giveFullCare(play, treatment, check, args.morale)
        else play.report({ type: 'interrupted', who: healer.id })
      })
    },
  }),

  /** RDD-54 */
  applyHerb: command({
    args: z.strictObject({ ...treatmentFields, herb }),
    access: 'holder',
    run(play, args) {
      const treatment = treatmentOf(play, args, ({ herbBonus }) => herbBonus === null, 'noHerbsNeeded')
      play.report({
        type: 'tends',
        who: args.who,
        target: args.target,
        care: 'herbs',
        grade: treatment.wound.grade,
        rule: 'RDD-54',
      })
      briefly(play, treatment.healer, () => applyHerb(play, treatment, args.herb))
    },
  }),

  /** RDD-55 */
  giveDecoction: command({
    args: z.strictObject({ who, target: who, herb }),
    access: 'holder',
    run(play, args) {
      play.report({
        type: 'brews',
        who: args.who,
        target: args.target,
        herb: herbList.label(play, args.herb),
        rule: 'RDD-55',
      })
      const [healer, patient] = [able(play, args.who), living(play, args.target)]
      briefly(play, healer, () => giveDecoction(play, healer, patient, args.herb))
    },
  }),

  tearBandages: command({
    args: z.strictObject({ who, source: z.enum(['shirt', 'cloth']) }),
    access: 'holder',
    run: (play, args) => tearBandages(play, asPerson(play.character(args.who)), args.source),
  }),

  /** What each of these characters does while time passes. */
  setRoutine: command({
    args: z.strictObject({ party, routine: z.strictObject(routineFields).partial() }),
    access: 'gm',
    run(play, args) {
      for (const character of args.party.map((id) => living(play, id))) {
        const routine = { ...character.routine, ...args.routine }
        const { activity, ground, pace, sleepsAtNight } = routine
        if (activity === 'march' && marchFatigue[ground][pace] === undefined)
          refuse('paceTooFast', { pace, ground: word(`ground.${ground}`) })
        if (activity === 'task' && !own(character.tasks, routine.task)) refuse('unknownTask')
        // Stopping first keeps what is left of a task's period, and starts a new effort's hour afresh.
        character.routine.activity = 'active'
        schedule(play, character)
        character.routine = routine
        if (!character.asleep && sleepsAtNight && isNight(play.clock.now)) character.timers.bed = play.clock.now
        reviewSleep(play, character)
        play.report({ type: 'routineSet', who: character.id, activity: word(`activity.${activity}`), sleepsAtNight })
      }
      proceedAround(play, args.party)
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
