// Weapons, armour and luggage: `Sabre 1D6+3`, `Épée +1`, `Cotte de mailles`.
import { own } from '../../../engine/data.ts'
import type { Draft, Figure, Item, Row, Statement, Term } from '../../../engine/formats/stat-block.ts'
import { both, headings, inUseFirst, termsOf, under } from '../../../engine/formats/stat-block-terms.ts'
import type { Id } from '../../../engine/state.ts'
import { signed } from '../../../engine/words/translate.ts'
import { total } from '../checks/modifiers.ts'
import { missiles, weapons } from '../content/arms.ts'
import { type Formula, formulaText } from '../content/fields.ts'
import { armOf, nameOf } from '../gear/gear.ts'
import { armedScore, impactBonus } from '../sheet/scores.ts'
import { type Belonging, type Character, gearKinds, gearLists } from '../sheet/sheet.ts'
import type { Context, Redon } from '../types.ts'
import { word } from '../words.ts'

const term = termsOf<Redon>()

export const impact = both('PI', 'Impact')
export const impactSpellings = ['Points d’impact', 'P.I.', 'Dégâts', 'Dommages', 'Damage']

const spellings: Record<string, string[]> = {
  fangs: ['Morsure', 'Bite'],
  club: ['Massue'],
  leather: ['Cuir', 'Armure de cuir', 'Leather'],
  studdedLeather: ['Cuir clouté'],
  mail: ['Mailles', 'Cotte de maille'],
  clothing: ['Vêtements'],
}
const vague = { warAxe: ['Hache', 'Axe'], shortBow: ['Arc', 'Bow'], woodenShield: ['Bouclier', 'Shield'] }

function formulaOf(context: Context, { kind, type }: Belonging): Formula | undefined {
  return kind === 'weapon'
    ? weapons.get(context, type ?? '')
    : kind === 'missile'
      ? missiles.get(context, type ?? '')
      : undefined
}

/** A block may give a weapon's own impact, or count its wielder's Strength and its magic. */
export function compareImpact(
  draft: Draft<Redon>,
  stated: Figure | undefined,
  idOf: (character: Character) => Id | null,
): void {
  draft.compare(stated, (character) => {
    const thing = own(character.belongings, idOf(character))
    const formula = (thing && formulaOf(draft.context, thing)) ?? { dice: 1, sides: 6, bonus: 0 }
    const magic = thing?.magic ?? 0
    const bonuses = [0, magic, magic + impactBonus(draft.context, character).value].map((more) => formula.bonus + more)
    const isSame =
      stated?.dice?.count === formula.dice && stated.dice.sides === formula.sides && bonuses.includes(stated.value)
    return isSame ? '' : formulaText(formula)
  })
}

function readGear(
  draft: Draft<Redon>,
  { figures, details, ownName, count }: Statement,
  kind: (typeof gearKinds)[number],
  type: Id,
): void {
  const { context } = draft
  const magic = figures.find(({ isSigned }) => isSigned)?.value
  const id = draft.put(['belongings'], type, { kind, type, name: ownName, count, magic })
  compareImpact(draft, details.impact ?? figures.find(({ dice }) => dice), () => id)
  const protection = figures.find(({ isSigned, dice }) => !isSigned && !dice)
  if (kind === 'armour' || kind === 'shield')
    draft.compare(protection, () => gearLists[kind].get(context, type)?.protection ?? 0)
  for (const side of ['attack', 'parry'] as const) {
    const derive = (character: Character): number => {
      const arm = armOf(context, character, id)
      return arm ? total(armedScore(character, side, arm)) : character[side]
    }
    draft.compare(details[side], derive, word(`field.${side}`))
  }
}

export function gearTerms(context: Context): Term<Redon>[] {
  const gear = (kind: (typeof gearKinds)[number], type: Id): Term<Redon> => {
    const isArm = kind === 'weapon' || kind === 'missile'
    return {
      ...{
        also: own(spellings, type),
        role: 'thing',
        figures: [0, 2],
        details: isArm ? ['impact', 'attack', 'parry'] : [],
      },
      accepts: ({ figures }) => figures.every(({ dice, isSigned }) => isSigned || (dice !== undefined) === isArm),
      read: (draft, statement) => readGear(draft, statement, kind, type),
    }
  }
  return [
    ...gearKinds.flatMap((kind) => term.entries(context, gearLists[kind], (type) => gear(kind, type))),
    ...Object.entries(vague).flatMap(([type, also]): Term<Redon> | [] => {
      const kind = gearKinds.find((each) => gearLists[each].get(context, type))
      return kind ? { ...gear(kind, type), name: gearLists[kind].label(context, type), also, role: 'guess' } : []
    }),
    {
      role: 'thing',
      ...under('items'),
      read: (draft, { name, count }) => draft.put(['belongings'], 'item', { name, count }),
    },
    ...term.purse(),
  ]
}

function gearItem(context: Context, id: Id, thing: Belonging): Item {
  const { kind, type, name, magic, count } = thing
  if (kind === 'item' && !name) return { name: nameOf(context, thing), count, at: ['belongings', id] }
  const formula = formulaOf(context, thing)
  return {
    name: kind === 'item' || type === null ? undefined : gearLists[kind].label(context, type),
    ownName: name,
    figures: [kind !== 'item' && magic > 0 && signed(magic)],
    notes: [formula !== undefined && formula.dice > 0 && both(formulaText(formula))],
    count,
    at: ['belongings', id],
  }
}

export function gearRows(
  { belongings, equipped }: Character,
  context: Context,
): Record<'weapons' | 'armour' | 'items', Row> {
  const things = inUseFirst(belongings, equipped.main, equipped.shield, equipped.armour)
  const row = (heading: Row['heading'], ...kinds: Belonging['kind'][]): Row => ({
    heading,
    items: things.map(([id, thing]) => kinds.includes(thing.kind) && gearItem(context, id, thing)),
  })
  return {
    weapons: row(headings.weapons, 'weapon', 'missile'),
    armour: row(both('Porte', 'Wears'), 'armour', 'shield'),
    items: row(headings.items, 'item'),
  }
}
