import type { View, Want } from '../../../table/protocol.ts'
import { isOnDemand } from '../../../table/views/on-demand.ts'

/** What no screen shows any more is kept a while: it opens again at once, and without the network. */
const maxIdle = 30

/** What the screens want of all that comes on demand. */
export class Wants {
  /** How many screens hold each, latest held last. Any form may offer the lists' entries. */
  readonly #holders = new Map<Want, number>([['content', 1]])

  /** Gives the function that lets them go. */
  hold(wants: readonly Want[]): () => void {
    const count = (change: number): void => {
      for (const want of wants) {
        const holders = (this.#holders.get(want) ?? 0) + change
        this.#holders.delete(want)
        this.#holders.set(want, holders)
      }
    }
    count(1)
    return () => count(-1)
  }

  /** Forgets those that have been idle longest. */
  list(): Want[] {
    const idle = [...this.#holders].filter(([, holders]) => holders === 0)
    for (const [want] of idle.slice(0, -maxIdle)) this.#holders.delete(want)
    return [...this.#holders.keys()].sort()
  }
}

/** Whether the table has answered for these. A part that is then absent does not exist, for this seat. */
export function hasArrived({ wanted }: { wanted?: unknown }, wants: readonly Want[]): boolean {
  return !Array.isArray(wanted) || wants.every((want) => wanted.includes(want))
}

/** A welcome has none of these. They stay on screen until they have come again. */
export function partsToKeep(view: View): View {
  const isKept = (key: string): boolean => isOnDemand(key) || key === 'content' || key === 'wanted'
  return Object.fromEntries(Object.entries(view).filter(([key]) => isKept(key)))
}
