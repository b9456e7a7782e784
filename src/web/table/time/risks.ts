import { entitiesOf } from '../../../engine/entities.ts'
import type { Game } from '../../../engine/game.ts'
import type { Play } from '../../../engine/play.ts'
import { inParty } from '../../../engine/rules/roles.ts'
import { chancesOf } from '../../../engine/runs/odds.ts'
import type { Character, GameTypes, Id } from '../../../engine/state.ts'
import { step } from '../../../engine/time/timeline.ts'
import type { Passage } from '../../core/forms/actions.ts'
import { unlessRefused } from '../../core/odds.ts'
import type { TableClient } from '../../core/table.ts'
import type { Key } from '../../words.ts'

/** What may befall `count` people, who are named in `name`. */
type Clause = { key: string; params: { name: string; count: number } }

const death: Key = 'ui.risk.dead'

export interface Risk {
  who: Id
  /** A clause that names them. */
  label: Clause
  /** The shortest of the spans in which it may happen. */
  within: number
}

/** Enough to meet a risk of 3% nineteen times in twenty. */
const samples = 100
/** No further sample begins past this many timers, so that a long span does not freeze the page. */
const maxSteps = 20_000

function thoseConcerned({ characters }: TableClient, { party, away }: Omit<Passage, 'seconds'>): Character[] {
  if (away) return [away.character]
  return characters.filter((each) => party?.includes(each.id) ?? inParty(each))
}

/** Changes the date without letting any time pass. */
function moveClock(game: Game, play: Play<GameTypes>, seconds: number): void {
  play.clock.now += seconds
  game.time.shift(play, seconds)
  game.world.settle(play)
}

/** What has befallen someone between these two sheets. */
function harmsOf(game: Game, table: TableClient, before: Character, after: Character, play: Play<GameTypes>): Clause[] {
  const [was, is] = [game.tactics.condition(before, table), game.tactics.condition(after, play)]
  const one = { name: before.name, count: 1 }
  if (was === 'dead') return []
  if (is === 'dead') return [{ key: death, params: one }]
  const own = table.screens.risk?.(before, after)
  if (own) return [{ key: own, params: one }]
  return is === 'down' && was !== 'down' ? [{ key: 'ui.risk.down' satisfies Key, params: one }] : []
}

/**
 * Who may come to harm, found by running the game's timeline on a copy of what this seat knows, with nobody
 * stepping in. `spans` go from the shortest up.
 */
export function risksOf(
  game: Game,
  table: TableClient,
  spans: readonly number[],
  passage: Omit<Passage, 'seconds'>,
): Risk[] {
  const { away, ahead = 0 } = passage
  const concerned = thoseConcerned(table, passage)
  // A player is not told all of the world.
  const world = { ...(game.world.schema.parse({}) as object), ...table.world }
  const entities = entitiesOf<GameTypes>(table, { world, characters: away ? [] : concerned })
  const found = new Map<string, Risk>()
  let steps = 0

  function look(play: Play<GameTypes>, within: number): void {
    for (const before of concerned) {
      for (const label of harmsOf(game, table, before, play.character(before.id), play)) {
        const key = JSON.stringify([before.id, label])
        if (within < (found.get(key)?.within ?? Infinity)) found.set(key, { who: before.id, label, within })
      }
    }
  }

  function rule(play: Play<GameTypes>): 'over' {
    if (steps > maxSteps) return 'over'
    moveClock(game, play, away ? away.leftAt - play.clock.now : ahead)
    if (away) play.put('character', structuredClone(away.character))
    const start = play.clock.now
    for (const span of spans) {
      for (let result = 'on'; result !== 'arrived'; steps++) {
        result = step(play, game.time, start + span)
        if (result !== 'on') look(play, span)
      }
    }
    return 'over'
  }

  unlessRefused(() => chancesOf(entities, { rule }, { paths: 0, samples }))
  return [...found.values()].sort((a, b) => a.within - b.within)
}

/** One line for all who run the same risk in the same span. Whoever may die by then is not also said to pass out. */
export function merged(risks: readonly Risk[], language: string): Omit<Risk, 'who'>[] {
  const diesWithin = (who: Id): number =>
    risks.find((risk) => risk.who === who && risk.label.key === death)?.within ?? Infinity
  const lines = new Map<string, { key: string; within: number; names: string[] }>()
  for (const { who, label, within } of risks) {
    const { key, params } = label
    if (key !== death && diesWithin(who) <= within) continue
    const names = lines.get(`${within}/${key}`)?.names ?? []
    lines.set(`${within}/${key}`, { key, within, names: [...names, params.name] })
  }
  return [...lines.values()].map(({ key, within, names }) => ({
    within,
    label: { key, params: { name: new Intl.ListFormat(language).format(names.toSorted()), count: names.length } },
  }))
}
