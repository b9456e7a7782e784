import { diff3Merge } from 'node-diff3'
import { refuse } from '../../words.ts'

/** Comparing lines takes a time that grows with the square of their number. */
const maxLinesCompared = 1500

const linesOf = (text: string): string[] => (text === '' ? [] : text.split('\n'))
const wordsOf = (lines: string[]): string[] => lines.join('\n').match(/\s+|\S+/g) ?? []

/** The stretch of `base` that a change replaces, and what it puts there. */
interface Splice {
  start: number
  end: number
  put: string[]
}

function spliceOf(base: string[], changed: string[]): Splice {
  const shortest = Math.min(base.length, changed.length)
  let [start, tail] = [0, 0]
  while (start < shortest && base[start] === changed[start]) start++
  while (start + tail < shortest && base.at(-1 - tail) === changed.at(-1 - tail)) tail++
  return { start, end: base.length - tail, put: changed.slice(start, changed.length - tail) }
}

/** One after the other, unless one only carries on from the other, as when a save is sent again with more. */
function both(first: string, second: string): string {
  if (second.startsWith(first)) return second
  return first.startsWith(second) ? first : `${first}\n${second.replace(/^ +/, '')}`
}

/** Applies two changes to a list of lines or of words, unless they overlap. */
function spliced(base: string[], saved: string[], sent: string[], glue: string): string | undefined {
  const splices = [spliceOf(base, saved), spliceOf(base, sent)]
  const [first, second] = splices.sort((a, b) => a.start - b.start || a.end - b.end) as [Splice, Splice]
  if (first.end > second.start) return undefined
  const middle =
    first.start === second.end
      ? [both(first.put.join(glue), second.put.join(glue))]
      : [...first.put, ...base.slice(first.end, second.start), ...second.put]
  return [...base.slice(0, first.start), ...middle, ...base.slice(second.end)].join(glue)
}

function reconciled(base: string[], saved: string[], sent: string[]): string {
  return (
    spliced(base, saved, sent, '\n') ??
    spliced(wordsOf(base), wordsOf(saved), wordsOf(sent), '') ??
    both(saved.join('\n'), sent.join('\n'))
  )
}

/** Merges two texts that were both written from `base`. Where they rewrite the same words, it keeps both passages. */
export function mergeTexts(base: string, saved: string, sent: string): string {
  if (saved === base || saved === sent) return sent
  if (sent === base) return saved
  const [o, a, b] = [linesOf(base), linesOf(saved), linesOf(sent)]
  if (Math.max(o.length, a.length, b.length) > maxLinesCompared) return reconciled(o, a, b)
  return diff3Merge(a, o, b)
    .flatMap(({ ok = [], conflict }) => (conflict ? reconciled(conflict.o, conflict.a, conflict.b) : ok))
    .join('\n')
}

/** What to store when `sent`, written from `base`, meets `saved`. Without a base, it replaces what is there. */
export function mergedWithin(limit: number, saved: string, sent: string, base: string = saved): string {
  const result = mergeTexts(base, saved, sent)
  return result.length > limit ? refuse('mergedTooLong', { limit }) : result
}
