import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus'
import { uniformFace } from './uniform.ts'

/** Gives one face, from 1 to `sides`. */
export type DieSource = (sides: number) => number

const buffer = new Uint32Array(1024)
let used = buffer.length

function secureWord(): number {
  if (used === buffer.length) {
    globalThis.crypto.getRandomValues(buffer)
    used = 0
  }
  return buffer[used++] as number
}

/** Dice drawn from the system's secure generator. */
export const secureDice: DieSource = (sides) => uniformFace(secureWord, sides)

/** Repeatable dice. A number and its text (`7`, `'7'`) are the same seed. */
export function seededDice(seed: number | string): DieSource {
  const text = String(seed)
  // The generator's own seeding gives near seeds near first rolls, so all 128 bits of its state are hashed.
  // The low bit is set because a state of all zeros would give only zeros.
  const generator = xoroshiro128plusFromState([hash(text, 1), hash(text, 2), hash(text, 3), hash(text, 4) | 1])
  const nextWord = (): number => generator.next() >>> 0
  return (sides) => uniformFace(nextWord, sides)
}

function hash(text: string, lane: number): number {
  let state = scramble(Math.imul(lane, 0x9e3779b9))
  for (let index = 0; index < text.length; index++) state = scramble(state + text.charCodeAt(index))
  return scramble(state ^ text.length)
}

/** MurmurHash3's finaliser: each bit in changes about half the bits out. */
function scramble(word: number): number {
  const first = Math.imul(word ^ (word >>> 16), 0x85ebca6b)
  const second = Math.imul(first ^ (first >>> 13), 0xc2b2ae35)
  return second ^ (second >>> 16)
}
