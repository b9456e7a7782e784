// Two promises about time, checked from the state alone.
import { expect } from 'vitest'
import { entitiesOfKind } from '../../src/engine/entities.ts'
import { runRule } from '../../src/engine/runs/live.ts'

export function expectNothingOverdue(game, entities) {
  const rule = (play) => {
    const overdue = game.time.due(play).filter(({ at }) => at < play.clock.now)
    expect(overdue, `no timer may be overdue at ${play.clock.now}`).toEqual([])
  }
  runRule(entities, rule, {})
}

/** A house condition that outlasts any test: what is left of it tells how long its bearer has lived. */
export const stopwatch = { name: 'Sablier', value: 0, lasts: 30_000_000 }

/** For each of those on stage who bear the stopwatch, the seconds they have lived, less their group's lead. */
export function timesLived(entities) {
  const { now } = entities.get('clock')
  const groups = Object.values(entities.get('groups') ?? {})
  return entitiesOfKind(entities, 'character').flatMap(({ id, house }) => {
    const until = house?.conditions.stopwatch?.until
    const lead = groups.find(({ members }) => members.includes(id))?.ahead ?? 0
    return until === undefined ? [] : { id, seconds: stopwatch.lasts - (until - now) - lead }
  })
}
