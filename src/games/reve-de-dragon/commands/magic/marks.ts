import * as z from 'zod'
import { own } from '../../../../engine/data.ts'
import { who } from '../../../../engine/rules/schemas.ts'
import { type Id, idSchema } from '../../../../engine/state.ts'
import { cellsIn, pendingPick } from '../../magic/marks/mark-effects.ts'
import { isDue, markKindName, markName } from '../../magic/marks/mark-lists.ts'
import {
  awaitsDice,
  drawMark,
  endMark,
  fixMark,
  giveMark,
  placeMark,
  removeMark,
  repress,
} from '../../magic/marks/marks.ts'
import { cellSchema, type Mark, markKinds, markSchema } from '../../magic/state.ts'
import type { Person } from '../../sheet/sheet.ts'
import { refuse } from '../../words.ts'
import { asPerson, command, living } from '../command.ts'

function markOf(person: Person, id: Id): Mark {
  return own(person.marks, id) ?? refuse('unknownMark', { name: person.name })
}

export const markCommands = {
  /** RDD-74: in place of the mark that it `replaces`, or else of one of its kind that was due, if any was. */
  giveMark: command({
    args: z.strictObject({ who, kind: z.enum(markKinds), entry: idSchema, replaces: idSchema.optional() }),
    access: 'gm',
    run(play, { who, kind, entry, replaces }) {
      const person = asPerson(play.character(who))
      const due = Object.entries(person.marks).find(([, mark]) => mark.kind === kind && isDue(mark))
      if (replaces && markOf(person, replaces)) removeMark(play, person, replaces)
      giveMark(play, person, replaces ?? due?.[0] ?? play.newId(), kind, entry)
    },
  }),

  /** RDD-74: a new mark of this `kind`; or all that a `mark` of the sheet still leaves to the dice. */
  drawMark: command({
    args: z.strictObject({ who, kind: z.enum([...markKinds, 'shadow']).optional(), mark: idSchema.optional() }),
    access: 'gm',
    run(play, { who, kind, mark: given }) {
      const person = asPerson(play.character(who))
      if ((kind === undefined) === (given === undefined)) refuse('kindOrMark')
      const id = given ?? play.newId()
      if (kind) person.marks[id] = markSchema.parse(kind === 'shadow' ? { kind: 'tail', shadow: true } : { kind })
      const mark = markOf(person, id)
      play.report({ type: 'drawsMark', who, mark: markKindName(mark), rule: 'RDD-74' })
      if (isDue(mark)) {
        if (!drawMark(play, person, id)) refuse('nothingToDraw')
      } else if (awaitsDice(mark)) fixMark(play, person, id, mark)
      else refuse('markDrawn')
    },
  }),

  /** RDD-73: the cell that a mark leaves to its bearer's choice. */
  placeMark: command({
    args: z.strictObject({ who, mark: idSchema, cell: cellSchema }),
    access: 'holder',
    run(play, args) {
      const person = asPerson(living(play, args.who))
      const mark = markOf(person, args.mark)
      if (pendingPick(mark) !== 'chosen') refuse('markNotToPlace')
      if (!cellsIn(mark.acts?.where).includes(args.cell)) refuse('markNotThere', { cell: args.cell })
      placeMark(play, person, mark, args.cell)
      fixMark(play, person, args.mark, mark)
    },
  }),

  /** RDD-73: a desire that is satisfied, or any mark that the GM lifts. */
  endMark: command({
    args: z.strictObject({ who, mark: idSchema }),
    access: 'gm',
    run(play, args) {
      const person = asPerson(play.character(args.who))
      markOf(person, args.mark)
      endMark(play, person, args.mark)
    },
  }),

  /** RDD-60, RDD-74 */
  repressMark: command({
    args: z.strictObject({ who, mark: idSchema }),
    access: 'holder',
    run(play, args) {
      const person = asPerson(living(play, args.who))
      const mark = own(person.marks, args.mark)
      if (!mark?.repression) refuse('cannotRepress')
      play.report({ type: 'represses', who: args.who, what: mark.name ?? markName(mark), rule: 'RDD-60' })
      removeMark(play, person, args.mark)
      repress(play, person, mark.repression)
    },
  }),
}
