// A plain `paravent roll 1d20` needs no parser of options, which takes longer to load than all the rest.

import { DiceError } from '../dice/error.ts'
import { describe } from '../dice/rolling/describe.ts'
import { printRoll } from './commands/roll.ts'
import { languageOf, Terminal } from './terminal.ts'

/** Gives the exit code. */
export function quickRoll(expression: string, json: boolean): number {
  const terminal = new Terminal(languageOf(undefined))
  terminal.json = json
  try {
    printRoll(terminal, expression)
    return 0
  } catch (thrown) {
    if (!(thrown instanceof DiceError)) throw thrown
    terminal.warn(describe(thrown, terminal.language))
    return 2
  }
}
