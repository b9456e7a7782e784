import { own } from '../../../engine/data.ts'
import type { Draft, Figure, Item, Row, StatBlockFormat, Statement, Term } from '../../../engine/formats/stat-block.ts'
import {
  both,
  entryRow,
  figureOf,
  headings,
  item,
  termsOf,
  textItem,
  under,
} from '../../../engine/formats/stat-block-terms.ts'
import { linkedId } from '../../../engine/rules/content.ts'
import type { Id } from '../../../engine/state.ts'
import { aptitudes, resources } from '../content/aptitudes.ts'
import { armours, missiles, weapons } from '../content/arms.ts'
import { everydayGoods } from '../content/goods.ts'
import { nationalities, trades } from '../content/origins.ts'
import { spells } from '../content/spells.ts'
import { baseRank } from '../sheet/aptitudes.ts'
import { type Die, dieName, dieOf, ladder } from '../sheet/ladder.ts'
import { backgrounds, type Character } from '../sheet/sheet.ts'
import { aptitudeSpellings } from '../sheet/spellings.ts'
import type { Context, Lyonesse } from '../types.ts'
import { word } from '../words.ts'

const term = termsOf<Lyonesse>()
const names = {
  aptitudes: both('Aptitudes'),
  missiles: both('Tir', 'Missiles'),
  offHand: both('autre main', 'off hand'),
  packed: both('Bagages', 'Baggage'),
  thrown: both('projectile', 'missile'),
  memorised: both('mémorisé', 'memorised'),
  magic: both('Niveau de magie', 'Magic level'),
  occupation: both('Profession', 'Occupation'),
}

/** LYO-01: `d3` is the lowest die too, and `0` is none. */
function rankOf({ dice, value }: Figure): number {
  if (!dice) return value === 0 ? 0 : -1
  const die = `d${dice.sides}${value || ''}`
  return dice.count === 1 ? (ladder as readonly string[]).indexOf(die === 'd3' ? 'd4-1' : die) : -1
}

const isOnLadder = ({ figures }: Statement): boolean => figures.every((figure) => rankOf(figure) >= 0)

function compareDie(draft: Draft<Lyonesse>, { figures: [stated] }: Statement, die: Die | undefined): void {
  draft.compare(stated, () => (stated && dieOf(rankOf(stated)) === die ? '' : (die ?? '')))
}

function pack(
  draft: Draft<Lyonesse>,
  { ownName, count }: Statement,
  kind?: 'weapon' | 'armour' | 'missile',
  id = 'item',
): void {
  draft.put(['belongings'], id, { name: ownName, count, ...(kind && { [kind]: id }) })
}

const spellings: Record<string, string[]> = {
  leather: ['Armure de cuir', 'Leather armour'],
  iron: ['Armure de fer', 'Iron armour'],
  steel: ['Armure d’acier', 'Steel armour'],
  fangs: ['Morsure', 'Griffes', 'Bite', 'Claws'],
  dagger: ['Dague'],
  arrow: ['Arc', 'Flèches', 'Bow', 'Arrows'],
}

/** Under « Équipement » they are packed. Elsewhere they are held or worn, as long as there is room. */
function gearTerms(context: Context): Term<Lyonesse>[] {
  const gear = (id: Id) => ({ also: own(spellings, id), role: 'thing', figures: [0, 1], accepts: isOnLadder }) as const
  const packed =
    (kind: 'weapon' | 'armour' | 'missile') =>
    (id: Id): Term<Lyonesse> => ({
      ...{ ...gear(id), ...under('packed'), details: kind === 'missile' ? ['thrown'] : [] },
      accepts: (statement) => isOnLadder(statement) && (kind !== 'missile' || 'thrown' in statement.details),
      read: (draft, statement) => pack(draft, statement, kind, id),
    })
  const equip = (
    draft: Draft<Lyonesse>,
    statement: Statement,
    slots: string[],
    kind: 'weapon' | 'armour',
    id: Id,
  ): void => {
    const slot = slots.find((each) => draft.get(['equipment', each]) === undefined)
    if (slot) draft.set(['equipment', slot], id)
    const left = (statement.count ?? 1) - Number(slot !== undefined)
    if (left > 0) pack(draft, { ...statement, count: left }, kind, id)
  }
  return [
    ...term.entries(context, missiles, packed('missile')),
    ...term.entries(context, weapons, packed('weapon')),
    ...term.entries(context, armours, packed('armour')),
    ...term.entries(context, weapons, (id) => ({
      ...{ ...gear(id), sections: ['weapons', 'items'], details: ['offHand'] },
      read(draft, statement) {
        const isOff =
          'offHand' in statement.details || (id === 'shield' && draft.get(['equipment', 'main']) !== undefined)
        equip(draft, statement, isOff ? ['off'] : ['main', 'off'], 'weapon', id)
        compareDie(draft, statement, weapons.get(context, id)?.die)
      },
    })),
    ...term.entries(context, armours, (id) => ({
      ...gear(id),
      read(draft, statement) {
        equip(draft, statement, ['armour'], 'armour', id)
        compareDie(draft, statement, armours.get(context, id)?.die)
      },
    })),
    ...term.entries(context, missiles, (id) => ({
      ...{ ...gear(id), sections: weapons.get(context, id) ? ['missiles'] : ['missiles', 'weapons', 'items'] },
      read(draft, statement) {
        draft.add(['equipment', 'missiles'], id)
        compareDie(draft, statement, missiles.get(context, id)?.force)
      },
    })),
    { role: 'thing', ...under('items', 'packed'), read: (draft, statement) => pack(draft, statement) },
    term.heading('missiles', names.missiles, ['Armes de tir', 'Projectiles']),
    term.heading('packed', names.packed),
  ]
}

function terms(context: Context): Term<Lyonesse>[] {
  return [
    ...term.entries(context, aptitudes, (id) => ({
      ...{ id: `aptitudes.${id}`, also: own(aptitudeSpellings, id), figures: [1, 1], accepts: isOnLadder },
      role: aptitudes.get(context, id)?.kind === 'natural' ? 'score' : undefined,
      read: (draft, statement) => draft.set(['aptitudes', id], { rank: rankOf(figureOf(statement)) }),
    })),
    ...term.entries(context, resources, (id) => term.number(`resources.${id}`, resources.label(context, id))),
    ...gearTerms(context),
    ...term.entries(context, nationalities, (id) => term.word('nationality', id, nationalities.label(context, id))),
    ...term.entries(context, trades, (id) => term.word('trade.kind', id, trades.label(context, id))),
    ...backgrounds.map((id) => ({ ...term.word('background', id, word(`background.${id}`)), ...under('background') })),
    term.text('trade.name', names.occupation),
    term.number('age', word('field.age')),
    term.years(Number),
    term.word('ageless', true, word('field.ageless')),
    term.number('magic.level', names.magic, ['Magie', 'Magic']),
    ...term.entries(context, spells, (id) => ({
      ...{ ...under('spells'), details: ['memorised'] },
      read: (draft, { details }) => draft.set(['magic', 'spells', id], { memorised: 'memorised' in details }),
    })),
    term.heading('skills', names.aptitudes, ['Aptitudes naturelles', 'Aptitudes communes', 'Aptitudes personnelles']),
    ...(['resources', 'nationality', 'trade', 'age'] as const).map((field) =>
      term.heading(field, word(`field.${field}`)),
    ),
    term.heading('background', word('field.background'), ['Milieu']),
    ...term.purse(),
    ...term.usualHeadings,
  ]
}

function belongingItem(
  context: Context,
  id: Id,
  { name, weapon, armour, missile, entry, count }: Character['belongings'][Id],
): Item {
  const good = linkedId(everydayGoods, entry)
  if (good && !name) return { name: everydayGoods.label(context, good), count, at: ['belongings', id] }
  const [list, kind] = weapon ? [weapons, weapon] : armour ? [armours, armour] : [missiles, missile]
  const label = kind && list.get(context, kind) ? list.label(context, kind) : undefined
  return {
    name: label,
    ownName: name || (label ? undefined : '?'),
    notes: [label && missile ? names.thrown : undefined],
    count,
    at: ['belongings', id],
  }
}

function rows(character: Character, context: Context): Row[] {
  const { equipment, trade, magic, background, age } = character
  const isNatural = (id: Id): boolean => aptitudes.get(context, id)?.kind === 'natural'
  const rated = (id: Id): Item | undefined => {
    const rank = baseRank(context, character, id)
    return (
      aptitudes.get(context, id) && {
        name: aptitudes.label(context, id),
        figures: [rank === 0 ? 0 : dieName(context, rank)],
      }
    )
  }
  const held = (id: Id | null, isOff: boolean): Item | undefined =>
    id && weapons.get(context, id) ? { name: weapons.label(context, id), notes: [isOff && names.offHand] } : undefined
  const known = Object.entries(magic?.spells ?? {}).filter(([id]) => spells.get(context, id))
  return [
    { kind: 'scores', items: aptitudes.offeredIds(context).filter(isNatural).map(rated) },
    {
      heading: names.aptitudes,
      items: Object.keys(character.aptitudes)
        .filter((id) => !isNatural(id))
        .map(rated),
    },
    {
      heading: word('field.resources'),
      items: Object.entries(character.resources).map(
        ([id, rating]) => resources.get(context, id) && item(resources.label(context, id), rating),
      ),
    },
    { heading: headings.weapons, items: [held(equipment.main, false), held(equipment.off, true)] },
    entryRow(names.missiles, context, missiles, equipment.missiles),
    entryRow(headings.armour, context, armours, [equipment.armour]),
    { items: [item(names.magic, magic?.level)] },
    {
      heading: headings.spells,
      items: known.map(([id, { memorised }]) => ({
        name: spells.label(context, id),
        notes: [memorised && names.memorised],
      })),
    },
    {
      heading: names.packed,
      items: Object.entries(character.belongings).map(([id, each]) => belongingItem(context, id, each)),
    },
    {
      items: [
        ...entryRow(word('field.trade'), context, trades, [trade.kind]).items,
        textItem(names.occupation, trade.name),
        ...entryRow(word('field.nationality'), context, nationalities, [character.nationality]).items,
        item(word('field.age'), age !== 25 && age),
        character.ageless && { name: word('field.ageless') },
        item(headings.purse, character.purse || undefined),
      ],
    },
    {
      heading: word('field.background'),
      items: [background !== 'middle' && { name: word(`background.${background}`) }],
    },
  ]
}

export const statBlock: StatBlockFormat<Lyonesse> = {
  terms,
  details: { offHand: { name: names.offHand }, thrown: { name: names.thrown }, memorised: { name: names.memorised } },
  rows,
  entryOf: ({ aptitudes, equipment }) => ({
    aptitudes: Object.fromEntries(Object.entries(aptitudes).map(([id, { rank }]) => [id, dieOf(rank)])),
    weapon: equipment.main ?? undefined,
    armour: equipment.armour ?? undefined,
  }),
}
