import type { Content } from './content.ts'
import { interned, own, sizeOf } from './data.ts'
import { refuse } from './label.ts'
import {
  type CommandCall,
  type Dice,
  type Grade,
  type Option,
  optionNamed,
  type Play,
  type Question,
  type RollSpec,
} from './play.ts'
import { Scratch } from './scratch.ts'
import { byName, type Clock, type Entities, type Id, type Shape } from './state.ts'

/** Makes a choice. Where it gives nothing, the suggested option is taken with no stake. */
export type Chooser = (who: Id, question: Question) => { option: string; stake?: number } | undefined

export function choose<O extends Option>(
  chooser: Chooser | undefined,
  who: Id,
  question: Question<O>,
): { choice: O; stake: number } {
  const wanted = chooser?.(who, question)
  const choice = (wanted && optionNamed(question, wanted.option)) ?? question.suggested
  return { choice, stake: Math.min(wanted?.stake ?? 0, question.stake?.most ?? 0) }
}

/** One entity. It is put back when a take first reads it, so that those it leaves alone cost nothing. */
class Slot<T extends object> {
  readonly #original: T | undefined
  #scratch: Scratch<T> | undefined
  #value: T | undefined
  #take = -1

  constructor(original: unknown) {
    this.#original = original as T | undefined
  }

  peek(take: number): T | undefined {
    return this.#take === take ? this.#value : this.#original
  }

  read(take: number): T | undefined {
    if (this.#take !== take) this.#putBack(take)
    return this.#value
  }

  #putBack(take: number): void {
    this.#scratch ??= this.#original && new Scratch(this.#original)
    this.write(take, this.#scratch?.fresh())
  }

  write(take: number, value: T | undefined): void {
    this.#take = take
    this.#value = value
  }
}

type Kind = 'character' | 'fight'
type Slots<S extends Shape> = { [K in Kind]: Map<Id, Slot<S[K]>> }

/**
 * Plays a rule over and over from the same state, with no journal, no prompt and no wording: what odds and
 * simulations share. It reads entities as a `Stage` does, and the originals never change.
 */
export abstract class Rehearsal<S extends Shape> implements Play<S> {
  readonly explains = false
  content: Content
  /** Nearly every rule reads these two, so they are put back at once. */
  clock: Clock
  settings: S['settings']
  readonly #content: Content
  readonly #chooser: Chooser | undefined
  readonly #clock: Slot<Clock>
  readonly #settings: Slot<S['settings']>
  readonly #world: Slot<S['world']>
  readonly #characters = new Map<Id, Slot<S['character']>>()
  readonly #slots: Slots<S> = { character: this.#characters, fight: new Map() }
  #sorted: { [K in Kind]: Slot<S[K]>[] | undefined } = { character: undefined, fight: undefined }
  /** The characters of this take, once it has read them all. */
  #cast: S['character'][] | undefined
  #isCastChanged = false
  #take = 0
  #ids = 0

  constructor(entities: Entities, chooser: Chooser | undefined) {
    this.#chooser = chooser
    this.#content = entities.get('content') as Content
    this.content = this.#content
    this.#clock = new Slot(entities.get('clock'))
    this.clock = this.#clock.read(0) as Clock
    this.#settings = new Slot(entities.get('settings'))
    this.settings = this.#settings.read(0) as S['settings']
    this.#world = new Slot(entities.get('world'))
    for (const [key, entity] of entities) {
      const kind = key.slice(0, key.indexOf(':'))
      if (kind === 'character' || kind === 'fight') this.#slotOf(kind, key.slice(kind.length + 1), entity)
    }
  }

  /** Starts another take, from the original state. */
  rewind(): void {
    this.#take++
    this.#ids = 0
    this.content = this.#content
    this.clock = this.#clock.read(this.#take) as Clock
    this.settings = this.#settings.read(this.#take) as S['settings']
    this.#cast = undefined
    if (this.#isCastChanged) this.#sorted.character = undefined
    this.#isCastChanged = false
  }

  get world(): S['world'] {
    return this.#world.read(this.#take) as S['world']
  }

  character(id: Id): S['character'] {
    return this.#characters.get(id)?.read(this.#take) ?? refuse('unknownCharacter')
  }

  characters(): S['character'][] {
    this.#cast ??= this.#readCast()
    return this.#cast.slice()
  }

  #readCast(): S['character'][] {
    const take = this.#take
    this.#sorted.character ??= [...this.#slots.character.values()]
      .filter((slot) => slot.peek(take))
      .sort((a, b) => byName(a.peek(take) as S['character'], b.peek(take) as S['character']))
    return this.#readAll(this.#sorted.character)
  }

  fight(id: Id): S['fight'] {
    return this.#slots.fight.get(id)?.read(this.#take) ?? refuse('unknownFight')
  }

  fights(): S['fight'][] {
    return this.#readAll(this.#fightSlots())
  }

  fightOf(who: Id): S['fight'] | undefined {
    for (const slot of this.#fightSlots()) {
      const fight = slot.peek(this.#take)
      if (fight && own(fight.fighters, who)) return slot.read(this.#take)
    }
    return undefined
  }

  has(kind: Kind, id: Id): boolean {
    return this.#slots[kind].get(id)?.peek(this.#take) !== undefined
  }

  count(kind: Kind): number {
    let count = 0
    for (const slot of this.#slots[kind].values()) if (slot.peek(this.#take)) count++
    return count
  }

  put<K extends Kind>(kind: K, entity: S[K]): void {
    this.#write(kind, entity.id, entity)
  }

  remove(kind: Kind, id: Id): void {
    this.#write(kind, id, undefined)
  }

  newId(among?: object): Id {
    return among ? freeKeyOf(among) : rehearsalId(++this.#ids)
  }

  roll(dice: Dice, spec: RollSpec): number {
    return this.grade(dice, spec, itself)
  }

  abstract grade<G extends Grade>(dice: Dice, spec: RollSpec, gradeOf: (total: number) => G): G
  abstract flavour(dice: Dice, spec: RollSpec): number
  abstract report(event: S['event']): void
  abstract follow(command: CommandCall): void

  ask<O extends Option>(who: Id, question: Question<O>): { choice: O; stake: number } {
    return choose(this.#chooser, who, question)
  }

  each<T, R>(items: readonly T[], rule: (item: T) => R): R[] {
    return items.map((item) => rule(item))
  }

  milestone(): boolean {
    return false
  }

  #fightSlots(): Slot<S['fight']>[] {
    this.#sorted.fight ??= [...this.#slots.fight].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, slot]) => slot)
    return this.#sorted.fight
  }

  #readAll<T extends object>(slots: readonly Slot<T>[]): T[] {
    const found: T[] = []
    for (const slot of slots) {
      const entity = slot.read(this.#take)
      if (entity) found.push(entity)
    }
    return found
  }

  #slotOf<K extends Kind>(kind: K, id: Id, original?: unknown): Slot<S[K]> {
    const known = this.#slots[kind].get(id)
    if (known) return known
    const slot = new Slot<S[K]>(original)
    this.#slots[kind].set(interned(id), slot)
    this.#sorted[kind] = undefined
    return slot
  }

  #write<K extends Kind>(kind: K, id: Id, entity: S[K] | undefined): void {
    this.#slotOf(kind, id).write(this.#take, entity)
    if (kind !== 'character') return
    this.#sorted.character = this.#cast = undefined
    this.#isCastChanged = true
  }
}

function itself(total: number): number {
  return total
}

const rehearsalIds: Id[] = []

/** The nth id that a take hands out. Every take asks for the same few. */
export function rehearsalId(count: number): Id {
  rehearsalIds[count] ??= interned(`rehearsal-${count}`)
  return rehearsalIds[count]
}

/** Records that have the same keys are laid out alike, and so are quick to read. */
export function freeKeyOf(record: object): Id {
  let count = sizeOf(record) + 1
  while (rehearsalId(count) in record) count++
  return rehearsalId(count)
}

export function throwDice(die: (sides: number) => number, { count, sides }: Dice): number {
  let total = 0
  for (let thrown = 0; thrown < count; thrown++) total += die(sides)
  return total
}
