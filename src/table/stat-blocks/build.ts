// Fills a sheet in from a block's statements, and says all that it could not take as written.
import { clone } from '../../engine/data.ts'
import type { Draft, Figure, Name, StatBlockFormat } from '../../engine/formats/stat-block.ts'
import type { GameBasics } from '../../engine/game.ts'
import { type Path, parse } from '../../engine/parse.ts'
import type { Context } from '../../engine/play.ts'
import type { Character, GameTypes, Id } from '../../engine/state.ts'
import { type Label, Refusal } from '../../engine/words/label.ts'
import { folded } from '../../engine/words/text.ts'
import { figure, signed, type Translator } from '../../engine/words/translate.ts'
import { at, withValue } from '../journal/changes.ts'
import type { Span } from '../story/names.ts'
import { type Lexicon, said } from './lexicon.ts'
import type { ParsedBlock, Quote, Stated } from './parse.ts'
import { word } from './words.ts'

export interface Warning {
  /** `unread` text, a figure that was `refused` or that `differs` from the rules', what was `supposed` or is `missing`. */
  kind: 'unread' | 'refused' | 'differs' | 'supposed' | 'missing'
  message: string
  /** Where it is in the block. */
  span?: Span
}

export interface BuildContext {
  game: GameBasics
  format: StatBlockFormat
  lexicon: Lexicon
  context: Context
  t: Translator
  /** The sheet that is being edited, and the ids that its things were printed for, by `thingKey`. */
  edited?: { character: Character; ids: ReadonlyMap<string, readonly Id[]> } | undefined
}

export function thingKey(collection: Path, name: string): string {
  return `${collection.join('.')}/${folded(name).replace(/[^\p{L}\d]/gu, '')}`
}

/** A statement has to be left out, and the sheet filled in again without it. */
class Rejected extends Error {
  readonly stated: Stated
  readonly warning: Warning

  constructor(stated: Stated, warning: Warning) {
    super(warning.message)
    this.stated = stated
    this.warning = warning
  }
}

function warningOf({ t }: BuildContext, kind: Warning['kind'], label: Label, quote?: Quote): Warning {
  return { kind, message: t(label), ...(quote && { span: { start: quote.start, end: quote.end } }) }
}

const maxQuoted = 160

function quoted({ text }: Quote): string {
  return text.length > maxQuoted ? `${text.slice(0, maxQuoted)}…` : text
}

function unread(building: BuildContext, quote: Quote): Warning {
  return warningOf(building, 'unread', word('block.unread', { text: quoted(quote) }), quote)
}

function difference(stated: Figure, derived: number | string): string | undefined {
  if (typeof derived === 'string') return derived || undefined
  if (stated.value === derived && !stated.dice) return undefined
  return stated.isSigned ? signed(derived) : figure(derived)
}

function fill(
  building: BuildContext,
  name: string,
  statements: readonly Stated[],
): { character: Character; warnings: Warning[] } {
  const { game, format, context, t, edited } = building
  let sheet: unknown = { id: 'block', name, role: 'foe' }
  let current: Stated | undefined
  const warnings: Warning[] = []
  const writers: { path: Path; stated: Stated | undefined }[] = []
  const comparisons: ((character: Character) => void)[] = []

  function write(path: Path, value: unknown): void {
    sheet = withValue(sheet, path, value)
    writers.push({ path, stated: current })
  }

  function character(): Character {
    try {
      return parse(game.sheet.schema, clone(sheet))
    } catch (thrown) {
      if (!(thrown instanceof Refusal)) throw thrown
      const place = thrown.place ?? []
      const isThere = (path: Path): boolean => path.every((key, index) => key === (place[index] ?? key))
      const stated = writers.findLast(({ path }) => isThere(path))?.stated
      if (!stated) throw thrown
      const params = { text: quoted(stated.quote), cause: thrown.reason.params?.cause ?? thrown.reason }
      throw new Rejected(stated, warningOf(building, 'refused', word('block.refused', params), stated.quote))
    }
  }

  function suppose(what: Name, { quote }: Stated): void {
    warnings.push(
      warningOf(building, 'supposed', word('block.supposed', { text: quoted(quote), what: said(t, what) }), quote),
    )
  }

  const draft: Draft<GameTypes> = {
    context,
    character,
    stated: (id) => statements.find(({ term }) => term.id === id)?.value,
    get: (path) => at(sheet, path),
    set(path, value) {
      const earlier = writers.find((writer) => writer.path.join() === path.join())?.stated
      if (!earlier || !current || earlier === current) return write(path, value)
      if (JSON.stringify(at(sheet, path)) === JSON.stringify(value)) return
      const params = { text: quoted(current.quote), earlier: quoted(earlier.quote) }
      warnings.push(warningOf(building, 'refused', word('block.twice', params), current.quote))
    },
    add(path, value) {
      const before = at(sheet, path)
      write(
        path,
        typeof value === 'number'
          ? Number(before ?? 0) + value
          : [...new Set([...((before ?? []) as string[]), value])],
      )
    },
    put(collection, hint, thing) {
      const isFree = (id: Id): boolean => at(sheet, [...collection, id]) === undefined
      let id = edited?.ids.get(thingKey(collection, current?.value.name ?? ''))?.find(isFree)
      for (let count = 1; id === undefined; count++) {
        const fresh = count === 1 ? hint.slice(0, 36) : `${hint.slice(0, 34)}-${count}`
        if (isFree(fresh) && at(edited?.character, [...collection, fresh]) === undefined) id = fresh
      }
      write([...collection, id], JSON.parse(JSON.stringify(thing)))
      return id
    },
    compare(stated, derive, detail) {
      const source = current
      if (!stated || !source) return
      comparisons.push((whole) => {
        const derived = difference(stated, derive(whole))
        if (derived === undefined) return
        const name = detail ? `${source.value.name}, ${said(t, detail)}` : source.value.name
        warnings.push(
          warningOf(building, 'differs', word('block.differs', { name, stated: stated.text, derived }), source.quote),
        )
      })
    },
    suppose(what) {
      if (current) suppose(what, current)
      else warnings.push(warningOf(building, 'supposed', word('block.supposedWhole', { what: said(t, what) })))
    },
  }

  format.begin?.(draft)
  for (const stated of statements.toSorted((a, b) => Number(a.term.late ?? false) - Number(b.term.late ?? false))) {
    current = stated
    const { term, value, quote, isGuess } = stated
    if (term.read?.(draft, value) === false) throw new Rejected(stated, unread(building, quote))
    if (isGuess && term.name) suppose(term.name, stated)
  }
  const whole = character()
  for (const compare of comparisons) compare(whole)
  return { character: whole, warnings }
}

function missing(building: BuildContext, character: Character, statements: readonly Stated[]): Warning[] {
  const { format, lexicon, t } = building
  const expected = format.expected?.(character)
  const absent = lexicon.all
    .filter(({ id = '', role }) => (expected ? expected.includes(id) : role === 'score'))
    .filter(({ id }) => !statements.some(({ term }) => term.id === id))
  const names = [...new Set(absent.flatMap(({ name }) => (name ? said(t, name) : [])))].join(', ')
  return names ? [warningOf(building, 'missing', word('block.missing', { names }))] : []
}

const maxName = 80

export function build(building: BuildContext, block: ParsedBlock): { character: Character; warnings: Warning[] } {
  const given = block.name ?? ''
  const name = given.slice(0, maxName).trim() || building.t(word('block.nameless'))
  const warnings = block.unread.map((quote) => unread(building, quote))
  if (given === '') warnings.push(warningOf(building, 'missing', word('block.noName')))
  if (given.length > maxName) warnings.push(warningOf(building, 'supposed', word('block.longName', { name })))

  let { statements } = block
  for (;;) {
    try {
      const { character, warnings: more } = fill(building, name, statements)
      const all = [...warnings, ...more, ...missing(building, character, block.statements)]
      const placeOf = ({ span }: Warning): number => span?.start ?? Number.MAX_SAFE_INTEGER
      return { character, warnings: all.sort((a, b) => placeOf(a) - placeOf(b)) }
    } catch (thrown) {
      if (!(thrown instanceof Rejected)) throw thrown
      warnings.push(thrown.warning)
      statements = statements.filter((stated) => stated !== thrown.stated)
    }
  }
}
