import * as z from 'zod'
import { clamp, own } from '../../../engine/data.ts'
import type { Game } from '../../../engine/game.ts'
import { d } from '../../../engine/play.ts'
import { applyHouseCondition } from '../../../engine/rules/house.ts'
import { type Character, idSchema, partySchema } from '../../../engine/state.ts'
import { tableLists } from '../../campaign/lists/lists.ts'
import { refuse } from '../../words.ts'
import { tableCommand } from '../command.ts'

function houseOf(character: Character): NonNullable<Character['house']> {
  character.house ??= { counters: {}, conditions: {} }
  return character.house
}

export function houseCommands(game: Game) {
  const { counters, conditions, tables } = tableLists(game)
  return {
    moveCounter: tableCommand({
      args: z.strictObject({ who: idSchema, counter: idSchema, by: z.int().min(-1_000_000).max(1_000_000) }),
      access: 'holder',
      run(play, { who, counter: id, by }) {
        const { start, min, max } = counters.get(play, id) ?? refuse('unknownEntry', { id })
        const values = houseOf(play.character(who)).counters
        const before = own(values, id) ?? start
        const after = clamp(before + by, min, max)
        if (after === before) refuse('nothingChanged')
        values[id] = after
        play.report({ type: 'counterMoved', who, counter: counters.label(play, id), before, after })
      },
    }),

    applyCondition: tableCommand({
      args: z.strictObject({ party: partySchema, condition: idSchema }),
      access: 'gm',
      overrides: true,
      run(play, { party, condition: id }) {
        if (!conditions.get(play, id)) refuse('unknownEntry', { id })
        for (const who of party) applyHouseCondition(play, game.time, play.character(who), id)
      },
    }),

    liftCondition: tableCommand({
      args: z.strictObject({ who: idSchema, condition: idSchema }),
      access: 'gm',
      overrides: true,
      run(play, { who, condition: id }) {
        const running = houseOf(play.character(who)).conditions
        const { name } = own(running, id) ?? refuse('unknownEntry', { id })
        delete running[id]
        play.report({ type: 'conditionLifted', who, name })
      },
    }),

    /** One die, with as many faces as the rows' weights add up to. */
    drawFromTable: tableCommand({
      args: z.strictObject({ table: idSchema, secret: z.boolean().default(false) }),
      access: 'gm',
      secret: ({ secret }) => secret,
      run(play, { table: id }) {
        const { rows } = tables.get(play, id) ?? refuse('unknownEntry', { id })
        const label = tables.label(play, id)
        const faces = rows.flatMap(({ text, weight }) => Array<string>(weight).fill(text))
        play.report({ type: 'tableDrawn', table: label })
        const face = play.roll(d(faces.length), { by: null, for: 'table', rule: '', label })
        play.report({ type: 'rowDrawn', text: faces[face - 1] ?? '' })
      },
    }),
  }
}
