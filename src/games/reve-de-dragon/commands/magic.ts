import * as z from 'zod'
import { own } from '../../../engine/data.ts'
import { proceedAround } from '../../../engine/rules/fights.ts'
import { flag, party, who } from '../../../engine/rules/schemas.ts'
import { type Id, idSchema } from '../../../engine/state.ts'
import { hiddenWith } from '../checks/secrecy.ts'
import { endTurn, fightRules, turnOf } from '../fight/round.ts'
import type { Fight } from '../fight/state.ts'
import { cast } from '../magic/casting.ts'
import { encounterList } from '../magic/encounter-table.ts'
import { meet } from '../magic/encounters.ts'
import { ascend, freeVisit, isFree, moveHalfDream, struggle } from '../magic/journey.ts'
import { directions } from '../magic/map.ts'
import { markLists, repress } from '../magic/marks.ts'
import { resistsMagic } from '../magic/points.ts'
import { findBearings, place, reportPlace, trueCell } from '../magic/position.ts'
import { cellSchema, dreamCost, markKinds } from '../magic/state.ts'
import { endVisit } from '../magic/visit.ts'
import type { Character, Person } from '../sheet/sheet.ts'
import { ROUND } from '../time/calendar.ts'
import { spendTime } from '../time/timeline.ts'
import { rouse } from '../time/timers.ts'
import type { Play } from '../types.ts'
import { refuse, word } from '../words.ts'
import { adjustment, alert, asPerson, command, living } from './command.ts'

function asDreamer(character: Character): Person {
  const person = asPerson(character)
  return person.highDreamer ? person : refuse('notAHighDreamer', { name: person.name })
}

/** RDD-58: in a fight, all of it happens in the dreamer's turn of the magic phase. */
function magicTurn(play: Play, person: Person): Fight | undefined {
  const fight = play.fightOf(person.id)
  if (!fight && play.count('fight') > 0) refuse('joinTheFight', { name: person.name })
  if (fight && fight.phase !== 'magic') refuse('needsMagicPhase')
  return fight && turnOf(play, person.id).fight
}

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
      points: dreamCost.optional(),
      difficulty: z.int().min(-30).max(0).optional(),
      circumstances: adjustment,
      from: cellSchema.optional(),
      reserve: flag,
      target: who.optional(),
      potion: idSchema.optional(),
    }),
    access: 'holder',
    run(play, args) {
      const person = asDreamer(alert(play, args.who))
      const fight = magicTurn(play, person)
      cast(play, person, args)
      if (fight) endTurn(play, fight)
    },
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
    },
  }),

  /** RDD-60 */
  sendEncounter: command({
    args: z.strictObject({ who, encounter: idSchema }),
    access: 'gm',
    run(play, args) {
      const person = asDreamer(living(play, args.who))
      freeVisit(person)
      const encounter = encounterList.get(play, args.encounter) ?? refuse('unknownEntry', { id: args.encounter })
      play.report({ type: 'dreamStirs', who: args.who, rule: 'RDD-60' })
      meet(play, person, args.encounter, encounter)
      proceedAround(play, fightRules, args.who)
    },
  }),

  /** RDD-60: an entry of the GM's list, in place of one of its kind that was due, if any was. */
  giveMark: command({
    args: z.strictObject({ who, kind: z.enum(markKinds), entry: idSchema }),
    access: 'gm',
    run(play, { who, kind, entry }) {
      const { marks } = asPerson(play.character(who))
      const { name = null, ...figures } = markLists[kind].get(play, entry) ?? refuse('unknownEntry', { id: entry })
      const due = Object.entries(marks).find(([, mark]) => mark.kind === kind && mark.name === null)
      // Players are not sent the list, so the sheet takes the text.
      const effect = figures.effect || (own(play.content[kind], entry)?.description ?? '')
      marks[due?.[0] ?? play.newId()] = { kind, name, ...figures, effect }
      play.report({ type: 'markNamed', who, mark: word(`mark.${kind}`), name: name ?? '', rule: 'RDD-60' })
    },
  }),

  /** RDD-60 */
  repressMark: command({
    args: z.strictObject({ who, mark: idSchema }),
    access: 'holder',
    run(play, args) {
      const person = asPerson(living(play, args.who))
      const mark = own(person.marks, args.mark)
      if (!mark?.repression) refuse('cannotRepress')
      delete person.marks[args.mark]
      play.report({ type: 'represses', who: args.who, what: mark.name ?? word(`mark.${mark.kind}`), rule: 'RDD-60' })
      repress(play, person, mark.repression)
    },
  }),
}
