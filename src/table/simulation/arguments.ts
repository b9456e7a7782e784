import { clone, valuesOf } from '../../engine/data.ts'
import type { Command } from '../../engine/game.ts'
import { parse } from '../../engine/parse.ts'

/** Past this many nodes all is forgotten, so that memory stays flat. */
const mostNodes = 20_000

/** Reached by spelling out some arguments, key by key and value by value. */
interface Node {
  next: Map<unknown, Node>
  /** The last step taken from here, which is nearly always the next one too. */
  lastToken: unknown
  last: Node | undefined
  parsed: Record<string, unknown> | undefined
  isFlat: boolean
}

const [record, list, end] = [Symbol('record'), Symbol('list'), Symbol('end')]

const emptyNode = (): Node => ({ next: new Map(), lastToken: end, last: undefined, parsed: undefined, isFlat: false })
let root = emptyNode()
let nodes = 0

function step(node: Node, token: unknown): Node {
  if (node.last && node.lastToken === token) return node.last
  let found = node.next.get(token)
  if (!found) {
    found = emptyNode()
    node.next.set(token, found)
    nodes++
  }
  node.lastToken = token
  node.last = found
  return found
}

function spellFields(from: Node, fields: object): Node {
  let node = from
  for (const key in fields) {
    const value = (fields as Record<string, unknown>)[key]
    node = step(node, key)
    if (typeof value !== 'object' || value === null) node = step(node, value)
    else node = step(spellFields(step(node, Array.isArray(value) ? list : record), value), end)
  }
  return node
}

/** A command's arguments, checked and filled in. Tactics repeat a few calls, and a schema costs as much as a rule. */
export function argumentsFor(command: Pick<Command, 'args'>, given: unknown = {}): unknown {
  if (nodes > mostNodes) [root, nodes] = [emptyNode(), 0]
  const node = spellFields(step(root, command), given as object)
  if (!node.parsed) {
    // Through JSON, so that all of a command's arguments are laid out alike.
    node.parsed = JSON.parse(JSON.stringify(parse(command.args, given))) as Record<string, unknown>
    node.isFlat = valuesOf(node.parsed).every((value) => typeof value !== 'object' || value === null)
    if (node.isFlat) Object.freeze(node.parsed)
  }
  // A rule may keep a part of them in the state.
  return node.isFlat ? node.parsed : clone(node.parsed)
}
