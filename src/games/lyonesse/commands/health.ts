import * as z from 'zod'
import { among, flag, int, who } from '../../../engine/rules/schemas.ts'
import { circumstances } from '../checks/checks.ts'
import { aptitudes } from '../content/aptitudes.ts'
import { missiles, weapons } from '../content/arms.ts'
import { afterEffects, poisons } from '../content/ills.ts'
import { breathe, holdBreath, rescue } from '../health/drowning.ts'
import { burn, expose, fall } from '../health/hazards.ts'
import { heal, raiseAndHeal, treat } from '../health/healing.ts'
import { comeRound } from '../health/status.ts'
import { takeBlow, wound } from '../health/wounds.ts'
import { aptitudeName, lineOf } from '../sheet/aptitudes.ts'
import { dieName } from '../sheet/ladder.ts'
import { fireExtents, woundCount } from '../sheet/sheet.ts'
import { refuse, word } from '../words.ts'
import { able, aftermath, command, entryOf, gmEffect, living, modifier, outOfFight, points } from './command.ts'

const effort = z.strictObject({ who, target: who, modifier, points })

export const healthCommands = {
  /** LYO-30, for a blow that no exchange led to. */
  blow: gmEffect({
    args: z.strictObject({
      who,
      margin: int(1, 1000),
      weapon: among('weapon').optional(),
      missile: among('missile').optional(),
      modifier,
    }),
    run(play, victim, { margin, weapon = null, missile = null, modifier }) {
      if (weapon) entryOf(play, weapons, weapon)
      if (missile) entryOf(play, missiles, missile)
      takeBlow(play, victim, { margin, weapon, missile }, circumstances(modifier))
    },
  }),

  /** LYO-31, with no test. */
  wound: gmEffect({
    args: z.strictObject({ who, value: int(1, 1000), destiny: flag }),
    run(play, victim, { who, value, destiny }) {
      play.report({ type: 'harmed', who, rule: 'LYO-31' })
      wound(play, victim, value, 'other', destiny)
    },
  }),

  /** LYO-35: the GM ends the quarter of an hour sooner. */
  rouse: gmEffect({
    args: z.strictObject({ who }),
    run(play, character) {
      if (character.status === 'active') refuse('alreadyUp', { name: character.name })
      if (character.breath?.stage === 'unconscious') character.breath = null
      comeRound(play, character)
    },
  }),

  care: command({
    args: effort,
    access: 'holder',
    run(play, args) {
      const carer = outOfFight(play, args.who)
      const patient = living(play, args.target)
      if (play.fightOf(patient.id)) refuse('stillInDanger', { name: patient.name })
      treat(play, carer, patient, args)
      raiseAndHeal(play, carer)
    },
  }),

  /** At once, and with no after-effects. */
  heal: gmEffect({
    args: z.strictObject({ who }),
    run(play, character) {
      if (woundCount(character) === 0) refuse('notWounded', { name: character.name })
      character.afterEffectsPending = null
      heal(play, character)
    },
  }),

  /** LYO-39. An entry of the list gives whatever is left out. */
  afterEffect: gmEffect({
    args: z.strictObject({
      who,
      kind: among('afterEffect').optional(),
      text: z.string().trim().max(200).default(''),
      aptitude: among('aptitude').optional(),
      penalty: z.int().min(0).max(3).optional(),
      losesRank: z.boolean().optional(),
    }),
    run(play, character, { who, kind = null, text, ...given }) {
      const entry = kind === null ? undefined : entryOf(play, afterEffects, kind)
      if (!entry && !text) refuse('describeAfterEffect')
      const aptitude = given.aptitude ?? entry?.aptitude ?? null
      const [penalty, losesRank] = [given.penalty ?? entry?.penalty ?? 0, given.losesRank ?? entry?.losesRank]
      if (aptitude !== null) entryOf(play, aptitudes, aptitude)
      else if (penalty > 0 || losesRank) refuse('whichAptitude')
      character.afterEffects[play.newId()] = { kind, text, aptitude, penalty }
      character.afterEffectsOwed = Math.max(0, character.afterEffectsOwed - 1)
      const effect = text ? { text } : afterEffects.label(play, kind ?? '')
      play.report({ type: 'afterEffectNamed', who, effect, rule: 'LYO-39' })
      if (aptitude !== null && losesRank) {
        const line = lineOf(play, character, aptitude)
        line.rank = Math.max(0, line.rank - 1)
        const die = dieName(play, line.rank)
        play.report({ type: 'lowered', who, aptitude: aptitudeName(play, aptitude), die, rule: 'LYO-39' })
      }
    },
  }),

  /** LYO-41: the first test is at once, the others on the clock. For someone already burning, the fire spreads or shrinks. */
  fire: command({
    args: z.strictObject({ who, extent: z.enum(fireExtents).default('limb').meta({ words: 'fireExtent' }) }),
    access: 'gm',
    run(play, { who, extent }) {
      const victim = living(play, who)
      if (victim.fire) {
        if (victim.fire.extent === extent) refuse('nothingChanged')
        victim.fire.extent = extent
        play.report({ type: 'fireChanged', who, extent: word(`fireExtent.${extent}`), rule: 'LYO-41' })
        return
      }
      victim.fire = { extent, tests: 0, at: play.clock.now }
      burn(play, victim)
      aftermath(play, victim)
    },
  }),

  fall: gmEffect({
    args: z.strictObject({ who, paces: z.number().min(0).max(100_000).default(4) }),
    run: (play, victim, { paces }) => fall(play, victim, paces),
  }),

  /** LYO-43. `tests` and `interval`, in minutes, replace the poison's own. */
  poison: gmEffect({
    args: z.strictObject({
      who,
      poison: among('poison').default('mild'),
      tests: z.int().min(1).max(100).optional(),
      interval: z.int().min(1).max(1_000_000).optional(),
    }),
    run(play, victim, { poison: id, tests, interval }) {
      const poison = entryOf(play, poisons, id)
      expose(play, victim, id, { ...poison, tests: tests ?? poison.tests, interval: interval ?? poison.interval })
    },
  }),

  /** LYO-44. Someone `trapped` has no air to come up to. */
  drown: command({
    args: z.strictObject({ who, underWater: z.boolean().default(true), trapped: flag }),
    access: 'gm',
    run: (play, { who, underWater, trapped }) => holdBreath(play, living(play, who), underWater, trapped),
  }),

  rescue: command({
    args: effort,
    access: 'holder',
    run(play, args) {
      const [rescuer, victim] = [able(play, args.who), living(play, args.target)]
      rescue(play, rescuer, victim, args)
      raiseAndHeal(play, rescuer)
      aftermath(play, victim)
    },
  }),

  /** Out of the fire, back in the air, or rid of every poison. */
  endHazard: gmEffect({
    args: z.strictObject({ who, hazard: z.enum(['fire', 'breath', 'poison']).meta({ words: 'hazard' }) }),
    run(play, character, { who, hazard }) {
      const isOn = hazard === 'poison' ? Object.keys(character.poisons).length > 0 : character[hazard] !== null
      if (!isOn) refuse('noSuchHazard', { name: character.name })
      if (hazard === 'breath') breathe(play, character)
      else {
        Object.assign(character, hazard === 'fire' ? { fire: null } : { poisons: {} })
        play.report({ type: 'hazardEnded', who, hazard, rule: hazard === 'fire' ? 'LYO-41' : 'LYO-43' })
      }
    },
  }),
}
