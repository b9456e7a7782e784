import * as z from 'zod'
import type { Option } from '../../../engine/play.ts'
import { requireEntry } from '../../../engine/rules/content.ts'
import { hiddenWith } from '../../../engine/rules/events.ts'
import { atOnce, flag, int, party, who } from '../../../engine/rules/schemas.ts'
import { idSchema, nameSchema } from '../../../engine/state.ts'
import type { Label } from '../../../engine/words/label.ts'
import { type Aptitude, aptitudeName, basisOf, withOwnSkill } from '../checks/aptitudes.ts'
import { attempt, moraleStake } from '../checks/attempts.ts'
import { rollMorale, situations } from '../checks/morale.ts'
import { plainCheck, type Terms } from '../checks/plain-check.ts'
import { outcomes, qualityOf } from '../checks/resolution.ts'
import { readStars } from '../checks/stars.ts'
import { performanceList, scoresFor } from '../checks/task-lists.ts'
import { type Score, scores } from '../sheet/characteristics.ts'
import { ownSkill } from '../sheet/own-skills.ts'
import type { Character } from '../sheet/sheet.ts'
import { rouse } from '../time/timers.ts'
import type { Play } from '../types.ts'
import { refuse, word, wordFor } from '../words.ts'
import { adjustment, alert, asPerson, command, living } from './command.ts'

const aptitude = { score: z.enum(scores).optional(), skill: idSchema.optional() }

/** A secret check is a passive one that only the GM sees. */
const terms = { ...aptitude, difficulty: adjustment, circumstances: adjustment, passive: flag, secret: flag }

/** Someone who attempts a check must be alert, and wakes up for it. */
function whoChecks(play: Play, id: string, { passive, secret }: Pick<Terms, 'passive' | 'secret'> = {}): Character {
  if (passive || secret) return living(play, id)
  const character = alert(play, id)
  if (character.asleep) rouse(play, character)
  return character
}

function listedWork(play: Play, id: string, chosen: Score | undefined): Aptitude & { level: number; title: Label } {
  const work = requireEntry(play, performanceList, id)
  const allowed = scoresFor(work)
  if (chosen && !allowed.includes(chosen)) refuse('scoreNotAllowed', { score: word(`score.${chosen}`) })
  return { skill: work.skill, score: chosen ?? allowed[0], level: work.level, title: performanceList.label(play, id) }
}

export const checkCommands = {
  check: command({
    args: z.strictObject({ who, ...terms, morale: flag }),
    access: 'holder',
    reserved: (args) => args.passive,
    secret: (args) => args.secret,
    run(play, args) {
      const character = whoChecks(play, args.who, args)
      const check = plainCheck(character, play, args)
      const what = aptitudeName(character, withOwnSkill(play, args))
      play.report({ type: 'checks', who: args.who, what, difficulty: args.difficulty })
      attempt(play, character, { ...check, decisive: true }, args)
    },
  }),

  groupCheck: command({
    args: z.strictObject({ party, ...terms, atOnce }),
    access: 'gm',
    secret: (args) => args.secret,
    realDice: (args) => (args.atOnce ? false : undefined),
    run(play, args) {
      const characters = args.party.map((id) => whoChecks(play, id, args))
      const score = args.score && word(`score.${args.score}`)
      const skill = args.skill && (ownSkill(play, args.skill)?.label ?? wordFor('skill', args.skill))
      const what = score && skill ? word('check.pair', { score, skill }) : score || skill || refuse('nothingToCheck')
      play.report({ type: 'allCheck', what, difficulty: args.difficulty, ...hiddenWith(characters) })
      play.each(characters, (character) => {
        const check = plainCheck(character, play, args)
        const roll: Option = { id: 'roll', label: word('option.roll'), detail: check }
        const stake = check.open ? moraleStake(character) : undefined
        const question = { for: 'groupCheck', rule: 'RDD-01', options: [roll], suggested: roll, stake }
        const morale = !args.secret && !args.atOnce && play.ask(character.id, question).stake > 0
        attempt(play, character, check, { morale, luck: !args.atOnce })
      })
    },
  }),

  /** RDD-06 */
  opposedCheck: command({
    args: z.strictObject({
      who,
      ...aptitude,
      difficulty: adjustment,
      target: who,
      against: z.strictObject({ ...aptitude, difficulty: adjustment }),
    }),
    access: 'gm',
    run(play, args) {
      if (args.who === args.target) refuse('sameCharacter')
      play.report({ type: 'opposes', who: args.who, target: args.target, rule: 'RDD-06' })
      const sides = [
        { id: args.who, terms: args },
        { id: args.target, terms: args.against },
      ]
      const [first = 0, second = 0] = play.each(sides, ({ id, terms }) => {
        const character = whoChecks(play, id)
        return outcomes.indexOf(attempt(play, character, plainCheck(character, play, terms)))
      })
      const both = hiddenWith(sides.map(({ id }) => play.character(id)))
      play.report(
        first === second
          ? { type: 'deadlock', ...both }
          : { type: 'prevails', who: first < second ? args.who : args.target },
      )
    },
  }),

  /** RDD-05, RDD-81: a `work` of the list, or one that the arguments describe. */
  perform: command({
    args: z.strictObject({
      who,
      ...aptitude,
      level: z.int().min(0).max(30).optional(),
      title: nameSchema.optional(),
      work: idSchema.optional(),
      morale: flag,
    }),
    access: 'holder',
    run(play, given) {
      const args = { ...given, ...(given.work !== undefined && listedWork(play, given.work, given.score)) }
      const { who, title, level = refuse('noLevel') } = args
      const character = whoChecks(play, who)
      const aptitude = withOwnSkill(play, args)
      const name = aptitudeName(character, aptitude)
      const what = title ? word('check.titled', { title, what: name }) : name
      play.report({ type: 'performs', who, what, level, rule: 'RDD-05' })
      const outcome = attempt(play, character, plainCheck(character, play, { ...args, difficulty: -level }), args)
      const quality = qualityOf(outcome, level, basisOf(character, aptitude).level?.value ?? 0)
      play.report({ type: 'quality', who, quality, rule: 'RDD-05' })
    },
  }),

  /** RDD-19 */
  moraleRoll: command({
    args: z.strictObject({ party, situation: z.enum(situations) }),
    access: 'gm',
    run(play, { party, situation }) {
      const people = party.map((id) => asPerson(living(play, id)))
      play.report({ type: 'moraleCalled', situation, rule: 'RDD-19', ...hiddenWith(people) })
      play.each(people, (person) => rollMorale(play, person, situation))
    },
  }),

  /** RDD-15 */
  readStars: command({
    args: z.strictObject({ who, daysAhead: int(0, 28) }),
    access: 'holder',
    run: (play, args) => readStars(play, asPerson(whoChecks(play, args.who)), args.daysAhead),
  }),
}
