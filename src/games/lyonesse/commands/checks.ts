import * as z from 'zod'
import { hiddenParty } from '../../../engine/rules/events.ts'
import { among, atOnce, flag, int, party, who } from '../../../engine/rules/schemas.ts'
import type { Id } from '../../../engine/state.ts'
import { type Attempt, allowAction, check, circumstances, elementary, oppose, reportVerdict } from '../checks/checks.ts'
import { allowPoints, askPoints, isInHazard, isTense } from '../checks/resources.ts'
import { aptitudes, resources } from '../content/aptitudes.ts'
import { raiseAndHeal } from '../health/healing.ts'
import { aptitudeName, rated } from '../sheet/aptitudes.ts'
import { type Character, poolMax } from '../sheet/sheet.ts'
import type { Play } from '../types.ts'
import { refuse } from '../words.ts'
import { able, command, entryOf, modifier, points } from './command.ts'

const aptitude = among('aptitude')
const difficulty = int(-100, 1000, 2)

function attemptAt(play: Play, character: Character, id: Id, modifier: number, rule = 'LYO-04'): Attempt {
  entryOf(play, aptitudes, id)
  return { ...rated(play, character, id), for: 'check', rule, modifiers: circumstances(modifier), points: 0 }
}

export const checkCommands = {
  check: command({
    args: z.strictObject({
      who,
      aptitude,
      difficulty,
      modifier,
      points,
      // The rest is for the GM.
      resource: among('resource').optional(),
      secret: flag,
    }),
    access: 'holder',
    reserved: ({ resource }) => resource !== undefined,
    secret: ({ secret }) => secret,
    run(play, args) {
      const character = able(play, args.who)
      const { difficulty, points, resource } = args
      if (resource) entryOf(play, resources, resource)
      const attempt = { ...attemptAt(play, character, args.aptitude, args.modifier), difficulty, points, resource }
      allowAction(play, character, attempt, difficulty)
      allowPoints(play, character, attempt, points)
      play.report({ type: 'attempts', who: args.who, aptitude: aptitudeName(play, args.aptitude), difficulty })
      reportVerdict(play, args.who, check(play, character, { ...attempt, tense: args.secret, secret: args.secret }))
      raiseAndHeal(play, character)
    },
  }),

  groupCheck: command({
    args: z.strictObject({ party, aptitude, difficulty, modifier, secret: flag, atOnce }),
    access: 'gm',
    secret: ({ secret }) => secret,
    realDice: (args) => (args.atOnce ? false : undefined),
    run(play, args) {
      const { difficulty, modifier, secret } = args
      const unseen = hiddenParty(play, args.party)
      play.report({ type: 'groupAttempts', ...unseen, aptitude: aptitudeName(play, args.aptitude), difficulty })
      play.each(args.party, (id) => {
        const character = able(play, id)
        const attempt = { ...attemptAt(play, character, args.aptitude, modifier), difficulty, tense: secret, secret }
        const mayTry = attempt.rank > 0 || difficulty <= elementary(play)
        if (!secret && !args.atOnce && isTense(play, character)) {
          const detail = { check: { aptitude: args.aptitude, difficulty, modifier } }
          attempt.points = askPoints(play, character, attempt, 'points', detail)
        }
        const passes = mayTry && check(play, character, attempt) > 0
        play.report({ type: passes ? 'passed' : 'fellShort', who: id, rule: mayTry ? 'LYO-04' : 'LYO-34' })
        raiseAndHeal(play, character)
      })
    },
  }),

  /** LYO-06 */
  oppose: command({
    args: z.strictObject({ who, aptitude, modifier, points, target: who, against: aptitude, theirModifier: modifier }),
    access: 'holder',
    reserved: ({ theirModifier }) => theirModifier !== 0,
    run(play, args) {
      if (args.who === args.target) refuse('sameCharacter')
      const [character, other] = [able(play, args.who), able(play, args.target)]
      const attempt = { ...attemptAt(play, character, args.aptitude, args.modifier, 'LYO-06'), points: args.points }
      const reply = attemptAt(play, other, args.against, args.theirModifier, 'LYO-06')
      allowAction(play, character, attempt)
      allowPoints(play, character, attempt, args.points)
      const [aptitude, against] = [aptitudeName(play, args.aptitude), aptitudeName(play, args.against)]
      play.report({ type: 'opposes', who: args.who, target: args.target, aptitude, against, rule: 'LYO-06' })
      reply.points = askPoints(play, other, reply, 'points')
      const margin = oppose(play, { character, attempt }, { character: other, attempt: reply })
      const verdict = { who: margin < 0 ? args.target : args.who, rule: 'LYO-06' }
      play.report(margin === 0 ? { type: 'tied', ...verdict } : { type: 'won', margin: Math.abs(margin), ...verdict })
      raiseAndHeal(play, character)
      raiseAndHeal(play, other)
    },
  }),

  /** LYO-08 */
  calm: command({
    args: z.strictObject({}),
    access: 'gm',
    run(play) {
      if (play.count('fight') > 0) refuse('noCalmInFight')
      play.world.tense = false
      play.report({ type: 'calmDeclared', rule: 'LYO-08' })
      for (const character of play.characters()) {
        const points = poolMax(character) - character.pool
        if (points <= 0 || character.status === 'dead' || isInHazard(character)) continue
        character.pool += points
        play.report({ type: 'refilled', who: character.id, points, rule: 'LYO-08' })
      }
    },
  }),

  /** LYO-07 */
  tension: command({
    args: z.strictObject({}),
    access: 'gm',
    run(play) {
      if (play.world.tense) refuse('nothingChanged')
      play.world.tense = true
      play.report({ type: 'tensionDeclared', rule: 'LYO-07' })
    },
  }),
}
