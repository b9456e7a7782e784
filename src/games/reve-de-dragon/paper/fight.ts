import { keysOf } from '../../../engine/data.ts'
import type { Cell, RuleGrid } from '../../../engine/formats/paper.ts'
import { entryRows, none, range } from '../../../engine/formats/paper.ts'
import { signed } from '../../../engine/words/translate.ts'
import { movementModifiers, rangeModifiers } from '../fight/blows/aim.ts'
import { parryOf } from '../fight/blows/defence.ts'
import { fumbleOf } from '../fight/blows/mishaps.ts'
import { phases } from '../fight/state.ts'
import { armourList, listedWeapon, weaponList } from '../gear/arm-lists.ts'
import { damageOf, nameOf, type Weapon } from '../gear/belongings.ts'
import { parryGroups } from '../gear/equipment.ts'
import { bulkOf } from '../sheet/look.ts'
import { word } from '../words.ts'
import { type Context, rangesOf, runs, table, words } from './cells.ts'

function shooting(): RuleGrid[] {
  const rows = [
    ...keysOf(rangeModifiers).map((each) => [word(`modifier.range.${each}`), signed(rangeModifiers[each])]),
    ...keysOf(movementModifiers).map((each) => [word(`modifier.movement.${each}`), signed(movementModifiers[each])]),
  ]
  const bulks = runs(range(1, 21), (size) => [signed(bulkOf(size))], { above: true })
  return [table('RDD-28', 'shooting', rows, { onScreen: true }), table('RDD-28', 'bulk', bulks, { onScreen: true })]
}

function meleeWeapons(weapons: Weapon[]): RuleGrid {
  const rows = weapons.flatMap((weapon) => {
    const { oneHand, twoHands, resistance, encumbrance, price, reach, group, quick } = weapon
    const grips = [oneHand, twoHands].filter((grip) => grip !== null)
    if (grips.length === 0) return []
    const skills = { list: grips.map(({ skill }) => word(`skill.${skill}`)) }
    const strengths = grips.map(({ strength }) => strength).join('/')
    const figures = [damageOf({ ...weapon, ranged: null }), strengths, resistance ?? none, encumbrance, price, reach]
    return [
      [nameOf('weapon', weapon), skills, ...figures, word(`group.${group}`), word(quick ? 'value.yes' : 'value.no')],
    ]
  })
  const head = [
    ...words('field.name', 'field.skill', 'field.damageBonus', 'score.strength', 'paper.resistance'),
    ...words('paper.encumbrance', 'paper.price', 'field.reach', 'field.group', 'field.quick'),
  ]
  return table('RDD-32', 'meleeWeapons', rows, { head, wide: true })
}

function rangedWeapons(weapons: Weapon[]): RuleGrid {
  const rows = weapons.flatMap((weapon) => {
    const { ranged, encumbrance, price } = weapon
    if (!ranged) return []
    const figures = [signed(ranged.damage), ranged.penetration, rangesOf(weapon), encumbrance, price]
    return [[nameOf('weapon', weapon), word(`skill.${ranged.skill}`), ...figures]]
  })
  const head = [
    ...words('field.name', 'field.skill', 'field.damageBonus', 'field.penetration', 'paper.ranges'),
    ...words('paper.encumbrance', 'paper.price'),
  ]
  return table('RDD-32', 'rangedWeapons', rows, { head, wide: true })
}

function armour(context: Context): RuleGrid {
  const rows = entryRows(context, armourList, (suit) => [
    suit.protection,
    signed(suit.penalty),
    suit.encumbrance,
    suit.price,
  ])
  const head = words('field.name', 'field.protection', 'field.penalty', 'paper.encumbrance', 'paper.price')
  return table('RDD-33', 'armour', rows, { head })
}

function parries({ settings }: Context): RuleGrid {
  const groups = parryGroups.filter((group) => group !== 'none')
  const rows = groups.map((group) => {
    const stopped = (ease: string): Cell => {
      const found = groups.filter(
        (other) =>
          parryOf({ group }, { arm: { group: other, mode: 'melee' }, table: 'lethal' }, settings.parryGroups) === ease,
      )
      if (found.length === 0) return none
      return found.length === groups.length
        ? word('paper.anyWeapon')
        : { list: found.map((other) => word(`group.${other}`)) }
    }
    return [word(`group.${group}`), stopped('normal'), stopped('awkward')]
  })
  const head = words('field.group', 'paper.parriesWell', 'remark.significantRequired')
  return table('RDD-36', 'parries', rows, { head, wide: true })
}

function fumbles({ settings }: Context): RuleGrid {
  const rows = runs(range(2, 20), (total) => words(`grade.${fumbleOf(total, true)}`, `grade.${fumbleOf(total, false)}`))
  const head = ['2d10', ...words('paper.armed', 'paper.unarmed')]
  return table('RDD-38', 'fumbles', rows, { head, onScreen: settings.fumbles })
}

export function fightTables(context: Context): RuleGrid[] {
  const round = phases.map((phase, index) => [word(`paper.phase.${phase}`), index + 1])
  const particulars = (['force', 'finesse', 'speed'] as const).map((id) => words(`option.${id}`, `option.${id}.hint`))
  const weapons = weaponList.offeredIds(context).flatMap((id) => listedWeapon(context, id) ?? [])
  return [
    table('RDD-22', 'phases', round),
    ...shooting(),
    table('RDD-29', 'particulars', particulars, { onScreen: true }),
    meleeWeapons(weapons),
    rangedWeapons(weapons),
    armour(context),
    parries(context),
    fumbles(context),
  ]
}
