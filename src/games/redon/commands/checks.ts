import * as z from 'zod'
import { keysOf, own } from '../../../engine/data.ts'
import { d } from '../../../engine/play.ts'
import { hiddenParty } from '../../../engine/rules/events.ts'
import { proceedAround } from '../../../engine/rules/fights.ts'
import { nonZero } from '../../../engine/rules/modifiers.ts'
import { atOnce, flag, party, who } from '../../../engine/rules/schemas.ts'
import { idSchema } from '../../../engine/state.ts'
import { checkOf, passes, passesSave, qualityCheck, rollFumbling, rollsBy, stated } from '../checks/checks.ts'
import { modifier } from '../checks/modifiers.ts'
import { pickOption } from '../checks/options.ts'
import { skillCheck, spendDailyUse, type Trial, trialCheck, trialName } from '../checks/skills.ts'
import { afflictions } from '../content/magic.ts'
import { figures, rowOf } from '../content/tables.ts'
import { fightRules } from '../fight/rules.ts'
import { fall } from '../health/hazards.ts'
import { afterRounds, give, review } from '../health/vitals.ts'
import { qualities, strengthTable, triesAt } from '../sheet/qualities.ts'
import { effective } from '../sheet/scores.ts'
import type { Character } from '../sheet/sheet.ts'
import type { Play } from '../types.ts'
import { refuse, word } from '../words.ts'
import { able, actAnywhere, circumstances, command, living } from './command.ts'

const trial = {
  quality: z.enum(qualities).optional(),
  skill: idSchema.optional(),
  save: z.enum(['anything', 'poison']).optional(),
  modifier: circumstances,
  half: flag,
  harderUse: flag,
  untrained: flag,
  secret: flag,
}

/** Even the unconscious get a save. */
function whoChecks(play: Play, id: string, { save }: Trial): Character {
  return save ? living(play, id) : able(play, id)
}

/** RED-19 */
function breakFevers(play: Play, patient: Character): void {
  for (const id of keysOf(patient.afflictions)) {
    if (afflictions.get(play, id)?.nature !== 'fever') continue
    delete patient.afflictions[id]
    play.report({ type: 'mended', who: patient.id, what: afflictions.label(play, id), rule: 'RED-19' })
  }
}

export const checkCommands = {
  /** `target` is the patient, for a skill with a daily limit. */
  check: command({
    args: z.strictObject({ who, target: who.optional(), ...trial }),
    access: 'holder',
    reserved: (args) => args.untrained,
    secret: (args) => args.secret,
    run(play, args) {
      const character = whoChecks(play, args.who, args)
      const check = trialCheck(play, character, args, play.world.wind)
      const patient = args.target === undefined ? character : living(play, args.target)
      if (args.skill && args.skill !== 'firstAid') spendDailyUse(play, patient, args.skill)
      play.report({ type: 'checks', who: args.who, what: trialName(play, args) })
      if (passes(play, { ...check, decisive: true }) && args.skill === 'treatFever') breakFevers(play, patient)
    },
  }),

  groupCheck: command({
    args: z.strictObject({ party, ...trial, atOnce }),
    access: 'gm',
    secret: (args) => args.secret,
    realDice: (args) => (args.atOnce ? false : undefined),
    run(play, args) {
      play.report({ type: 'allCheck', what: trialName(play, args), ...hiddenParty(play, args.party) })
      const characters = args.party.map((id) => whoChecks(play, id, args))
      play.each(characters, (character) => {
        const check = trialCheck(play, character, args, play.world.wind)
        if (!args.secret && !args.atOnce)
          pickOption(play, character.id, { for: 'groupCheck', rule: check.rule }, 'roll')
        passes(play, check)
      })
    },
  }),

  /** RED-07 */
  force: command({
    args: z.strictObject({ who, what: z.enum(['doors', 'bars']), modifier: circumstances }),
    access: 'holder',
    run(play, args) {
      actAnywhere(play, args, (character) => {
        const strength = effective(play, character, 'strength')
        const what = word(`derived.${args.what}`)
        const modifiers = [modifier(args.modifier, 'circumstances', 'RED-01')]
        const score = stated(strengthTable[args.what](strength), word('score.forStrength', { strength }))
        const terms = { for: 'check', rule: 'RED-07', label: what, decisive: true, modifiers } as const
        const check = checkOf(play, character, score, { ...terms, percent: args.what === 'bars' })
        play.report({ type: 'checks', who: args.who, what, rule: 'RED-07' })
        for (let left = triesAt(args.what, strength); left > 0; left--) if (passes(play, check)) break
      })
    },
  }),

  /** RED-18 */
  climb: command({
    args: z.strictObject({ who, metres: z.number().positive().max(300), modifier: circumstances, untrained: flag }),
    access: 'holder',
    reserved: (args) => args.untrained,
    run(play, { who, metres, ...args }) {
      actAnywhere(play, { who }, (character) => {
        const modifiers = [modifier(args.modifier, 'circumstances', 'RED-01')]
        const terms = { for: 'check', rule: 'RED-18', modifiers, decisive: true } as const
        const check = skillCheck(play, character, 'climbing', terms, args.untrained)
        play.report({ type: 'climbs', who, metres, rule: 'RED-18' })
        let height = 0
        while (height < metres && passes(play, check)) height += 3
        if (height < metres) fall(play, character, height)
      })
    },
  }),

  /** RED-68: the text itself spares the first attempt, whatever the setting. */
  sprint: command({
    args: z.strictObject({ who }),
    access: 'holder',
    run(play, { who }) {
      actAnywhere(play, { who }, (character) => {
        const { winded, limping, prone, checked } = character.conditions
        if (winded || limping) refuse('needsBreather', { name: character.name })
        if (prone || checked) refuse('cannotMove', { name: character.name })
        const modifiers = [modifier(-character.sprints++, 'cumulative', 'RED-68')]
        const terms = { for: 'sprint', rule: 'RED-68', modifiers, decisive: true } as const
        const check = qualityCheck(play, character, 'constitution', terms)
        play.report({ type: 'checks', who, what: word('roll.sprint'), rule: 'RED-68' })
        const grade = rollFumbling(play, check)
        if (grade === 'success')
          give(play, character, 'sprinting', afterRounds(play, character, rowOf(figures, play).sprintRounds))
        else {
          delete character.conditions.sprinting
          give(play, character, grade === 'fumble' ? 'limping' : 'winded')
        }
        character.timers.breatherAt = null
        review(play, character)
      })
    },
  }),

  /** RED-22 */
  surprise: command({
    args: z.strictObject({ party, modifier: circumstances }),
    access: 'gm',
    run(play, args) {
      play.report({ type: 'allCheck', what: word('roll.surprise'), rule: 'RED-22', ...hiddenParty(play, args.party) })
      const working = { modifiers: nonZero(modifier(args.modifier, 'circumstances', 'RED-22')), on: 'dice' } as const
      play.each(args.party, (id) => {
        const character = living(play, id)
        const spec = { ...rollsBy(id, 'surprise', 'RED-22'), working }
        const grade = play.grade(d(rowOf(figures, play).surpriseDie), spec, (die) =>
          die + args.modifier > 2 ? 'alert' : 'surprised',
        )
        if (grade === 'surprised') give(play, character, 'surprised', play.clock.now + play.settings.roundSeconds)
      })
      proceedAround(play, fightRules, ...args.party)
    },
  }),

  /** RED-84 */
  disbelieve: command({
    args: z.strictObject({ who, level: z.int().min(1).max(100) }),
    access: 'gm',
    secret: () => true,
    run(play, { who, level }) {
      const character = able(play, who)
      const modifiers = [modifier(-Math.floor(level / 5), 'illusionist', 'RED-84')]
      play.report({ type: 'checks', who, what: word('roll.illusion'), rule: 'RED-84' })
      passesSave(play, character, { for: 'illusion', rule: 'RED-84', modifiers, decisive: true })
    },
  }),

  /** RED-85 */
  locate: command({
    args: z.strictObject({
      who,
      target: who.optional(),
      listening: flag,
      modifier: z.int().min(-10).max(-6).default(-8),
    }),
    access: 'holder',
    reserved: (args) => args.modifier !== -8,
    run(play, { who, target, listening, modifier }) {
      const trial: Trial = listening ? { skill: 'listening' } : { quality: 'perception', modifier }
      const check = trialCheck(play, able(play, who), trial, play.world.wind)
      play.report({ type: 'checks', who, what: word('roll.locate'), rule: 'RED-85' })
      if (!passes(play, { ...check, rule: 'RED-85', decisive: true }) || target === undefined) return
      const { fighters = {} } = play.fightOf(who) ?? {}
      const located = own(fighters, who)?.located
      if (own(fighters, target) && !located?.includes(target)) located?.push(target)
      play.report({ type: 'located', who, target, rule: 'RED-85' })
    },
  }),
}
