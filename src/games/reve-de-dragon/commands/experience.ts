import * as z from 'zod'
import { hiddenWith } from '../../../engine/rules/events.ts'
import { party, who } from '../../../engine/rules/schemas.ts'
import { idSchema } from '../../../engine/state.ts'
import { characteristics } from '../sheet/characteristics.ts'
import { gainOwnXp, masteryOf, proposedArchetype, rankInArchetype, requireSkill, roomIn } from '../sheet/own-skills.ts'
import { slotsLeft } from '../sheet/progress/costs.ts'
import { abilityName, components, gainXp } from '../sheet/progress/experience.ts'
import { abilities, sharedScores } from '../sheet/sheet.ts'
import { isSkill } from '../sheet/skills.ts'
import { refuse } from '../words.ts'
import { asPerson, command, living } from './command.ts'

const points = z.int().min(0).max(10_000)
const added = (held: number, more: number): number => Math.min(1_000_000, held + more)

export const experienceCommands = {
  /** RDD-63, RDD-64. Experience is free, unless `to` names a skill or a characteristic. */
  award: command({
    args: z.strictObject({
      party,
      stress: points.default(0),
      xp: points.default(0),
      to: z.enum(abilities.filter((ability) => ability !== 'size')).optional(),
      reason: z.string().trim().max(200).default(''),
    }),
    access: 'gm',
    run(play, { party, stress, xp, to, reason }) {
      const people = party.map((id) => asPerson(living(play, id)))
      if (stress + xp === 0) refuse('nothingToAward')
      play.report({ type: 'awarded', reason, hasReason: reason !== '', rule: 'RDD-64', ...hiddenWith(people) })
      for (const person of people) {
        person.stress = added(person.stress, stress)
        if (stress > 0) play.report({ type: 'stressed', who: person.id, amount: stress, rule: 'RDD-64' })
        if (to) gainXp(play, person, to, xp, 'award')
        else if (xp > 0) {
          person.freeXp = added(person.freeXp, xp)
          play.report({ type: 'freeXpGained', who: person.id, amount: xp, rule: 'RDD-64' })
        }
      }
    },
  }),

  /** RDD-64 */
  spendXp: command({
    args: z.strictObject({ who, skill: idSchema, amount: points.min(1) }),
    access: 'holder',
    run(play, { who, skill: id, amount }) {
      const person = asPerson(living(play, who))
      const skill = requireSkill(play, id)
      const room = roomIn(person, skill)
      if (skill.family === 'draconic' && !person.highDreamer) refuse('notAHighDreamer', { name: person.name })
      if (amount > person.freeXp) refuse('tooLittleXp', { name: person.name, held: person.freeXp })
      if (amount > room) refuse('pastArchetype', { what: skill.label, room })
      play.report({ type: 'progresses', who, rule: 'RDD-64' })
      person.freeXp -= amount
      if (isSkill(id)) gainXp(play, person, id, amount, 'stress')
      else gainOwnXp(play, person, skill, amount)
    },
  }),

  /** RDD-63: gives what a derived characteristic has earned to one of its components. */
  assignXp: command({
    args: z.strictObject({
      who,
      from: z.enum(sharedScores),
      to: z.enum(characteristics),
      amount: points.min(1).optional(),
    }),
    access: 'holder',
    run(play, { who, from, to, ...args }) {
      const person = asPerson(living(play, who))
      const held = person.unassignedXp[from] ?? 0
      const amount = args.amount ?? held
      if (!components[from].includes(to)) refuse('notAComponent', { what: abilityName(to), score: abilityName(from) })
      if (held === 0 || amount > held) refuse('tooLittleXp', { name: person.name, held })
      play.report({ type: 'progresses', who, rule: 'RDD-63' })
      if (amount === held) delete person.unassignedXp[from]
      else person.unassignedXp[from] = held - amount
      gainXp(play, person, to, amount, 'particular')
    },
  }),

  /** RDD-11: fills in an archetype that was left unfinished. */
  setArchetype: command({
    args: z.strictObject({ who, skill: idSchema, level: z.int().min(1).max(11) }),
    access: 'holder',
    run(play, { who, skill: id, level }) {
      const person = asPerson(play.character(who))
      const skill = requireSkill(play, id)
      const what = skill.label
      if (masteryOf(person, skill).archetype) refuse('archetypeSet', { what })
      if (slotsLeft(person, level) <= 0) refuse('archetypeFull', { level })
      rankInArchetype(person, skill, level)
      play.report({ type: 'archetypeSet', who, what, level, rule: 'RDD-11' })
    },
  }),

  /** RDD-11: places all the levels that are left, as the skills stand. */
  fillArchetype: command({
    args: z.strictObject({ who }),
    access: 'holder',
    run(play, { who }) {
      const person = asPerson(play.character(who))
      const proposed = proposedArchetype(play, person)
      if (proposed.length === 0) refuse('archetypeComplete', { name: person.name })
      for (const { skill, level } of proposed) rankInArchetype(person, skill, level)
      play.report({ type: 'archetypeFilled', who, count: proposed.length, rule: 'RDD-11' })
    },
  }),
}
