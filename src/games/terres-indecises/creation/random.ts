import type { DieSource } from '../../../dice/rolling/sources.ts'
import { characteristics, HIGHEST_LEVEL, skills } from '../content/abilities.ts'
import { armours, type Suit, slots } from '../content/armour.ts'
import { potions, spells } from '../content/magic.ts'
import { races } from '../content/peoples.ts'
import type { WeaponKind } from '../content/weapons.ts'
import type { Context } from '../types.ts'
import { aptitudesOpenTo, type Draft, offeredIds, ordinaryWeapons, picksOf, playableRaces } from './creation.ts'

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
  { characteristic: 'power', skill: 'melee', pieces: 3 },
  { characteristic: 'deftness', skill: 'shooting', pieces: 1 },
  { characteristic: 'wits', skill: 'magic', pieces: 0 },
] as const

/** None of them is in the example campaign. */
const names = {
  dwarf: [
    'Borgne-Enclume',
    'Brunehaut la Brusque',
    'Tord-Boyau',
    'Barbarine',
    'Ulric Pend-la-Forge',
    'Mère Mitraille',
    'Gontran Casse-Roc',
  ],
  elf: [
    'Capucine',
    'Fil-de-Brume',
    'Ysengrain',
    'Mirabelle Tire-d’Aile',
    'Sifflet',
    'Églantin',
    'Trois-Pommes',
    'Zéphyrine',
  ],
}

/** IND-14. The first weapon is the one that they are best with. */
export function random(die: DieSource, context: Context): { name: string; draft: Draft } {
  const { characteristicPoints, skillPoints } = context.settings
  const [race = 'lutin'] = drawFrom(die, playableRaces(context))
  const [{ characteristic, skill, pieces } = callings[0]] = drawFrom(die, callings)
  const isHandy = ({ profiles: [first] }: WeaponKind, mode: string): boolean =>
    first?.mode === mode &&
    (first.class === 'light' || (first.class === 'heavy' && (mode === 'ranged' || characteristic === 'power')))
  const trained = spread(die, offeredIds(context, skills), skillPoints, [skill, 'dodge', skill, 'dodge', skill])
  const isShot = skill === 'shooting' || (trained.shooting ?? 0) > (trained.melee ?? 0)
  const carried = (isShot ? ['ranged', 'melee'] : ['melee', 'ranged']).flatMap((mode) =>
    drawFrom(
      die,
      ordinaryWeapons(context).filter(([, kind]) => isHandy(kind, mode)),
    ),
  )
  const [armour] = drawFrom(die, offeredIds(context, armours))
  const worn = ['torso', ...drawFrom(die, slots, 2)].slice(0, pieces)
  const suit: Suit = Object.fromEntries(armour === undefined ? [] : worn.map((slot) => [slot, armour]))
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
