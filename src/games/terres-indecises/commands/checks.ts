import * as z from 'zod'
import type { Option } from '../../../engine/play.ts'
import { hiddenWith } from '../../../engine/rules/events.ts'
import { among, atOnce, flag, party, who } from '../../../engine/rules/schemas.ts'
import { asNextAction, atDifficulty, dropCarried, judge, oppose, rollRank, testOf } from '../checks/checks.ts'
import { difficultySchema } from '../checks/success.ts'
import { pairLabel, pairOf } from '../sheet/levels.ts'
import type { Character } from '../sheet/sheet.ts'
import type { Play } from '../types.ts'
import { refuse, word } from '../words.ts'
import { able, act, adjustment, command, living } from './command.ts'

const pair = { characteristic: among('characteristic').optional(), skill: among('skill').optional() }
/** A free test is one that the GM calls for: it costs no action point, and is not the "next action". */
const terms = { ...pair, modifier: adjustment, free: flag, secret: flag }

function isFree({ free, secret }: { free: boolean; secret: boolean }): boolean {
  return free || secret
}

function perform(play: Play, character: Character, free: boolean, action: () => void): void {
  if (free) action()
  else act(play, character, 1, action)
}

export const checkCommands = {
  /** IND-01 to IND-08 */
  test: command({
    args: z.strictObject({
      who,
      difficulty: z
        .enum(['automatic', ...difficultySchema.options])
        .default('normal')
        .meta({ words: 'difficulty' }),
      ...terms,
    }),
    access: 'holder',
    reserved: ({ difficulty, free }) => free || difficulty === 'automatic',
    secret: ({ secret }) => secret,
    run(play, { difficulty, ...args }) {
      const character = isFree(args) ? living(play, args.who) : able(play, args.who)
      const tested = pairOf(play, character, args)
      const what = pairLabel(play, character, tested)
      perform(play, character, isFree(args), () => {
        play.report({ type: 'tests', who: args.who, what, difficulty: word(`difficulty.${difficulty}`) })
        if (difficulty === 'automatic') {
          play.report({ type: 'succeeded', who: args.who, rule: 'IND-06' })
          return
        }
        const plain = atDifficulty(testOf(play, character, tested, args.modifier), difficulty)
        const test = isFree(args) ? plain : asNextAction(plain, character)
        if (!isFree(args)) dropCarried(character)
        judge(play, test, rollRank(play, test))
      })
    },
  }),

  groupTest: command({
    args: z.strictObject({
      party,
      difficulty: difficultySchema.default('normal'),
      ...pair,
      modifier: adjustment,
      secret: flag,
      atOnce,
    }),
    access: 'gm',
    secret: ({ secret }) => secret,
    realDice: (args) => (args.atOnce ? false : undefined),
    run(play, args) {
      const characters = args.party.map((id) => living(play, id))
      const first = characters[0] as Character
      const difficulty = word(`difficulty.${args.difficulty}`)
      const what = pairLabel(play, first, pairOf(play, first, args))
      play.report({ type: 'allTest', what, difficulty, ...hiddenWith(characters) })
      play.each(characters, (character) => {
        const tested = pairOf(play, character, args)
        const test = atDifficulty(testOf(play, character, tested, args.modifier), args.difficulty)
        const roll: Option = { id: 'roll', label: word('option.roll'), detail: test }
        if (!args.secret && !args.atOnce)
          play.ask(character.id, { for: 'groupTest', rule: 'IND-05', options: [roll], suggested: roll })
        const hasPassed = rollRank(play, test) >= (test.needed ?? 0)
        play.report({ type: hasPassed ? 'managed' : 'fellShort', who: character.id, rule: 'IND-05' })
      })
    },
  }),

  /** IND-09. The target uses the same pair unless given another. */
  oppose: command({
    args: z.strictObject({
      who,
      target: who,
      ...terms,
      targetCharacteristic: pair.characteristic,
      targetSkill: pair.skill,
      targetModifier: adjustment,
      /** Whether the target only resists, and so wins a tie. */
      resists: z.boolean().default(true),
    }),
    access: 'gm',
    secret: ({ secret }) => secret,
    run(play, args) {
      if (args.who === args.target) refuse('sameCharacter')
      const [character, other] = [able(play, args.who), able(play, args.target)]
      const named = { characteristic: args.targetCharacteristic, skill: args.targetSkill }
      const mine = testOf(play, character, pairOf(play, character, args), args.modifier)
      const against = pairOf(play, other, (named.characteristic ?? named.skill) ? named : args)
      perform(play, character, isFree(args), () => {
        play.report({ type: 'opposes', who: args.who, target: args.target, rule: 'IND-09' })
        const test = isFree(args) ? mine : asNextAction(mine, character)
        if (!isFree(args)) dropCarried(character)
        const lead = oppose(play, test, testOf(play, other, against, args.targetModifier))
        if (lead === 0 && !args.resists)
          play.report({ type: 'deadlock', rule: 'IND-09', ...hiddenWith([character, other]) })
        else play.report({ type: 'prevails', who: lead > 0 ? args.who : args.target, rule: 'IND-09' })
      })
    },
  }),
}
