import type { DieSource } from '../../../dice/rolling/sources.ts'
import { recordOf } from '../../../engine/data.ts'
import { draw, pick } from '../../../engine/rules/creation.ts'
import { characteristics, HIGHEST_LEVEL, skills } from '../content/abilities.ts'
import { armours, type Suit, slots } from '../content/armour.ts'
import { potions, spells } from '../content/magic.ts'
import { races } from '../content/peoples.ts'
import type { WeaponKind } from '../content/weapons.ts'
import { weapons } from '../content/weapons.ts'
import type { Context } from '../types.ts'
import { aptitudesOpenTo, type Draft, isOrdinary, picksOf, playableRaces } from './creation.ts'

/** Spends the points one by one, the first of them on what is `favoured`. */
function spread(
  die: DieSource,
  ids: readonly string[],
  points: number,
  favoured: readonly string[],
): Record<string, number> {
  const levels = recordOf(ids, () => 0)
  for (let point = 0; point < points; point++) {
    const open = ids.filter((id) => (levels[id] ?? 0) < HIGHEST_LEVEL)
    const id = open.find((each) => each === favoured[point]) ?? pick(die, open)
    if (id !== undefined) levels[id] = (levels[id] ?? 0) + 1
  }
  return levels
}

const archetypes = [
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
  const race = pick(die, playableRaces(context)) ?? 'lutin'
  const { characteristic, skill, pieces } = pick(die, archetypes) ?? archetypes[0]
  const isHandy = ({ profiles: [first] }: WeaponKind, mode: string): boolean =>
    first?.mode === mode &&
    (first.class === 'light' || (first.class === 'heavy' && (mode === 'ranged' || characteristic === 'power')))
  const trained = spread(die, skills.offeredIds(context), skillPoints, [skill, 'dodge', skill, 'dodge', skill])
  const isShot = skill === 'shooting' || (trained.shooting ?? 0) > (trained.melee ?? 0)
  const carried = (isShot ? ['ranged', 'melee'] : ['melee', 'ranged']).flatMap((mode) => {
    const handy = weapons.offered(context).filter(([, kind]) => isOrdinary(kind) && isHandy(kind, mode))
    return pick(die, handy)?.[0] ?? []
  })
  const armour = pick(die, armours.offeredIds(context))
  const worn = ['torso', ...draw(die, slots, 2)].slice(0, pieces)
  const suit: Suit = Object.fromEntries(armour === undefined ? [] : worn.map((slot) => [slot, armour]))
  const favoured = [characteristic, characteristic, 'vitality']
  const draft: Draft = {
    race,
    characteristics: spread(die, characteristics.offeredIds(context), characteristicPoints, favoured),
    skills: trained,
    ownSkills: [],
    aptitudes: draw(die, aptitudesOpenTo(context, race), picksOf(context, race)),
    weapons: carried,
    shots: {},
    armour: suit,
    spells: draw(die, spells.offeredIds(context), trained.magic ?? 0),
    potions: Object.fromEntries(draw(die, potions.offeredIds(context), 1).map((id) => [id, 1])),
  }
  const name = pick(die, races.get(context, race)?.species === 'dwarf' ? names.dwarf : names.elf) ?? ''
  return { name, draft }
}
