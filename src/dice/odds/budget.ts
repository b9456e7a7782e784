import { refuse } from '../error.ts'

// A step is about a nanosecond of a modest processor; bench/dice-odds.bench.js checks that this holds.
const STEPS = 350_000_000

/**
 * Every operation pays before it starts, by an estimate from the size of its operands.
 * No clock is read, so an expression is accepted or refused alike on every machine.
 */
export class Budget {
  private left = STEPS

  spend(steps: number): void {
    this.left -= steps
    if (this.left < 0) refuse('dice.tooCostly')
  }

  /** Pays for products of whole numbers of these sizes, each added to a sum. */
  products(count: number, bits: number, otherBits: number): void {
    const [words, otherWords] = [1 + bits / 64, 1 + otherBits / 64]
    this.spend(count * (45 + 1.5 * words * otherWords + 4 * (words + otherWords)))
  }

  /** Pays for entries of a table that is searched by key. */
  entries(count: number): void {
    this.spend(count * 150)
  }
}

/** Of a number that is not negative; close enough for an estimate. */
export function bitsOf(whole: bigint): number {
  const near = Number(whole)
  return near === Infinity ? whole.toString(16).length * 4 : Math.log2(near + 1)
}
