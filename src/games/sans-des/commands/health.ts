import * as z from 'zod'
import { own } from '../../../engine/data.ts'
import { requireEntry } from '../../../engine/rules/content.ts'
import { proceedAround } from '../../../engine/rules/fights.ts'
import { party, who } from '../../../engine/rules/schemas.ts'
import { idSchema, nameSchema } from '../../../engine/state.ts'
import { points, turnCount } from '../content/fields.ts'
import { hazards } from '../content/tables.ts'
import { fightRules } from '../fight/rules.ts'
import { damageKinds, suffer } from '../health/damage.ts'
import { breathLeft, canSuffocate, effectLabel, endEffect, harmOf } from '../health/hazards.ts'
import { begin, breakRest, heal, isDying } from '../health/vitals.ts'
import { canRun, profileOf } from '../sheet/profile.ts'
import { activities, type Character, type Effect } from '../sheet/sheet.ts'
import { TURN } from '../time/calendar.ts'
import { settle } from '../time/timeline.ts'
import type { Play } from '../types.ts'
import { refuse, word } from '../words.ts'
import { able, command, living, outOfFight } from './command.ts'

const activity = z.enum(activities)

function startActivity(play: Play, character: Character, to: z.output<typeof activity>): void {
  const { id, name, characteristics } = outOfFight(play, character)
  if (to !== 'resting') able(play, id)
  if (to === 'running' && !canRun(profileOf(play, character))) refuse('cannotRun', { name })
  begin(play, character, to)
  if (to === 'running') play.report({ type: 'runs', who: id, rule: 'SAN-08', minutes: characteristics.endurance })
  else play.report({ type: to === 'resting' ? 'rests' : 'busies', who: id, rule: 'SAN-30' })
}

function dying(play: Play, id: string): Character {
  const character = living(play, id)
  return isDying(character) ? character : refuse('notDying', { name: character.name })
}

export const healthCommands = {
  /** Raw damage of any kind, less the defence that goes with it. */
  harm: command({
    args: z.strictObject({ who, kind: z.enum(damageKinds), amount: points.min(1), name: nameSchema.optional() }),
    access: 'gm',
    run(play, { who, kind, amount, name }) {
      const character = living(play, who)
      suffer(play, profileOf(play, character), { kind, raw: amount }, name ? { text: name } : word(`damage.${kind}`))
      proceedAround(play, fightRules, character.id)
    },
  }),

  heal: command({
    args: z.strictObject({ who, amount: points.min(1) }),
    access: 'gm',
    run(play, { who, amount }) {
      const character = living(play, who)
      if (character.wounds + character.bruises === 0) refuse('notHurt', { name: character.name })
      play.report({ type: 'treated', who })
      heal(play, character, amount)
      proceedAround(play, fightRules, character.id)
    },
  }),

  /** SAN-11: one of the listed effects, or any other. */
  addEffect: command({
    args: z.strictObject({
      who,
      hazard: idSchema.optional(),
      name: nameSchema.optional(),
      damage: points.optional(),
      turns: turnCount.optional(),
    }),
    access: 'gm',
    run(play, { who, hazard, name, ...given }) {
      const character = living(play, who)
      const listed = hazard === undefined ? undefined : requireEntry(play, hazards, hazard)
      const damage = given.damage ?? listed?.damage ?? refuse('effectNeedsDamage')
      const turns = given.turns ?? listed?.turns ?? null
      const next = play.clock.now + TURN
      const effect: Effect = { ...(name && { name }), ...(hazard && { hazard }), damage, turns, next }
      const means = effectLabel(play, effect)
      character.effects[play.newId()] = effect
      play.report({ type: 'effectBegins', who, rule: 'SAN-11', means, damage, turns: turns ?? 0 })
      if (harmOf(play, character, damage) === 0) play.report({ type: 'harmless', who, rule: 'SAN-28', means })
      proceedAround(play, fightRules, character.id)
    },
  }),

  removeEffect: command({
    args: z.strictObject({ who, effect: idSchema }),
    access: 'gm',
    run(play, { who, effect }) {
      const character = play.character(who)
      if (!own(character.effects, effect)) refuse('alreadyOver')
      endEffect(play, character, effect)
      proceedAround(play, fightRules, character.id)
    },
  }),

  /** SAN-07 */
  holdBreath: command({
    args: z.strictObject({ who }),
    access: 'holder',
    run(play, { who }) {
      const character = living(play, who)
      if (character.airless) refuse('alreadyAirless', { name: character.name })
      character.airless = { turns: 0, next: play.clock.now + TURN }
      play.report({ type: 'airless', who, rule: 'SAN-07', seconds: breathLeft(character) })
      if (!canSuffocate(play, character)) {
        play.report({ type: 'harmless', who, rule: 'SAN-28', means: hazards.label(play, 'suffocation') })
      }
      proceedAround(play, fightRules, character.id)
    },
  }),

  breathe: command({
    args: z.strictObject({ who }),
    access: 'gm',
    run(play, { who }) {
      const character = play.character(who)
      if (!character.airless) refuse('alreadyOver')
      character.airless = null
      breakRest(play, character)
      play.report({ type: 'breathes', who, rule: 'SAN-07' })
      proceedAround(play, fightRules, character.id)
    },
  }),

  /** SAN-08, SAN-30: what a character does as time passes. */
  setActivity: command({
    args: z.strictObject({ who, activity }),
    access: 'holder',
    run(play, args) {
      const character = living(play, args.who)
      if (character.activity === args.activity) refuse('nothingChanged')
      startActivity(play, character, args.activity)
    },
  }),

  setPartyActivity: command({
    args: z.strictObject({ party, activity }),
    access: 'gm',
    run(play, args) {
      const changing = args.party.map((id) => living(play, id)).filter((each) => each.activity !== args.activity)
      if (changing.length === 0) refuse('nothingChanged')
      for (const character of changing) startActivity(play, character, args.activity)
    },
  }),

  /** SAN-30 */
  tend: command({
    args: z.strictObject({ who }),
    access: 'gm',
    run(play, { who }) {
      const character = dying(play, who)
      if (character.tended) refuse('nothingChanged')
      character.tended = true
      breakRest(play, character)
      play.report({ type: 'tended', who, rule: 'SAN-30' })
    },
  }),

  /** SAN-27: only the GM turns dying into dead. */
  declareDead: command({
    args: z.strictObject({ who }),
    access: 'gm',
    run(play, { who }) {
      const character = dying(play, who)
      character.dead = true
      settle(play, character)
      play.report({ type: 'died', who, rule: 'SAN-27' })
    },
  }),
}
