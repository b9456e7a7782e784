import type { Seat } from '../campaign/seats/seats.ts'
import type { WholeState } from '../entities.ts'
import type { Entry } from '../journal/journal.ts'
import { type Patch, type Patches, patchOf } from '../patch.ts'
import type { EntryView, Update, View, ViewOptions } from '../protocol.ts'
import type { Outcome, Table } from '../table.ts'
import { abridged } from './abridged.ts'
import { leanView } from './lean.ts'
import { listsFor } from './lists.ts'
import { playBetween, playKeyOf } from './play-changes.ts'
import { entryFor, entryKeyOf } from './veil.ts'
import { type CommonParts, playFor, viewFor } from './views.ts'

/** How some parts of a view change. */
interface Step {
  keys: string[]
  before: unknown[]
  after: unknown[]
  patches: Patches | undefined
}

/**
 * What each seat must be told of a table that has moved on. Only the parts that may have changed are built, and
 * seats that see the same thing are given the same objects, so that it is worked out once.
 */
export class SeatUpdates {
  readonly #table: Table
  readonly #outcome: Outcome
  readonly #play: string[] | undefined
  readonly #common: CommonParts = new Map()
  readonly #entries = new Map<string, EntryView | undefined>()
  /** By `playKeyOf` the seats that take them. */
  readonly #steps = new Map<string, Step>()
  /** By the part that they lead to. */
  readonly #patches = new Map<unknown, { before: unknown; patch: Patch | undefined }>()

  /** `before` is the state that the seats were last told of. Without it, every part is built again. */
  constructor(table: Table, before: WholeState | undefined, outcome: Outcome) {
    this.#table = table
    this.#outcome = outcome
    this.#play = before && playBetween(before, table.entities)
  }

  /** Also brings `told`, the view that the seat has, up to date. Nothing if it saw nothing: even an empty update would betray a secret roll. */
  updateFor(seat: Seat, told: View, options: ViewOptions = {}): Update | undefined {
    const patches = this.#patchesFor(seat, told, options)
    const added = this.#show(seat, this.#outcome.added, options)
    const revised = this.#show(seat, this.#outcome.revised, options)
    if (!patches && added.length + revised.length === 0) return undefined
    return { type: 'update', patches: patches ?? {}, added, revised }
  }

  #patchesFor(seat: Seat, told: View, options: ViewOptions): Patches | undefined {
    const playKey = this.#play && `${playKeyOf(this.#table.entities, seat, this.#play)} ${told.wanted}`
    const known = playKey === undefined ? undefined : this.#steps.get(playKey)
    const step = known?.keys.every((key, index) => told[key] === known.before[index])
      ? known
      : this.#stepFor(seat, told, options)
    if (playKey !== undefined) this.#steps.set(playKey, step)
    step.keys.forEach((key, index) => {
      if (step.after[index] === undefined) delete told[key]
      else told[key] = step.after[index]
    })
    return step.patches
  }

  #stepFor(seat: Seat, told: View, options: ViewOptions): Step {
    const parts = this.#partsFor(seat, told, options)
    // In the order of their keys: that of the entities may depend on secrets.
    const keys = Object.keys(parts).sort()
    const step: Step = {
      keys,
      before: keys.map((key) => told[key]),
      after: keys.map((key) => parts[key]),
      patches: undefined,
    }
    keys.forEach((key, index) => {
      const patch = this.#patchOf(step.before[index], step.after[index])
      if (!patch) return
      step.patches ??= {}
      step.patches[key] = patch
    })
    return step
  }

  #partsFor(seat: Seat, told: View, options: ViewOptions): View {
    const { game, entities } = this.#table
    const play = this.#play
    const content = entities.get('content')
    const rebuilt = (): View =>
      options.lean
        ? leanView(game, content, viewFor(game, entities, seat, this.#common), options.wants)
        : this.#table.view(seat.id)
    const parts = play ? playFor(game, entities, seat, play, this.#common) : rebuilt()
    if (seat.role === 'gm') parts.history = this.#table.history(seat.id)
    // A sheet that starts to use an entry brings it along.
    if (play && seat.admitted) parts.content = listsFor(game, content, { ...told, ...parts })
    if (!play) for (const key in told) parts[key] ??= undefined
    return parts
  }

  #patchOf(before: unknown, after: unknown): Patch | undefined {
    if (before === after) return undefined
    const known = this.#patches.get(after)
    if (known && known.before === before) return known.patch
    const patch = patchOf(before, after)
    this.#patches.set(after, { before, patch })
    return patch
  }

  #show(seat: Seat, entries: readonly Entry[], { lean }: ViewOptions): EntryView[] {
    return entries.flatMap((entry) => {
      const key = `${entry.id} ${entryKeyOf(seat, entry)} ${lean}`
      if (!this.#entries.has(key)) {
        const whole = entryFor(this.#table.game, seat, entry)
        // A round of a fight is read as it comes, however long.
        this.#entries.set(key, whole && lean && !whole.fight ? abridged(whole) : whole)
      }
      return this.#entries.get(key) ?? []
    })
  }
}
