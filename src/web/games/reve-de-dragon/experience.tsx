import type { ReactNode } from 'react'
import { keysOf } from '../../../engine/data.ts'
import { signed, type Translator } from '../../../engine/translate.ts'
import { dayName, dayOf } from '../../../games/reve-de-dragon/calendar.ts'
import { archetypeLevels, levelCost, slotsLeft } from '../../../games/reve-de-dragon/costs.ts'
import { abilityName, components, nextCost, roomIn, valueIn } from '../../../games/reve-de-dragon/experience.ts'
import { masteryOf, ownSkillsOf, roomInOwn } from '../../../games/reve-de-dragon/own-skills.ts'
import { type Ability, abilities, type Person } from '../../../games/reve-de-dragon/sheet.ts'
import { isSkill, skillIds, skills } from '../../../games/reve-de-dragon/skills.ts'
import { type Action, type Choice, choicesOf } from '../../core/actions.ts'
import { useT } from '../../core/wording.tsx'
import { Button } from '../../parts/button.tsx'
import { useEditing, Value } from '../../parts/editing.tsx'
import { ActionButton } from '../../parts/form.tsx'
import { Block, Fold, Stat } from '../../parts/layout.tsx'
import { RuleLink } from '../../parts/rule.tsx'
import { isPerson, partyField } from './fields.ts'
import { type Table, useGame } from './table.ts'

const sorted = (t: Translator, choices: Choice[]): Choice[] =>
  choices.sort((a, b) => a.label.localeCompare(b.label, t.language))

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

function spendXp(table: Table, t: Translator, person: Person): Action {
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

function setArchetype(table: Table, t: Translator, person: Person): Action | undefined {
  const { id, archetype } = person
  const levels = archetypeLevels.filter((level) => slotsLeft(person, level) > 0)
  const unset = [
    ...choicesOf(t, 'skill', skillIds.filter((skill) => !archetype[skill])),
    ...ownSkillsOf(table, person).filter((skill) => !masteryOf(person, skill).archetype).map(({ id, label }) => ({ value: id, label: t(label) })),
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

function Unassigned({ person }: { person: Person }): ReactNode {
  const t = useT()
  const { send } = useGame()
  return keysOf(person.unassignedXp).map((from) => (
    <div key={from} className="row">
      {t('rdd.xp.assign', { score: abilityName(from), points: person.unassignedXp[from] ?? 0 })}
      {components[from].map((to) => (
        <Button key={to} small onClick={() => send('assignXp', { who: person.id, from, to })}>
          {t(abilityName(to))}
        </Button>
      ))}
    </div>
  ))
}

/** The experience or the archetype of each of these, then of the GM's own skills. */
function Figures({ person, field, shown }: { person: Person; field: 'xp' | 'archetype'; shown: Ability[] }): ReactNode {
  const t = useT()
  const values: Partial<Record<Ability, number>> = person[field]
  const lines = [
    ...shown.map((ability) => ({
      path: [field, ability],
      label: t(abilityName(ability)),
      value: values[ability] ?? 0,
    })),
    ...ownSkillsOf(useGame(), person).map((skill) => ({
      path: ['ownSkills', skill.id, field],
      label: t(skill.label),
      value: masteryOf(person, skill)[field],
    })),
  ]
  return (
    <Fold title={t(field === 'xp' ? 'rdd.xp.each' : 'field.archetype')}>
      <div className="stats">
        {lines.map(({ path, label, value }) => (
          <Stat key={path.join()} label={label}>
            <Value
              signed={field === 'archetype'}
              path={path}
              value={value}
              label={`${t(`field.${field}`)}, ${label}`}
            />
          </Stat>
        ))}
      </div>
    </Fold>
  )
}

export function Experience({ person }: { person: Person }): ReactNode {
  const t = useT()
  const table = useGame()
  const isEditing = useEditing().isEditing && table.isGm
  const isOwn = table.controls(person.id)
  const rises = Object.entries(person.growth).sort(([, a], [, b]) => b.at - a.at || b.value - a.value)
  const complete = isOwn && setArchetype(table, t, person)
  const dreamt = skillIds.filter((skill) => isEditing || person.archetype[skill])
  if (person.role === 'foe' && !isEditing) return null
  return (
    <Block title={t('field.xp')} aside={<RuleLink rule="RDD-63" />}>
      <div className="stats">
        {abilities
          .filter((ability) => person.xp[ability] && !isEditing)
          .map((ability) => (
            <Stat key={ability} label={t(abilityName(ability))}>
              {person.xp[ability]}
              <small>
                {t('rdd.xp.towards', {
                  cost: nextCost(person, ability) ?? '—',
                  next: isSkill(ability) ? signed(valueIn(person, ability) + 1) : valueIn(person, ability) + 1,
                })}
              </small>
            </Stat>
          ))}
        {ownSkillsOf(table, person).map((skill) => {
          const { level, xp } = masteryOf(person, skill)
          if (xp === 0 || isEditing) return null
          return (
            <Stat key={skill.id} label={t(skill.label)}>
              {xp}
              <small>{t('rdd.xp.towards', { cost: levelCost(level + 1), next: signed(level + 1) })}</small>
            </Stat>
          )
        })}
      </div>
      {isEditing && <Figures person={person} field="xp" shown={abilities.filter((each) => each !== 'size')} />}
      {!isEditing && rises.length === 0 && Object.keys(person.xp).length === 0 && (
        <p className="hint">{t('rdd.xp.none')}</p>
      )}
      {isOwn && <Unassigned person={person} />}
      <div className="row">
        {isOwn && person.freeXp > 0 && <ActionButton small action={spendXp(table, t, person)} />}
        {table.isGm && <ActionButton small action={award(table, t, 'sheet')} />}
        {complete && <ActionButton small action={complete} />}
      </div>
      {rises.length > 0 && (
        <Fold title={t('field.growth')} open={rises.length <= 5}>
          <ul className="lines">
            {rises.map(([id, { at, ability, value, cause }]) => (
              <li key={id}>
                <strong>{`${t(abilityName(ability))} ${isSkill(ability) ? signed(value) : value}`}</strong>
                <small>{`${t(`rdd.cause.${cause}`)} · ${t(dayName(dayOf(at)))}`}</small>
              </li>
            ))}
          </ul>
        </Fold>
      )}
      {dreamt.length > 0 && <Figures person={person} field="archetype" shown={dreamt} />}
    </Block>
  )
}
