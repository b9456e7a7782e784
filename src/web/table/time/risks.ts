import { entitiesOf } from '../../../engine/entities.ts'
import type { Game } from '../../../engine/game.ts'
import type { Play } from '../../../engine/play.ts'
import { inParty } from '../../../engine/rules/roles.ts'
import { chancesOf } from '../../../engine/runs/odds.ts'
import type { Character, GameTypes, Id } from '../../../engine/state.ts'
import { step } from '../../../engine/time/timeline.ts'
import type { Label } from '../../../engine/words/label.ts'
import type { Passage } from '../../core/forms/actions.ts'
import { unlessRefused } from '../../core/odds.ts'
import type { TableClient } from '../../core/table.ts'
import { word } from '../../words.ts'

export interface Risk {
  who: Id
  /** A clause that names them. */
  label: Label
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
function harmsOf(game: Game, table: TableClient, before: Character, after: Character, play: Play<GameTypes>): Label[] {
  const [was, is] = [game.tactics.condition(before, table), game.tactics.condition(after, play)]
  const { name } = before
  if (was === 'dead') return []
  if (is === 'dead') return [word('ui.risk.dead', { name })]
  const own = table.screens.risk?.(before, after)
  if (own) return [own]
  return is === 'down' && was !== 'down' ? [word('ui.risk.down', { name })] : []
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
