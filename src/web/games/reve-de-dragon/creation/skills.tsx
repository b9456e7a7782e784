import type { ReactNode } from 'react'
import { keysOf } from '../../../../engine/data.ts'
import { signed } from '../../../../engine/words/translate.ts'
import {
  budgets,
  type Draft,
  levelOf,
  ownLevelOf,
  pointsSpent,
  skillPoints,
  spellPrice,
  withLevel,
} from '../../../../games/reve-de-dragon/creation/draft.ts'
import { archetypeFor } from '../../../../games/reve-de-dragon/creation/random.ts'
import { spellList } from '../../../../games/reve-de-dragon/magic/spells.ts'
import { archetypeLevels, levelCost, slotsLeft, trunkOf } from '../../../../games/reve-de-dragon/sheet/costs.ts'
import { type OwnSkill, ownSkillsOf } from '../../../../games/reve-de-dragon/sheet/own-skills.ts'
import { families, type Skill, skillIds, skillsIn } from '../../../../games/reve-de-dragon/sheet/skills.ts'
import { Button } from '../../../parts/button.tsx'
import { Flag, Select } from '../../../parts/forms/inputs.tsx'
import { Block, Fold } from '../../../parts/layout.tsx'
import { RuleLink } from '../../../parts/rule.tsx'
import { spellTerms } from '../magic/terms.ts'
import { useT } from '../words.ts'
import { type Part, Stepper } from './stepper.tsx'

function SkillStepper({ draft, set, skill, base }: Part & { skill: Skill; base: number }): ReactNode {
  const t = useT()
  const level = levelOf(draft, skill)
  const cost = skillPoints({ skills: withLevel(draft, skill, level + 1) }) - skillPoints(draft)
  const isShared = level < 0 && trunkOf(skill).length > 1
  return (
    <Stepper
      signed
      label={t(`skill.${skill}`)}
      note={level < 3 ? t('rdd.create.next', { cost, isShared }) : undefined}
      min={base}
      max={3}
      value={level}
      onChange={(wanted) => set({ skills: withLevel(draft, skill, wanted) })}
    />
  )
}

function withOwn(draft: Draft, { id }: OwnSkill, changes: Partial<Draft['ownSkills'][string]>): Partial<Draft> {
  return { ownSkills: { ...draft.ownSkills, [id]: { archetype: 0, ...draft.ownSkills[id], ...changes } } }
}

function OwnSkillStepper({ draft, set, skill }: Part & { skill: OwnSkill }): ReactNode {
  const t = useT()
  const level = ownLevelOf(draft, skill)
  return (
    <Stepper
      signed
      label={t(skill.label)}
      note={level < 3 ? t('rdd.create.next', { cost: levelCost(level + 1), isShared: false }) : undefined}
      min={families[skill.family].base}
      max={3}
      value={level}
      onChange={(wanted) => set(withOwn(draft, skill, { level: wanted }))}
    />
  )
}

export function Skills(part: Part): ReactNode {
  const t = useT()
  const { draft, context } = part
  const left = budgets.skills - pointsSpent(draft, context)
  return (
    <Block title={t('field.skills')} aside={<RuleLink rule="RDD-10" />}>
      {left > 0 && <p className="hint">{t('rdd.create.unspent', { left })}</p>}
      {keysOf(families)
        .filter((family) => family !== 'draconic' || draft.highDreamer)
        .map((family) => {
          const { base } = families[family]
          const ids = skillsIn(family)
          const added = ownSkillsOf(context).filter((skill) => skill.family === family)
          const levels = [
            ...ids.map((skill) => levelOf(draft, skill)),
            ...added.map((skill) => ownLevelOf(draft, skill)),
          ]
          const count = levels.filter((level) => level > base).length
          return (
            <Fold
              key={family}
              title={t('rdd.create.family', { family: t(`family.${family}`), base: signed(base), count })}
              open={family === 'general' || family === 'draconic'}
            >
              <div className="rdd-steppers">
                {ids.map((skill) => (
                  <SkillStepper key={skill} {...part} skill={skill} base={base} />
                ))}
                {added.map((skill) => (
                  <OwnSkillStepper key={skill.id} {...part} skill={skill} />
                ))}
              </div>
            </Fold>
          )
        })}
    </Block>
  )
}

export function Spells({ draft, set, context }: Part): ReactNode {
  const t = useT()
  const offered = spellList.offered(context)
  const toggle = (id: string, on: boolean): void =>
    set({ spells: offered.map(([each]) => each).filter((each) => (each === id ? on : draft.spells.includes(each))) })
  return (
    <Block title={t('field.spells')} aside={<RuleLink rule="RDD-10" />}>
      <div className="rdd-steppers">
        {offered.map(([id, spell]) => (
          <Flag
            key={id}
            label={t('rdd.create.spell', { spell: spellList.label(context, id), price: spellPrice(draft, spell) })}
            hint={spellTerms(t, spell)}
            value={draft.spells.includes(id)}
            onChange={(on) => toggle(id, on)}
          />
        ))}
      </div>
      <p className="hint">{t('rdd.create.moreSpells')}</p>
    </Block>
  )
}

export function Archetype({ draft, set, context }: Part): ReactNode {
  const t = useT()
  const { archetype, ownSkills } = draft
  const lines = [
    ...skillIds.map((id) => ({
      id,
      label: t(`skill.${id}`),
      held: archetype[id] ?? 0,
      change: (level: number) => ({ archetype: { ...archetype, [id]: level } }),
    })),
    ...ownSkillsOf(context).map((skill) => ({
      id: skill.id,
      label: t(skill.label),
      held: ownSkills[skill.id]?.archetype ?? 0,
      change: (level: number) => withOwn(draft, skill, { archetype: level }),
    })),
  ]
  const left = new Map(archetypeLevels.map((level) => [level, slotsLeft(draft, level)]))
  const options = (held: number) =>
    [...archetypeLevels, 0].map((value) => ({
      value,
      label: signed(value),
      disabled: value !== held && (left.get(value) ?? 1) <= 0,
    }))
  const count = [...left.values()].reduce((total, slots) => total + slots)
  return (
    <Block title={t('field.archetype')} aside={<RuleLink rule="RDD-11" />}>
      <p className="hint">{t('rdd.create.archetype', { count })}</p>
      <div className="row">
        <Button small onClick={() => set(archetypeFor(draft, context))}>
          {t('rdd.create.archetype.fill')}
        </Button>
      </div>
      <Fold title={t('rdd.create.archetype.choose')}>
        <div className="rdd-steppers">
          {lines.map(({ id, label, held, change }) => (
            <div key={id} className="rdd-stepper">
              <span aria-hidden>{label}</span>
              <Select
                unlabelled
                label={`${t('field.archetype')}, ${label}`}
                options={options(held)}
                value={held}
                onChange={(level) => set(change(level))}
              />
            </div>
          ))}
        </div>
      </Fold>
    </Block>
  )
}
