import * as z from 'zod'
import { best } from '../../../engine/data.ts'
import { flag, int, who } from '../../../engine/rules/schemas.ts'
import { idSchema } from '../../../engine/state.ts'
import { herbList } from '../gear/wares.ts'
import {
  applyHerb,
  type CareKind,
  careCheck,
  fullCareTime,
  giveDecoction,
  giveFirstAid,
  giveFullCare,
  gravity,
  type Treatment,
  tearBandages,
} from '../health/care.ts'
import { isConscious } from '../sheet/body.ts'
import type { Wound } from '../sheet/sheet.ts'
import { ROUND } from '../time/calendar.ts'
import type { Play } from '../types.ts'
import { type KeyIn, refuse } from '../words.ts'
import { able, adjustment, alert, asPerson, briefly, command, living, takeTime } from './command.ts'

/** `who` is the healer, `target` the patient; the wound is the gravest that needs this care, unless named. */
const treatmentFields = { who, target: who, wound: idSchema.optional() }
const careFields = { ...treatmentFields, circumstances: adjustment, morale: flag }

function treatmentOf(
  play: Play,
  args: { who: string; target: string; wound?: string | undefined },
  needsIt: (wound: Wound) => boolean,
  refusal: KeyIn<'refusal'>,
): Treatment & { id: string } {
  const healer = alert(play, args.who)
  const patient = living(play, args.target)
  const candidates = Object.entries(patient.wounds).filter(([id, wound]) => id === (args.wound ?? id) && needsIt(wound))
  const [id, wound] = best(candidates, ([, { grade }]) => gravity[grade]) ?? refuse(refusal, { name: patient.name })
  return { healer, patient, wound, id }
}

function announce(play: Play, { healer, patient, wound: { grade } }: Treatment, care: CareKind | 'herbs'): void {
  const rule = care === 'herbs' ? 'RDD-54' : 'RDD-53'
  play.report({ type: 'tends', who: healer.id, target: patient.id, care, grade, rule })
}

export const careCommands = {
  /** RDD-53. Outside a fight the healer goes on for up to `rounds`, unless a check goes badly wrong. Without `luck`, no failure asks about it. */
  firstAid: command({
    args: z.strictObject({ ...careFields, rounds: int(1, 20), luck: z.boolean().default(true) }),
    access: 'holder',
    run(play, args) {
      const treatment = treatmentOf(play, args, ({ firstAid }) => !firstAid, 'noFirstAidNeeded')
      const { healer, patient, wound } = treatment
      const rounds = play.fightOf(healer.id) ? 1 : args.rounds
      announce(play, treatment, 'firstAid')
      for (let round = 1, goesOn = true; goesOn; round++) {
        const check = careCheck('firstAid', treatment, play.clock.now, args.circumstances)
        goesOn = false
        takeTime(play, healer, ROUND, () => {
          if (patient.dead) return
          const outcome = giveFirstAid(play, treatment, check, args.morale && round === 1, args.luck)
          goesOn = round < rounds && !wound.firstAid && outcome !== 'total-failure' && isConscious(healer)
          if (goesOn) return
          const { points } = wound.aid
          play.report({ type: 'taskProgress', who: healer.id, points, goal: gravity[wound.grade], rule: 'RDD-05' })
        })
      }
    },
  }),

  /** RDD-53 */
  fullCare: command({
    args: z.strictObject(careFields),
    access: 'holder',
    run(play, args) {
      if (play.count('fight') > 0) refuse('noFullCareInFight')
      const treatment = treatmentOf(play, args, (each) => each.firstAid && each.careBonus === null, 'noFullCareNeeded')
      const { healer, patient, wound, id } = treatment
      const check = careCheck('fullCare', treatment, play.clock.now, args.circumstances)
      announce(play, treatment, 'fullCare')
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
    args: z.strictObject({ ...treatmentFields, herb: idSchema }),
    access: 'holder',
    run(play, args) {
      const treatment = treatmentOf(play, args, ({ herbBonus }) => herbBonus === null, 'noHerbsNeeded')
      announce(play, treatment, 'herbs')
      briefly(play, treatment.healer, () => applyHerb(play, treatment, args.herb))
    },
  }),

  /** RDD-55 */
  giveDecoction: command({
    args: z.strictObject({ who, target: who, herb: idSchema }),
    access: 'holder',
    run(play, args) {
      const herb = herbList.label(play, args.herb)
      play.report({ type: 'brews', who: args.who, target: args.target, herb, rule: 'RDD-55' })
      const [healer, patient] = [able(play, args.who), living(play, args.target)]
      briefly(play, healer, () => giveDecoction(play, healer, patient, args.herb))
    },
  }),

  tearBandages: command({
    args: z.strictObject({ who, source: z.enum(['shirt', 'cloth']) }),
    access: 'holder',
    run: (play, args) => tearBandages(play, asPerson(play.character(args.who)), args.source),
  }),
}
