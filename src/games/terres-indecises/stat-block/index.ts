import { own, recordOf } from '../../../engine/data.ts'
import type { Draft, Item, Row, StatBlockFormat, Statement, Term } from '../../../engine/formats/stat-block.ts'
import {
  both,
  entryRow,
  figureOf,
  hasNoDice,
  headings,
  idsOf,
  inUseFirst,
  item,
  termsOf,
  under,
} from '../../../engine/formats/stat-block-terms.ts'
import { linkedId } from '../../../engine/rules/content.ts'
import type { Id } from '../../../engine/state.ts'
import { characteristics, skills } from '../content/abilities.ts'
import { armours, slots } from '../content/armour.ts'
import { everydayGoods } from '../content/goods.ts'
import { potions, spells } from '../content/magic.ts'
import { aptitudes, races } from '../content/peoples.ts'
import { weapons } from '../content/weapons.ts'
import { actionPointsOf } from '../sheet/aptitudes.ts'
import type { Belonging, Character } from '../sheet/sheet.ts'
import { characteristicSpellings } from '../sheet/spellings.ts'
import type { Context, TerresIndecises } from '../types.ts'
import { word } from '../words.ts'

const term = termsOf<TerresIndecises>()
const names = {
  shots: both('coups', 'shots'),
  legendary: both('légendaire', 'legendary'),
  whole: both('complète', 'full suit'),
  packed: both('dans le sac', 'packed'),
}

const spellings: Record<string, string[]> = {
  thickLeather: ['Cuir', 'Leather'],
  mail: ['Mailles', 'Cotte de mailles'],
  plate: ['Plaques', 'Plates'],
  fangs: ['Morsure', 'Bite'],
  healing: ['Potion de soin', 'Potion de soins'],
}

function readArmour(draft: Draft<TerresIndecises>, { details, ownName, count }: Statement, armour: Id): void {
  const named = slots.filter((slot) => details[slot] ?? details.whole)
  if (named.length === 0)
    draft.suppose(word('armour.piece', { kind: armours.label(draft.context, armour), slot: word('slot.torso') }))
  for (const slot of named.length > 0 ? named : ['torso']) {
    if (details.packed) draft.put(['belongings'], armour, { name: ownName, count, armour, slot })
    else draft.set(['armour', slot], armour)
  }
}

/** IND-13: a skill that the player has named, with its characteristic: `Navigation (Esprit) 2`. */
function ownSkillTerms(context: Context): Term<TerresIndecises>[] {
  const read =
    (characteristic: Id) =>
    (draft: Draft<TerresIndecises>, statement: Statement): unknown =>
      draft.put(['ownSkills'], 'skill', { name: statement.name, level: figureOf(statement).value, characteristic })
  const skill = { figures: [1, 1], ...under('skills') } as const
  return [
    ...term.entries(context, characteristics, (id) => ({
      ...skill,
      role: 'thing',
      accepts: (statement) => hasNoDice(statement) && statement.ownName !== undefined,
      read: read(id),
    })),
    {
      ...skill,
      accepts: hasNoDice,
      read(draft, statement) {
        draft.suppose({ fr: 'une compétence libre, liée à l’Esprit', en: 'a free skill, which goes with Wits' })
        return read('wits')(draft, statement)
      },
    },
  ]
}

function terms(context: Context): Term<TerresIndecises>[] {
  return [
    ...term.entries(context, characteristics, (id) =>
      term.score(`characteristics.${id}`, characteristics.label(context, id), own(characteristicSpellings, id)),
    ),
    ...term.entries(context, skills, (id) => term.number(`skills.${id}`, skills.label(context, id))),
    ...ownSkillTerms(context),
    term.number('maxDestiny', word('field.destiny'), ['Points de destin', 'Destin maximal']),
    term.derived(word('derived.actionPoints'), ['PA', 'AP'], (character) => actionPointsOf(context, character)),
    ...term.entries(context, races, (id) => term.word('race', id, races.label(context, id))),
    ...term.entries(context, aptitudes, (id) => ({ read: (draft) => draft.add(['aptitudes'], id) })),
    ...term.entries(context, weapons, (kind) => ({
      ...{ also: own(spellings, kind), role: 'thing', details: ['shots', 'legendary'] },
      accepts: ({ count = 1 }) => count <= 20,
      read(draft, { ownName, details, count = 1 }) {
        const weapon = { kind, name: ownName, capacity: details.shots?.value, legendary: 'legendary' in details }
        for (let left = count; left > 0; left--) draft.put(['weapons'], kind, weapon)
      },
    })),
    ...term.entries(context, armours, (id) => ({
      ...{ also: own(spellings, id), role: 'thing', details: [...slots, 'whole', 'packed'] },
      read: (draft, statement) => readArmour(draft, statement, id),
    })),
    ...term.entries(context, spells, (id) => ({ ...under('spells'), read: (draft) => draft.add(['spells'], id) })),
    ...term.entries(context, potions, (potion) => ({
      also: own(spellings, potion),
      role: 'thing',
      read: (draft, { ownName, count }) => draft.put(['belongings'], potion, { name: ownName, count, potion }),
    })),
    {
      role: 'thing',
      ...under('items'),
      read: (draft, { name, count }) => draft.put(['belongings'], 'item', { name, count }),
    },
    term.heading('race', word('field.race')),
    term.heading('aptitudes', word('field.aptitudes')),
    ...term.purse(),
    ...term.usualHeadings,
  ]
}

function belongingItem(context: Context, id: Id, { name, count, potion, armour, slot, entry }: Belonging): Item {
  const good = linkedId(everydayGoods, entry)
  if (good && !name) return { name: everydayGoods.label(context, good), count, at: ['belongings', id] }
  const label = potion ? potions.label(context, potion) : armour ? armours.label(context, armour) : undefined
  const notes = armour ? [slot && word(`slot.${slot}`), names.packed] : []
  return { name: label, ownName: name ?? (label ? undefined : '?'), notes, count, at: ['belongings', id] }
}

function armourItems({ armour }: Character, context: Context): Item[] {
  return [...new Set(Object.values(armour))].map((kind) => {
    const covered = slots.filter((slot) => armour[slot] === kind)
    return {
      name: armours.label(context, kind),
      notes: covered.length === slots.length ? [names.whole] : covered.map((slot) => word(`slot.${slot}`)),
    }
  })
}

function rows(character: Character, context: Context): Row[] {
  const scores = idsOf(context, characteristics).filter(
    (id) => characteristics.offeredIds(context).includes(id) || character.characteristics[id],
  )
  return [
    {
      kind: 'scores',
      items: scores.map((id) => item(characteristics.label(context, id), character.characteristics[id] ?? 0)),
    },
    {
      items: [
        ...entryRow(word('field.race'), context, races, [character.race]).items,
        item(word('derived.actionPoints'), actionPointsOf(context, character)),
        item(word('field.destiny'), character.maxDestiny),
      ],
    },
    {
      heading: headings.skills,
      items: [
        ...Object.entries(character.skills).map(
          ([id, level]) => skills.get(context, id) && item(skills.label(context, id), level),
        ),
        ...Object.entries(character.ownSkills).map(([id, { name, level, characteristic }]) => ({
          ...{ ownName: name, name: characteristics.label(context, characteristic) },
          figures: [level],
          at: ['ownSkills', id],
        })),
      ],
    },
    entryRow(word('field.aptitudes'), context, aptitudes, character.aptitudes),
    {
      heading: headings.weapons,
      items: inUseFirst(character.weapons, character.wielded).map(([id, { kind, name, capacity, legendary }]) => ({
        ...{ name: weapons.label(context, kind), ownName: name },
        figures: capacity > 1 ? [capacity, names.shots] : [],
        notes: [legendary && names.legendary],
        at: ['weapons', id],
      })),
    },
    { heading: headings.armour, items: armourItems(character, context) },
    entryRow(headings.spells, context, spells, character.spells),
    {
      heading: headings.items,
      items: Object.entries(character.belongings).map(([id, each]) => belongingItem(context, id, each)),
    },
    { items: [item(headings.purse, character.purse || undefined)] },
  ]
}

export const statBlock: StatBlockFormat<TerresIndecises> = {
  terms,
  details: {
    ...recordOf(slots, (slot) => ({
      name: word(`slot.${slot}`),
      also: slot === 'shoulders' ? ['Épaules', 'Bras', 'Shoulders'] : [],
    })),
    shots: { name: names.shots, also: ['coup', 'shot'], figure: 'before' },
    legendary: { name: names.legendary },
    whole: { name: names.whole, also: ['complet', 'complètes', 'partout', 'full'] },
    packed: { name: names.packed },
  },
  rows,
  entryOf: ({ weapons, description, maxDestiny }) => ({
    weapons: Object.values(weapons).map(({ kind }) => kind),
    text: description,
    maxDestiny: maxDestiny ?? 0,
  }),
}
