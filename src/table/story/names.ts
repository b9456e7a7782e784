// What a name in a page stands for.

import type { GameBasics } from '../../engine/game.ts'
import type { Content, ContentList } from '../../engine/rules/content.ts'
import type { Id } from '../../engine/state.ts'
import type { Label } from '../../engine/words/label.ts'
import { folded } from '../../engine/words/text.ts'
import { languages, translator } from '../../engine/words/translate.ts'
import { trueLabel } from '../campaign/lists/listings.ts'
import { listsOf } from '../campaign/lists/lists.ts'
import { wordingOf } from '../narration/wording.ts'

export type Named =
  | { type: 'page'; id: Id }
  | { type: 'character'; id: Id }
  | { type: 'entry'; kind: string; id: Id }
  | { type: 'rule'; id: string }

/** A label in every language: a French scenario must play on an English screen. */
export type Spellings = (label: Label) => string[]

export async function loadSpellings(game: GameBasics): Promise<Spellings> {
  const translators = await Promise.all(languages.map(async (each) => translator(each, await wordingOf(each, game))))
  return (label) => translators.map((t) => t(label))
}

function exactly(name: string): string {
  return folded(name)
    .replace(/[\s\p{Pd}]+/gu, ' ')
    .trim()
}

/** The same for « les loups gris » and « Loup gris ». */
function loosely(name: string): string {
  return exactly(name)
    .replace(/^(?:(?:le|la|les|des|the) |l')/, '')
    .replace(/ves\b/g, 'f')
    .replace(/(?<=\p{L}{2})(?:aux|al)\b/gu, 'au')
    .replace(/(?<=\p{L}{2})[sx]\b/gu, '')
}

/** Finds things by name, whatever the case and accents; failing that, without article and plural. The first one wins. */
export function finderOf<T>(things: Iterable<readonly [name: string, thing: T]>): (name: string) => T | undefined {
  const [exact, loose] = [new Map<string, T>(), new Map<string, T>()]
  for (const [name, thing] of [...things].reverse()) {
    exact.set(exactly(name), thing)
    loose.set(loosely(name), thing)
  }
  return (name) => exact.get(exactly(name)) ?? loose.get(loosely(name))
}

/** What a seat knows of. */
export interface Known {
  game: GameBasics
  content: Content
  spellings: Spellings
  pages: readonly { id: Id; title: string }[]
  characters: readonly { id: Id; name: string }[]
  rules?: Readonly<Record<string, { title: string }>> | undefined
}

/** A stretch of a text, from `start` up to `end`. */
export interface Span {
  start: number
  end: number
}

export interface Names {
  /** For `[[name]]`. */
  find(name: string): Named | undefined
  /** For a line of an encounter: a character, or an entry of a list of foes. */
  findFoe(name: string): Named | undefined
  /** The characters whom this text names without brackets. */
  mentionsIn(text: string): (Span & { id: Id })[]
}

/** The GM's own come first, so that an entry which a later version ships never takes their name from them. */
function entriesIn({ content, spellings }: Known, lists: readonly ContentList[]): [string, Named][] {
  return lists
    .flatMap((list) => list.offeredIds({ content, isGm: true }).map((id) => ({ list, id })))
    .sort((a, b) => Number(Object.hasOwn(a.list.entries, a.id)) - Number(Object.hasOwn(b.list.entries, b.id)))
    .flatMap(({ list, id }) => {
      const named: Named = { type: 'entry', kind: list.kind, id }
      const labels = [trueLabel({ content }, list, id), list.label({ content }, id)]
      return labels.flatMap(spellings).map((name): [string, Named] => [name, named])
    })
}

const plainMarks = (text: string): string => text.replaceAll('’', "'").replace(/\s/g, ' ')

/** As it stands in a sentence: « le Noyeur » for « Le Noyeur », and « Mahaut » for « Mahaut de Vaucerre ». */
function formsOf(name: string): string[] {
  const lowered = name.replace(/^(?:L[ea]s? |L'|The )/, (article) => article.toLowerCase())
  const first = /^(\p{Lu}[\p{L}-]{2,}) (?:d[eu]s? |d'|l[ea] |l'|of |the )\p{Lu}/u.exec(name)?.[1]
  return [lowered, ...(first ? [first] : [])]
}

/** The case must match, or a guard called « Garde » would be found in every « il garde ». */
function mentionFinder(characters: Known['characters']): Names['mentionsIn'] {
  const bearers = new Map<string, Id>()
  const short = characters.flatMap(({ id, name }) => formsOf(plainMarks(name)).map((form) => ({ id, form })))
  for (const { id, form } of short)
    if (short.every((each) => each.form !== form || each.id === id)) bearers.set(form, id)
  for (const { id, name } of characters.toReversed()) bearers.set(plainMarks(name), id)
  const forms = [...bearers.keys()].filter((form) => form.length > 2 && /\p{L}{2}/u.test(form))
  if (forms.length === 0) return () => []
  const escaped = forms.sort((a, b) => b.length - a.length).map((form) => form.replace(/[$()*+.?[\\\]^{|}/]/g, '\\$&'))
  const pattern = new RegExp(`(?<![\\p{L}\\p{N}])(?:${escaped.join('|')})(?![\\p{L}\\p{N}])`, 'gu')
  return (text) =>
    [...plainMarks(text).matchAll(pattern)].map(({ 0: form, index }) => ({
      start: index,
      end: index + form.length,
      id: bearers.get(form) as Id,
    }))
}

export function namesOf(known: Known): Names {
  const lists = listsOf(known.game)
  const characters = known.characters.map(({ id, name }): [string, Named] => [name, { type: 'character', id }])
  const foes = entriesIn(
    known,
    lists.filter((list) => list.sheetOf),
  )
  const find = finderOf<Named>([
    ...known.pages.map(({ id, title }): [string, Named] => [title, { type: 'page', id }]),
    ...characters,
    ...foes,
    ...entriesIn(
      known,
      lists.filter((list) => !list.sheetOf),
    ),
    ...Object.entries(known.rules ?? {}).flatMap(([id, { title }]) =>
      [id, title].map((name): [string, Named] => [name, { type: 'rule', id }]),
    ),
  ])
  return {
    // Obsidian writes `folder/Page#heading`.
    find: (name) => find(name) ?? find(name.replace(/#.*/, '').replace(/.*\//, '').replace(/\.md$/, '')),
    // The lists come first: a wolf who was brought on once, and killed, must not stand for all later ones.
    findFoe: finderOf([...foes, ...characters]),
    mentionsIn: mentionFinder(known.characters),
  }
}
