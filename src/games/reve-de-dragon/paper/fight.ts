import { keysOf } from '../../../engine/data.ts'
import type { Cell, RuleGrid } from '../../../engine/rules/paper.ts'
import { entryRows, none, range } from '../../../engine/rules/paper.ts'
import { signed } from '../../../engine/words/translate.ts'
import { movementModifiers, rangeModifiers } from '../fight/aim.ts'
import { parryOf } from '../fight/defence.ts'
import { fumbleOf } from '../fight/mishaps.ts'
import { phases } from '../fight/state.ts'
import { armourList, listedWeapon, weaponList } from '../gear/armoury.ts'
import { nameOf } from '../gear/belongings.ts'
import { parryGroups } from '../gear/equipment.ts'
import { bulkOf } from '../sheet/body.ts'
import { word } from '../words.ts'
import { type Context, damageOf, onScreen, rangesOf, runs, table, words } from './cells.ts'

function shooting(): RuleGrid[] {
  const rows = [
    ...keysOf(rangeModifiers).map((each) => [word(`modifier.range.${each}`), signed(rangeModifiers[each])]),
    ...keysOf(movementModifiers).map((each) => [word(`modifier.movement.${each}`), signed(movementModifiers[each])]),
  ]
  const bulks = runs(range(1, 21), (size) => [signed(bulkOf(size))], { above: true })
  return [table('RDD-28', 'shooting', undefined, rows, onScreen), table('RDD-28', 'bulk', undefined, bulks, onScreen)]
}

function weapons(context: Context): RuleGrid[] {
  const [melee, afar]: [Cell[][], Cell[][]] = [[], []]
  for (const weapon of weaponList.offered(context).flatMap(([id]) => listedWeapon(context, id) ?? [])) {
    const { oneHand, twoHands, ranged, resistance, encumbrance, price, reach, group, quick } = weapon
    const [name, grips] = [nameOf('weapon', weapon), [oneHand, twoHands].flatMap((grip) => grip ?? [])]
    if (grips.length > 0) {
      const skills = { list: grips.map(({ skill }) => word(`skill.${skill}`)) }
      const figures = [
        damageOf({ ...weapon, ranged: null }),
        grips.map(({ strength }) => strength).join('/'),
        resistance ?? none,
      ]
      melee.push([
        name,
        skills,
        ...figures,
        encumbrance,
        price,
        reach,
        word(`group.${group}`),
        word(quick ? 'value.yes' : 'value.no'),
      ])
    }
    if (ranged)
      afar.push([
        name,
        word(`skill.${ranged.skill}`),
        signed(ranged.damage),
        ranged.penetration,
        rangesOf(weapon),
        encumbrance,
        price,
      ])
  }
  const [first, trade] = [
    words('field.name', 'field.skill', 'field.damageBonus'),
    words('paper.encumbrance', 'paper.price'),
  ]
  return [
    table(
      'RDD-32',
      'meleeWeapons',
      [
        ...first,
        ...words('score.strength', 'paper.resistance'),
        ...trade,
        ...words('field.reach', 'field.group', 'field.quick'),
      ],
      melee,
      { wide: true },
    ),
    table('RDD-32', 'rangedWeapons', [...first, ...words('field.penetration', 'paper.ranges'), ...trade], afar, {
      wide: true,
    }),
  ]
}

function armour(context: Context): RuleGrid {
  const rows = entryRows(context, armourList, ({ protection, penalty, encumbrance, price }) => [
    protection,
    signed(penalty),
    encumbrance,
    price,
  ])
  return table(
    'RDD-33',
    'armour',
    words('field.name', 'field.protection', 'field.penalty', 'paper.encumbrance', 'paper.price'),
    rows,
  )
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
  return table('RDD-36', 'parries', words('field.group', 'paper.parriesWell', 'remark.significantRequired'), rows, {
    wide: true,
  })
}

export function fightTables(context: Context): RuleGrid[] {
  const fumbles = runs(range(2, 20), (total) =>
    [true, false].map((isArmed) => word(`grade.${fumbleOf(total, isArmed)}`)),
  )
  return [
    table(
      'RDD-22',
      'phases',
      undefined,
      phases.map((phase, index) => [word(`paper.phase.${phase}`), index + 1]),
    ),
    ...shooting(),
    table(
      'RDD-29',
      'particulars',
      undefined,
      (['force', 'finesse', 'speed'] as const).map((id) => words(`option.${id}`, `option.${id}.hint`)),
      onScreen,
    ),
    ...weapons(context),
    armour(context),
    parries(context),
    table('RDD-38', 'fumbles', ['2d10', ...words('paper.armed', 'paper.unarmed')], fumbles, {
      onScreen: context.settings.fumbles,
    }),
  ]
}
