import * as z from 'zod'
import { seededDice } from '../../dice/sources.ts'
import { own } from '../../engine/data.ts'
import type { Game } from '../../engine/game.ts'
import { refuse } from '../../engine/label.ts'
import { parse } from '../../engine/parse.ts'
import type { CommandCall } from '../../engine/play.ts'
import { freeKeyOf, rehearsalId } from '../../engine/rehearsal.ts'
import { runRule, type Sources } from '../../engine/run.ts'
import { scripted } from '../../engine/script.ts'
import { settingsSchema } from '../../engine/settings.ts'
import type { Character, Entities, GameEvent, Id, Shape } from '../../engine/state.ts'
import type { TableCommand, TableShape } from '../commands/command.ts'
import { commandsFor } from '../commands/index.ts'

export const mostCopies = 20

/** Who fights whom, and how. */
export interface Plan {
  sides: Readonly<Record<string, readonly Id[]>>
  /** By character or by side. Whoever is left out follows the game's first tactic. */
  tactics?: Readonly<Record<string, string>>
  /** Laid over the campaign's. */
  settings?: Readonly<Record<string, unknown>>
  /** How many there are of a character, if not one. */
  copies?: Readonly<Record<Id, number>>
}

export interface Contender {
  id: Id
  name: string
  side: string
  tactic: string
}

/** All that a simulation needs, as data that can be sent to a worker. */
export interface Encounter {
  game: string
  /** The fighters and their world, with no fight and no bystander. */
  entities: Entities
  sides: string[]
  fighters: Contender[]
}

export function commandNamed(game: Game, type: string): TableCommand {
  return own(commandsFor(game), type) ?? refuse('unknownCommand', { type })
}

export function openingOf({ sides, fighters }: Encounter): CommandCall {
  const members = (side: string): Id[] => fighters.filter((each) => each.side === side).map(({ id }) => id)
  return { type: 'startFight', args: { sides: Object.fromEntries(sides.map((side) => [side, members(side)])) } }
}

/** Runs a command as a table would, and writes what it changed into `entities`. */
export function apply(game: Game, entities: Map<string, unknown>, call: CommandCall, sources: Sources): GameEvent[] {
  const command = commandNamed(game, call.type)
  const args = parse(command.args, call.args ?? {})
  const { copies, events } = runRule<TableShape>(entities, (play) => command.run(play, args), sources)
  for (const [key, copy] of copies) {
    if (copy === undefined) entities.delete(key)
    else entities.set(key, copy)
  }
  return events
}

export function countedIds(): Sources['newId'] {
  let count = 0
  return (among) => (among ? freeKeyOf(among) : rehearsalId(++count))
}

/** The character, then their doubles, under ids that the campaign does not use. */
function withCopies(campaign: Entities, character: Character, count: number, nextId: () => Id): Character[] {
  const all = [character]
  while (all.length < count) {
    const id = `copy-${nextId()}`
    if (!campaign.has(`character:${id}`)) all.push({ ...character, id, name: `${character.name} (${all.length + 1})` })
  }
  return all
}

/** Sets a fight apart from a campaign, which is left as it is. Refuses one that a table could not start. */
export function encounterOf(game: Game, campaign: Entities, plan: Plan): Encounter {
  const { names } = game.tactics
  const sides = Object.entries(plan.sides).filter(([, members]) => members.length > 0)
  const schema = z.object({
    tactics: z.record(z.string(), z.enum(names)).default({}),
    copies: z.record(z.string(), z.int().min(1).max(mostCopies)).default({}),
    settings: settingsSchema(game.settings),
  })
  const before = campaign.get('settings') as Shape['settings']
  const { tactics, copies, settings } = parse(schema, { ...plan, settings: { ...before, ...plan.settings } })

  const entities = new Map(['clock', 'settings', 'content', 'world'].map((key) => [key, campaign.get(key)]))
  const copyIds = countedIds()
  const fighters = sides.flatMap(([side, members]) =>
    members.flatMap((id) => {
      const character = (campaign.get(`character:${id}`) as Character | undefined) ?? refuse('unknownCharacter')
      const tactic = own(tactics, id) ?? own(tactics, side) ?? names[0]
      return withCopies(campaign, character, own(copies, id) ?? 1, copyIds).map((each): Contender => {
        entities.set(`character:${each.id}`, each)
        return { id: each.id, name: each.name, side, tactic }
      })
    }),
  )
  const encounter = { game: game.id, entities, sides: sides.map(([side]) => side), fighters }

  const sources = scripted({}, seededDice('encounter'), countedIds())
  const edits = Object.entries(settings).flatMap(([name, value]) =>
    value === before[name] ? [] : { path: [name], value },
  )
  // Through the command, since a setting may move a sheet's bounds.
  if (edits.length > 0) apply(game, entities, { type: 'editSettings', args: { edits } }, sources)
  apply(game, new Map(entities), openingOf(encounter), sources)
  return encounter
}
