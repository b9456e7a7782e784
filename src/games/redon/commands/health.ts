import * as z from 'zod'
import { requireEntry } from '../../../engine/rules/content.ts'
import { proceedAll, proceedAround } from '../../../engine/rules/fights.ts'
import { flag, party, who } from '../../../engine/rules/schemas.ts'
import { idSchema, nameSchema } from '../../../engine/state.ts'
import { passes, percentCheck } from '../checks/checks.ts'
import { afflictions } from '../content/magic.ts'
import { fightRules } from '../fight/rules.ts'
import { protectionOf } from '../gear/gear.ts'
import { fall, knockDown } from '../health/hazards.ts'
import { afterRounds, die, give, hurt, hurtTemporarily, lift, review } from '../health/vitals.ts'
import { maim, rollCriticalWound, rollLimb } from '../health/wounds.ts'
import { disturb, suffer } from '../magic/spells.ts'
import { constitutionTable } from '../sheet/qualities.ts'
import { effective } from '../sheet/scores.ts'
import { type Character, causes, conditions, limbs, modifierScopes, woundKinds } from '../sheet/sheet.ts'
import type { Play } from '../types.ts'
import { refuse, word } from '../words.ts'
import { circumstances, command, living } from './command.ts'

/** RED-08 */
function survives(play: Play, character: Character, ordeal: 'systemShock' | 'resurrection'): boolean {
  const what = word(`derived.${ordeal}`)
  // The dead are past every malus.
  const constitution = character.dead ? character.qualities.constitution : effective(play, character, 'constitution')
  play.report({ type: 'checks', who: character.id, what, rule: 'RED-08' })
  const purpose = { by: character.id, for: 'check', rule: 'RED-08', label: what, decisive: true } as const
  return passes(play, percentCheck(constitutionTable[ordeal](constitution), what, purpose))
}

export const healthCommands = {
  /** An improvised blow. `temporary` names the cause of temporary damage. */
  harm: command({
    args: z.strictObject({
      party,
      amount: z.int().min(1).max(10_000),
      temporary: z.enum(causes).optional(),
      protectionCounts: flag,
    }),
    access: 'gm',
    run(play, { party, amount, temporary, protectionCounts }) {
      for (const who of party) {
        play.report({ type: 'injury', who })
        const character = living(play, who)
        const dealt = Math.max(0, amount - (protectionCounts ? protectionOf(play, character) : 0))
        if (dealt === 0) play.report({ type: 'unharmed', who })
        if (temporary) hurtTemporarily(play, character, dealt, temporary, 'RED-69')
        else hurt(play, character, dealt, 'RED-24')
        if (!temporary) disturb(play, character, dealt)
      }
      proceedAll(play, fightRules)
    },
  }),

  /** RED-78, RED-82: what is left out is rolled. */
  criticalWound: command({
    args: z.strictObject({ who, kind: z.enum(woundKinds).optional(), limb: z.enum(limbs).optional() }),
    access: 'gm',
    run(play, { who, kind, limb }) {
      const character = living(play, who)
      play.report({ type: 'injury', who })
      if (!kind) rollCriticalWound(play, character)
      else maim(play, character, kind, limb ?? (kind === 'headTrauma' ? 'favouredArm' : rollLimb(play, character)))
      proceedAround(play, fightRules, who)
    },
  }),

  fall: command({
    args: z.strictObject({ who, metres: z.number().positive().max(10_000) }),
    access: 'gm',
    run(play, { who, metres }) {
      fall(play, living(play, who), metres)
      proceedAround(play, fightRules, who)
    },
  }),

  afflict: command({
    args: z.strictObject({ who, affliction: idSchema }),
    access: 'gm',
    run(play, { who, affliction: id }) {
      requireEntry(play, afflictions, id)
      play.report({ type: 'exposed', who, what: afflictions.label(play, id), rule: 'RED-15' })
      suffer(play, living(play, who), id)
      proceedAround(play, fightRules, who)
    },
  }),

  systemShock: command({
    args: z.strictObject({ who }),
    access: 'gm',
    run(play, { who }) {
      const character = living(play, who)
      if (!survives(play, character, 'systemShock')) die(play, character, 'RED-08')
      proceedAround(play, fightRules, who)
    },
  }),

  /** He comes back with 1 life, and nothing left that would kill him again at once. */
  resurrect: command({
    args: z.strictObject({ who }),
    access: 'gm',
    run(play, { who }) {
      const character = play.character(who)
      if (!character.dead) refuse('notDead', { name: character.name })
      if (!survives(play, character, 'resurrection')) return
      Object.assign(character, { dead: false, life: 1 })
      for (const cause of causes) character.temporaryDamage[cause] = 0
      for (const wound of Object.values(character.wounds)) Object.assign(wound, { bleedsAt: null, killsAt: null })
      for (const supply of ['waterUntil', 'foodUntil'] as const) character.routine[supply] &&= play.clock.now
      review(play, character)
    },
  }),

  /** Without `rounds` it lasts until it is lifted. */
  setCondition: command({
    args: z.strictObject({
      who,
      condition: z.enum(conditions),
      rounds: z.int().min(1).max(1_000_000).optional(),
      lifted: flag,
    }),
    access: 'gm',
    run(play, { who, condition, rounds, lifted }) {
      const character = living(play, who)
      const isOn = character.conditions[condition] !== undefined
      if (lifted ? !isOn : isOn && (rounds === undefined || condition === 'prone')) refuse('nothingChanged')
      play.report({ type: 'changes', who })
      if (lifted) lift(play, character, condition)
      else if (condition === 'prone') knockDown(play, character)
      else give(play, character, condition, rounds === undefined ? null : afterRounds(play, character, rounds))
      review(play, character)
      proceedAround(play, fightRules, who)
    },
  }),

  addModifier: command({
    args: z.strictObject({ who, name: nameSchema, value: circumstances, on: z.enum(modifierScopes).default('checks') }),
    access: 'gm',
    run(play, { who, ...added }) {
      play.character(who).modifiers[play.newId()] = added
      play.report({ type: 'modifierAdded', who, ...added, on: word(`quality.${added.on}`), rule: 'RED-03' })
    },
  }),
}
