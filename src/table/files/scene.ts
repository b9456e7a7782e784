import * as z from 'zod'
import { secureDice, seededDice } from '../../dice/rolling/sources.ts'
import { isRecord, own } from '../../engine/data.ts'
import type { Game } from '../../engine/game.ts'
import { type Path, parse } from '../../engine/parse.ts'
import type { CommandCall } from '../../engine/play.ts'
import { settingsSchema } from '../../engine/rules/settings.ts'
import { listedDice, refusingDice, type Script } from '../../engine/runs/script.ts'
import { idSchema } from '../../engine/state.ts'
import type { Upgrade } from '../../engine/upgrade.ts'
import { type Params, Refusal, type Suffix } from '../../engine/words/label.ts'
import { createCampaign } from '../campaign/create.ts'
import { listingIds, unknownEntries } from '../campaign/lists/unknown-entries.ts'
import { gmSeat } from '../campaign/seats/seats.ts'
import { backwards, lastSeq, memoryLedger } from '../journal/journal.ts'
import type { EntryView } from '../protocol.ts'
import type { Outcome, Table } from '../table.ts'
import { upgradedCall, upgradedPart } from '../upgrades/values.ts'
import { stepsSince, tableVersion, versionFields } from '../upgrades/versions.ts'
import { type Key, refuse } from '../words.ts'

const fields = z.record(z.string(), z.unknown())
/** In YAML, a key with nothing after it holds null. */
const optional = <T>(schema: z.ZodType<T>): z.ZodType<T | undefined> =>
  z.preprocess((value) => value ?? undefined, schema.optional()).optional()
const oneOrMore = <T>(item: z.ZodType<T>): z.ZodType<T[] | undefined> =>
  optional(z.preprocess((value) => (Array.isArray(value) ? value : [value]), z.array(item)))

const choice = z.preprocess(
  (value) => (isRecord(value) ? value : { option: value }),
  z.strictObject({ option: z.string(), stake: z.int().min(0).default(0) }),
)
const script = z.strictObject({ dice: oneOrMore(z.int()), choices: oneOrMore(choice) })

const header = z.object({ ...versionFields, paravent: versionFields.paravent.default(1), game: z.string() })
const sceneSchema = z.strictObject({
  ...header.shape,
  seed: optional(z.union([z.int(), z.string()])),
  preset: optional(z.string()),
  settings: optional(fields),
  time: optional(z.int().min(0).max(1e12)),
  world: optional(fields),
  content: optional(z.record(idSchema, optional(z.record(idSchema, fields)))),
  characters: z.record(idSchema, optional(fields)),
  sides: optional(z.record(z.string(), z.array(idSchema))),
  opening: optional(script),
  commands: optional(z.array(z.unknown())),
})
type Scene = z.infer<typeof sceneSchema>

/** Does the work for one part of the scene, and names that part in a refusal, whose place then gives the line. */
function within<T>(path: Path, key: Suffix<Key, 'scene'>, params: Params, work: () => T): T {
  try {
    return work()
  } catch (thrown) {
    if (!(thrown instanceof Refusal)) throw thrown
    throw new Refusal(`scene.${key}`, { ...params, cause: thrown.reason }, [...path, ...(thrown.place ?? [])])
  }
}

function parseDocument<T>(schema: z.ZodType<T>, document: unknown): T {
  const isScene = isRecord(document) && !('kind' in document) && ('game' in document || 'characters' in document)
  return within([], 'whole', {}, () => (isScene ? parse(schema, document) : refuse('notAScene')))
}

/** The id of the game that a scene is for. */
export function gameOfScene(document: unknown): string {
  const { paravent, game } = parseDocument(header, document)
  return paravent > tableVersion() ? refuse('newerScene', { format: paravent, known: tableVersion() }) : game
}

/** Sends a command as the GM, in today's form. */
type Send = (call: CommandCall, script?: Script) => Outcome

function settingsOf(game: Game, preset: Scene['preset'], settings: Scene['settings']): unknown {
  const base = within(['preset'], 'whole', {}, () => {
    if (preset === undefined) return {}
    return (
      own(game.presets, preset) ?? refuse('unknownPreset', { preset, presets: Object.keys(game.presets).join(', ') })
    )
  })
  const part = { part: 'settings' }
  return within(['settings'], 'part', part, () => parse(settingsSchema(game.settings), { ...base, ...settings }))
}

function setContent(send: Send, { content }: Scene): void {
  for (const [kind, entries] of Object.entries(content ?? {})) {
    for (const [id, entry] of Object.entries(entries ?? {})) {
      const path = ['content', kind, id]
      within(path, 'part', { part: path.join('.') }, () => send({ type: 'setContent', args: { kind, id, entry } }))
    }
  }
}

/** A character is given as a sheet, or as a draft that the game's rules of creation turn into one. */
function arrivalOf(game: Game, steps: Upgrade[], id: string, given: Record<string, unknown>): CommandCall {
  if ('draft' in given) {
    const draft = given.draft ?? {}
    // Checked here first, so that a refusal's place leads to the faulty line.
    parse(z.object({ draft: game.creation.draft }), { draft: upgradedPart(steps, 'draft', draft) })
    return { type: 'createCharacter', args: { name: id, ...given, draft, id } }
  }
  const { template, ...sheet } = given
  return { type: 'addCharacters', args: { characters: [{ id, template, sheet: { name: id, ...sheet } }] } }
}

function addCharacters(game: Game, steps: Upgrade[], send: Send, { characters }: Scene): void {
  for (const [id, given] of Object.entries(characters)) {
    within(['characters', id], 'character', { id }, () => send(arrivalOf(game, steps, id, given ?? {})))
  }
}

/** Checked last, since one of the scene's commands may add what a sheet names. */
function refuseUnknownEntries({ game, entities }: Table, { characters }: Scene): void {
  for (const id of Object.keys(characters)) {
    const character = entities.get(`character:${id}`)
    const [unknown] = character ? unknownEntries(game, { content: entities.get('content') }, character) : []
    within(['characters', id], 'character', { id }, () => {
      if (unknown) throw unknown.refusal
    })
  }
}

/** A command is its name alone, or its name with its arguments, beside its `dice` and `choices`. */
function readCommand(written: unknown): { call: CommandCall; given: Script } {
  if (typeof written === 'string') return { call: { type: written }, given: {} }
  const { dice, choices, ...named } = isRecord(written) ? written : refuse('commandMissing')
  const [type, another] = Object.keys(named)
  if (type === undefined) refuse('commandMissing')
  if (another !== undefined) refuse('severalCommands', { type, another })
  return { call: { type, args: named[type] }, given: parse(script, { dice, choices }) }
}

function runCommand(send: Send, written: unknown, index: number): Outcome {
  const [path, number] = [['commands', String(index)], index + 1]
  const { call, given } = within(path, 'command', { number }, () => readCommand(written))
  const { type } = call
  return within([...path, type], 'namedCommand', { number, type }, () => send(call, given))
}

/** An advance of time that stopped short, because something dire befell someone. */
export interface Halt {
  /** The command's number, from 1. */
  command: number
  /** The seconds that were left to pass; null for a group's own time, which cannot be resumed. */
  remaining: number | null
  /** The command after it was `resumeTime`. */
  resumed: boolean
}

function runCommands(table: Table, send: Send, commands: readonly unknown[]): Halt[] {
  const halts: Halt[] = []
  for (const [index, written] of commands.entries()) {
    const { added } = runCommand(send, written, index)
    const last = halts.at(-1)
    if (last?.command === index && readCommand(written).call.type === 'resumeTime') last.resumed = true
    if (!added.some(({ events }) => events.some(({ type }) => type === 'timeHalted'))) continue
    const { now, destination } = table.entities.get('clock')
    halts.push({ command: index + 1, remaining: destination === null ? null : destination - now, resumed: false })
  }
  return halts
}

export interface PlayedScene {
  /** As the last command left it. */
  table: Table
  /** What happened once the characters were in place, oldest first, as the GM sees it. */
  entries: EntryView[]
  halts: Halt[]
}

interface SceneOptions {
  /** Replaces the scene's own. */
  seed?: number | string | undefined
  /** Faces for the commands that list none. */
  dice?: readonly number[] | undefined
}

/** Plays a scene, already read from YAML or JSON, at a table of its own. See docs/scenes.md for the format. */
export function playScene(game: Game, document: unknown, options: SceneOptions = {}): PlayedScene {
  const id = gameOfScene(document)
  if (id !== game.id) refuse('otherGame', { game: id, expected: game.id })
  const scene = parseDocument(sceneSchema, document)
  const seed = options.seed ?? scene.seed
  const dice = seed === undefined ? secureDice : seededDice(seed)
  const steps = stepsSince(game, { table: scene.paravent, game: scene.gameVersion ?? 1 }, 'newerScene')
  const settings = settingsOf(game, scene.preset, upgradedPart(steps, 'settings', scene.settings))
  const world = within(['world'], 'part', { part: 'world' }, () =>
    parse(game.world.schema, upgradedPart(steps, 'world', scene.world ?? {})),
  )

  // Counted ids and no wall clock, so that the same dice give the same output.
  let ids = 0
  const surroundings = { dice, newId: () => `scene-${++ids}`, wallClock: () => 0 }
  const ledger = memoryLedger()
  const table = createCampaign(game, ledger, surroundings, { name: game.id, settings, time: scene.time, world })
  const send: Send = (call, script = {}) => table.submit(gmSeat, upgradedCall(steps, call), { script })
  setContent(send, scene)
  addCharacters(game, steps, send, scene)
  const setUp = lastSeq(ledger)

  const listed = options.dice && listedDice(options.dice)
  if (listed) surroundings.dice = listed.source
  const { sides, opening } = scene
  if (sides || opening) {
    within(['sides'], 'part', { part: 'sides' }, () => {
      const stranger = Object.values(sides ?? {})
        .flat()
        .find((who) => !Object.hasOwn(scene.characters, who))
      if (stranger)
        throw listingIds(
          new Refusal('refusal.notInScene' satisfies Key, { id: stranger }),
          Object.keys(scene.characters),
        )
      send({ type: 'startFight', args: { sides: sides ?? {} } }, opening)
    })
  }
  const halts = runCommands(table, send, scene.commands ?? [])
  refuseUnknownEntries(table, scene)
  refusingDice(() => listed?.finish())
  surroundings.dice = dice
  return { table, entries: table.show(gmSeat, [...backwards(ledger)].reverse().slice(setUp)), halts }
}
