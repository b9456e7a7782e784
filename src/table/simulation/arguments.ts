import { clone, valuesOf } from '../../engine/data.ts'
import type { Command } from '../../engine/game.ts'
import { parse } from '../../engine/parse.ts'

/** Past this many nodes all is forgotten, so that memory stays flat. */
const mostNodes = 5000

/** Reached by spelling out some arguments, field by field. */
class Node {
  /** The name of the field that follows. Another name is looked for in `other`. */
  key: string | undefined
  other: Node | undefined
  readonly byValue = new Map<unknown, Node>()
  parsed: Record<string, unknown> | undefined
  isFlat = false
}

const [record, list, end] = [Symbol('record'), Symbol('list'), Symbol('end')]

/** A command's arguments, checked and filled in. Tactics repeat a few calls, and a schema costs as much as a rule. */
export class Arguments {
  readonly #schema: Command['args']
  #root = new Node()
  #nodes = 0

  constructor(schema: Command['args']) {
    this.#schema = schema
  }

  of(given: unknown = {}): unknown {
    if (this.#nodes > mostNodes) {
      this.#root = new Node()
      this.#nodes = 0
    }
    const node = this.#spell(this.#root, given as Record<string, unknown>)
    if (!node.parsed) this.#parse(node, given)
    // A rule may keep a part of them in the state.
    return node.isFlat ? node.parsed : clone(node.parsed)
  }

  #parse(node: Node, given: unknown): void {
    // Through JSON, so that all of a command's arguments are laid out alike.
    node.parsed = JSON.parse(JSON.stringify(parse(this.#schema, given))) as Record<string, unknown>
    node.isFlat = valuesOf(node.parsed).every((value) => typeof value !== 'object' || value === null)
    if (node.isFlat) Object.freeze(node.parsed)
  }

  #spell(from: Node, fields: Record<string, unknown>): Node {
    let node = from
    for (const key in fields) {
      const value = fields[key]
      if (typeof value !== 'object' || value === null) node = this.#step(node, key, value)
      else {
        const opened = this.#step(node, key, Array.isArray(value) ? list : record)
        node = this.#step(this.#spell(opened, value as Record<string, unknown>), key, end)
      }
    }
    return node
  }

  #step(from: Node, key: string, value: unknown): Node {
    let node = from
    for (node.key ??= key; node.key !== key; node.key ??= key) node = node.other ??= new Node()
    return node.byValue.get(value) ?? this.#grow(node, value)
  }

  #grow(node: Node, value: unknown): Node {
    const grown = new Node()
    node.byValue.set(value, grown)
    this.#nodes++
    return grown
  }
}
