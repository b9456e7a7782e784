import { createRequire } from 'node:module'
import { Command, CommanderError } from 'commander'
import { DiceError } from '../dice/error.ts'
import { describe } from '../dice/rolling/describe.ts'
import { own } from '../engine/data.ts'
import { Refusal } from '../engine/words/label.ts'
import { Complaint, languageOf, type Message, Terminal } from './terminal.ts'

/** Gives a command its arguments, its options and its action. `words` are those after its name. */
type Definition = (command: Command, terminal: Terminal, words: readonly string[]) => void | Promise<void>

// Only the command that is asked for is loaded, so that `roll` starts at once.
const commands = {
  open: () => import('./commands/open.ts'),
  serve: () => import('./commands/serve.ts'),
  export: () => import('./commands/export.ts'),
  import: () => import('./commands/import.ts'),
  backup: () => import('./commands/backup.ts'),
  restore: () => import('./commands/restore.ts'),
  roll: () => import('./commands/roll.ts'),
  odds: () => import('./commands/odds.ts'),
  check: () => import('./commands/check.ts'),
  rules: () => import('./commands/rules.ts'),
  sheet: () => import('./commands/sheet.ts'),
  convert: () => import('./commands/convert.ts'),
  simulate: () => import('./commands/simulate.ts'),
  play: () => import('./commands/play.ts'),
  adventure: () => import('./commands/adventure.ts'),
} satisfies Record<string, () => Promise<{ define: Definition }>>
const names = Object.keys(commands) as (keyof typeof commands)[]

const titles: Record<string, Message> = {
  'Usage:': 'title.usage',
  'Arguments:': 'title.arguments',
  'Options:': 'title.options',
  'Global Options:': 'title.sharedOptions',
  'Commands:': 'title.commands',
}

const misuses: Record<string, Message> = {
  'commander.unknownCommand': 'misuse.unknownCommand',
  'commander.unknownOption': 'misuse.unknownOption',
  'commander.missingArgument': 'misuse.missingArgument',
  'commander.optionMissingArgument': 'misuse.missingValue',
  'commander.excessArguments': 'misuse.excessArguments',
}

/** The language words the help and the errors, so it is read before anything else. */
function splitShared(argv: readonly string[]): { language: string | undefined; words: string[] } {
  let language: string | undefined
  const words: string[] = []
  for (const [index, word] of argv.entries()) {
    if (argv[index - 1] === '--lang') language = word
    else if (word.startsWith('--lang=')) language = word.slice('--lang='.length)
    else if (word !== '--lang' && word !== '--json') words.push(word)
  }
  return { language, words }
}

async function programFor(terminal: Terminal, words: readonly string[]): Promise<Command> {
  const { version } = createRequire(import.meta.url)('../../package.json') as { version: string }
  const examples = (key: Message): string =>
    `\n${terminal.say('title.examples')}\n${terminal.say(key).replace(/^/gm, '  ')}`
  const program = new Command('paravent')
    .description(terminal.say('paravent.summary'))
    .usage(terminal.say('paravent.usage'))
    .option('--json', terminal.say('option.json'))
    .option('--lang <fr|en>', terminal.say('option.lang'))
    .version(version, '-V, --version', terminal.say('option.version'))
    .helpOption('-h, --help', terminal.say('option.help'))
    .helpCommand(false)
    .addHelpText('after', examples('paravent.examples'))
    .configureHelp({
      showGlobalOptions: true,
      styleTitle: (title) => (titles[title] ? terminal.say(titles[title]) : title),
      subcommandTerm: (command) => command.name(),
    })
    .configureOutput({ outputError: () => undefined })
    .exitOverride()
    .on('option:json', () => {
      terminal.json = true
    })
  for (const name of names) {
    const command = program.command(name).description(terminal.say(`${name}.summary`))
    command.addHelpText('after', examples(`${name}.examples`))
    if (name === words[0]) await (await commands[name]()).define(command, terminal, words.slice(1))
  }
  return program
}

/** Commander speaks English only, but its errors have codes and quote what they are about. */
function misuse(terminal: Terminal, { code, message }: CommanderError): string {
  const name = /'(.*)'/s.exec(message)?.[1] ?? ''
  const suggestion = /\(Did you mean (?:one of )?(.*)\?\)$/.exec(message)?.[1]
  const hint = suggestion ? terminal.say('misuse.suggestion', { suggestion }) : terminal.say('misuse.seeHelp')
  return `${terminal.say(own(misuses, code) ?? 'misuse.other', { name })} ${hint}`
}

async function causeOf(terminal: Terminal, thrown: unknown): Promise<string> {
  if (thrown instanceof Complaint) return thrown.message
  if (thrown instanceof CommanderError) return misuse(terminal, thrown)
  if (thrown instanceof DiceError) return describe(thrown, terminal.language)
  if (thrown instanceof Refusal) return (await terminal.translator())(thrown.reason)
  throw thrown
}

/** Runs one command line, and gives its exit code. */
export async function run(argv: readonly string[]): Promise<number> {
  const { language, words } = splitShared(argv)
  const terminal = new Terminal(languageOf(language))
  if (words.length === 0 || words[0] === 'help') {
    return run([`--lang=${language ?? terminal.language}`, ...words.slice(1), '--help'])
  }
  try {
    if (language !== undefined && language !== terminal.language) terminal.complain('misuse.language', { language })
    await (await programFor(terminal, words)).parseAsync(argv, { from: 'user' })
    return 0
  } catch (thrown) {
    if (thrown instanceof CommanderError && thrown.exitCode === 0) return 0
    terminal.warn(await causeOf(terminal, thrown))
    return 2
  }
}
