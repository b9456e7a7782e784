import { clone } from '../../engine/data.ts'
import type { Command } from '../../engine/game.ts'
import { parse } from '../../engine/parse.ts'

/** Past this many nodes all is forgotten, so that memory stays flat. */
const mostNodes = 20_000

/** Reached by spelling out some arguments, key by key and value by value. */
interface Node {
  next: Map<unknown, Node> | undefined
  parsed: unknown
}

const [record, list, end] = [Symbol('record'), Symbol('list'), Symbol('end')]

const emptyNode = (): Node => ({ next: undefined, parsed: undefined })
let root = emptyNode()
let nodes = 0

function step(node: Node, token: unknown): Node {
  node.next ??= new Map()
  let found = node.next.get(token)
  if (!found) {
    found = emptyNode()
    node.next.set(token, found)
    nodes++
  }
  return found
}

function spell(from: Node, value: unknown): Node {
  if (typeof value !== 'object' || value === null) return step(from, value)
  let node = step(from, Array.isArray(value) ? list : record)
  for (const key in value) node = spell(step(node, key), (value as Record<string, unknown>)[key])
  return step(node, end)
}

/** A command's arguments, checked and filled in. Tactics repeat a few calls, and a schema costs as much as a rule. */
export function argumentsFor(command: Pick<Command, 'args'>, given: unknown = {}): unknown {
  if (nodes > mostNodes) [root, nodes] = [emptyNode(), 0]
  const node = spell(step(root, command), given)
  node.parsed ??= clone(parse(command.args, given))
  // A rule may keep a part of them in the state.
  return clone(node.parsed)
}
