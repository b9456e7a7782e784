import { signed } from '../../../../engine/words/translate.ts'
import {
  allSkills,
  masteryOf,
  proposedArchetype,
  roomIn,
  unrankedSkills,
} from '../../../../games/reve-de-dragon/sheet/own-skills.ts'
import { archetypeLevels, levelCost, slotsLeft } from '../../../../games/reve-de-dragon/sheet/progress/costs.ts'
import { abilityName } from '../../../../games/reve-de-dragon/sheet/progress/experience.ts'
import { abilities, type Person } from '../../../../games/reve-de-dragon/sheet/sheet.ts'
import { field, sorted } from '../../../core/forms/fields.ts'
import { peopleField } from '../fields.ts'
import type { Action, Table } from '../table.ts'
import { peopleOf } from '../table.ts'
import type { Translator } from '../words.ts'

export function award(table: Table, t: Translator, pane: string, person?: Person): Action {
  const options = abilities.filter((id) => id !== 'size').map((value) => ({ value, label: t(abilityName(value)) }))
  const party = peopleOf(table).flatMap(({ id, role }) => (role === 'player' ? id : []))
  return {
    id: 'award',
    pane,
    gm: true,
    label: t('rdd.award'),
    help: t('rdd.award.help'),
    obstacle: ({ stress, xp }) => (stress || xp ? undefined : t('refusal.nothingToAward')),
    rule: 'RDD-64',
    fields: [
      field.number('stress', t('field.stress'), { value: 10, min: 0, max: 10_000, step: 5 }),
      field.number('xp', t('field.xp'), { value: 0, min: 0, max: 10_000 }),
      field.choice('to', t('rdd.award.to'), sorted(t, options), { none: t('field.freeXp') }),
      field.text('reason', t('rdd.modifier.reason'), { value: '' }),
      peopleField(table, t, person ? [person.id] : party),
    ],
  }
}

export function spendXp(table: Table, t: Translator, person: Person): Action {
  const open = allSkills(table, person)
    .filter((skill) => roomIn(person, skill) > 0 && (person.highDreamer || skill.family !== 'draconic'))
    .map((skill) => {
      const { level, xp } = masteryOf(person, skill)
      return {
        id: skill.id,
        skill: skill.label,
        level: signed(level),
        needed: levelCost(level + 1) - xp,
        room: roomIn(person, skill),
      }
    })
  const isUnfinished = proposedArchetype(table, person).length > 0
  const options = open.map(({ id, ...terms }) => ({ value: id, label: t('rdd.xp.option', terms) }))
  return {
    id: 'spendXp',
    pane: 'sheet',
    label: t('rdd.xp.spend', { points: person.freeXp }),
    help: t(isUnfinished ? 'rdd.xp.archetypeFirst' : 'rdd.xp.spend.help'),
    disabled: open.length === 0 && t('rdd.why.noRoom'),
    rule: 'RDD-64',
    args: { who: person.id },
    fields: ({ skill }) => [
      field.choice('skill', t('rdd.skill'), sorted(t, options), { spread: false }),
      field.number('amount', t('rdd.points'), {
        min: 1,
        max: Math.min(person.freeXp, open.find(({ id }) => id === skill)?.room ?? 1),
        value: Math.min(person.freeXp, Math.max(1, open.find(({ id }) => id === skill)?.needed ?? 1)),
      }),
    ],
  }
}

/** RDD-11: the two ways to finish an archetype, unless it is complete. */
export function archetypeActions(table: Table, t: Translator, person: Person): Action[] {
  const proposed = proposedArchetype(table, person)
  if (proposed.length === 0) return []
  const common = { pane: 'sheet', rule: 'RDD-11', args: { who: person.id } }
  const skills = unrankedSkills(table, person).map((skill) => ({
    value: skill.id,
    label: `${t(skill.label)} (${signed(masteryOf(person, skill).level)})`,
  }))
  const levels = archetypeLevels.filter((level) => slotsLeft(person, level) > 0)
  const placed = proposed.map(({ skill, level }) => `${t(skill.label)}\u00a0${signed(level)}`).join(', ')
  return [
    {
      ...common,
      id: 'fillArchetype',
      label: t('rdd.create.archetype.fill'),
      help: t('rdd.archetype.proposed', { placed }),
      fields: [],
    },
    {
      ...common,
      id: 'setArchetype',
      label: t('rdd.archetype.complete'),
      fields: [
        field.choice('skill', t('rdd.skill'), skills),
        field.choice(
          'level',
          t('field.archetype'),
          levels.map((value) => ({ value, label: signed(value) })),
        ),
      ],
    },
  ]
}
