import type * as z from 'zod'
import type { Json } from './data.ts'
import type { CheckWording } from './formats/check-wording.ts'
import type { FoundrySupport, FoundryTools } from './formats/foundry.ts'
import type { Paper } from './formats/paper.ts'
import type { StatBlockFormat } from './formats/stat-block.ts'
import type { Path } from './parse.ts'
import type { Context, Play } from './play.ts'
import type { ContentList } from './rules/content.ts'
import type { Creation } from './rules/creation.ts'
import type { Goods } from './rules/goods.ts'
import type { Setting } from './rules/settings.ts'
import type { Tactics } from './rules/tactics.ts'
import type { GameTypes, Id, SettingValue } from './state.ts'
import type { Calendar } from './time/calendar.ts'
import type { Timeline } from './time/timeline.ts'
import type { Upgrade } from './upgrade.ts'
import type { Label } from './words/label.ts'
import type { Catalogue, Language } from './words/translate.ts'

/** `Given` is what a sender writes, and `A` what the rule gets once defaults are filled in. */
export interface Command<S extends GameTypes = GameTypes, A = unknown, Given = unknown> {
  /** `who` names the acting character and `target` the other party, if there are any. */
  args: z.ZodType<A, Given>
  /** `holder` lets the player who holds `who` send it. The GM may send anything. */
  access: 'gm' | 'holder'
  /** Whether these arguments keep it for the GM all the same. */
  reserved?(args: A): boolean
  /** Whether players must not learn that it happened. */
  secret?(args: A): boolean
  /** Whether its dice are typed in. If this does not say, each seat's own choice holds. */
  realDice?(args: A): boolean | undefined
  /** It serves our own screens and may change, so it is left out of what a release promises. */
  internal?: true
  run(play: Play<S>, args: A): void
}

/** Gives a `command` function that infers each command's arguments from its schema. */
export function commandsOf<S extends GameTypes>(): <A, Given>(command: Command<S, A, Given>) => Command<S, A, Given> {
  return (command) => command
}

/** For each of these commands, by name, the arguments that a sender writes. */
export type ArgsOf<Commands> = {
  [Type in keyof Commands]: Commands[Type] extends { args: infer Schema } ? z.input<Schema> : never
}

/** A call of one of the commands that `Args` lists. */
export type CallOf<Args> = { [Type in keyof Args & string]: { type: Type; args: Args[Type] } }[keyof Args & string]

export type Tone = 'great' | 'good' | 'plain' | 'bad' | 'dire'

/** Where a recap's highlights list an event. */
export type Highlight = 'meeting' | 'wound' | 'death' | 'experience'

/** How an event, worded by `event.<type>`, appears on a result card. */
export interface EventKind<Field = string> {
  /** A heading opens a section; a verdict is its one large word; a chip is a consequence; a note is a sentence. */
  as: 'heading' | 'verdict' | 'chip' | 'note'
  tone?: Tone
  /**
   * The fields that players may see when `who` is a foe whose figures are secret. Without this list they do
   * not see the event. If it leaves out a field of the message, `event.<type>.veiled` is used.
   */
  open?: readonly Field[]
  /** For the GM alone, whoever it is about. */
  secret?: true
  /** Repeats within a section are shown as one, with this field added up. */
  adds?: Field
  highlight?: Highlight
  /** For a wound that is told within a longer sentence: the fields that say whom it befell, and whether it did. */
  blow?: { victim: Field; if: Field }
}

export type EventKinds<E extends { type: string }> = { [T in E['type']]: EventKind<keyof Extract<E, { type: T }>> }

/** How much a seat may know of a character: the sheet, only what anyone could see, or nothing. */
export type Sight = 'open' | 'veiled' | 'hidden'

export interface FightRules<S extends GameTypes> {
  schema: z.ZodType<S['fight']>
  /** A fight with nobody in it yet. */
  create(play: Play<S>, id: Id): S['fight']
  join(play: Play<S>, fight: S['fight'], who: S['character'], side: string): void
  leave(play: Play<S>, fight: S['fight'], who: Id): void
  /** Where a fighter who changes sides keeps their place and state. Without this, they leave and join anew. */
  changeSide?(play: Play<S>, fight: S['fight'], who: Id, side: string): void
  /** Moves on to whoever must act next, or closes a fight that is over. Called after any outside change. */
  proceed(play: Play<S>, fight: S['fight']): void
  close(play: Play<S>, fight: S['fight']): void
  /** Lists what a player may see of it. The GM is given the fight itself. */
  view(fight: S['fight'], sightOf: (who: Id) => Sight): S['fight']
}

export interface SheetRules<S extends GameTypes> {
  /** Fills in whatever a file or a scene leaves out. */
  schema: z.ZodType<S['character']>
  /** Puts a character in order after an outside change: bounds, states, timers. */
  settle(play: Play<S>, character: S['character']): void
  /** Lists what anyone could tell by looking. */
  look(character: S['character'], context: Context<S>): unknown
  /** Values worked out from the sheet, under their glossary names. Each is worded by `derived.<name>`. */
  derived(character: S['character'], context: Context<S>): Record<string, number>
  /** Where a sheet names entries that must exist. One that was stored with an unknown id still opens. */
  entriesNamed?(character: S['character']): { path: Path; list: ContentList; ids: readonly string[] }[]
  /** Whether a player may set this value on their own sheet. */
  playerMayEdit(path: Path): boolean
  /** Ready-made characters to start from, worded by `template.<name>`, without id and name. */
  templates: Readonly<Record<string, object>>
  /** The fields that say how a character is faring. Without them, a sheet is unhurt and rested. */
  transient?: readonly string[]
}

/** A check made from bare figures, with no campaign. */
export interface QuickCheck<S extends GameTypes, A = unknown> {
  /** Its fields are the command line's flags, worded by `quick.<field>`. */
  args: z.ZodType<A> & { shape: object }
  /** Every outcome from best to worst, worded by `grade.<outcome>`. */
  outcomes: readonly string[]
  run(play: Play<S>, args: A): { outcome: string; result: Record<string, Json> }
}

export type Origin = 'text' | 'published' | 'ruling'

export interface RuleEntry {
  title: string
  summary: string
  origin: Origin
}

export interface Imported<S extends GameTypes = GameTypes> {
  character: S['character']
  /** What was not understood, or was worked out afresh. */
  warnings: Label[]
  /** In Markdown: for whoever holds the character, and for the GM alone. */
  notes?: string
  secret?: string
}

export interface ExampleCampaign {
  name: string
  /** As `sheet.schema` takes them, with the GM's notes on each. */
  characters: { sheet: object; notes?: string }[]
}

/** What a GM draws from when the players leave the scenario. All of it is our own invention. */
export interface Improvisation {
  names: readonly string[]
  /** Each fits any name. */
  traits: readonly string[]
  /** By an id that is the same in both languages. */
  encounters: Readonly<Record<string, { name: string; rows: readonly string[] }>>
}

/** What a page needs to show a game and word its results. A phone loads no more than this at first. */
export interface GameBasics<S extends GameTypes = GameTypes> {
  id: string
  /** Step n brings what the game stores from its version n to its version n + 1. */
  upgrades?: readonly Upgrade[]
  settings: Readonly<Record<string, Setting>>
  /** Sets of settings, worded by `preset.<name>` and `preset.<name>.help`. */
  presets: Readonly<Record<string, Record<string, SettingValue>>>
  content: readonly ContentList[]
  sheet: SheetRules<S>
  /** What a GM's own condition may be limited to, each worded by `rollKind.<kind>`. See `houseModifiers`. */
  rollKinds: readonly string[]
  time: Calendar

  events: Readonly<Record<string, EventKind>>
  /** The tone of each grade that a roll may have, worded by `grade.<grade>`. */
  grades: Readonly<Record<string, Tone>>
  /** For each purpose of a prompt, the kinds of option that a standing order may name (`order.<kind>`). */
  orders: Readonly<Record<string, readonly string[]>>
  /** Changes whenever a fight goes on to another round, phase or turn, so that a late tap can be refused. */
  moment?(fight: S['fight']): string
  /**
   * Whose turn it is, or else which players have yet to declare, going by a view of the fight.
   * `played` holds what `sheet.look` gives for each character that a player holds.
   */
  awaited?(fight: S['fight'], played: ReadonlyMap<Id, unknown>): Id[]
  /** Names a value of a character, a fight or the world, for the journal and for refusals. */
  nameField(kind: 'character' | 'fight' | 'world', entity: unknown, path: Path, context: Context<S>): Label

  // Loaded on demand, so that a phone fetches one language and nothing of the GM's.
  wording(language: Language): Promise<Catalogue>
  /** The part of `wording` that a player's table starts with. A screen that needs the rest is in a `MoreWords`. */
  playerWording?(language: Language): Promise<Catalogue>
  reference(language: Language): Promise<Record<string, RuleEntry>>
  paper(): Promise<Paper<S>>
  checkWording?(): Promise<CheckWording>
  statBlock?(): Promise<StatBlockFormat<S>>
  example(language: Language): Promise<ExampleCampaign>
  /** For the GM's library: how to play each of the game's own foes, as `<kind>.<id>.text`. */
  entryTexts?(language: Language): Promise<Catalogue>
  improvisation?(language: Language): Promise<Improvisation>
  /** Reads another tool's character file; gives nothing if the file is not of that tool. */
  importForeign?(document: unknown, tools?: FoundryTools): Promise<Imported<S> | undefined>
  /** For a game that Foundry VTT has a system for. */
  foundry?: FoundrySupport
}

export interface KnownIds {
  /** The keys of these collections, on the sheet of `who` or else of the argument that `of` names. */
  onSheet?: readonly string[]
  of?: 'target'
  /** The entries of the content list of this kind. */
  list?: string
}

/** All that the table needs to know of a game. */
export interface Game<S extends GameTypes = GameTypes> extends GameBasics<S> {
  world: {
    schema: z.ZodType<S['world']>
    /** Puts the world in order when a campaign begins, or after an outside change. */
    settle(play: Play<S>): void
    /** Lists what players may know of it. Without this, they know nothing. */
    view?(world: S['world']): Partial<S['world']>
  }
  creation: Creation<S>
  tactics: Tactics<S>
  goods: Goods<S>
  fight: FightRules<S>
  time: Timeline<S> & Calendar
  commands: Readonly<Record<string, Command<S>>>
  quickCheck: QuickCheck<S>
  /** By the code of each of its refusals of an unknown id: where the known ones are, for the refusal to list. */
  knownIds?: Readonly<Record<string, KnownIds>>
}
