import type { Context } from '../../../engine/play.ts'
import type { ContentEntry, ContentList } from '../../../engine/rules/content.ts'
import type { Id } from '../../../engine/state.ts'
import type { Suffix } from '../../../engine/words/label.ts'
import type { Translator as AnyTranslator } from '../../../engine/words/translate.ts'
import type { Translator } from '../../words.ts'
import { capitalised } from '../text.ts'

export interface Choice<V = string | number> {
  value: V
  label: string
  /** A text says why, beside it. */
  disabled?: boolean | string | undefined
}

interface Kinds {
  number: { value?: number; min?: number; max?: number; step?: number; signed?: boolean; unit?: string }
  text: { value?: string; long?: boolean }
  flag: { value?: boolean }
  /** The first enabled option is the default, unless `none` words an empty one. Many drop down, unless `spread`. */
  choice: { options: Choice[]; value?: string | number; none?: string; spread?: boolean }
  several: { options: Choice[]; value?: (string | number)[] }
}

interface Common {
  hint?: string
  /** The form cannot be sent while it is empty. A choice always is, unless it has `none`. */
  required?: boolean
}

/** One line of a form, already worded. A name with dots (`against.skill`) makes a nested argument. */
export type Field<Name = string> = { name: Name; label: string } & Common &
  {
    [Kind in keyof Kinds]: { kind: Kind } & Kinds[Kind]
  }[keyof Kinds]

/** A field may be left out with `&&`. */
export type FieldList<Name = string> = (Field<Name> | false | undefined)[]

export type Values = Record<string, unknown>

type More<Kind extends keyof Kinds> = Omit<Kinds[Kind], 'options'> & Common

/** A four against six, with a few more standing by. */
const maxNamesSpread = 16

export const field = {
  /** One that may be negative shows its sign. */
  number<N extends string>(name: N, label: string, more: More<'number'> = {}): Field<N> {
    return { kind: 'number', name, label, signed: (more.min ?? 0) < 0, ...more }
  },
  text<N extends string>(name: N, label: string, more?: More<'text'>): Field<N> {
    return { kind: 'text', name, label, ...more }
  },
  flag<N extends string>(name: N, label: string, more?: More<'flag'>): Field<N> {
    return { kind: 'flag', name, label, ...more }
  },
  choice<N extends string>(name: N, label: string, options: Choice[], more?: More<'choice'>): Field<N> {
    return { kind: 'choice', name, label, options, ...more }
  },
  several<N extends string>(name: N, label: string, options: Choice[], more?: More<'several'>): Field<N> {
    return { kind: 'several', name, label, options, ...more }
  },
  /** A bonus or a penalty. */
  modifier<N extends string>(name: N, label: string, more?: More<'number'>): Field<N> {
    return field.number(name, label, { value: 0, min: -30, max: 30, ...more })
  },
  /** One character, each name a single tap away unless there is a crowd. */
  character<N extends string>(name: N, label: string, options: Choice[], value?: Id): Field<N> {
    return field.choice(name, label, options, { value, spread: options.length <= maxNamesSpread })
  },
  /** Whom something is done to. Unless one of the options is `likely`, nobody is picked until the user does it. */
  target(label: string, options: Choice[], likely: Id | undefined): Field<'target'> {
    const isOpen = options.length > 0 && !options.some(({ value }) => value === likely)
    return field.choice('target', label, options, {
      value: likely,
      spread: true,
      required: true,
      ...(isOpen && { none: '—' }),
    })
  },
  /** Who acts, each name a single tap away even in a crowd. */
  who(t: Translator, options: Choice[], value?: Id): Field<'who'> {
    return field.choice('who', t('ui.who'), options, { value, spread: true })
  },
  party(t: Translator, options: Choice[], ticked: Id[] | undefined): Field<'party'> {
    return field.several('party', t('ui.who'), options, { value: ticked, required: true })
  },
}

/** Options worded by `<prefix>.<value>`. */
export function choicesOf<Key extends string, Prefix extends string, V extends Suffix<Key, Prefix>>(
  t: AnyTranslator<Key>,
  prefix: Prefix,
  values: readonly V[],
): Choice<V>[] {
  return values.map((value) => ({ value, label: capitalised(t({ key: `${prefix}.${value}` })) }))
}

export function named(things: readonly { id: Id; name: string }[]): Choice<Id>[] {
  return things.map(({ id, name }) => ({ value: id, label: name }))
}

export function sorted<V>(t: Translator, choices: Choice<V>[]): Choice<V>[] {
  return choices.toSorted((a, b) => a.label.localeCompare(b.label, t.language))
}

/** The entries of a list that may be chosen today, and those `kept` even if retired. */
export function entryChoices(
  t: Translator,
  context: Context,
  list: ContentList,
  kept: readonly Id[] = [],
): Choice<Id>[] {
  const ids = new Set([...list.offered(context).map(([id]) => id), ...kept])
  return [...ids].map((value) => ({ value, label: t(list.label(context, value)) }))
}

export function entriesWhere<T extends ContentEntry>(
  t: Translator,
  context: Context,
  list: ContentList<T>,
  isWanted: (entry: T, id: Id) => boolean,
): Choice<Id>[] {
  const wanted = list.offered(context).filter(([id, entry]) => isWanted(entry, id))
  return wanted.map(([value]) => ({ value, label: t(list.label(context, value)) }))
}

/** A text field that was left empty gives no value at all. */
export function textOf(value: string | undefined): string | undefined {
  return value?.trim() || undefined
}

function enabled(options: Choice[]): Choice['value'][] {
  return options.filter(({ disabled }) => !disabled).map(({ value }) => value)
}

function stillOffered(options: Choice[], ticked: Choice['value'][]): Choice['value'][] {
  return ticked.filter((value) => enabled(options).includes(value))
}

function isOffered(field: Field, value: unknown): boolean {
  if (field.kind !== 'choice') return true
  return value === undefined ? field.none !== undefined : enabled(field.options).some((each) => each === value)
}

function defaultOf(field: Field): unknown {
  if (field.kind === 'flag') return field.value ?? false
  if (field.kind === 'several') return stillOffered(field.options, field.value ?? [])
  if (field.kind !== 'choice' || isOffered(field, field.value)) return field.value
  return field.none === undefined ? enabled(field.options)[0] : undefined
}

/** The fields to show and their values, given what the user has changed. */
export function resolve(
  fields: FieldList | ((values: Values) => FieldList),
  changed: Values,
): { fields: Field[]; values: Values } {
  const fieldsFor = (values: Values): Field[] =>
    (Array.isArray(fields) ? fields : fields(values)).flatMap((field) => field || [])
  const valuesOf = (list: Field[]): Values =>
    Object.fromEntries(
      list.map((field) => {
        const isKept = field.name in changed && isOffered(field, changed[field.name])
        if (!isKept) return [field.name, defaultOf(field)]
        // A draft may have ticked someone who has left since, and who could not be unticked.
        const value = changed[field.name]
        return [field.name, field.kind === 'several' ? stillOffered(field.options, value as Choice['value'][]) : value]
      }),
    )
  // A default may decide which fields follow, and those have defaults too.
  let list = fieldsFor(changed)
  for (let pass = 0; pass < 2; pass++) list = fieldsFor(valuesOf(list))
  return { fields: list, values: valuesOf(list) }
}
