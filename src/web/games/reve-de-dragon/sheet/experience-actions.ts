import { signed, type Translator } from '../../../../engine/words/translate.ts'
import { archetypeLevels, levelCost, slotsLeft } from '../../../../games/reve-de-dragon/sheet/costs.ts'
import { abilityName, roomIn } from '../../../../games/reve-de-dragon/sheet/experience.ts'
import { masteryOf, ownSkillsOf, roomInOwn } from '../../../../games/reve-de-dragon/sheet/own-skills.ts'
import { abilities, type Person } from '../../../../games/reve-de-dragon/sheet/sheet.ts'
import { skillIds, skills } from '../../../../games/reve-de-dragon/sheet/skills.ts'
import { type Action, choicesOf } from '../../../core/actions.ts'
import { isPerson, partyField, sorted } from '../fields.ts'
import type { Table } from '../table.ts'

export function award(table: Table, t: Translator, pane: string): Action {
  const options = abilities.filter((id) => id !== 'size').map((value) => ({ value, label: t(abilityName(value)) }))
  const party = table.characters.filter(({ role, dead, kind }) => role === 'player' && !dead && kind === 'person')
  return {
    id: 'award',
    pane,
    gm: true,
    label: t('rdd.award'),
    help: t('rdd.award.help'),
    rule: 'RDD-64',
    fields: [
      { kind: 'number', name: 'stress', label: t('field.stress'), value: 10, min: 0, max: 10_000, step: 5 },
      { kind: 'number', name: 'xp', label: t('field.xp'), value: 0, min: 0, max: 10_000 },
      { kind: 'choice', name: 'to', label: t('rdd.award.to'), options: sorted(t, options), none: t('field.freeXp') },
      { kind: 'text', name: 'reason', label: t('rdd.modifier.reason'), value: '' },
      partyField(
        table,
        t,
        party.map(({ id }) => id),
        isPerson(table),
      ),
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
      { kind: 'choice', name: 'skill', label: t('rdd.skill'), options: sorted(t, options), spread: false },
      {
        kind: 'number',
        name: 'amount',
        label: t('rdd.points'),
        min: 1,
        max: person.freeXp,
        value: Math.min(person.freeXp, Math.max(1, open.find(({ id }) => id === skill)?.needed ?? 1)),
      },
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
  return {
    id: 'setArchetype',
    pane: 'sheet',
    label: t('rdd.archetype.complete'),
    rule: 'RDD-11',
    args: { who: id },
    fields: [
      { kind: 'choice', name: 'skill', label: t('rdd.skill'), options: sorted(t, unset) },
      {
        kind: 'choice',
        name: 'level',
        label: t('field.archetype'),
        options: levels.map((value) => ({ value, label: signed(value) })),
      },
    ],
  }
}
