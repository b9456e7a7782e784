import type { Label } from '../../engine/words/label.ts'
import { word } from '../words.ts'

/** To a tenth, rounded up, so that a file just over a limit does not seem to be at it. */
export function megabytesOf(bytes: number): number {
  return Math.ceil((bytes * 10) / 2 ** 20) / 10
}

/** The parameters of a refusal that gives a limit in megabytes, with what the file weighs if that is known. */
export function overLimit(limit: number, bytes: number | undefined): { limit: number; also?: Label } {
  return { limit, ...(bytes && { also: word('file.size', { size: megabytesOf(bytes) }) }) }
}
