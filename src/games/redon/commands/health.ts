import * as z from 'zod'
import { own } from '../../../engine/data.ts'
import { refuse, word } from '../../../engine/label.ts'
import { type Id, idSchema, nameSchema } from '../../../engine/state.ts'
import { HOUR, MINUTE } from '../calendar.ts'
import {
  aidCheck,
  applyBalsamon,
  arrowCheck,
  type Care,
  giveFirstAid,
  pullArrow,
  refuseIdleCare,
  tend,
  woundOf,
} from '../care.ts'
import { passes, passesQuality, percentCheck } from '../checks.ts'
import { afflictions, spells } from '../content/magic.ts'
import { figures, rowOf } from '../content/tables.ts'
import { goOnCasting, proceedWith } from '../fight/round.ts'
import { nameOf, protectionOf, stateOf, wornAs } from '../gear.ts'
import { fall, knockDown, testPiece } from '../hazards.ts'
import { costOf, disturb, keepsSpell, releaseSpell, spellOf, suffer } from '../magic.ts'
import { constitutionTable } from '../qualities.ts'
import { effective, woundName } from '../scores.ts'
import type { Play } from '../shape.ts'
import { type Character, causes, conditions, limbs, modifierScopes, woundKinds } from '../sheet.ts'
import { spendDailyUse } from '../skills.ts'
import { afterRounds, die, give, hurt, lift, review, sap } from '../vitals.ts'
import { maim, rollCriticalWound, rollLimb } from '../wounds.ts'
import {
  able,
  act,
  actAnywhere,
  circumstances,
  command,
  flag,
  living,
  party,
  proceedAll,
  who,
  work,
} from './command.ts'

const care = z.strictObject({ who, target: who, untrained: flag })

/** Refuses a healer who lacks the skill before any time has passed. */
function careOf(play: Play, args: { who: Id; target: Id; untrained: boolean }): Care {
  const given = { healer: able(play, args.who), patient: living(play, args.target), untrained: args.untrained }
  aidCheck(play, given, 'RED-20')
  return given
}

/** RED-20: five full minutes. */
function nurse(play: Play, { healer, patient }: Care, task: () => void): void {
  work(play, healer, 5 * MINUTE, () => (patient.dead ? play.report({ type: 'interrupted', who: healer.id }) : task()))
}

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
  firstAid: command({
    args: care,
    access: 'holder',
    reserved: (args) => args.untrained,
    run(play, args) {
      const given = careOf(play, args)
      const { patient } = given
      const isRescue = patient.diesAt !== null
      if (!isRescue) spendDailyUse(play, patient, 'firstAid')
      play.report({
        type: 'tends',
        who: args.who,
        target: args.target,
        what: word(isRescue ? 'care.rescue' : 'care.firstAid'),
        rule: 'RED-20',
      })
      nurse(play, given, () => giveFirstAid(play, given, isRescue))
    },
  }),

  /** One check on a critical wound. A tourniquet takes a round, and so may be tied in a fight. */
  tendWound: command({
    args: care.extend({ wound: idSchema.optional() }),
    access: 'holder',
    reserved: (args) => args.untrained,
    run(play, args) {
      const given = careOf(play, args)
      const id = args.wound ?? Object.keys(given.patient.wounds)[0] ?? ''
      const wound = woundOf(given.patient, id)
      refuseIdleCare(play, wound)
      const task = (): void => tend(play, given, id)
      play.report({ type: 'tends', who: args.who, target: args.target, what: woundName(wound), rule: 'RED-78' })
      if (wound.bleedsAt === null) {
        wound.triedAt = play.clock.now
        nurse(play, given, task)
      } else if (play.fightOf(args.who)) act(play, args.who, task, args.target)
      else if (play.count('fight') > 0) task()
      else work(play, given.healer, play.settings.roundSeconds, task)
    },
  }),

  pullArrow: command({
    args: care.extend({ arrow: idSchema.optional(), firstAid: flag }),
    access: 'holder',
    reserved: (args) => args.untrained,
    run(play, { who, target, untrained, ...args }) {
      actAnywhere(
        play,
        who,
        (healer) => {
          const patient = living(play, target)
          const id = args.arrow ?? Object.keys(patient.arrows)[0] ?? ''
          const { barbed } = own(patient.arrows, id) ?? refuse('noArrow', { name: patient.name })
          play.report({ type: 'tends', who, target, what: word('roll.pullArrow'), rule: 'RED-83' })
          pullArrow(play, patient, id, arrowCheck(play, { healer, patient, untrained }, barbed, args.firstAid))
        },
        target,
      )
    },
  }),

  /** RED-81 */
  takeDrug: command({
    args: z.strictObject({ who }),
    access: 'holder',
    run(play, { who }) {
      play.report({ type: 'does', who, how: 'drug', rule: 'RED-81' })
      give(play, living(play, who), 'drugged', play.clock.now + rowOf(figures, play).drugHours * HOUR)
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
        else testPiece(play, owner, piece)
      })
    },
  }),

  cast: command({
    args: z.strictObject({
      who,
      spell: idSchema,
      target: who.optional(),
      points: z.int().min(1).max(1000).default(1),
      wound: idSchema.optional(),
    }),
    access: 'holder',
    run(play, { who, spell: id, target = null, points, wound = null }) {
      actAnywhere(
        play,
        who,
        (caster, actor) => {
          const spell = spellOf(play, id)
          const what = spells.label(play, id)
          if (!caster.spells.includes(id)) refuse('unknownMove', { name: caster.name, move: what })
          if (target === null && (spell.effect !== 'none' || spell.condition !== 'none')) refuse('needsTarget')
          if (target !== null && actor && !own(actor.fight.fighters, target)) refuse('badTarget')
          const subject = target === null ? undefined : living(play, target)
          if (subject && wound !== null) woundOf(subject, wound)
          const cost = costOf(spell, points)
          if (caster[spell.pool] < cost) refuse('tooCostly', { cost, pool: word(`pool.${spell.pool}`) })
          caster[spell.pool] -= cost
          play.report({ type: 'casts', who, target, what, rule: 'RED-87' })
          play.report({ type: 'spent', who, amount: cost, pool: word(`pool.${spell.pool}`) })
          const casting = { spell: id, target, points, wound }
          if (!actor) releaseSpell(play, caster, casting)
          else if (actor.fighter.round.hits.every((wounds) => keepsSpell(play, caster, wounds))) {
            actor.fighter.casting = { ...casting, endsIn: actor.fight.round + spell.castingRounds - 1 }
            goOnCasting(play, actor)
          }
        },
        target,
      )
    },
  }),

  /** RED-87, for a spell that the table does not follow. */
  concentrate: command({
    args: z.strictObject({ who, wounds: z.int().min(0).max(1000).default(0), modifier: circumstances }),
    access: 'holder',
    run(play, { who, wounds, modifier }) {
      play.report({ type: 'checks', who, what: word('care.concentration'), rule: 'RED-87' })
      const fighter = play.fightOf(who)?.fighters[who]
      if (!keepsSpell(play, able(play, who), wounds, modifier) && fighter) fighter.casting = null
    },
  }),

  /** RED-93: healing from a potion, a temple, or anyone without a sheet. */
  balsamon: command({
    args: z.strictObject({ who, points: z.int().min(1).max(1000), wound: idSchema.optional() }),
    access: 'gm',
    run(play, { who, points, wound }) {
      const patient = living(play, who)
      if (wound !== undefined) woundOf(patient, wound)
      play.report({ type: 'receivesBalsamon', who, points, rule: 'RED-93' })
      applyBalsamon(play, patient, points, wound)
      proceedWith(play, who)
    },
  }),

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
        if (temporary) sap(play, character, dealt, temporary, 'RED-69')
        else hurt(play, character, dealt, 'RED-24')
        if (!temporary) disturb(play, character, dealt)
      }
      proceedAll(play)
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
      proceedWith(play, who)
    },
  }),

  fall: command({
    args: z.strictObject({ who, metres: z.number().positive().max(10_000) }),
    access: 'gm',
    run(play, { who, metres }) {
      fall(play, living(play, who), metres)
      proceedWith(play, who)
    },
  }),

  afflict: command({
    args: z.strictObject({ who, affliction: idSchema }),
    access: 'gm',
    run(play, { who, affliction: id }) {
      if (!afflictions.get(play, id)) refuse('unknownEntry', { id })
      play.report({ type: 'exposed', who, what: afflictions.label(play, id), rule: 'RED-15' })
      suffer(play, living(play, who), id)
      proceedWith(play, who)
    },
  }),

  systemShock: command({
    args: z.strictObject({ who }),
    access: 'gm',
    run(play, { who }) {
      const character = living(play, who)
      if (!survives(play, character, 'systemShock')) die(play, character, 'RED-08')
      proceedWith(play, who)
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
      proceedWith(play, who)
    },
  }),

  addModifier: command({
    args: z.strictObject({ who, name: nameSchema, value: circumstances, on: z.enum(modifierScopes).default('checks') }),
    access: 'gm',
    run(play, { who, ...added }) {
      play.character(who).modifiers[play.newId()] = added
      play.report({
        type: 'modifierAdded',
        who,
        name: added.name,
        value: added.value,
        on: word(`quality.${added.on}`),
        rule: 'RED-03',
      })
    },
  }),
}
