import type { ReactNode } from 'react'
import { keysOf } from '../../../../engine/data.ts'
import { inParty } from '../../../../engine/rules/roles.ts'
import { signed } from '../../../../engine/words/translate.ts'
import { masteryOf, ownSkillsOf } from '../../../../games/reve-de-dragon/sheet/own-skills.ts'
import { levelCost } from '../../../../games/reve-de-dragon/sheet/progress/costs.ts'
import {
  abilityName,
  components,
  nextCost,
  valueIn,
} from '../../../../games/reve-de-dragon/sheet/progress/experience.ts'
import { type Ability, abilities, type Person } from '../../../../games/reve-de-dragon/sheet/sheet.ts'
import { isSkill, skillIds } from '../../../../games/reve-de-dragon/sheet/skills.ts'
import { dayName, dayOf } from '../../../../games/reve-de-dragon/time/calendar.ts'
import { Button } from '../../../parts/button.tsx'
import { useEditing, Value } from '../../../parts/forms/editing.tsx'
import { ActionButton, ActionButtons } from '../../../parts/forms/form.tsx'
import { Block, Fold, Stat } from '../../../parts/layout.tsx'
import { RuleLink } from '../../../parts/rule.tsx'
import { useGame } from '../table.ts'
import { useT } from '../words.ts'
import { archetypeActions, award, spendXp } from './experience-actions.ts'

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
function AbilityValues({
  person,
  field,
  shown,
}: {
  person: Person
  field: 'xp' | 'archetype'
  shown: Ability[]
}): ReactNode {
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
  const isOwn = table.controls(person.id) && !person.dead
  const rises = Object.entries(person.growth).sort(([, a], [, b]) => b.at - a.at || b.value - a.value)
  const toComplete = isOwn ? archetypeActions(table, t, person) : []
  const inArchetype = skillIds.filter((skill) => isEditing || person.archetype[skill])
  if (!inParty(person) && !isEditing) return null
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
      {isEditing && <AbilityValues person={person} field="xp" shown={abilities.filter((each) => each !== 'size')} />}
      {!isEditing && rises.length === 0 && Object.keys(person.xp).length === 0 && (
        <p className="hint">{t('rdd.xp.none')}</p>
      )}
      {isOwn && <Unassigned person={person} />}
      <div className="row">
        {isOwn && person.freeXp > 0 && <ActionButton small action={spendXp(table, t, person)} />}
        {table.isGm && !person.dead && <ActionButton small action={award(table, t, 'sheet', person)} />}
      </div>
      {toComplete.length > 0 && (
        <p className={person.freeXp > 0 ? 'toned bad' : 'hint'}>{t('rdd.archetype.unfinished')}</p>
      )}
      <ActionButtons actions={toComplete} />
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
      {inArchetype.length > 0 && <AbilityValues person={person} field="archetype" shown={inArchetype} />}
    </Block>
  )
}
