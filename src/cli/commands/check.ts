import type { Command } from 'commander'
import type * as z from 'zod'
import { percentIn } from '../../dice/odds/rows.ts'
import { roundedShares } from '../../dice/odds/shares.ts'
import { secureDice, seededDice } from '../../dice/rolling/sources.ts'
import type { Game } from '../../engine/game.ts'
import { parse } from '../../engine/parse.ts'
import { runRule } from '../../engine/runs/live.ts'
import { chanceIn, oddsOf } from '../../engine/runs/odds.ts'
import { refusingDice, scripted } from '../../engine/runs/script.ts'
import { gameIds } from '../../games/index.ts'
import { randomId } from '../../table/campaign/ids.ts'
import { bareEntities } from '../../table/campaign/new-entities.ts'
import { retell } from '../../table/narration/retell.ts'
import { columns } from '../columns.ts'
import { addDiceOptions, type DiceOptions, withPlainMinus } from '../dice-options.ts'
import { wordedGame } from '../games.ts'
import type { Terminal } from '../terminal.ts'
import { type Translator, wordFor } from '../words.ts'

function flagOf(field: string): string {
  return `--${field.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`
}

function addFigures(command: Command, terminal: Terminal, t: Translator, game: Game): void {
  for (const [field, schema] of Object.entries<z.ZodType>(game.quickCheck.args.shape as Record<string, z.ZodType>)) {
    const flag = flagOf(field)
    // A label on a page, but in lower case among the other options.
    const help = t(wordFor('quick', field)).replace(/^\p{Lu}(?!\p{Lu})/u, (letter) => letter.toLowerCase())
    // A blank would be taken for 0.
    const value = (text: string): string =>
      withPlainMinus(text.trim()) || terminal.complain('misuse.missingValue', { name: flag })
    if (schema.safeParse(true).data === true) command.option(flag, help)
    else command.option(`${flag} <${terminal.say('value.any')}>`, help, value)
  }
}

function printOdds(terminal: Terminal, t: Translator, game: Game, args: unknown): void {
  const { quickCheck } = game
  const odds = oddsOf(bareEntities(game), { rule: (play) => quickCheck.run(play, args).outcome })
  const denominator = String(odds.denominator)
  const outcomes = quickCheck.outcomes.map((outcome) => ({
    outcome,
    weight: String(odds.weights.get(outcome) ?? 0n),
    probability: chanceIn(odds, outcome),
  }))
  const percent = percentIn(terminal.language, 0)
  const shares = roundedShares(
    outcomes.map(({ probability }) => probability),
    10_000,
  )
  const rows = outcomes.map(({ outcome, weight }, index) => [
    t(wordFor('grade', outcome)),
    percent(shares[index] ?? 0),
    `${weight}/${denominator}`,
  ])
  terminal.print({ denominator, outcomes }, () => [terminal.say('check.chances'), ...columns(rows)].join('\n'))
}

function printRoll(terminal: Terminal, t: Translator, game: Game, args: unknown, { dice, seed }: DiceOptions): void {
  const sources = scripted({ dice }, seed === undefined ? secureDice : seededDice(seed), randomId)
  let made = { outcome: '', result: {} }
  const { events } = runRule(
    bareEntities(game),
    (play) => {
      made = game.quickCheck.run(play, args)
    },
    sources,
  )
  sources.finish()
  terminal.print(
    made.result,
    () => retell(game, t, { events, names: {} }, { arithmetic: true }) || t(wordFor('grade', made.outcome)),
  )
}

export async function define(command: Command, terminal: Terminal, [id]: readonly string[]): Promise<void> {
  const games = gameIds.join(', ')
  command.usage(terminal.say('check.usage'))
  command.argument(`<${terminal.say('value.game')}>`, terminal.say('check.game', { games }))
  // The flags are the game's, so it must be known before they are read.
  const game = id === undefined || id.startsWith('-') ? undefined : await wordedGame(id, terminal)
  if (game) addFigures(command, terminal, await terminal.translator(), game)
  else command.allowUnknownOption().allowExcessArguments()
  addDiceOptions(command.option('--odds', terminal.say('check.odds')), terminal).action(
    async (_id: string, { odds, dice, seed, ...figures }: DiceOptions & { odds?: boolean }) => {
      if (!game) return terminal.complain('misuse.gameFirst', { games })
      if (odds && dice) terminal.complain('misuse.conflict', { one: '--odds', other: '--dice' })
      const args = parse(game.quickCheck.args, figures, ([field = '']) => ({ text: flagOf(field) }))
      const t = await terminal.translator()
      if (odds) printOdds(terminal, t, game, args)
      else refusingDice(() => printRoll(terminal, t, game, args, { dice, seed }))
    },
  )
}
