import { allBlocks, type Block } from '../story/blocks.ts'
import { markStatBlocks } from './mark.ts'
import type { StatBlockReader } from './reader.ts'

/** The places in `allBlocks` of those that hold an unmarked stat block, or a part of one. */
export function placesOfStatBlocks(blocks: readonly Block[], reader: StatBlockReader): number[] {
  const untouched = new Set(allBlocks(markStatBlocks(blocks, reader)))
  return allBlocks(blocks).flatMap((block, at) => ('blocks' in block || untouched.has(block) ? [] : at))
}
