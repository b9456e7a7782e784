import * as z from 'zod'
import type { DieSource } from '../../dice/sources.ts'
import type { ContentList } from '../../engine/content.ts'
import type { Budget, Creation, Review } from '../../engine/creation.ts'
import { type Label, word } from '../../engine/label.ts'
import { idSchema } from '../../engine/state.ts'
import { characteristics, HIGHEST_LEVEL, skills } from './content/abilities.ts'
import { armours, type Suit, slots, suitSchema } from './content/armour.ts'
import { rack } from './content/creatures.ts'
import { potions, spells } from './content/magic.ts'
import { aptitudes, races } from './content/peoples.ts'
import { type WeaponKind, weapons } from './content/weapons.ts'
import type { Context, TerresIndecises } from './shape.ts'
import { idsSchema, levelsSchema, ownSkillSchema } from './sheet.ts'

const draftSchema = z.strictObject({
  race: idSchema.default('lutin'),
  characteristics: levelsSchema,
  skills: levelsSchema,
  ownSkills: z.array(ownSkillSchema).max(30).default([]),
  aptitudes: idsSchema,
  weapons: idsSchema,
  armour: suitSchema,
  spells: idsSchema,
  /** How many of each kind. */
  potions: levelsSchema,
})
export type Draft = z.output<typeof draftSchema>

function offeredIds(context: Context, list: ContentList): string[] {
  return list.offered(context).map(([id]) => id)
}

/** IND-10 */
export function playableRaces(context: Context): string[] {
  return races.offered(context).flatMap(([id, { species }]) => (species === 'other' ? [] : [id]))
}

/** IND-11 */
export function aptitudesOpenTo(context: Context, race: string): string[] {
  const listed = races.get(context, race)?.aptitudes ?? []
  return aptitudes
    .offered(context)
    .flatMap(([id, { onlyInB }]) => (listed.includes(id) && (context.settings.versionB || !onlyInB) ? [id] : []))
}

export function picksOf(context: Context, race: string): number {
  return races.get(context, race)?.[context.settings.versionB ? 'picksInB' : 'picks'] ?? 0
}

/** IND-14 */
export function ordinaryWeapons(context: Context): [id: string, kind: WeaponKind][] {
  return weapons.offered(context).filter(([, { legendary, natural }]) => !legendary && !natural)
}

const total = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0)
const bought = (levels: Record<string, number>): string[] => Object.keys(levels).filter((id) => levels[id])

/** IND-14. Points that are left unspent break no limit. */
function review(draft: Draft, context: Context): Review {
  const { characteristicPoints, skillPoints } = context.settings
  const skillLevels = [...Object.values(draft.skills), ...draft.ownSkills.map(({ level }) => level)]
  const budgets: Budget[] = [
    {
      label: word('budget.characteristics'),
      spent: total(Object.values(draft.characteristics)),
      total: characteristicPoints,
    },
    { label: word('budget.skills'), spent: total(skillLevels), total: skillPoints },
    { label: word('budget.aptitudes'), spent: draft.aptitudes.length, total: picksOf(context, draft.race) },
  ]
  const faults: Review['faults'] = budgets
    .filter(({ spent, total }) => spent > total)
    .map(({ label, spent, total }) => ({
      label: word('fault.overspent', { budget: label, spent, total }),
      rule: 'IND-14',
    }))

  const levels: [Label, number][] = [
    ...Object.entries(draft.characteristics).map(([id, level]): [Label, number] => [
      characteristics.label(context, id),
      level,
    ]),
    ...Object.entries(draft.skills).map(([id, level]): [Label, number] => [skills.label(context, id), level]),
    ...draft.ownSkills.map(({ name, level }): [Label, number] => [{ text: name }, level]),
  ]
  for (const [what, level] of levels) {
    if (level > HIGHEST_LEVEL)
      faults.push({ label: word('fault.tooHigh', { what, most: HIGHEST_LEVEL }), rule: 'IND-13' })
  }

  const choices: [ContentList, chosen: string[], open?: string[]][] = [
    [races, [draft.race], playableRaces(context)],
    [aptitudes, draft.aptitudes, aptitudesOpenTo(context, draft.race)],
    [weapons, draft.weapons, ordinaryWeapons(context).map(([id]) => id)],
    [characteristics, bought(draft.characteristics)],
    [skills, bought(draft.skills)],
    [armours, [...new Set(Object.values(draft.armour))]],
    [spells, draft.spells],
    [potions, bought(draft.potions)],
  ]
  for (const [list, chosen, open = offeredIds(context, list)] of choices) {
    for (const id of chosen.filter((each) => !open.includes(each))) {
      const what = list.get(context, id) ? list.label(context, id) : { text: id }
      faults.push({ label: word('fault.notOpen', { what }), rule: list === races ? 'IND-10' : 'IND-14' })
    }
  }
  return { budgets, faults }
}

function build({ ownSkills, weapons: kinds, potions: counts, ...kept }: Draft): object {
  return {
    ...kept,
    ownSkills: Object.fromEntries(ownSkills.map((skill, index) => [`own${index + 1}`, skill])),
    weapons: rack(kinds),
    belongings: Object.fromEntries(bought(counts).map((potion) => [potion, { potion, count: counts[potion] }])),
  }
}

/** Takes up to `count` different items at random. */
function drawFrom<T>(die: DieSource, items: readonly T[], count = 1): T[] {
  const left = [...items]
  return Array.from({ length: Math.min(count, left.length) }, () => left.splice(die(left.length) - 1, 1)[0] as T)
}

/** Spends the points one by one, the first of them on what is `favoured`. */
function spread(
  die: DieSource,
  ids: readonly string[],
  points: number,
  favoured: readonly string[],
): Record<string, number> {
  const levels: Record<string, number> = Object.fromEntries(ids.map((id) => [id, 0]))
  for (let point = 0; point < points; point++) {
    const open = ids.filter((id) => (levels[id] ?? 0) < HIGHEST_LEVEL)
    const id = open.find((each) => each === favoured[point]) ?? drawFrom(die, open)[0]
    if (id !== undefined) levels[id] = (levels[id] ?? 0) + 1
  }
  return levels
}

const callings = [
  { characteristic: 'power', skill: 'melee', pieces: 3, arms: ['melee', 'ranged'] },
  { characteristic: 'deftness', skill: 'shooting', pieces: 1, arms: ['ranged', 'melee'] },
  { characteristic: 'wits', skill: 'magic', pieces: 0, arms: ['melee'] },
] as const

const names = {
  dwarf: [
    'Borgne-Enclume',
    'Grumhilde',
    'Tord-Boyau',
    'Barbarine',
    'Ulric Pend-la-Forge',
    'Mère Mitraille',
    'Gontran Casse-Roc',
  ],
  elf: [
    'Pimprenelle',
    'Fil-de-Brume',
    'Ysengrain',
    'Mirabelle Tire-d’Aile',
    'Sifflet',
    'Aubépin',
    'Trois-Pommes',
    'Zéphyrine',
  ],
}

function random(die: DieSource, context: Context): { name: string; draft: Draft } {
  const { characteristicPoints, skillPoints } = context.settings
  const [race = 'lutin'] = drawFrom(die, playableRaces(context))
  const [{ characteristic, skill, pieces, arms } = callings[0]] = drawFrom(die, callings)
  const isHandy = ({ profiles: [first] }: WeaponKind, mode: string): boolean =>
    first?.mode === mode &&
    (first.class === 'light' || (first.class === 'heavy' && (mode === 'ranged' || characteristic === 'power')))
  const carried = arms.flatMap((mode) =>
    drawFrom(
      die,
      ordinaryWeapons(context).filter(([, kind]) => isHandy(kind, mode)),
    ),
  )
  const [armour] = drawFrom(die, offeredIds(context, armours))
  const worn = ['torso', ...drawFrom(die, slots, 2)].slice(0, pieces)
  const suit: Suit = Object.fromEntries(armour === undefined ? [] : worn.map((slot) => [slot, armour]))
  const trained = spread(die, offeredIds(context, skills), skillPoints, [skill, 'dodge', skill, 'dodge', skill])
  const draft: Draft = {
    race,
    characteristics: spread(die, offeredIds(context, characteristics), characteristicPoints, [
      characteristic,
      characteristic,
      'vitality',
    ]),
    skills: trained,
    ownSkills: [],
    aptitudes: drawFrom(die, aptitudesOpenTo(context, race), picksOf(context, race)),
    weapons: carried.map(([id]) => id),
    armour: suit,
    spells: drawFrom(die, offeredIds(context, spells), trained.magic ?? 0),
    potions: Object.fromEntries(drawFrom(die, offeredIds(context, potions)).map((id) => [id, 1])),
  }
  const [name = ''] = drawFrom(die, races.get(context, race)?.species === 'dwarf' ? names.dwarf : names.elf)
  return { name, draft }
}

export const creation: Creation<TerresIndecises, Draft> = { draft: draftSchema, review, build, random }
