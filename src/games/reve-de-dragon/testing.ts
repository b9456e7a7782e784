import { type DieSource, seededDice } from '../../dice/rolling/sources.ts'
import { overlay } from '../../engine/data.ts'
import { entitiesOfKind } from '../../engine/entities.ts'
import type { Rolled } from '../../engine/play.ts'
import type { ChoicePrompt } from '../../engine/runs/live.ts'
import type { ScriptedChoice } from '../../engine/runs/script.ts'
import type { Clock, GameEvent, Id } from '../../engine/state.ts'
import { Refusal } from '../../engine/words/label.ts'
import { translator } from '../../engine/words/translate.ts'
import { createCampaign } from '../../table/campaign/create.ts'
import { memoryLedger } from '../../table/journal/journal.ts'
import { wordingOf } from '../../table/narration/wording.ts'
import { pendingsOf } from '../../table/running/pending.ts'
import { type Outcome, Table } from '../../table/table.ts'
import type { Fight } from './fight/state.ts'
import { game } from './index.ts'
import type { Settings } from './settings.ts'
import type { Person } from './sheet/sheet.ts'

export { randomCall } from './random/testing.ts'

/** The traveller of the rules' examples: Melee 13, Evasion 11, life 13, endurance 25, SC 4, +dom +1. */
export const ysolde = {
  // biome-ignore format: a sheet reads best in rows
  characteristics: {
    size: 12, appearance: 10, constitution: 13, strength: 14, agility: 13, dexterity: 11, sight: 12,
    hearing: 10, smellTaste: 9, will: 12, intellect: 10, empathy: 10, dream: 12, luck: 12,
  },
  skills: { sword1: 3, shield: 2, dodge: 1, climbing: 2, vigilance: 0 },
  weapons: { sword: 'dragonSword' },
  birthHour: 'dragon',
}

/** Ysolde with these changes. Unless they say otherwise she has no luck left, so a failure asks nothing. */
export function like(changes: Record<string, unknown> = {}): object {
  const sheet = overlay({ ...ysolde, luckPoints: 0 }, changes) as object
  return changes.weapons ? { ...sheet, weapons: changes.weapons } : sheet
}

/** What a command did. */
export interface Played {
  events: GameEvent[]
  types: string[]
  rolls: Rolled[]
  /** Of each roll that has one. */
  targets: number[]
  grades: string[]
  /** What was added to the dice of the damage roll. */
  damageBonus: number | undefined
}

function played({ added }: Outcome): Played {
  const events = added.flatMap((entry) => entry.events)
  const rolls = events.filter((event): event is Rolled => event.type === 'rolled')
  const damage = rolls.find(({ rule }) => rule === 'RDD-40')
  return {
    events,
    types: events.map(({ type }) => type).filter((type) => type !== 'rolled'),
    rolls,
    targets: rolls.flatMap(({ working }) => working?.target ?? []),
    grades: rolls.flatMap(({ grade }) => grade ?? []),
    damageBonus: damage?.working?.modifiers.reduce((total, { value }) => total + value, 0),
  }
}

/** The key of the refusal that this throws. */
export function refusalOf(work: () => unknown): string {
  try {
    work()
  } catch (thrown) {
    if (thrown instanceof Refusal && 'key' in thrown.reason) return thrown.reason.key.replace('refusal.', '')
    throw thrown
  }
  throw new Error('Nothing was refused')
}

export interface Setup {
  settings?: Partial<Settings>
  time?: number
  /** Without a seed, the table rolls only the faces that a test gives it. */
  seed?: number
}

/** A real table with these characters, by id. The first day's astral number is 5. */
export function tableOf(cast: Record<Id, object>, { settings, time = 0, seed }: Setup = {}) {
  const faces: number[] = []
  const loaded: DieSource = (sides) => {
    const face = faces.shift()
    if (face === undefined || face > sides) throw new Error(`Unexpected roll of a d${sides}`)
    return face
  }
  let ticks = 0
  const dice = seed === undefined ? loaded : seededDice(seed)
  const surroundings = { dice, newId: () => `n${++ticks}`, wallClock: () => ++ticks }
  const ledger = memoryLedger()
  const world = { stars: { [Math.floor(time / 86_400)]: 5 } }
  let table = createCampaign(game, ledger, surroundings, { name: 'Test', settings, time, world })

  /** The GM's command, which must use up exactly these dice and choices. Further choices are the suggested ones. */
  const run = (type: string, args: object = {}, dice: number[] = [], choices: ScriptedChoice[] = []): Played =>
    played(table.submit('gm', { type, args }, { script: { dice, choices } }))

  /** A seat's command as in live play, where a choice opens a prompt. */
  function send(seat: Id, type: string, args: object = {}, dice: number[] = []): Played {
    faces.splice(0, faces.length, ...dice)
    const outcome = table.submit(seat, { type, args })
    if (faces.length > 0) throw new Error(`Dice left over: ${faces}`)
    return played(outcome)
  }

  const pending = () => pendingsOf(table.entities)[0]
  const fight = (): Fight => entitiesOfKind(table.entities, 'fight')[0]
  run('addCharacters', { characters: Object.entries(cast).map(([id, sheet]) => ({ id, name: id, sheet })) })

  return {
    ...{ run, send, pending, fight },
    get table() {
      return table
    },
    get now() {
      return (table.entities.get('clock') as Clock).now
    },
    sheet: (id: Id) => table.entities.get(`character:${id}`) as Person,
    wounds: (id: Id) => Object.values((table.entities.get(`character:${id}`) as Person).wounds),
    /** Sets values of a sheet, by dotted path. */
    set: (who: Id, values: Record<string, unknown>) =>
      run('editCharacter', {
        who,
        edits: Object.entries(values).map(([path, value]) => ({ path: path.split('.'), value })),
      }),
    wait: (seconds: number, dice: number[] = []) => run('advance', { seconds }, dice),
    /** Answers the open prompt. */
    answer: (seat: Id, reply: object, dice: number[] = []) =>
      send(seat, 'answer', { pending: pending().id, prompt: pending().prompts[0].key, ...reply }, dice),
    /** The options of the first prompt that a command opens. The command is then cancelled. */
    offers(type: string, args: object, dice: number[]): string[] {
      send('gm', type, args, dice)
      const { id, prompts } = pending()
      send('gm', 'cancel', { pending: id })
      return (prompts[0] as ChoicePrompt).options.map((option) => option.id)
    },
    /** Seats a player who holds this character. */
    seat(character: Id): Id {
      const seat = table.requestSeat({ name: 'Player', role: 'player', character })
      send('gm', 'admit', { seat })
      return seat
    },
    /** As after a restart: only the ledger is left. */
    reopen() {
      table = new Table(game, ledger, surroundings)
    },
    /** What undo covers. */
    state: () =>
      Object.fromEntries([...table.entities].filter(([key]) => /^(clock|settings|world|character|fight)/.test(key))),
  }
}

export type TestTable = ReturnType<typeof tableOf>

/** A fight between `a` and `b`, each Ysolde with these changes, at its first intentions. */
export function facing(a: Record<string, unknown> = {}, b: Record<string, unknown> = {}, setup?: Setup): TestTable {
  const sheetOf = (given: Record<string, unknown>) => (given.kind === 'creature' ? given : like(given))
  const t = tableOf({ a: sheetOf(a), b: sheetOf(b) }, setup)
  t.run('startFight', { sides: { left: ['a'], right: ['b'] } })
  return t
}

/** The same fight once `a` is to strike, with no dice rolled: `b` only defends. */
export function duel(a?: Record<string, unknown>, b?: Record<string, unknown>, setup?: Setup): TestTable {
  const t = facing(a, b, setup)
  t.run('declare', { who: 'b', intention: 'none' })
  t.run('beginRound')
  return t
}

/** Ysolde as a high dreamer, with Dream 14, two paths at +3, and her half-dream on this cell. */
export function dreamer(cell: string | null, changes: Record<string, unknown> = {}): Record<string, unknown> {
  const gifts = {
    highDreamer: true,
    characteristics: { dream: 14 },
    skills: { narcos: 3, oniros: 3 },
    halfDream: { cell },
  }
  return like(overlay(gifts, changes) as Record<string, unknown>) as Record<string, unknown>
}

/** The same, already in the Dreamlands. */
export function dreaming(cell: string, changes: Record<string, unknown> = {}): Record<string, unknown> {
  return dreamer(cell, overlay({ halfDream: { visit: { steppedAt: -6 } } }, changes) as Record<string, unknown>)
}

/** Each throws on a message that is missing. */
export async function translators() {
  const strict = async (language: 'fr' | 'en') =>
    translator(language, await wordingOf(language, game), (key) => {
      throw new Error(`No message ${key}`)
    })
  return { fr: await strict('fr'), en: await strict('en') }
}
