import type { Command } from 'commander'
import { type Odds, odds } from '../../dice/odds/odds.ts'
import { chanceIn, chancesOf, exactColumn, figuresIn, isCount, meanOf, rangesOf } from '../../dice/odds/rows.ts'
import { describe } from '../../dice/rolling/describe.ts'
import { columns } from '../columns.ts'
import { addExpression, expressionOf } from '../dice-options.ts'
import type { Terminal } from '../terminal.ts'

const maxRows = 100
const barWidth = 30

/** In eighths of a character. */
function bar(share: number): string {
  const eighths = Math.round(share * barWidth * 8)
  return '█'.repeat(Math.floor(eighths / 8)) + ' ▏▎▍▌▋▊▉'.charAt(eighths % 8)
}

function histogram(terminal: Terminal, found: Odds, listsAll: boolean): string[] {
  const { number, range, percent, slight } = figuresIn(terminal.language)
  const ranges = rangesOf([found], listsAll ? Infinity : maxRows)
  const chances = chancesOf(found, ranges)
  const tallest = chances.reduce((most, { exactly }) => Math.max(most, exactly), 0)
  const { shares, isOff } = exactColumn(chances)
  const shown = chances.map((row, index) => ({ ...row, exactly: shares[index] ?? 0 }))
  const rows = [
    ([isCount(found) ? 'odds.successes' : 'odds.total', 'odds.exactly', 'odds.atLeast', 'odds.atMost'] as const).map(
      (key) => terminal.say(key),
    ),
    ...ranges.map((totals, index) => [range(totals), ...Object.values(shown[index] ?? {}).map(percent)]),
  ]
  const lines = columns(rows, 0).map((line, index) =>
    `${line}  ${bar((chances[index - 1]?.exactly ?? 0) / tallest)}`.trimEnd(),
  )
  const { expression, depth, leftOut, repeat } = found
  const notes = [
    repeat > 1 && terminal.say('odds.repeated', { repeat }),
    ranges.length < found.outcomes.length && terminal.say('odds.grouped'),
    isOff && terminal.say('odds.rounded'),
    leftOut > 0n && terminal.say('odds.leftOut', { depth, chance: slight(chanceIn(found)(leftOut)) }),
  ]
  return [
    terminal.say('odds.title', { expression, mean: number(meanOf(found)), deviation: number(found.deviation) }),
    ...lines,
    ...notes.filter((note) => note !== false).map((note) => `  ${note}`),
  ]
}

/** JSON has no bigint, so exact figures are text. */
function jsonOf(found: Odds): unknown {
  return {
    ...found,
    mean: `${found.mean.numerator}/${found.mean.denominator}`,
    denominator: String(found.denominator),
    leftOut: String(found.leftOut),
    outcomes: found.outcomes.map((outcome) => ({ ...outcome, weight: String(outcome.weight) })),
  }
}

export function define(command: Command, terminal: Terminal): void {
  const depthOf = (text: string): number =>
    /^\d{1,9}$/.test(text) ? Number(text) : terminal.complain('misuse.depth', { text })
  addExpression(command, terminal)
    .option('--all', terminal.say('odds.all'))
    .option('--depth <n>', terminal.say('odds.depth'), depthOf)
    .action((words: string[], { all = false, depth }: { all?: boolean; depth?: number }) => {
      const found = odds(expressionOf(words, terminal), { depth })
      // Writing long weights in decimal takes longer than finding them.
      terminal.print(terminal.json && jsonOf(found), () => histogram(terminal, found, all).join('\n'))
      for (const warning of found.warnings) terminal.warn(describe(warning, terminal.language))
    })
}
