import * as z from 'zod'
import { among, int, who } from '../../../engine/rules/schemas.ts'
import { aptitudes, resources } from '../content/aptitudes.ts'
import { dieSchema, rankOf } from '../sheet/ladder.ts'
import { beginStudy, buyResource, learn } from '../sheet/progress.ts'
import { growOlder } from '../time/ageing.ts'
import { refuse } from '../words.ts'
import { command, entryOf, gmEffect, living, outOfFight } from './command.ts'

const aptitude = among('aptitude')
/** How many to erase from each aptitude. */
const ticks = z.record(aptitude, z.int().min(0).max(1_000_000)).meta({ among: 'aptitude' })

export const progressCommands = {
  /** LYO-15: a week on the clock, with a character (`target`) or with a master of whom only the die is known. */
  study: command({
    args: z.strictObject({ who, aptitude, target: who.optional(), masterDie: dieSchema.optional() }),
    access: 'gm',
    run(play, { who, aptitude, target, masterDie }) {
      const pupil = outOfFight(play, who)
      entryOf(play, aptitudes, aptitude)
      const master = target ? living(play, target) : rankOf(masterDie ?? refuse('whichMaster'))
      beginStudy(play, pupil, aptitude, master)
    },
  }),

  learn: command({
    args: z.strictObject({ who, aptitude, ticks }),
    access: 'holder',
    run(play, args) {
      const character = outOfFight(play, args.who)
      entryOf(play, aptitudes, args.aptitude)
      play.report({ type: 'progresses', who: args.who })
      learn(play, character, args.aptitude, args.ticks)
    },
  }),

  buyResource: command({
    args: z.strictObject({ who, resource: among('resource'), ticks }),
    access: 'holder',
    run(play, args) {
      const character = outOfFight(play, args.who)
      entryOf(play, resources, args.resource)
      play.report({ type: 'progresses', who: args.who })
      buyResource(play, character, args.resource, args.ticks)
    },
  }),

  /** LYO-45, for one character, with the clock standing still. */
  growOlder: gmEffect({
    args: z.strictObject({ who, years: int(1, 100, 5) }),
    run(play, character, { years }) {
      for (let year = 0; year < years && character.status !== 'dead'; year++) growOlder(play, character)
    },
  }),
}
