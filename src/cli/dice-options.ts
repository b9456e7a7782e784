import type { Command } from 'commander'
import type { Terminal } from './terminal.ts'

export interface DiceOptions {
  dice?: number[]
  seed?: string
}

/** Text pasted from a page or a book has a true minus sign. */
export function withPlainMinus(text: string): string {
  return text.replace(/^[−–]/, '-')
}

function faceOf(text: string, terminal: Terminal): number {
  if (text === '00') return 100
  return /^[-+]?\d{1,9}$/.test(withPlainMinus(text))
    ? Number(withPlainMinus(text))
    : terminal.complain('misuse.face', { text })
}

/** Adds `--dice` and `--seed`, of which a command takes one at most. */
export function addDiceOptions(command: Command, terminal: Terminal): Command {
  const faces = (list: string, earlier: number[] = []): number[] => [
    ...earlier,
    ...(list.match(/[^\s,;]+/g) ?? []).map((text) => faceOf(text, terminal)),
  ]
  return command
    .option('--dice <faces>', terminal.say('option.dice'), faces)
    .option(`--seed <${terminal.say('value.seed')}>`, terminal.say('option.seed'))
    .hook('preAction', () => {
      const { dice, seed } = command.opts<DiceOptions>()
      if (dice && seed !== undefined) terminal.complain('misuse.conflict', { one: '--dice', other: '--seed' })
    })
}

export function addExpression(command: Command, terminal: Terminal): Command {
  // `-1d6` is an expression, though it looks like an option.
  return command.argument('<expression...>', terminal.say('roll.expression')).allowUnknownOption()
}

export function expressionOf(words: readonly string[], terminal: Terminal): string {
  const name = words.find((word) => /^--[a-z][a-z-]+(=|$)/.test(word))
  return name ? terminal.complain('misuse.unknownOption', { name }) : words.join(' ')
}
