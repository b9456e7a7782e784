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
import { spellList } from '../../../../games/reve-de-dragon/magic/spells/spells.ts'
import { allSkills, type SkillEntry } from '../../../../games/reve-de-dragon/sheet/own-skills.ts'
import {
  archetypeLevels,
  levelCost,
  slotsLeft,
  trunkOf,
} from '../../../../games/reve-de-dragon/sheet/progress/costs.ts'
import { families, isSkill } from '../../../../games/reve-de-dragon/sheet/skills.ts'
import { Button } from '../../../parts/button.tsx'
import { Flag, Select } from '../../../parts/forms/inputs.tsx'
import { Block, Fold } from '../../../parts/layout.tsx'
import { RuleLink } from '../../../parts/rule.tsx'
import { spellTerms } from '../magic/spells/terms.ts'
import { useT } from '../words.ts'
import { type PartProps, Stepper } from './stepper.tsx'

function levelIn(draft: Draft, skill: SkillEntry): number {
  return isSkill(skill.id) ? levelOf(draft, skill.id) : ownLevelOf(draft, skill)
}

function withOwn(draft: Draft, { id }: SkillEntry, changes: Partial<Draft['ownSkills'][string]>): Partial<Draft> {
  return { ownSkills: { ...draft.ownSkills, [id]: { archetype: 0, ...draft.ownSkills[id], ...changes } } }
}

function SkillStepper({ draft, set, skill }: PartProps & { skill: SkillEntry }): ReactNode {
  const t = useT()
  const { id } = skill
  const level = levelIn(draft, skill)
  const cost = isSkill(id)
    ? skillPoints({ skills: withLevel(draft, id, level + 1) }) - skillPoints(draft)
    : levelCost(level + 1)
  const isShared = level < 0 && isSkill(id) && trunkOf(id).length > 1
  return (
    <Stepper
      signed
      label={t(skill.label)}
      note={level < 3 ? t('rdd.create.next', { cost, isShared }) : undefined}
      min={families[skill.family].base}
      max={3}
      value={level}
      onChange={(to) => set(isSkill(id) ? { skills: withLevel(draft, id, to) } : withOwn(draft, skill, { level: to }))}
    />
  )
}

export function Skills(part: PartProps): ReactNode {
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
          const skills = allSkills(context).filter((skill) => skill.family === family)
          const count = skills.filter((skill) => levelIn(draft, skill) > base).length
          return (
            <Fold
              key={family}
              title={t('rdd.create.family', { family: t(`family.${family}`), base: signed(base), count })}
              open={family === 'general' || family === 'draconic'}
            >
              <div className="rdd-steppers">
                {skills.map((skill) => (
                  <SkillStepper key={skill.id} {...part} skill={skill} />
                ))}
              </div>
            </Fold>
          )
        })}
    </Block>
  )
}

export function Spells({ draft, set, context }: PartProps): ReactNode {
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
            hint={spellTerms(context, t, spell)}
            value={draft.spells.includes(id)}
            onChange={(on) => toggle(id, on)}
          />
        ))}
      </div>
      <p className="hint">{t('rdd.create.moreSpells')}</p>
    </Block>
  )
}

export function Archetype({ draft, set, context }: PartProps): ReactNode {
  const t = useT()
  const { archetype, ownSkills } = draft
  const lines = allSkills(context).map((skill) => {
    const { id } = skill
    const held = (isSkill(id) ? archetype[id] : ownSkills[id]?.archetype) ?? 0
    const change = (level: number): Partial<Draft> =>
      isSkill(id) ? { archetype: { ...archetype, [id]: level } } : withOwn(draft, skill, { archetype: level })
    return { id, label: t(skill.label), held, change }
  })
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
