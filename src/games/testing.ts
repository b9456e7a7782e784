// What the tests of every game are written with. A game's own `testing.ts` adds its characters and its shortcuts.

import { type DieSource, seededDice } from '../dice/rolling/sources.ts'
import { contextOf, entitiesOfKind } from '../engine/entities.ts'
import type { Game } from '../engine/game.ts'
import type { CommandCall } from '../engine/play.ts'
import type { ScriptedChoice } from '../engine/runs/script.ts'
import type { Id } from '../engine/state.ts'
import { Refusal } from '../engine/words/label.ts'
import { type Language, translator } from '../engine/words/translate.ts'
import { createCampaign } from '../table/campaign/create.ts'
import { memoryLedger } from '../table/journal/journal.ts'
import { narrate } from '../table/narration/narrate.ts'
import { wordingOf } from '../table/narration/wording.ts'
import { pendingsOf } from '../table/running/pending.ts'
import { Table } from '../table/table.ts'

/** A list of events, with the usual ways to read it. */
export class Events extends Array {
  /** So that `map` and `filter` give plain arrays. */
  static [Symbol.species] = Array

  ofType(type: string) {
    return this.filter((event) => event.type === type)
  }

  first(type: string) {
    return this.find((event) => event.type === type)
  }

  get types(): string[] {
    return this.map(({ type }) => type)
  }

  /** The types of all but the rolls. */
  get reported(): string[] {
    return this.types.filter((type) => type !== 'rolled')
  }

  get rolls() {
    return this.ofType('rolled')
  }

  /** Of the dice of each roll. */
  get sides(): number[] {
    return this.rolls.map(({ sides }) => sides)
  }

  /** Of each roll that has one. */
  get targets(): number[] {
    return this.rolls.flatMap(({ working }) => working?.target ?? [])
  }

  /** Of each roll that has one. */
  get grades(): string[] {
    return this.rolls.flatMap(({ grade }) => grade ?? [])
  }
}

export function eventsIn(entries): Events {
  return Events.from(entries.flatMap(({ events }) => events))
}

/** The code of the refusal that this throws. For one command, `refusal` on a test table checks more. */
export function refusalOf(work: () => unknown): string {
  try {
    work()
  } catch (thrown) {
    if (thrown instanceof Refusal) return thrown.code
    throw thrown
  }
  throw new Error('Nothing was refused')
}

export interface Setup {
  settings?: object
  time?: number
  world?: object
  /** Without a seed, the table rolls only the faces that a test gives it. */
  seed?: number | string
  /** Makes every command `live`, for a game with no dice to script. */
  alwaysLive?: boolean
}

/** A game's translators, which throw on a missing message, and its table for tests. */
export async function testKit(game: Game) {
  const strict = async (language: Language) =>
    translator(language, await wordingOf(language, game), (key) => {
      throw new Error(`No ${language} message for ${key}`)
    })
  const [fr, en] = [await strict('fr'), await strict('en')]
  return {
    fr,
    en,
    testTable: (sheets: Record<Id, object>, setup: Setup = {}) => testTable(game, [fr, en], sheets, setup),
  }
}

/**
 * A real table with a spectator and these characters, by id. A sheet may name a `template`.
 * Every entry and every refusal is worded in each language, so a missing message fails the test that meets it.
 */
function testTable(game: Game, translators, sheets: Record<Id, object>, { seed, alwaysLive, ...options }: Setup) {
  let faces: number[] = []
  const givenDice: DieSource = (sides) => {
    const face = faces.shift()
    if (face === undefined || face > sides) throw new Error(`Unexpected roll of a d${sides}`)
    return face
  }
  let ticks = 0
  const surroundings = {
    dice: seed === undefined ? givenDice : seededDice(seed),
    newId: () => `n${++ticks}`,
    wallClock: () => ++ticks,
  }
  const ledger = memoryLedger()
  let table = createCampaign(game, ledger, surroundings, { name: 'Test', ...options })

  /** Seats a player who holds this character, or else a spectator. */
  function seat(character?: Id): Id {
    const id = table.requestSeat({ name: 'Player', role: character ? 'player' : 'spectator', character })
    table.submit('gm', { type: 'admit', args: { seat: id } })
    return id
  }
  const spectator = seat()

  function submit(sender: Id, call: CommandCall, script?): Events {
    const { added } = table.submit(sender, call, { script })
    for (const entry of [...table.show('gm', added), ...table.show(spectator, added)]) {
      for (const translate of translators) narrate(game, translate, entry)
    }
    return eventsIn(added)
  }

  /** The commands of one seat. */
  function by(sender: Id) {
    /** As in live play, where a choice opens a prompt. It must use up exactly these faces. */
    function live(type: string, args: object = {}, dice: number[] = []): Events {
      faces = [...dice]
      const events = submit(sender, { type, args })
      if (faces.length > 0) throw new Error(`Dice left over: ${faces}`)
      return events
    }

    /** Must use up exactly these faces (`null`: the seeded dice) and choices. Further choices are the suggested ones. */
    function scripted(type: string, args: object = {}, dice: number[] | null = [], choices: ScriptedChoice[] = []) {
      return submit(sender, { type, args }, { dice: dice ?? undefined, choices })
    }
    const send = alwaysLive ? live : scripted

    /** Sends a command, and gives the code of its refusal, which must change nothing, or else `accepted`. */
    function refusal(...command: Parameters<typeof scripted>): string {
      const [before, text] = [table.entities, JSON.stringify([...table.entities])]
      try {
        send(...command)
        return 'accepted'
      } catch (thrown) {
        if (!(thrown instanceof Refusal)) throw thrown
        if (table.entities !== before || JSON.stringify([...before]) !== text) {
          throw new Error(`The refusal ${thrown.code} changed the state`)
        }
        for (const translate of translators) translate(thrown.reason)
        return thrown.code
      }
    }

    /** Answers the first open prompt. */
    const answer = (reply: object, dice?: number[]) =>
      live('answer', { pending: pending().id, prompt: pending().prompts[0].key, ...reply }, dice)

    return { send, live, refusal, answer }
  }

  const gm = by('gm')
  const pending = () => pendingsOf(table.entities)[0]
  const context = () => contextOf(table.entities)
  const sheet = (id: Id) => table.entities.get(`character:${id}`)
  const fight = () => entitiesOfKind(table.entities, 'fight')[0]

  const characters = Object.entries(sheets).map(([id, { template, ...given }]) => ({
    id,
    template,
    name: given.name ?? id,
    sheet: given,
  }))
  if (characters.length > 0) submit('gm', { type: 'addCharacters', args: { characters } }, {})

  return {
    ...gm,
    ...{ by, seat, spectator, pending, context, sheet, fight },
    get table() {
      return table
    },
    now: () => context().clock.now,
    fighter: (id: Id) => fight().fighters[id],
    derived: (id: Id) => game.sheet.derived(sheet(id), context()),
    /** What undo covers. */
    state: () =>
      Object.fromEntries([...table.entities].filter(([key]) => /^(clock|settings|world|character|fight)/.test(key))),
    /** Sets values of a sheet, by dotted path. */
    edit: (who: Id, values: Record<string, unknown>) =>
      gm.send('editCharacter', {
        who,
        edits: Object.entries(values).map(([path, value]) => ({ path: path.split('.'), value })),
      }),
    advance: (seconds: number, dice?: number[], choices?: ScriptedChoice[]) =>
      gm.send('advance', { seconds }, dice, choices),
    /** Between the sides `one` and `other`. */
    startFight: (one: Id | Id[], other: Id | Id[]) =>
      gm.send('startFight', { sides: { one: [one].flat(), other: [other].flat() } }),
    /** The options of the first prompt that a command opens. The command is then cancelled. */
    offers(type: string, args: object, dice: number[]): string[] {
      gm.live(type, args, dice)
      const { id, prompts } = pending()
      gm.live('cancel', { pending: id })
      return prompts[0].options.map((option) => option.id)
    },
    /** As after a restart: only the ledger is left. */
    reopen() {
      table = new Table(game, ledger, surroundings)
    },
  }
}

/** A sheet written flat, with the fields that have these names gathered under one key. */
export function gathered(flat: object, key: string, names: readonly string[]): object {
  const fields = Object.entries(flat)
  return {
    ...Object.fromEntries(fields.filter(([name]) => !names.includes(name))),
    [key]: Object.fromEntries(fields.filter(([name]) => names.includes(name))),
  }
}

/** Each row of these paper grids, titles and heads included, as `cell|cell` with plain spaces. */
export function linesOf(translate, grids): string[] {
  const textOf = (cell): string => {
    if (typeof cell !== 'object') return String(cell)
    return 'boxes' in cell ? `${cell.ticked}/${cell.boxes}` : translate(cell)
  }
  return grids
    .flatMap(({ title, head, rows }) => [[title], ...(head ? [head] : []), ...rows])
    .map((row) => row.map((cell) => textOf(cell).replace(/\s/g, ' ')).join('|'))
}

/** For a game's `randomCall`. Each throws the die once, whatever it gives: seeded suites rest on that. */
export function chanceFrom(die: DieSource) {
  return {
    pick: <T>(items: readonly T[]): T => items[die(Math.max(1, items.length)) - 1],
    /** The value, one time in `odds`. */
    maybe: <T>(value: T, odds = 3): T | undefined => (die(odds) === 1 ? value : undefined),
  }
}

/** A command as it comes over the network, with nothing left `undefined`. */
export function call(type: string, args: object = {}): CommandCall {
  return { type, args: JSON.parse(JSON.stringify(args)) }
}

/** The sides of a fight between the foes among these characters and all the others. */
export function partyAndFoes(characters): { party: Id[]; foes: Id[] } {
  const side = (isFoe: boolean) => characters.filter(({ role }) => (role === 'foe') === isFoe).map(({ id }) => id)
  return { party: side(false), foes: side(true) }
}
