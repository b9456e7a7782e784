import type { Chances } from '../../../dice/odds/rows.ts'

export type Reading = keyof Chances
export const readings: readonly Reading[] = ['exactly', 'atLeast', 'atMost']
/** There is a colour and a shape for each. */
export const maxExpressions = 6

/** All that the page shows, and so all that its address holds: `#/odds/at-least/2d6+3/1d20`. */
export type Question = { reading: Reading; expressions: string[] }

const segments: Record<Reading, string> = { exactly: 'exactly', atLeast: 'at-least', atMost: 'at-most' }

function decoded(segment: string): string {
  try {
    return decodeURIComponent(segment)
  } catch {
    // Typed by hand, as in `d%`.
    return segment
  }
}

function encoded(expression: string): string {
  // Half a surrogate pair cannot be encoded; and chat programs leave a final `!` or `)` out of a link.
  return encodeURIComponent(expression.replace(/\p{Cs}/gu, '\ufffd'))
    .replace(/[!'()*]/g, (sign) => `%${sign.charCodeAt(0).toString(16).toUpperCase()}`)
    .replaceAll('%2B', '+')
}

export function questionIn(hash: string): Question {
  const [, , ...parts] = hash.split('/')
  const reading = readings.find((each) => segments[each] === parts[0])
  const expressions = parts
    .slice(reading ? 1 : 0)
    .filter(Boolean)
    .slice(0, maxExpressions)
    .map(decoded)
  return { reading: reading ?? 'exactly', expressions: expressions.length > 0 ? expressions : ['2d6'] }
}

export function hashOf({ reading, expressions }: Question): string {
  return ['#', 'odds', segments[reading], ...expressions.filter((text) => text.trim()).map(encoded)].join('/')
}
