import * as z from 'zod'
import { seededDice } from '../../dice/rolling/sources.ts'
import { own } from '../../engine/data.ts'
import type { Entities } from '../../engine/entities.ts'
import { asEntities, contextOf, entitiesOf, type RawEntities } from '../../engine/entities.ts'
import type { Game } from '../../engine/game.ts'
import { parse } from '../../engine/parse.ts'
import type { CommandCall } from '../../engine/play.ts'
import { settingsSchema } from '../../engine/rules/settings.ts'
import { countedIds } from '../../engine/runs/dry-run.ts'
import { runRule, type Sources } from '../../engine/runs/live.ts'
import { scripted } from '../../engine/runs/script.ts'
import type { Character, GameEvent, Id } from '../../engine/state.ts'
import type { TableTypes } from '../commands/command.ts'
import { commandNamed } from '../commands/index.ts'
import type { CampaignEntities } from '../entities.ts'
import { refuse } from './words.ts'

export const maxCopies = 20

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
  entities: Entities & ReadonlyMap<string, unknown>
  sides: string[]
  fighters: Contender[]
}

export function openingOf({ sides, fighters }: Encounter): CommandCall {
  const members = (side: string): Id[] => fighters.filter((each) => each.side === side).map(({ id }) => id)
  return { type: 'startFight', args: { sides: Object.fromEntries(sides.map((side) => [side, members(side)])) } }
}

/** Runs a command as a table would, and writes what it changed into `entities`. */
export function apply(game: Game, entities: Map<string, unknown>, call: CommandCall, sources: Sources): GameEvent[] {
  const command = commandNamed(game, call.type)
  const args = parse(command.args, call.args ?? {})
  const { copies, events } = runRule<TableTypes, CampaignEntities>(entities, (play) => command.run(play, args), sources)
  for (const [key, copy] of copies) {
    if (copy === undefined) entities.delete(key)
    else entities.set(key, copy)
  }
  return events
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
export function encounterOf(game: Game, state: RawEntities, plan: Plan): Encounter {
  const campaign: Entities = asEntities(new Map(state))
  const { names } = game.tactics
  const sides = Object.entries(plan.sides).filter(([, members]) => members.length > 0)
  const schema = z.object({
    tactics: z.record(z.string(), z.enum(names)).default({}),
    copies: z.record(z.string(), z.int().min(1).max(maxCopies)).default({}),
    settings: settingsSchema(game.settings),
  })
  const before = campaign.get('settings')
  const { tactics, copies, settings } = parse(schema, { ...plan, settings: { ...before, ...plan.settings } })

  const entities = asEntities(new Map(entitiesOf(contextOf(campaign), { world: campaign.get('world') })))
  const copyIds = countedIds()
  const fighters = sides.flatMap(([side, members]) =>
    members.flatMap((id) => {
      const character = campaign.get(`character:${id}`) ?? refuse('unknownCharacter')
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
