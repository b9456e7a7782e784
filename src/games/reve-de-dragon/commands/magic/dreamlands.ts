import * as z from 'zod'
import { requireEntry } from '../../../../engine/rules/content.ts'
import { hiddenWith } from '../../../../engine/rules/events.ts'
import { proceedAround } from '../../../../engine/rules/fights.ts'
import { flag, party, who } from '../../../../engine/rules/schemas.ts'
import { type Id, idSchema } from '../../../../engine/state.ts'
import { endTurn, fightRules } from '../../fight/round.ts'
import { encounterList } from '../../magic/dreamlands/encounter-table.ts'
import { meet } from '../../magic/dreamlands/encounters.ts'
import { ascend, freeVisit, moveHalfDream, struggle } from '../../magic/dreamlands/journey.ts'
import { directions } from '../../magic/dreamlands/map.ts'
import { findBearings, place, reportPlace, trueCell } from '../../magic/dreamlands/position.ts'
import { endVisit, isFree } from '../../magic/dreamlands/visit.ts'
import { barOn, reservesWait } from '../../magic/marks/mark-effects.ts'
import { markName } from '../../magic/marks/mark-lists.ts'
import { resistsMagic } from '../../magic/points.ts'
import { cast } from '../../magic/spells/casting.ts'
import { fireReserve, reservesOn } from '../../magic/spells/reserves.ts'
import { cellSchema, dreamCost, paths } from '../../magic/state.ts'
import { revealSigns } from '../../magic/study/signs.ts'
import type { Person } from '../../sheet/sheet.ts'
import { ROUND } from '../../time/calendar.ts'
import { spendTime } from '../../time/timeline.ts'
import { rouse } from '../../time/timers.ts'
import type { Play } from '../../types.ts'
import { refuse } from '../../words.ts'
import { adjustment, alert, asPerson, command, living } from '../command.ts'
import { asDreamer, magicTurn, takeMagicTurn } from './dreamer.ts'

/** The turn stays open while a spell could follow. Outside a fight the round passes last, so that a prompt holds nobody else up. */
function dreamRound(play: Play, id: Id, work: (person: Person, moment: number) => void): void {
  const person = asDreamer(alert(play, id))
  const fight = magicTurn(play, person)
  rouse(play, person)
  work(person, fight?.roundBegan ?? play.clock.now)
  if (fight) {
    if (!isFree(person)) endTurn(play, fight)
  } else if (!person.halfDream.visit?.hasty) spendTime(play, person, ROUND)
}

export const dreamCommands = {
  /** RDD-58 */
  ascend: command({
    args: z.strictObject({ who, hasty: flag }),
    access: 'holder',
    run: (play, args) => dreamRound(play, args.who, (person, moment) => ascend(play, person, args.hasty, moment)),
  }),

  /** RDD-59 */
  moveHalfDream: command({
    args: z.strictObject({ who, cell: cellSchema.optional(), direction: z.enum(directions).optional() }),
    access: 'holder',
    run(play, { who, cell, direction }) {
      const to = cell && !direction ? { cell } : direction && !cell ? { direction } : refuse('cellOrDirection')
      dreamRound(play, who, (person, moment) => moveHalfDream(play, person, to, moment))
    },
  }),

  /** RDD-60 */
  struggle: command({
    args: z.strictObject({ who }),
    access: 'holder',
    run: (play, args) => dreamRound(play, args.who, (person, moment) => struggle(play, person, moment)),
  }),

  /** RDD-58: free, at any time. */
  descend: command({
    args: z.strictObject({ who }),
    access: 'holder',
    run(play, args) {
      const person = asPerson(play.character(args.who))
      freeVisit(person)
      play.report({ type: 'descends', who: args.who, rule: 'RDD-58' })
      endVisit(play, person)
    },
  }),

  /** RDD-61 */
  cast: command({
    args: z.strictObject({
      who,
      spell: idSchema,
      path: z.enum(paths).optional(),
      thresholdCost: z.int().min(0).max(100).optional(),
      points: dreamCost.optional(),
      difficulty: z.int().min(-30).max(0).optional(),
      circumstances: adjustment,
      from: cellSchema.optional(),
      reserve: flag,
      target: who.optional(),
      potion: idSchema.optional(),
    }),
    access: 'holder',
    run: (play, args) => takeMagicTurn(play, args.who, (person) => cast(play, person, args)),
  }),

  /** RDD-61, for a reserve that goes off or a spell with several targets. */
  resistMagic: command({
    args: z.strictObject({ party }),
    access: 'gm',
    run(play, args) {
      const targets = args.party.map((id) => living(play, id))
      play.report({ type: 'magicStrikes', rule: 'RDD-61', ...hiddenWith(targets) })
      play.each(targets, (target) => resistsMagic(play, target, 'RDD-61'))
    },
  }),

  /** RDD-59. With no cell, the half-dream stays where it is: only what its dreamer knows changes. */
  placeHalfDream: command({
    args: z.strictObject({ who, cell: cellSchema.optional(), lost: flag }),
    access: 'gm',
    run(play, args) {
      const person = asDreamer(play.character(args.who))
      play.report({ type: 'halfDreamPlaced', who: args.who, rule: 'RDD-59' })
      if (!args.cell && !args.lost && person.halfDream.lost) return findBearings(play, person)
      place(play, person, args.cell ?? trueCell(play, person), args.lost)
      if (person.halfDream.visit) person.halfDream.visit.boon = null
      reportPlace(play, person)
      revealSigns(play, person)
    },
  }),

  /** RDD-60 */
  sendEncounter: command({
    args: z.strictObject({ who, encounter: idSchema }),
    access: 'gm',
    run(play, args) {
      const person = asDreamer(living(play, args.who))
      freeVisit(person)
      const encounter = requireEntry(play, encounterList, args.encounter)
      play.report({ type: 'dreamStirs', who: args.who, rule: 'RDD-60' })
      meet(play, person, args.encounter, encounter)
      proceedAround(play, fightRules, args.who)
    },
  }),

  /** RDD-73: a reserve that a mark keeps from going off by itself. */
  releaseReserve: command({
    args: z.strictObject({ who, spell: idSchema.optional() }),
    access: 'holder',
    run(play, args) {
      takeMagicTurn(play, args.who, (person) => {
        freeVisit(person)
        const cell = person.halfDream.cell ?? refuse('halfDreamLost')
        const bar = barOn(person, 'reserves')
        const isHere = reservesOn(person, cell).some(({ spell }) => spell === (args.spell ?? spell))
        if (!isHere || !reservesWait(person, cell)) refuse('nothingToRelease')
        if (bar) refuse('castingBarred', { name: markName(bar) })
        play.report({ type: 'releases', who: args.who, rule: 'RDD-73' })
        fireReserve(play, person, cell, args.spell)
      })
    },
  }),
}
