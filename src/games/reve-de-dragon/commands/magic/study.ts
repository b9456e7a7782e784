// How a high dreamer comes by new spells: meditation, signs, and learning.

import * as z from 'zod'
import { own } from '../../../../engine/data.ts'
import { requireEntry } from '../../../../engine/rules/content.ts'
import { flag, party, who } from '../../../../engine/rules/schemas.ts'
import { type Id, idSchema } from '../../../../engine/state.ts'
import { freeVisit } from '../../magic/dreamlands/journey.ts'
import { terrainList } from '../../magic/marks/acts.ts'
import { bestPath } from '../../magic/points.ts'
import { spellList } from '../../magic/spells/spells.ts'
import { paths, signFields, studyFields } from '../../magic/state.ts'
import { learnSpell } from '../../magic/study/learning.ts'
import { askUnmet, MEDITATION, meditate, observancesOf } from '../../magic/study/meditation.ts'
import { methodName, methodOf } from '../../magic/study/methods.ts'
import { giveSign, randomSign, readSign } from '../../magic/study/signs.ts'
import type { Person } from '../../sheet/sheet.ts'
import { rouse } from '../../time/timers.ts'
import type { Play } from '../../types.ts'
import { refuse } from '../../words.ts'
import { alert, command, living, takeTime } from '../command.ts'
import { asDreamer, takeMagicTurn } from './dreamer.ts'

const path = z.enum(paths).optional()

/** A high dreamer with the leisure to think. */
function student(play: Play, id: Id): Person {
  const person = asDreamer(alert(play, id))
  if (play.fightOf(id)) refuse('noStudyInFight')
  return person.halfDream.visit ? refuse('comeDownFirst', { name: person.name }) : person
}

export const studyCommands = {
  /** RDD-69. Unless `unmet` says how many of the method's observances were not kept, the GM is asked. */
  meditate: command({
    args: z.strictObject({ who, method: idSchema, unmet: z.int().min(0).max(3).optional() }),
    access: 'holder',
    reserved: ({ unmet }) => unmet !== undefined,
    run(play, { who, method: id, unmet: given }) {
      const person = student(play, who)
      const method = methodOf(play, person, id) ?? refuse('unknownEntry', { id })
      const stated = observancesOf(method).length
      if (own(play.content.meditation, id)?.retired && !own(person.meditations, id)) refuse('unknownEntry', { id })
      if (play.count('fight') > 0) refuse('noStudyInFight')
      if (given !== undefined && given > stated) refuse('tooManyUnmet', { count: stated })
      play.report({ type: 'meditates', who, method: methodName(play, person, id), rule: 'RDD-69' })
      const sitting = { id, method, began: play.clock.now, unmet: given ?? askUnmet(play, person, method) }
      takeTime(play, person, MEDITATION, () => meditate(play, person, sitting))
    },
  }),

  /** RDD-70: a copy for each. Without a `sign`, it is a random one. */
  giveSign: command({
    args: z.strictObject({
      party,
      sign: z.strictObject({ ...signFields, terrains: terrainList.min(1) }).optional(),
      fleeting: flag,
    }),
    access: 'gm',
    run(play, { party, sign, fleeting }) {
      const dreamers = party.map((id) => asDreamer(living(play, id)))
      const figures = sign ?? randomSign(play)
      for (const person of dreamers) giveSign(play, person, figures, { fleeting, isSecret: true })
    },
  }),

  /** RDD-70 */
  readSign: command({
    args: z.strictObject({ who, sign: idSchema.optional(), path }),
    access: 'holder',
    run(play, args) {
      takeMagicTurn(play, args.who, (person) => {
        freeVisit(person)
        readSign(play, person, args.sign, args.path ?? bestPath(person))
      })
    },
  }),

  /** RDD-71 */
  allowSpell: command({
    args: z.strictObject({ who, spell: idSchema, ...studyFields }),
    access: 'gm',
    run(play, { who, spell, ...help }) {
      const person = asDreamer(living(play, who))
      requireEntry(play, spellList, spell)
      if (own(person.spells, spell)) refuse('spellKnown', { name: person.name })
      person.studies[spell] = { ...help, triedAt: own(person.studies, spell)?.triedAt ?? null }
      play.report({ type: 'spellAllowed', who, spell: spellList.label(play, spell), rule: 'RDD-71' })
    },
  }),

  /** RDD-71 */
  learnSpell: command({
    args: z.strictObject({ who, spell: idSchema, path }),
    access: 'holder',
    run(play, args) {
      const person = student(play, args.who)
      rouse(play, person)
      learnSpell(play, person, args.spell, args.path)
    },
  }),
}
