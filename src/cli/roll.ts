import type { Command } from 'commander'
import { describe, roll, spell } from '../dice/index.ts'
import { addDiceOptions, type DiceOptions } from './dice-options.ts'
import type { Terminal } from './terminal.ts'

export function define(command: Command, terminal: Terminal): void {
  addDiceOptions(command, terminal)
    .argument('<expression...>', terminal.say('roll.expression'))
    // `-1d6` is an expression, though it looks like an option.
    .allowUnknownOption()
    .action((words: string[], options: DiceOptions) => {
      const name = words.find((word) => /^--[a-z][a-z-]+(=|$)/.test(word))
      if (name) terminal.complain('misuse.unknownOption', { name })
      const rolled = roll(words.join(' '), options)
      terminal.print(rolled, () => spell(rolled).join('\n'), /(?<= = )-?\d+(?=$| #)/)
      for (const warning of rolled.warnings) terminal.warn(describe(warning, terminal.language))
    })
}
