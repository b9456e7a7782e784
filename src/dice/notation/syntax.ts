import type { Exact } from '../exact.ts'
import type { Problem } from '../problem.ts'

// The syntax tree is plain data. A `position` counts characters from 1, for messages;
// `start` and `end` are offsets in the text, for slicing.

export type Comparator = '=' | '<' | '<=' | '>' | '>='
export type Test = { comparator: Comparator; target: number; start: number; end: number }

export type Selection = { kind: 'keep' | 'drop'; which: 'highest' | 'lowest'; count: number }
/** With no test, a reroll takes the lowest face and an explosion the highest. */
export type Redraw = { kind: 'rerollOnce' | 'reroll' | 'explode' | 'compound'; test: Test | null; position: number }
export type Bound = { kind: 'min' | 'max'; value: number }
export type Modifier = Selection | Redraw | Bound

/** `cs`: always applied after the modifiers. */
export type Successes = { success: Test; failure: Test | null }

type Written = { position: number; start: number; end: number; label: string | null }

/** A count or a number of sides is a node only when it depends on dice; otherwise it is already checked. */
export type DiceNode = Written & {
  kind: 'dice'
  count: number | Node
  sides: number | 'F' | Node
  sidesPosition: number
  modifiers: Modifier[]
  successes: Successes | null
}
export type GroupNode = Written & {
  kind: 'group'
  members: Node[]
  modifiers: Selection[]
  successes: Successes | null
}
export type Operator = '+' | '-' | '*' | '/'
export type Unary = 'negate' | 'floor' | 'ceil' | 'round' | 'abs'

export type Node =
  | DiceNode
  | GroupNode
  | { kind: 'number'; value: Exact }
  | { kind: 'unary'; name: Unary; operand: Node }
  | { kind: 'arithmetic'; operator: Operator; left: Node; right: Node; position: number }
  | { kind: 'comparison'; comparator: Comparator; left: Node; right: Node }
  | { kind: 'extreme'; name: 'min' | 'max'; operands: Node[] }

export type Formula = {
  text: string
  body: Node
  repeat: number
  labels: string[]
  comment: string
  warnings: Problem[]
}
