// The lines of an encounter or of loot: how many, and of what.
import { folded } from '../../engine/words/text.ts'

export interface CountedLine {
  /** As it was typed. */
  text: string
  count: number
  name: string
}

const numberWords = [
  ['un', 'une', 'a', 'an', 'one'],
  ['deux', 'two'],
  ['trois', 'three'],
  ['quatre', 'four'],
  ['cinq', 'five'],
  ['six'],
  ['sept', 'seven'],
  ['huit', 'eight'],
  ['neuf', 'nine'],
  ['dix', 'ten'],
  ['onze', 'eleven'],
  ['douze', 'twelve'],
]

const countFirst = /^(\d{1,3}(?:[\s,.]\d{3})+|\d+)(?:\s*[×*]\s*|\s*x\s+|\s+)(.+)$/
const countLast = /^(.+?)(?:\s*[×*]\s*|\s+x\s*|\s*\([x×]?\s*)(\d+)\)?$/

/** `3 loups`, `3 × Loup`, `Loup ×3`, `Loup (3)`, `trois loups`. */
export function counted(text: string): CountedLine {
  const [, digits, after] = countFirst.exec(text) ?? []
  if (digits && after) return { text, count: Number(digits.replace(/\D/g, '')), name: after }
  const [, before, times] = countLast.exec(text) ?? []
  if (before && times) return { text, count: Number(times), name: before }
  const [first = '', ...rest] = text.split(/\s+/)
  const count = numberWords.findIndex((words) => words.includes(folded(first))) + 1
  return count > 0 && rest.length > 0 ? { text, count, name: rest.join(' ') } : { text, count: 1, name: text }
}

/** Without bullets, brackets and empty lines. */
export function linesOf(text: string): string[] {
  const bare = (line: string): string => line.replace(/^\s*[-*•–]\s+|\[\[|\]\]/g, '').trim()
  return text.split('\n').map(bare).filter(Boolean)
}
