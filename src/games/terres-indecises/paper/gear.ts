import { keysOf } from '../../../engine/data.ts'
import type { Cell, RuleGrid } from '../../../engine/formats/paper.ts'
import { entryRows, none, span } from '../../../engine/formats/paper.ts'
import type { Suffix } from '../../../engine/words/label.ts'
import { signed } from '../../../engine/words/translate.ts'
import { armours } from '../content/armour.ts'
import { potions, spells } from '../content/magic.ts'
import { classSteps, type Profile, type WeaponKind, weapons } from '../content/weapons.ts'
import { protectionAt } from '../gear/armour.ts'
import { aboutDamage, aboutSpell, aboutWeapon } from '../sheet/descriptions.ts'
import { weaponSchema } from '../sheet/sheet.ts'
import type { Context } from '../types.ts'
import { type Key, word } from '../words.ts'

function rackOf({ legendary, profiles }: WeaponKind): string | undefined {
  return legendary ? 'legendary' : profiles.length > 1 ? 'hybrid' : profiles[0]?.mode
}

function weaponTables(context: Context): RuleGrid[] {
  const rack = (
    name: Suffix<Key, 'paper.rack'>,
    cells: (id: string, first: Profile) => Cell[],
  ): Pick<RuleGrid, 'title' | 'rows'> => ({
    title: word(`paper.rack.${name}`),
    rows: entryRows(context, weapons, (kind, id) => rackOf(kind) === name && cells(id, kind.profiles[0] as Profile)),
  })
  const described = (kind: string): Cell[] => [{ list: aboutWeapon(context, weaponSchema.parse({ kind })) }]
  const steps = word('paper.steps')
  const byClass = keysOf(classSteps).map((name) => [word(`paper.class.${name}`), signed(classSteps[name])])
  return [
    { rule: 'IND-26', title: word('paper.classes'), rows: byClass, onScreen: true },
    {
      rule: 'IND-28',
      head: ['', steps, word('field.kind')],
      ...rack('melee', (_, profile) => [signed(classSteps[profile.class]), aboutDamage(profile)]),
    },
    {
      rule: 'IND-30',
      head: ['', steps, word('paper.shots'), word('paper.range')],
      ...rack('ranged', (_, { class: weight, shots, range }) => [
        signed(classSteps[weight]),
        shots > 1 ? span(1, shots) : shots || none,
        range > 0 ? `${range}\u00a0m` : none,
      ]),
      onScreen: true,
    },
    { rule: 'IND-32', ...rack('hybrid', described) },
    { rule: 'IND-34', ...rack('legendary', described) },
  ]
}

function armourTable(context: Context): RuleGrid {
  const damages = ['slashing', 'piercing', 'blunt'] as const
  const rows = entryRows(context, armours, ({ penalty }, id) => [
    ...damages.map((damage) => {
      const { reduction, blocks } = protectionAt(context, { torso: id }, 'torso', damage)
      return blocks ? word('paper.blocked') : signed(-reduction)
    }),
    word('paper.level', { level: 0 - penalty }),
  ])
  const head = ['', ...damages.map((damage) => word(`damage.${damage}`)), word('paper.perPiece')]
  return { rule: 'IND-36', title: word('content.armour'), head, rows, onScreen: true }
}

export function gearTables(context: Context): RuleGrid[] {
  return [
    ...weaponTables(context),
    armourTable(context),
    {
      rule: 'IND-45',
      title: word('content.potion'),
      rows: entryRows(context, potions, ({ heals, text }) => [word('about.heals', { count: heals }), text]),
    },
    {
      rule: 'IND-47',
      title: word('content.spell'),
      rows: entryRows(context, spells, (spell) => [{ list: aboutSpell(spell) }]),
    },
  ]
}
