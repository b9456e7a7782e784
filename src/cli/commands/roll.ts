import type { Command } from 'commander'
import { spell } from '../../dice/notation/spell.ts'
import { describe } from '../../dice/rolling/describe.ts'
import { roll } from '../../dice/rolling/roll.ts'
import { addDiceOptions, addExpression, type DiceOptions, expressionOf } from '../dice-options.ts'
import type { Terminal } from '../terminal.ts'

export function printRoll(terminal: Terminal, expression: string, options?: DiceOptions): void {
  const rolled = roll(expression, options)
  terminal.print(rolled, () => spell(rolled, terminal.language).join('\n'), /(?<= = )-?\d+(?=$| [#(])/)
  for (const warning of rolled.warnings) terminal.warn(describe(warning, terminal.language))
}

export function define(command: Command, terminal: Terminal): void {
  addExpression(addDiceOptions(command, terminal), terminal).action((words: string[], options: DiceOptions) =>
    printRoll(terminal, expressionOf(words, terminal), options),
  )
}
