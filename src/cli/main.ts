#!/usr/bin/env node

const argv = process.argv.slice(2)
const [command, ...words] = argv.filter((word) => word !== '--json')

process.stdout.on('error', async ({ code = '?' }: NodeJS.ErrnoException) => {
  // A reader that has had enough, such as `head`, is no error.
  if (code === 'EPIPE' && command !== 'serve') process.exit()
  const { languageOf, Terminal } = await import('./terminal.ts')
  const terminal = new Terminal(languageOf(/--lang[= ](\S+)/.exec(argv.join(' '))?.[1]))
  terminal.warn(terminal.say('output.failed', { cause: code }))
  // The tables matter more than the banner.
  if (command !== 'serve') process.exit(2)
})
// There is nowhere left to say it.
process.stderr.on('error', () => undefined)

const isPlainRoll = command === 'roll' && words.length > 0 && !words.some((word) => word.startsWith('-'))

process.exitCode = isPlainRoll
  ? (await import('./quick-roll.ts')).quickRoll(words.join(' '), argv.includes('--json'))
  : await (await import('./program.ts')).run(argv)
