import { keysOf, own } from '../../../engine/data.ts'
import type { Draft, Item, Row, StatBlockFormat, Statement, Term } from '../../../engine/formats/stat-block.ts'
import {
  both,
  entryRow,
  hasNoDice,
  headings,
  inUseFirst,
  item,
  termsOf,
  textItem,
  under,
} from '../../../engine/formats/stat-block-terms.ts'
import type { Id } from '../../../engine/state.ts'
import { signed } from '../../../engine/words/translate.ts'
import { armours, weapons } from '../content/arms.ts'
import { spells } from '../content/spells.ts'
import { skills } from '../content/tables.ts'
import { belongingLabel, everydayGoodOf, weightOf } from '../gear/gear.ts'
import { fightFigures } from '../sheet/arithmetic.ts'
import { characteristics, groups } from '../sheet/characteristics.ts'
import { derive } from '../sheet/profile.ts'
import type { Belonging, Character } from '../sheet/sheet.ts'
import { scoreSpellings } from '../sheet/spellings.ts'
import type { Context, SansDes } from '../types.ts'
import { word } from '../words.ts'

const term = termsOf<SansDes>()
const stowed = both('dans le sac', 'stowed')
const kilograms = both('kg')

const shortNames = {
  hitPoints: ['PV', 'Vie', 'HP'],
  mana: ['PM'],
  armourClass: ['CA', 'AC'],
  attacks: ['Attaques', 'Attacks'],
}

const spellings: Record<string, string[]> = {
  fangs: ['Crocs', 'Griffes', 'Morsure', 'Fangs', 'Claws', 'Bite'],
  leather: ['Armure de cuir', 'Leather armour'],
  mail: ['Mailles', 'Maille', 'Chain mail'],
  plate: ['Armure de plates', 'Plate armour'],
}

/** The list has kinds of weapon where a scenario names one. */
const vagueWeapons = {
  oneHanded: ['Épée', 'Hache', 'Masse', 'Sabre', 'Lance', 'Sword', 'Axe', 'Mace', 'Spear'],
  twoHanded: ['Épée à deux mains', 'Hache à deux mains', 'Hallebarde', 'Greatsword', 'Halberd'],
  dagger: ['Couteau', 'Poignard', 'Knife'],
  club: ['Bâton', 'Massue', 'Staff'],
}

function carry(
  draft: Draft<SansDes>,
  { ownName, count, details }: Statement,
  hint: Id,
  kind?: Partial<Belonging>,
): void {
  draft.put(['belongings'], hint, {
    ...kind,
    name: ownName,
    count,
    weight: details.weight?.value,
    stowed: 'stowed' in details,
  })
}

function terms(context: Context): Term<SansDes>[] {
  const carried = { role: 'thing', details: ['weight', 'stowed'] } as const
  const gear = (kind: 'weapon' | 'armour', id: Id): Term<SansDes> => ({
    ...{ ...carried, also: own(spellings, id), figures: [0, 1], accepts: hasNoDice },
    read(draft, statement) {
      carry(draft, statement, id, { [kind]: id })
      draft.compare(statement.figures[0], () => (kind === 'weapon' ? weapons : armours).get(context, id)?.bonus ?? 0)
    },
  })
  return [
    ...characteristics.map((id) => term.score(`characteristics.${id}`, word(`score.${id}`), scoreSpellings[id])),
    ...fightFigures.map((name) =>
      term.derived(word(`derived.${name}`), shortNames[name], (each) => derive(each, context)[name]),
    ),
    term.text('people', word('field.people')),
    ...term.entries(context, skills, (id) => term.number(`skills.${id}`, skills.label(context, id))),
    ...term.entries(context, weapons, (id) => gear('weapon', id)),
    ...term.entries(context, armours, (id) => gear('armour', id)),
    ...Object.entries(vagueWeapons).map(
      ([id, also]): Term<SansDes> => ({
        ...{ ...gear('weapon', id), name: weapons.label(context, id), also },
        role: 'guess',
      }),
    ),
    ...term.entries(context, spells, (id) => ({
      ...under('spells'),
      read: (draft) => draft.set(['spells', id], true),
    })),
    { ...carried, ...under('items'), read: (draft, statement) => carry(draft, statement, 'item') },
    ...keysOf(groups).map((group) =>
      term.heading('scores', word(`group.${group}`), group === 'dexterity' ? ['Dextérité'] : []),
    ),
    ...term.purse(),
    ...term.usualHeadings,
  ]
}

function belongingItem(context: Context, id: Id, belonging: Belonging): Item {
  const { name, weapon, armour, weight, count, stowed: isStowed } = belonging
  if (!name && everydayGoodOf(context, belonging)) {
    const figures = [weightOf(context, belonging), kilograms]
    return { name: belongingLabel(context, belonging), figures, count, at: ['belongings', id] }
  }
  const [list, kind] = weapon === undefined ? [armours, armour] : [weapons, weapon]
  const entry = kind === undefined ? undefined : list.get(context, kind)
  return {
    name: entry && kind ? list.label(context, kind) : undefined,
    ownName: name ?? (entry ? undefined : '?'),
    figures: [entry && signed(entry.bonus), ...(weight === undefined ? [] : [weight, kilograms])],
    notes: [isStowed && stowed],
    count,
    at: ['belongings', id],
  }
}

function rows(character: Character, context: Context): Row[] {
  const derived = derive(character, context)
  const belongings = (isWanted: (belonging: Belonging) => unknown): Item[] =>
    inUseFirst(character.belongings, character.inHand).flatMap(([id, each]) =>
      isWanted(each) ? belongingItem(context, id, each) : [],
    )
  return [
    { kind: 'scores', items: characteristics.map((id) => item(word(`score.${id}`), character.characteristics[id])) },
    { items: fightFigures.map((name) => item(word(`derived.${name}`), derived[name])) },
    { heading: headings.weapons, items: belongings(({ weapon }) => weapon) },
    { heading: headings.armour, items: belongings(({ armour }) => armour) },
    {
      heading: headings.skills,
      items: Object.entries(character.skills).map(
        ([id, bonus]) => skills.get(context, id) && item(skills.label(context, id), signed(bonus)),
      ),
    },
    entryRow(headings.spells, context, spells, Object.keys(character.spells)),
    { heading: headings.items, items: belongings(({ weapon, armour }) => !weapon && !armour) },
    { items: [textItem(word('field.people'), character.people), item(headings.purse, character.purse || undefined)] },
  ]
}

export const statBlock: StatBlockFormat<SansDes> = {
  terms,
  details: { weight: { name: kilograms, figure: 'before' }, stowed: { name: stowed } },
  rows,
}
