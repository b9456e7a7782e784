import type { ReactNode } from 'react'
import type { Id } from '../../../engine/state.ts'
import type { Away } from '../../../table/campaign/away.ts'
import type { CommandArgs, ScreenTypes, Send } from '../commands.ts'
import type { TableClient } from '../table.ts'
import type { FieldList, Values } from './fields.ts'

/** The keys of `V` and, after a dot, those of the objects in it. */
type FieldName<V> = V extends object
  ? { [K in keyof V & string]-?: K | `${K}.${InnerKey<V[K]>}` }[keyof V & string]
  : never
type InnerKey<V> = V extends readonly unknown[] ? never : V extends object ? keyof V & string : never

/** What a form holds so far. A nested value is under its dotted name. */
type Filled<V> = Partial<V> & Record<`${string}.${string}`, unknown>

/** Time that is about to pass. */
export interface Passage {
  seconds: number
  /** It may take less. */
  atMost?: boolean
  /** Who lives through it, if not everyone but the foes. */
  party?: readonly Id[]
  /** How far they are ahead of the clock already. */
  ahead?: number
  /** It is the time that this character missed. */
  away?: Away
}

/** A choice that was made already, and that the table waits for again while its form is open. */
interface Revision<G extends ScreenTypes> {
  /** Called as the form opens. */
  withdraw(): Promise<boolean>
  /** Whether the table still waits for it. If so, closing the form sends the choice again as it was. */
  isAwaited(now: TableClient<G>): boolean
}

/** A form whose values are `V`. */
interface Form<G extends ScreenTypes, V> {
  label: string
  help?: string
  rule?: string
  /**
   * Where its button stands: `sheet`, `fight`, `care`, `time`, `roster` (short labels only), `party` (the menu), `add`
   * (beside the templates, for a bestiary) or a pane of the game's.
   */
  pane: string
  /** Offered to the GM alone. */
  gm?: boolean
  /** With none, the button acts at once. A function may make some fields depend on others. */
  fields?: FieldList<FieldName<V>> | { of(values: Filled<V>): FieldList<FieldName<V>> }['of']
  /** Its fields show present values: only those that are changed are sent, and nothing if none is. */
  edits?: true
  /** With `edits`, the fields that say whom or what it edits. They are always sent. */
  about?: readonly FieldName<V>[]
  /** Why it cannot be done now. Its button shows this, and does nothing. */
  disabled?: string | false | undefined
  /** Why these values could only be refused. The form shows this, and cannot be sent. */
  obstacle?(values: Filled<V>): string | undefined
  /** The seconds that it lets pass. The form says so, and who is at risk meanwhile. */
  takes?: number | Passage | { of(values: Filled<V>): number | Passage | undefined }['of'] | undefined
  /** The fight whose present turn it is for. Once that has moved on, the form says so, and sends nothing. */
  fight?: Id
  revision?: Revision<G> | undefined
  /** The word on the button. */
  submit?: string
  /** Never set: it tells a button which game's commands to expect. */
  game?: G
}

/** Each field is an argument of the command `id`. */
interface PlainAction<G extends ScreenTypes, Type, Args> extends Form<G, Args> {
  id: Type
  /** Sent along with the form's values. */
  args?: Partial<Args>
  command?: undefined
  /** Shown above the button as the form changes: the odds, a cost. `call` is what the button would send. */
  preview?(values: Filled<Args>, call: { type: Type; args: Args }): ReactNode
}

/** It works its command out from the form's values. */
interface ComputedAction<G extends ScreenTypes, V> extends Form<G, V> {
  id?: undefined
  /** With `edits`, `changed` holds only what was changed, and what the form is `about`. */
  command(values: V, send: Send<G>, changed: Partial<V>): Promise<boolean>
  preview?(values: V): ReactNode
}

/**
 * Something to do through a generic form, found in its pane and with Ctrl+K.
 * One that has a `command` says in `V` what its fields hold.
 */
export type ActionOf<G extends ScreenTypes, V = Values> =
  | { [Type in keyof CommandArgs<G>]: PlainAction<G, Type, CommandArgs<G>[Type]> }[keyof CommandArgs<G>]
  | ComputedAction<G, V>

/** An action of the shell's. Each game has an `Action` of its own. */
export type Action<V = Values> = ActionOf<ScreenTypes, V>

/** An action as the generic form reads it, whatever its game and its command. */
export type AnyAction = PlainAction<ScreenTypes, string, Values> | ComputedAction<ScreenTypes, Values>
