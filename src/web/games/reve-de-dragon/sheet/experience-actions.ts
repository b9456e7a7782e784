import { signed } from '../../../../engine/words/translate.ts'
import { archetypeLevels, levelCost, slotsLeft } from '../../../../games/reve-de-dragon/sheet/costs.ts'
import { abilityName, roomIn } from '../../../../games/reve-de-dragon/sheet/experience.ts'
import { masteryOf, ownSkillsOf, roomInOwn } from '../../../../games/reve-de-dragon/sheet/own-skills.ts'
import { abilities, type Person } from '../../../../games/reve-de-dragon/sheet/sheet.ts'
import { skillIds, skills } from '../../../../games/reve-de-dragon/sheet/skills.ts'
import { choicesOf, field, sorted } from '../../../core/fields.ts'
import { living } from '../../../core/people.ts'
import { isPerson } from '../fields.ts'
import type { Action, Table } from '../table.ts'
import type { Translator } from '../words.ts'

export function award(table: Table, t: Translator, pane: string): Action {
  const options = abilities.filter((id) => id !== 'size').map((value) => ({ value, label: t(abilityName(value)) }))
  const people = table.characters.filter(({ dead, kind }) => !dead && kind === 'person')
  const party = people.filter(({ role }) => role === 'player').map(({ id }) => id)
  return {
    id: 'award',
    pane,
    gm: true,
    label: t('rdd.award'),
    help: t('rdd.award.help'),
    rule: 'RDD-64',
    fields: [
      field.number('stress', t('field.stress'), { value: 10, min: 0, max: 10_000, step: 5 }),
      field.number('xp', t('field.xp'), { value: 0, min: 0, max: 10_000 }),
      field.choice('to', t('rdd.award.to'), sorted(t, options), { none: t('field.freeXp') }),
      field.text('reason', t('rdd.modifier.reason'), { value: '' }),
      field.party(t, living(table, isPerson(table)), party),
    ],
  }
}

export function spendXp(table: Table, t: Translator, person: Person): Action {
  const open = [
    ...skillIds.map((id) => ({
      ...{ id, label: abilityName(id), family: skills[id].family, room: roomIn(person, id) },
      ...{ level: person.skills[id], xp: person.xp[id] ?? 0 },
    })),
    ...ownSkillsOf(table, person).map((skill) => ({
      ...skill,
      ...masteryOf(person, skill),
      room: roomInOwn(person, skill),
    })),
  ]
    .filter(({ room, family }) => room > 0 && (person.highDreamer || family !== 'draconic'))
    .map(({ id, label, level, xp }) => ({ id, skill: label, level: signed(level), needed: levelCost(level + 1) - xp }))
  const options = open.map(({ id, ...terms }) => ({ value: id, label: t('rdd.xp.option', terms) }))
  return {
    id: 'spendXp',
    pane: 'sheet',
    label: t('rdd.xp.spend', { points: person.freeXp }),
    help: t('rdd.xp.spend.help'),
    rule: 'RDD-64',
    args: { who: person.id },
    fields: ({ skill }) => [
      field.choice('skill', t('rdd.skill'), sorted(t, options), { spread: false }),
      field.number('amount', t('rdd.points'), {
        min: 1,
        max: person.freeXp,
        value: Math.min(person.freeXp, Math.max(1, open.find(({ id }) => id === skill)?.needed ?? 1)),
      }),
    ],
  }
}

export function setArchetype(table: Table, t: Translator, person: Person): Action | undefined {
  const { id, archetype } = person
  const levels = archetypeLevels.filter((level) => slotsLeft(person, level) > 0)
  const unset = [
    ...choicesOf(
      t,
      'skill',
      skillIds.filter((skill) => !archetype[skill]),
    ),
    ...ownSkillsOf(table, person)
      .filter((skill) => !masteryOf(person, skill).archetype)
      .map(({ id, label }) => ({ value: id, label: t(label) })),
  ]
  if (levels.length === 0) return undefined
  const options = levels.map((value) => ({ value, label: signed(value) }))
  return {
    id: 'setArchetype',
    pane: 'sheet',
    label: t('rdd.archetype.complete'),
    rule: 'RDD-11',
    args: { who: id },
    fields: [
      field.choice('skill', t('rdd.skill'), sorted(t, unset)),
      field.choice('level', t('field.archetype'), options),
    ],
  }
}
