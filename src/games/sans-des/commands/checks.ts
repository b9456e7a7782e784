import * as z from 'zod'
import { own } from '../../../engine/data.ts'
import { requireEntry } from '../../../engine/rules/content.ts'
import { hiddenParty } from '../../../engine/rules/events.ts'
import { flag, party, who } from '../../../engine/rules/schemas.ts'
import { idSchema, nameSchema } from '../../../engine/state.ts'
import { contest, reportTest, ruleOfTest, subjectOf, type Test, testOf, workingOf } from '../checks/checks.ts'
import { points } from '../content/fields.ts'
import { skills } from '../content/tables.ts'
import { isStanding } from '../health/vitals.ts'
import { reportWillpower } from '../magic/spells.ts'
import { characteristics, knowledgeFields } from '../sheet/characteristics.ts'
import { insightOutcomes, noteSchema } from '../sheet/sheet.ts'
import type { Play } from '../types.ts'
import { refuse } from '../words.ts'
import { able, command, living, modifier } from './command.ts'

const characteristic = z.enum(characteristics)
const testFields = {
  /** By default, the skill's. */
  characteristic: characteristic.optional(),
  skill: idSchema.optional(),
  difficulty: points,
  modifier,
  field: z.enum(knowledgeFields).optional(),
  secret: flag,
}

function checked(play: Play, given: Omit<Test, 'characteristic'> & Partial<Pick<Test, 'characteristic'>>): Test {
  const skill = given.skill && requireEntry(play, skills, given.skill)
  const characteristic = given.characteristic ?? (skill ? skill.characteristic : refuse('whichCharacteristic'))
  return given.field && characteristic !== 'knowledge' ? refuse('fieldNeedsKnowledge') : { ...given, characteristic }
}

export const checkCommands = {
  test: command({
    args: z.strictObject({ who, ...testFields }),
    access: 'holder',
    secret: (args) => args.secret,
    run(play, { who, ...given }) {
      const test = checked(play, given)
      const comparison = testOf(play, able(play, who), test)
      const rule = ruleOfTest(test.characteristic)
      play.report({ type: 'tests', who, rule, what: subjectOf(play, test) })
      reportTest(play, who, comparison, rule)
    },
  }),

  groupTest: command({
    args: z.strictObject({ party, ...testFields }),
    access: 'gm',
    secret: (args) => args.secret,
    run(play, { party, ...given }) {
      const test = checked(play, given)
      const rule = ruleOfTest(test.characteristic)
      play.report({ type: 'allTest', rule, what: subjectOf(play, test), ...hiddenParty(play, party) })
      for (const who of party) {
        const character = play.character(who)
        const comparison = isStanding(character) ? testOf(play, character, test) : undefined
        if (comparison) play.report({ type: 'pits', who, rule, working: workingOf(comparison) })
        play.report({ type: comparison?.success ? 'passes' : 'fallsShort', who, rule })
      }
    },
  }),

  contest: command({
    args: z.strictObject({ who, target: who, characteristic: characteristic.default('strength'), modifier }),
    access: 'holder',
    reserved: (args) => args.modifier !== 0,
    run(play, args) {
      if (args.who === args.target) refuse('needsOpponent')
      contest(play, able(play, args.who), able(play, args.target), args.characteristic, args.modifier)
    },
  }),

  /** SAN-13: there is no number, so the GM's word is merely recorded. */
  insight: command({
    args: z.strictObject({ who, outcome: z.enum(insightOutcomes).default('aid'), note: noteSchema }),
    access: 'gm',
    run(play, { who, outcome, note }) {
      const { insights, characteristics } = living(play, who)
      insights[play.newId()] = { outcome, note }
      play.report({ type: 'insight', who, rule: 'SAN-13', outcome, intelligence: characteristics.intelligence })
      play.report({ type: 'noted', who, note })
    },
  }),

  /** SAN-15 */
  addCondition: command({
    args: z.strictObject({ who, name: nameSchema }),
    access: 'gm',
    run(play, { who, name }) {
      const character = living(play, who)
      character.conditions[play.newId()] = { name }
      play.report({ type: 'conditionAdded', who, rule: 'SAN-15', name })
      reportWillpower(play, character)
    },
  }),

  removeCondition: command({
    args: z.strictObject({ who, condition: idSchema }),
    access: 'gm',
    run(play, { who, condition }) {
      const { conditions } = play.character(who)
      const { name } = own(conditions, condition) ?? refuse('alreadyOver')
      delete conditions[condition]
      play.report({ type: 'conditionRemoved', who, rule: 'SAN-15', name })
    },
  }),
}
