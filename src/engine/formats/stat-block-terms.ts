// The kinds of term that every game's stat blocks have.
import { own } from '../data.ts'
import type { Context } from '../play.ts'
import type { ContentList } from '../rules/content.ts'
import type { GameTypes, Id } from '../state.ts'
import type { Language } from '../words/translate.ts'
import type { Draft, Figure, Item, Name, Row, Statement, Term } from './stat-block.ts'

export function both(fr: string, en: string = fr): Record<Language, string> {
  return { fr, en }
}

export function hasNoDice({ figures }: Statement): boolean {
  return figures.every(({ dice }) => !dice)
}

/** The only figure of a term that must have one. */
export function figureOf({ figures }: Statement): Figure {
  return figures[0] as Figure
}

/** Every entry that a sheet may name, the retired ones last. The GM's own come first, and so keep a name that we ship later. */
export function idsOf(context: Pick<Context, 'content'>, list: ContentList): Id[] {
  const isOurs = (id: Id): number => Number(Object.hasOwn(list.entries, id))
  const offered = list.offeredIds(context).sort((a, b) => isOurs(a) - isOurs(b))
  return [...new Set([...offered, ...Object.keys(own(context.content, list.kind) ?? {})])]
}

const purseSpellings = ['Argent', 'Trésor', 'Money', 'Treasure']

/** The builders of one game's terms. A path has dots between its keys. */
export function termsOf<S extends GameTypes>() {
  type Also = readonly string[] | undefined
  const oneNumber = { figures: [1, 1], accepts: hasNoDice } as const

  const number = (path: string, name: Name, also?: Also): Term<S> => ({
    ...{ id: path, name, also, ...oneNumber },
    read: (draft, statement) => draft.set(path.split('.'), figureOf(statement).value),
  })
  const heading = (section: string, name: Name, also?: Also): Term<S> => ({
    ...{ name, also },
    role: 'heading',
    sections: [section],
  })
  const unit = (also: Also, read: (draft: Draft<S>, value: number, statement: Statement) => unknown): Term<S> => ({
    also,
    role: 'unit',
    read: (draft, statement) => read(draft, figureOf(statement).value, statement),
  })
  const purseHeading = heading('items', headings.purse, purseSpellings)
  const coin = (also: Also, worth = 1): Term<S> => unit(also, (draft, count) => draft.add(['purse'], count * worth))

  return {
    number,
    heading,
    unit,
    coin,
    purseHeading,
    /** `52 ans`. Some sheets keep the age as text. */
    years: (stored: (years: number) => number | string): Term<S> =>
      unit(['ans', 'years', 'years old'], (draft, years) => draft.set(['age'], stored(years))),
    score: (path: string, name: Name, also?: Also): Term<S> => ({ ...number(path, name, also), role: 'score' }),

    /** A figure that the rules work out. */
    derived: (name: Name, also: Also, derive: (character: S['character'], context: Context<S>) => number): Term<S> => ({
      ...{ name, also, ...oneNumber },
      read: (draft, statement) => draft.compare(figureOf(statement), (character) => derive(character, draft.context)),
    }),

    text: (path: string, name: Name, also?: Also): Term<S> => ({
      ...{ id: path, name, also },
      takes: 'text',
      read: (draft, { words }) => draft.set(path.split('.'), words),
    }),

    /** A word that sets a value. */
    word: (path: string, value: unknown, name: Name, also?: Also): Term<S> => ({
      ...{ id: `${path}=${value}`, name, also },
      read: (draft) => draft.set(path.split('.'), value),
    }),

    /** A term for each entry of a list. */
    entries: (context: Context<S>, list: ContentList, termOf: (id: Id) => Term<S>): Term<S>[] =>
      idsOf(context, list).map((id) => ({ name: list.label(context, id), ...termOf(id) })),

    purse: (): Term<S>[] => [
      number('purse', headings.purse, purseSpellings),
      purseHeading,
      coin(['pièce', 'pièces', 'pièce d’or', 'pièces d’or', 'PO', 'coin', 'coins', 'gold pieces', 'GP']),
    ],

    /** The headings that all games have. */
    usualHeadings: [
      heading('scores', both('Caractéristiques', 'Characteristics'), [
        'Carac',
        'Caracs',
        'Qualités',
        'Qualities',
        'Attributs',
      ]),
      heading('skills', headings.skills, ['Compétence', 'Autres compétences', 'Other skills', 'Comp']),
      heading('weapons', headings.weapons, ['Arme', 'Armement', 'Weapon', 'Attaques', 'Attacks', 'Combat']),
      heading('armour', headings.armour, ['Armures', 'Armor']),
      heading('spells', headings.spells, ['Sort', 'Sortilèges', 'Sorts et rituels', 'Spell']),
      heading('items', headings.items, ['Possessions', 'Matériel', 'Objets', 'Barda', 'Gear', 'Belongings', 'Items']),
    ],
  }
}

export const headings = {
  skills: both('Compétences', 'Skills'),
  weapons: both('Armes', 'Weapons'),
  armour: both('Armure', 'Armour'),
  spells: both('Sorts', 'Spells'),
  items: both('Équipement', 'Equipment'),
  purse: both('Bourse', 'Purse'),
}

/** For a term that is read only under this heading. */
export function under(...sections: string[]): { sections: string[]; isConfined: true } {
  return { sections, isConfined: true }
}

/** Nothing, if there is no figure to give. */
export function item(name: Name, figure: string | number | null | false | undefined): Item | undefined {
  return figure || figure === 0 ? { name, figures: [figure] } : undefined
}

/** Nothing, if the text is empty. */
export function textItem(name: Name, text: string): Item | undefined {
  return text ? { name, figures: [{ text }] } : undefined
}

/** The names of some entries of a list. */
export function entryRow(
  heading: Name,
  context: Pick<Context, 'content'>,
  list: ContentList,
  ids: readonly (Id | null)[],
): Row {
  return { heading, items: ids.map((id) => id !== null && list.get(context, id) && { name: list.label(context, id) }) }
}

/** A collection's entries, with the one that is in use first. */
export function inUseFirst<T>(things: Record<Id, T>, ...inUse: (Id | null | undefined)[]): [Id, T][] {
  return Object.entries(things).sort(([a], [b]) => Number(inUse.includes(b)) - Number(inUse.includes(a)))
}
