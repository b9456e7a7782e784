import { isRecord, own } from '../data.ts'
import type { GameBasics } from '../game.ts'
import type { Path } from '../parse.ts'
import type { Context } from '../play.ts'
import type { GameTypes } from '../state.ts'
import type { Label } from '../words/label.ts'

/** One key of the path to a field. */
export interface Step {
  key: string
  /** The key before it, or an empty string. */
  parent: string
  /** What the entity holds there. It may be a faulty draft, so this may be anything. */
  value: unknown
  isLast: boolean
}

/** A game's `nameField`, from a function that names the steps of a path. */
export function fieldNamer<S extends GameTypes>(
  name: (steps: Step[], context: Context<S>) => Label,
): GameBasics<S>['nameField'] {
  return (_kind, entity, path, context) => {
    let value = entity
    const steps = path.map((key, index) => {
      value = isRecord(value) ? own(value, key) : undefined
      return { key, parent: path[index - 1] ?? '', value, isLast: index === path.length - 1 }
    })
    return name(steps, context)
  }
}

/** The name that a user gave to a thing, if any. */
export function givenName(thing: unknown): Label | undefined {
  return isRecord(thing) && typeof thing.name === 'string' && thing.name ? { text: thing.name } : undefined
}

/** A game's `playerMayEdit`: these fields, and all that is under them. A dot leads to a part: `trade.name`. */
export function editableFields(fields: readonly string[]): (path: Path) => boolean {
  return (path) => fields.some((field) => field.split('.').every((key, index) => key === path[index]))
}
