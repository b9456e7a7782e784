import * as z from 'zod'
import { keysOf, own } from '../../../engine/data.ts'
import { d } from '../../../engine/play.ts'
import { hiddenParty } from '../../../engine/rules/events.ts'
import { proceedAll, proceedAround } from '../../../engine/rules/fights.ts'
import { flag, party, who } from '../../../engine/rules/schemas.ts'
import { idSchema } from '../../../engine/state.ts'
import type { Label } from '../../../engine/words/label.ts'
import { passesQuality, rollsBy } from '../checks/checks.ts'
import { dangers, materials } from '../content/tables.ts'
import { fightRules } from '../fight/rules.ts'
import { objectSurvives, riskDamage, surfaces } from '../gear/breakage.ts'
import { nameOf, stateOf, wornAs } from '../gear/gear.ts'
import { brace } from '../health/hazards.ts'
import { review } from '../health/vitals.ts'
import { activities, type Character } from '../sheet/sheet.ts'
import { DAY, HOUR } from '../time/calendar.ts'
import { settleWorld } from '../time/timeline.ts'
import { windAt } from '../time/weather.ts'
import { type Play, weatherFields } from '../types.ts'
import { refuse, word } from '../words.ts'
import { able, command, living, work } from './command.ts'

/** Days of supplies left, or no end to them. */
const supply = z.union([z.literal('plenty'), z.number().min(0).max(3650)])

const routineFields = z
  .strictObject({
    activity: z.enum(activities),
    sleepsAtNight: z.boolean(),
    sheltered: z.boolean(),
    warmClothing: z.boolean(),
    airless: z.boolean(),
    water: supply,
    food: supply,
  })
  .partial()

/** Being told again that there is none does not quench anyone. */
function suppliedUntil(now: number, before: number | null, days: z.output<typeof supply> | undefined): number | null {
  if (days === undefined) return before
  if (days === 'plenty') return null
  return days === 0 ? Math.min(before ?? now, now) : now + Math.round(days * DAY)
}

function routineName({ routine }: Character, now: number): Label {
  const supplies = (what: 'water' | 'food', until: number | null): Label[] =>
    until === null ? [] : [word(`supply.${what}`, { days: Math.max(0, Math.round(((until - now) / DAY) * 100) / 100) })]
  const flags = (['sheltered', 'warmClothing', 'airless'] as const).filter((each) => routine[each])
  return {
    list: [
      word(`activity.${routine.activity}`),
      ...flags.map((each) => word(`routine.${each}`)),
      ...supplies('water', routine.waterUntil),
      ...supplies('food', routine.foodUntil),
    ],
  }
}

function setRoutine(play: Play, character: Character, { water, food, ...given }: z.output<typeof routineFields>): void {
  const { routine } = character
  const { now } = play.clock
  for (const key of keysOf(given)) if (given[key] !== undefined) Object.assign(routine, { [key]: given[key] })
  routine.waterUntil = suppliedUntil(now, routine.waterUntil, water)
  routine.foodUntil = suppliedUntil(now, routine.foodUntil, food)
  play.report({ type: 'routineSet', who: character.id, what: routineName(character, now) })
  review(play, character)
}

export const worldCommands = {
  setWeather: command({
    args: z.strictObject(weatherFields).partial(),
    access: 'gm',
    run(play, args) {
      const { world } = play
      const { temperature = world.temperature, sun = world.sun, wind = world.wind } = args
      Object.assign(world, { temperature, sun, wind })
      play.report({ type: 'weatherSet', temperature, sun, wind, strength: word(`gust.${windAt(wind).id}`) })
      settleWorld(play)
    },
  }),

  /** What is left out stays as it is. */
  setRoutine: command({
    args: routineFields.extend({ party }),
    access: 'gm',
    run(play, { party, ...routine }) {
      for (const id of party) setRoutine(play, living(play, id), routine)
      proceedAll(play, fightRules)
    },
  }),

  /** RED-75, RED-76: one drink or one meal, after which the count starts again. */
  refresh: command({
    args: z.strictObject({ party, what: z.enum(['water', 'food']) }),
    access: 'gm',
    run(play, { party, what }) {
      const supply = what === 'water' ? 'waterUntil' : 'foodUntil'
      for (const who of party) {
        const character = living(play, who)
        const until = character.routine[supply]
        if (until !== null) character.routine[supply] = Math.max(until, play.clock.now)
        play.report({ type: 'refreshed', who, what, rule: what === 'water' ? 'RED-75' : 'RED-76' })
        review(play, character)
      }
    },
  }),

  /** RED-90, outside a fight, where each round rolls it by itself. */
  braceWind: command({
    args: z.strictObject({ party }),
    access: 'gm',
    run(play, { party }) {
      play.report({ type: 'allCheck', what: word('roll.wind'), rule: 'RED-90', ...hiddenParty(play, party) })
      play.each(party, (id) => brace(play, living(play, id)))
      proceedAll(play, fightRules)
    },
  }),

  /** RED-86. With `who` and `item`, it is one of their belongings, which a failure destroys. */
  objectSave: command({
    args: z.strictObject({
      material: idSchema,
      danger: z.enum(dangers),
      magic: flag,
      frozen: flag,
      metres: z.number().min(0).max(1000).default(1.5),
      surface: z.enum(keysOf(surfaces)).default('hard'),
      who: who.optional(),
      item: idSchema.optional(),
    }),
    access: 'gm',
    run(play, { who = null, item, ...mishap }) {
      const owner = who === null ? undefined : play.character(who)
      const thing = item === undefined ? undefined : (own(owner?.belongings ?? {}, item) ?? refuse('notAtHand'))
      const what = thing ? nameOf(play, thing) : materials.label(play, mishap.material)
      play.report({ type: 'objectAtRisk', who, what, danger: word(`danger.${mishap.danger}`), rule: 'RED-86' })
      const survives = objectSurvives(play, who, { ...mishap, magic: mishap.magic || (thing?.magic ?? 0) > 0 })
      play.report({ type: survives ? 'objectHolds' : 'objectBreaks', who, rule: 'RED-86' })
      if (survives || !thing || !owner) return
      thing.broken = true
      review(play, owner)
      proceedAround(play, fightRules, who)
    },
  }),

  /** RED-32 */
  repair: command({
    args: z.strictObject({ who, target: who.optional(), item: idSchema }),
    access: 'holder',
    run(play, { who, target = who, item }) {
      const [smith, owner] = [able(play, who), play.character(target)]
      const piece = wornAs(play, own(owner.belongings, item))
      if (!piece || stateOf(piece) === 'intact' || stateOf(piece) === 'destroyed') refuse('cannotRepair')
      const what = nameOf(play, piece.thing)
      play.report({ type: 'repairs', who, what, rule: 'RED-32' })
      work(play, smith, HOUR, () => {
        if (passesQuality(play, smith, 'dexterity', { for: 'repair', rule: 'RED-32', decisive: true }))
          piece.thing.wear = 0
        else riskDamage(play, owner, piece)
      })
    },
  }),

  /** RED-89. Rerolling a twin's 00 comes to a die of 99 sides. */
  birth: command({
    args: z.strictObject({}),
    access: 'gm',
    run(play) {
      const sexOf = (die: number): 'girl' | 'boy' | 'twins' => (die <= 51 ? 'girl' : die <= 99 ? 'boy' : 'twins')
      const spec = rollsBy(null, 'birth', 'RED-89')
      play.report({ type: 'born', rule: 'RED-89' })
      if (play.grade(d(100), { ...spec, decisive: true }, sexOf) !== 'twins') return
      for (const _twin of [1, 2]) play.grade(d(99), { ...spec, automatic: true }, sexOf)
    },
  }),
}
