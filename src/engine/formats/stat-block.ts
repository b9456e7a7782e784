// What a game tells the reader and the printer of stat blocks.
import type { Path } from '../parse.ts'
import type { Context } from '../play.ts'
import type { GameTypes, Id } from '../state.ts'
import type { Label } from '../words/label.ts'
import type { Language } from '../words/translate.ts'

/** A message of the game's, or a word that only stat blocks use. It is read in every language. */
export type Name = Label | Record<Language, string>

export interface Named {
  name?: Name | undefined
  /** Abbreviations and other spellings. */
  also?: readonly string[] | undefined
}

/** `12`, `+3`, `7,5`, `III`, `d8` or `1D6+4`. */
export interface Figure {
  text: string
  /** For dice, what is added to them. */
  value: number
  isSigned: boolean
  dice?: { count: number; sides: number }
}

/** A word that qualifies a statement: `niv +2`, `2 kg`, `(torse)`. */
export interface Detail extends Named {
  /** Where its figure stands, if it has one. */
  figure?: 'after' | 'before'
}

/** One thing that a block says: `FORCE 13`, `Morsure 13 niv +3`, `3 × torche`. */
export interface Statement {
  /** Its name, as it was written. */
  name: string
  /** Set when that is not the term's own: `Mordante (Épée)`, or a name that the game does not know. */
  ownName?: string | undefined
  count?: number | undefined
  figures: Figure[]
  /** By id. One that takes no figure has the value 1. */
  details: Partial<Record<string, Figure>>
  /** What a term that takes `text` or a `note` was given. */
  words?: string | undefined
}

/** The sheet that a block is filling in. */
export interface Draft<S extends GameTypes> {
  context: Context<S>
  /** The statement of the term that has this id, wherever it is in the block. */
  stated(id: string): Statement | undefined
  get(path: Path): unknown
  /** A value that is stated twice keeps the first, and the second is reported. */
  set(path: Path, value: unknown): void
  /** Adds to a number, or to a list. */
  add(path: Path, value: number | string): void
  /** Files a thing in a collection, and gives its id. */
  put(collection: Path, hint: string, thing: object): Id
  /** The sheet so far, with its defaults. For terms that are read `late`. */
  character(): S['character']
  /** Once the sheet is whole, reports a stated figure that is not the one that the rules give. */
  compare(figure: Figure | undefined, derive: (character: S['character']) => number | string, detail?: Name): void
  /** Reports what had to be supposed. */
  suppose(what: Name): void
}

/** A name that a block may hold, and what it does to the sheet. */
export interface Term<S extends GameTypes> extends Named {
  id?: string
  /**
   * A `score` is a characteristic: several of them make a stat block. A `heading` opens its section. A `unit` follows
   * its figure. A `thing` may be counted, or bear a name of its own. A `guess` is a thing whose name is too vague, and is reported.
   */
  role?: 'score' | 'heading' | 'unit' | 'thing' | 'guess'
  /** How many figures follow it, at least and at most. None, by default. */
  figures?: readonly [least: number, most: number]
  /** The words up to the next comma, or those in brackets. */
  takes?: 'text' | 'note'
  details?: readonly string[]
  /** Under a heading of these sections, it wins over other terms of the same name. */
  sections?: readonly string[]
  /** It is read only there. */
  isConfined?: boolean
  /** Otherwise the next term of the same name is tried. */
  accepts?(statement: Statement): boolean
  /** It is read once the others have been. */
  late?: boolean
  /** Gives `false` if the statement means nothing on this sheet. */
  read?(draft: Draft<S>, statement: Statement): unknown
}

/** A statement to print. */
export interface Item {
  name?: Name | undefined
  /** A user's own words. With both, it prints as `Mordante (Épée)`. */
  ownName?: string | Name | undefined
  count?: number | undefined
  /** What follows the name. A `Label` of `text` is a user's own. */
  figures?: readonly (string | number | Name | false | undefined)[]
  /** In brackets. */
  notes?: readonly (Name | false | undefined)[]
  /** The collection and the id of what it stands for, so that an edit finds it again. */
  at?: Path
}

export interface Row {
  heading?: Name
  /** A card sets `scores` as a table, and gives each of the `attacks` a line. */
  kind?: 'scores' | 'attacks'
  items: readonly (Item | false | undefined)[]
}

export interface StatBlockFormat<S extends GameTypes = GameTypes> {
  /** Of those that share a name, the first that fits is taken. One with no name takes the names that no other knows. */
  terms(context: Context<S>): Term<S>[]
  details: Readonly<Record<string, Detail>>
  /** Called before any term is read. */
  begin?(draft: Draft<S>): void
  /** The ids of the terms that a block of this kind should state. By default, the scores. */
  expected?(character: S['character']): readonly string[]
  rows(character: S['character'], context: Context<S>): Row[]
  /** A sheet as an entry of one of the game's lists of foes, before that list's schema picks its fields. */
  entryOf?(character: S['character']): object
}
