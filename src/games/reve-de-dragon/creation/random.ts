import type { DieSource } from '../../../dice/rolling/sources.ts'
import { recordOf } from '../../../engine/data.ts'
import type { Context } from '../../../engine/play.ts'
import type { ContentList } from '../../../engine/rules/content.ts'
import { draw } from '../../../engine/rules/creation.ts'
import { armourList, weaponList } from '../gear/arm-lists.ts'
import { herbList, itemList } from '../gear/wares.ts'
import { spellList } from '../magic/spells/spells.ts'
import { type Characteristic, characteristics } from '../sheet/characteristics.ts'
import { archetypeLevels, archetypeSlots, costBetween } from '../sheet/progress/costs.ts'
import { isSkill, type Skill, skillIds, skills } from '../sheet/skills.ts'
import { signs } from '../time/calendar.ts'
import {
  budgets,
  characteristicPoints,
  type Draft,
  draftSchema,
  levelOf,
  moneySpent,
  ownLevelOf,
  ownSkillsIn,
  skillPoints,
  spellPoints,
  withLevel,
} from './draft.ts'
import { survivalCap } from './review.ts'

interface Profession {
  strengths: Characteristic[]
  /** Taken to +3. */
  skills: Skill[]
  weapons: string[]
  armour: string
  items?: Record<string, number>
  herbs?: Record<string, number>
  highDreamer?: true
}

const professions: Profession[] = [
  {
    strengths: ['strength', 'constitution', 'agility'],
    skills: ['sword1', 'shield', 'dodge', 'vigilance', 'riding'],
    weapons: ['dragonSword', 'lightShield', 'dagger'],
    armour: 'thickLeather',
  },
  {
    strengths: ['sight', 'dexterity', 'agility'],
    skills: ['bow', 'dagger', 'dodge', 'stealth', 'survivalOutdoors', 'survivalForest'],
    weapons: ['bow', 'dagger'],
    armour: 'softLeather',
    items: { arrow: 12 },
  },
  {
    strengths: ['dexterity', 'intellect', 'empathy'],
    skills: ['surgery', 'medicine', 'botany', 'mace2', 'dodge'],
    weapons: ['staff'],
    armour: 'padded',
    items: { bandage: 24 },
    herbs: { meritoine: 18 },
  },
  {
    strengths: ['appearance', 'hearing', 'agility'],
    skills: ['singing', 'music', 'acting', 'sword1', 'dodge'],
    weapons: ['esparlongue', 'dagger'],
    armour: 'softLeather',
  },
  {
    strengths: ['dream', 'intellect', 'will'],
    skills: ['narcos', 'oniros', 'writing', 'legends', 'dagger', 'dodge'],
    weapons: ['dagger'],
    armour: 'padded',
    herbs: { meritoine: 18 },
    highDreamer: true,
  },
]

const beginnings = [
  'Al',
  'Bré',
  'Cal',
  'Dor',
  'Él',
  'Fal',
  'Gal',
  'Il',
  'Jor',
  'Lys',
  'Mir',
  'Nor',
  'Or',
  'Sil',
  'Tor',
  'Val',
]
const endings = ['ande', 'ael', 'ène', 'ian', 'ice', 'imon', 'ine', 'ois', 'ombe', 'oric', 'uin', 'yse']

const pick = <T>(die: DieSource, items: readonly T[]): T => items[die(items.length) - 1] as T

function shareCharacteristics(draft: Draft, { strengths }: Profession, die: DieSource): void {
  const values = draft.characteristics
  for (const id of characteristics) values[id] = strengths.includes(id) ? 13 : id === 'size' ? 10 : 8
  while (characteristicPoints(draft) < budgets.characteristics) {
    const open = characteristics.filter((id) => values[id] < (id === 'strength' ? Math.min(15, values.size + 4) : 15))
    values[pick(die, open)]++
  }
}

/** Each skill in turn goes as near to its wished level as the points and the limits allow. */
function buySkills(draft: Draft, wishes: [Skill, number][], points: number): void {
  let left = points - skillPoints(draft)
  for (const [skill, wished] of wishes) {
    const from = levelOf(draft, skill)
    let level = Math.min(wished, survivalCap(draft, skill))
    while (costBetween(from, level) > left) level--
    if (level <= from) continue
    left -= costBetween(from, level)
    draft.skills = withLevel(draft, skill, level)
  }
}

function shop(draft: Draft, { weapons, armour, items, herbs = {} }: Profession, context: Context): void {
  const buy = (list: ContentList, id: string, change: Partial<Draft>): void => {
    const isOffered = list.offeredIds(context).includes(id)
    if (isOffered && moneySpent({ ...draft, ...change }, context) <= budgets.purse) Object.assign(draft, change)
  }
  for (const id of weapons) buy(weaponList, id, { weapons: { ...draft.weapons, [id]: 1 } })
  buy(armourList, armour, { armour })
  for (const [id, count] of Object.entries({ bandage: 6, water: 20, food: 9, ...items }))
    buy(itemList, id, { items: { ...draft.items, [id]: count } })
  for (const [id, count] of Object.entries(herbs)) buy(herbList, id, { herbs: { ...draft.herbs, [id]: count } })
}

/** RDD-11: the highest levels go to the best skills. */
export function archetypeFor(draft: Draft, context: Context): Pick<Draft, 'archetype' | 'ownSkills'> {
  const ranked = [
    ...skillIds.map((id) => ({ id, level: levelOf(draft, id) })),
    ...ownSkillsIn(draft, context).map((skill) => ({ id: skill.id, level: ownLevelOf(draft, skill) })),
  ].sort((a, b) => b.level - a.level)
  const levels = archetypeLevels.flatMap((level) => Array.from({ length: archetypeSlots(level) }, () => level))
  const given = new Map(levels.map((level, rank) => [ranked[rank]?.id ?? '', level]))
  return {
    archetype: Object.fromEntries([...given].filter(([id]) => isSkill(id))),
    ownSkills: recordOf(Object.keys(draft.ownSkills), (id) => ({
      ...draft.ownSkills[id],
      archetype: given.get(id) ?? 0,
    })),
  }
}

export function randomTraveller(die: DieSource, context: Context): { name: string; draft: Draft } {
  const profession = pick(die, professions)
  const draft = draftSchema.parse({
    highDreamer: profession.highDreamer,
    birthHour: pick(die, signs),
    age: String(17 + die(24)),
  })
  shareCharacteristics(draft, profession, die)
  const trade = profession.skills.map((skill): [Skill, number] => [skill, 3])
  buySkills(draft, trade, budgets.skills)
  for (const [id] of draft.highDreamer ? draw(die, spellList.offered(context)) : []) {
    const spells = [...draft.spells, id]
    if (spells.length <= 12 && spellPoints({ ...draft, spells }, context) <= budgets.spells) draft.spells = spells
  }
  const mundane = skillIds.filter((skill) => skills[skill].family !== 'draconic')
  const wishes = draw(die, mundane).map((skill): [Skill, number] => [skill, die(5) - 2])
  buySkills(draft, [['vigilance', 1], ...wishes], budgets.skills - spellPoints(draft, context))
  Object.assign(draft, archetypeFor(draft, context))
  shop(draft, profession, context)
  return { name: pick(die, beginnings) + pick(die, endings), draft }
}
