import { keysOf } from '../../../engine/data.ts'
import type { Context } from '../../../engine/play.ts'
import type { Review } from '../../../engine/rules/creation.ts'
import type { Params } from '../../../engine/words/label.ts'
import { spellList } from '../magic/spells/spells.ts'
import { paths } from '../magic/state.ts'
import type { RuleId } from '../reference/origins.ts'
import { characteristics } from '../sheet/characteristics.ts'
import { skillList } from '../sheet/own-skills.ts'
import { archetypeLevels, archetypeSlots, slotsLeft } from '../sheet/progress/costs.ts'
import { families, type Skill, skillIds, skills } from '../sheet/skills.ts'
import { type KeyIn, word } from '../words.ts'
import {
  budgets,
  characteristicPoints,
  type Draft,
  levelOf,
  moneySpent,
  ownLevelOf,
  ownSkillsIn,
  pointsSpent,
  purchases,
  spellPoints,
} from './draft.ts'

type Faults = Review['faults']

const fault = (isBroken: boolean, name: KeyIn<'fault'>, rule: RuleId, params?: Params): Faults =>
  isBroken ? [{ label: word(`fault.${name}`, params), rule }] : []

const wildSurvivals: Skill[] = [
  'survivalDesert',
  'survivalForest',
  'survivalIce',
  'survivalSwamp',
  'survivalMountain',
  'survivalUnderground',
]

function characteristicFaults(draft: Draft): Faults {
  const { characteristics: values, beauty } = draft
  const left = budgets.characteristics - characteristicPoints(draft)
  return [
    ...fault(left !== 0, left > 0 ? 'pointsLeft' : 'pointsOver', 'RDD-07', { count: Math.abs(left) }),
    ...characteristics.flatMap((id) =>
      fault(values[id] < 6 || values[id] > 15, 'range', 'RDD-07', { what: word(`score.${id}`) }),
    ),
    ...fault(values.strength > values.size + 4, 'strength', 'RDD-07', { most: values.size + 4 }),
    ...fault(beauty < 3 || beauty > 16, 'beauty', 'RDD-07'),
  ]
}

/** RDD-10: outdoor survival caps those of the six terrains while it is below 0. */
export function survivalCap(draft: Draft, skill: Skill): number {
  const outdoors = levelOf(draft, 'survivalOutdoors')
  return outdoors < 0 && wildSurvivals.includes(skill) ? outdoors : Number.POSITIVE_INFINITY
}

function skillFaults(draft: Draft, context: Context): Faults {
  const learnt = ownSkillsIn(draft, context).filter((skill) => ownLevelOf(draft, skill) > families[skill.family].base)
  const named = (skill: Skill): Params => ({ what: word(`skill.${skill}`) })
  const hasMagic =
    draft.spells.length > 0 ||
    learnt.some(({ family }) => family === 'draconic') ||
    paths.some((path) => levelOf(draft, path) > skills[path].base)
  return [
    ...skillIds.flatMap((skill) => fault((draft.skills[skill] ?? 0) > 3, 'level', 'RDD-10', named(skill))),
    ...learnt.flatMap((skill) => fault(ownLevelOf(draft, skill) > 3, 'level', 'RDD-10', { what: skill.label })),
    ...wildSurvivals.flatMap((skill) =>
      fault(levelOf(draft, skill) > survivalCap(draft, skill), 'survival', 'RDD-10', named(skill)),
    ),
    ...fault(hasMagic && !draft.highDreamer, 'notHighDreamer', 'RDD-10'),
  ]
}

function finishingFaults(draft: Draft, context: Context): Faults {
  const chosen = [
    ...purchases(draft),
    ...draft.spells.map((id) => ({ list: spellList, id })),
    ...Object.keys(draft.ownSkills).map((id) => ({ list: skillList, id })),
  ]
  return [
    ...archetypeLevels.flatMap((level) =>
      fault(slotsLeft(draft, level) < 0, 'archetype', 'RDD-11', { level, most: archetypeSlots(level) }),
    ),
    ...chosen.flatMap(({ list, id }) =>
      fault(!list.offeredIds(context).includes(id), 'notOffered', 'RDD-11', { what: list.label(context, id) }),
    ),
  ]
}

/** RDD-07, RDD-10, RDD-11. Skill points may be left unspent. */
export function review(draft: Draft, context: Context): Review {
  const spent = {
    characteristics: characteristicPoints(draft),
    skills: pointsSpent(draft, context),
    spells: spellPoints(draft, context),
    purse: moneySpent(draft, context),
  }
  const shown = keysOf(budgets).filter((name) => name !== 'spells' || draft.highDreamer)
  const overspent = (name: keyof typeof budgets, rule: RuleId): Faults =>
    fault(spent[name] > budgets[name], 'overspent', rule, {
      what: word(`budget.${name}`),
      count: spent[name] - budgets[name],
    })
  return {
    budgets: shown.map((name) => ({
      label: word(`budget.${name}`),
      spent: spent[name],
      total: budgets[name],
      isCeiling: name === 'spells' || name === 'purse',
    })),
    faults: [
      ...characteristicFaults(draft),
      ...overspent('skills', 'RDD-10'),
      ...overspent('spells', 'RDD-10'),
      ...skillFaults(draft, context),
      ...overspent('purse', 'RDD-11'),
      ...finishingFaults(draft, context),
    ],
  }
}
