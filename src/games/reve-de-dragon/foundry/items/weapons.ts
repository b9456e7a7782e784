import { best, own } from '../../../../engine/data.ts'
import { entryOf, weaponList } from '../../gear/arm-lists.ts'
import { isBow, isBroken, type Weapon, weaponSchema } from '../../gear/belongings.ts'
import { type Grip, type ParryGroup, type Ranged, type WeaponModel, weaponModels } from '../../gear/equipment.ts'
import type { Person } from '../../sheet/sheet.ts'
import { type Skill, skills } from '../../sheet/skills.ts'
import type { KeyIn } from '../../words.ts'
import { listed, type Mapping } from '../listed.ts'
import { skillNamed, weaponNames } from '../names.ts'
import { addWithId, type FoundryRecord, levels } from '../record.ts'
import { noteText, textsOf } from '../texts.ts'
import { type Carried, carry, encumbranceOf, mapGood, priceOf, quantityOf } from './goods.ts'

const groups: Record<string, ParryGroup> = {
  boucliers: 'shield',
  dagues: 'dagger',
  'epees-courtes': 'shortSword',
  'epees-longues': 'sword',
  'epees-lourdes': 'sword',
  haches: 'axe',
  hast: 'polearm',
  lances: 'spear',
  batons: 'mace',
  masses: 'mace',
}

const pairedSkills: readonly (readonly [Skill, Skill])[] = [
  ['sword1', 'sword2'],
  ['axe1', 'axe2'],
  ['mace1', 'mace2'],
]

/** Beyond these, the spares of one weapon are luggage. */
const maxCopies = 12

const models: readonly WeaponModel[] = Object.values(weaponModels)

/** `"4/5"` gives one figure for one hand and another for two; a lone figure serves for both. */
function byGrip(item: FoundryRecord, path: string, field: KeyIn<'field'>): [number | undefined, number | undefined] {
  const value = item.at(path)
  const [one, two] = (typeof value === 'string' ? value.split('/', 2) : [value]).map((half) =>
    item.figure(half, item.field(field), levels),
  )
  return [one ?? two, two ?? one]
}

function readGrips(
  item: FoundryRecord,
  skill: Skill,
  damage: readonly (number | undefined)[],
  model: WeaponModel | undefined,
): { oneHand: Grip | null; twoHands: Grip | null } {
  const pair = pairedSkills.find((both) => both.includes(skill))
  const strength = byGrip(item, 'force', 'strength')
  const grip = (hand: 0 | 1, usual: Grip | undefined): Grip => ({
    skill: pair?.[hand] ?? skill,
    damage: damage[hand] ?? usual?.damage ?? 0,
    strength: strength[hand] ?? usual?.strength ?? 0,
  })
  // Shields, and older files, tick neither box.
  const inOne = item.flag('unemain')
  const inTwo = item.flag('deuxmains') || (!inOne && (skill === pair?.[1] || skill === 'polearm'))
  return {
    oneHand: inOne || !inTwo ? grip(0, model?.oneHand) : null,
    twoHands: inTwo ? grip(1, model?.twoHands) : null,
  }
}

function readRanged(
  item: FoundryRecord,
  skill: Skill,
  damage: number | undefined,
  model: WeaponModel | undefined,
): Ranged {
  const usual = model?.ranged ?? models.find(({ ranged }) => ranged?.skill === skill)?.ranged
  const range = (path: string, key: 'short' | 'medium' | 'extreme'): number =>
    item.decimal(path, item.field(key), [0, 10_000]) || (usual?.[key] ?? 0)
  return {
    skill,
    damage: damage ?? usual?.damage ?? 0,
    penetration: item.whole('penetration', item.field('penetration'), levels) ?? usual?.penetration ?? 0,
    short: range('portee_courte', 'short'),
    medium: range('portee_moyenne', 'medium'),
    extreme: range('portee_extreme', 'extreme'),
  }
}

/** Foundry gives no reach. A weapon that we do not know takes that of the nearest one used with the same skill. */
function nearestModel(item: FoundryRecord, skill: Skill, damage: number): WeaponModel | undefined {
  const gripOf = ({ oneHand, twoHands }: WeaponModel): Grip | undefined =>
    [oneHand, twoHands].find((grip) => grip?.skill === skill)
  const model = best(models.filter(gripOf), (each) => -Math.abs((gripOf(each)?.damage ?? 0) - damage))
  if (!weaponNames.exactly(item.name)) item.warn('reachGuessed', { name: item.name, reach: model?.reach ?? 0 })
  return model
}

function readWeapon(item: FoundryRecord): Weapon | undefined {
  const named = ['competence', 'tir', 'lancer'].map((path) => item.text(path)).filter(Boolean)
  const known = named.flatMap((name) => skillNamed(name) ?? [])
  const melee = known.find((skill) => skills[skill].family === 'melee' && skill !== 'dodge')
  const distant = known.find((skill) => ['missile', 'throw'].includes(skills[skill].family))
  if (!melee && !distant) {
    item.warn('weaponUnusable', { name: item.name, skill: named[0] ?? '' })
    return undefined
  }
  for (const name of named) if (!skillNamed(name)) item.warn('unreadable', { what: item.field('skill'), value: name })
  if (item.flag('magique')) item.warn('weaponMagic', { name: item.name })

  // "Rouleau à pâtisserie (gourdin)" says what it fights as.
  const kind = weaponNames.roughly(item.name) ?? weaponNames.exactly(/\((.*)\)/.exec(item.name)?.[1] ?? '') ?? null
  const model: WeaponModel | undefined = kind ? weaponModels[kind] : undefined
  const damage = byGrip(item, 'dommages', 'damage')
  const resistance = item.whole('resistance', item.field('resistance'), [-50, 100])
  // Foundry gives 0 to a weapon that is not made to parry. Only one that should have some is broken at 0.
  const cannotParry = !melee || (resistance === 0 && model?.resistance === undefined)
  if (cannotParry && !distant) item.warn('noResistance', { name: item.name })
  const like = melee && model?.reach === undefined ? nearestModel(item, melee, damage[0] ?? 0) : model
  const group = melee === 'flail' ? melee : (own(groups, item.text('categorie_parade')) ?? like?.group)
  return weaponSchema.parse({
    kind,
    name: weaponNames.exactly(item.name) ? null : item.name,
    ...(melee ? readGrips(item, melee, damage, model) : { oneHand: null, twoHands: null }),
    ranged: distant ? readRanged(item, distant, damage[0], model) : null,
    resistance: cannotParry ? null : (resistance ?? like?.resistance ?? null),
    encumbrance: encumbranceOf(item) ?? model?.encumbrance ?? 0,
    price: priceOf(item) ?? model?.price ?? 0,
    reach: like?.reach ?? 0,
    group: cannotParry ? 'none' : (group ?? 'none'),
    quick: item.at('rapide') === undefined ? (model?.quick ?? false) : item.flag('rapide'),
  })
}

const magicFacts = { scales: 'ecaille_efficacite', magicResistance: 'resistance_magique' }

export const mapWeapon: Mapping = (item, document) => {
  const weapon = readWeapon(item)
  if (!weapon) return mapGood(item, document)
  const { kind, oneHand, twoHands, ranged, resistance, encumbrance, price, reach, group, quick } = weapon
  const id = weaponNames.exactly(item.name)
  const model: WeaponModel | undefined = kind ? weaponModels[kind] : undefined
  // Foundry lets a javelin or a throwing dagger strike in melee, where the game only throws them.
  const isRangedOnly = ranged && (id ? !model?.oneHand && !model?.twoHands : !oneHand && !twoHands)
  const inMelee = { oneHand: oneHand ?? undefined, twoHands: twoHands ?? undefined, reach, group, quick }
  const figures = entryOf({
    ...(isRangedOnly ? {} : inMelee),
    ...{ ranged: ranged ?? undefined, resistance: resistance ?? undefined, encumbrance, price },
  })
  return { kind: 'weapon', parts: [listed(item, weaponList, figures, { id, ...textsOf(item, magicFacts) })] }
}

/** Foundry lets any number of weapons be equipped. The hardest hitter goes in hand, with a shield if it leaves one free. */
function handsOf(equipped: [string, Weapon][]): Person['hands'] {
  const arms = equipped.filter(([, { group }]) => group !== 'shield')
  const [main = null, weapon] = best(arms, ([, { oneHand, twoHands }]) => (oneHand ?? twoHands)?.damage ?? -100) ?? []
  const both = weapon?.oneHand === null && weapon.twoHands !== null
  const [shield = null] = equipped.find(([, { group }]) => group === 'shield') ?? []
  return { main, off: both || isBow(weapon) ? null : shield, both }
}

export function readWeapons(items: readonly FoundryRecord[], carried: Carried): Pick<Person, 'weapons' | 'hands'> {
  const weapons: Person['weapons'] = {}
  const equipped: [string, Weapon][] = []
  for (const item of items) {
    const weapon = readWeapon(item)
    const quantity = quantityOf(item)
    if (!weapon) {
      carry(carried, item, quantity)
      noteText(item)
      continue
    }
    noteText(item, magicFacts)
    const id = addWithId(weapons, weapon.kind ?? 'weapon', weapon)
    if (isBroken(weapon)) item.warn('broken', { name: item.name })
    else if (item.flag('equipe')) equipped.push([id, weapon])
    const copies = Math.min(Math.floor(quantity), maxCopies)
    for (let copy = 1; copy < copies; copy++) addWithId(weapons, weapon.kind ?? 'weapon', weapon)
    if (quantity > maxCopies) {
      item.warn('spares', { name: item.name, count: quantity - maxCopies })
      carry(carried, item, quantity - maxCopies, weapon.encumbrance)
    }
  }
  return { weapons, hands: handsOf(equipped) }
}
