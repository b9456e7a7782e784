import { seededDice } from '../../src/dice/rolling/sources.ts'
import { entitiesOfKind } from '../../src/engine/entities.ts'
import { Table } from '../../src/table/table.ts'
import { attempt } from './session.ts'

/** A ledger that keeps its entries as they are, so that a copy of it costs nothing. */
function ledgerOf(entities, entries, pictures) {
  return {
    entities: () => new Map(entities),
    entriesBefore: (seq, limit) =>
      entries
        .slice(0, Math.max(0, Math.min(seq - 1, entries.length)))
        .slice(-limit)
        .reverse(),
    entry: (id) => entries.findLast((entry) => entry.id === id),
    hasReceipt: () => false,
    picture: (hash) => pictures.get(hash),
    commit(commit) {
      for (const entry of commit.entries) entries[entry.seq - 1] = entry
      for (const [hash, bytes] of commit.pictures ?? []) pictures.set(hash, bytes)
    },
  }
}

/** A campaign that can be forked. Each command has dice and ids of its own, so that two branches stay in step. */
export class Branch {
  #entries
  #pictures
  #step = ''
  #die
  /** What the last command drew. */
  ids = 0
  faces = []

  constructor(game, entities, entries = [], pictures = new Map()) {
    this.#pictures = pictures
    this.#entries = entries
    this.table = new Table(game, ledgerOf(entities, entries, pictures), {
      dice: (sides) => {
        this.faces.push(this.#die(sides))
        return this.faces.at(-1)
      },
      newId: () => `n${this.#step}x${++this.ids}`,
      wallClock: () => 0,
    })
  }

  fork() {
    return new Branch(this.table.game, this.table.entities, [...this.#entries], new Map(this.#pictures))
  }

  /** The dice at the `moved` places come up one higher than their seed gives. */
  send({ step, seed, seat, call }, moved = []) {
    const die = seededDice(`${seed} ${step}`)
    this.#die = (sides) => (moved.includes(this.faces.length) ? (die(sides) % sides) + 1 : die(sides))
    this.#step = step
    this.ids = 0
    this.faces = []
    const before = this.table.entities
    return { before, added: [], revised: [], ...attempt(this.table, seat, call) }
  }

  /** The places of the secret dice among those that the last command drew, if its events account for them all. */
  secretDice({ added }) {
    const dice = [...added, ...entitiesOfKind(this.table.entities, 'pending')].flatMap(({ events, audience }) =>
      events
        .filter(({ type }) => type === 'rolled')
        .flatMap(({ faces, secret }) => faces.map((face) => ({ face, secret: secret || audience?.length === 1 }))),
    )
    const isAccounted = dice.map(({ face }) => face).join() === this.faces.join()
    return isAccounted ? dice.flatMap(({ secret }, place) => (secret ? place : [])) : []
  }
}
