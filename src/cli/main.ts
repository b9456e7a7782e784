#!/usr/bin/env node

// A reader that has had enough, such as `head`, is no error.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error
  process.exit()
})

const argv = process.argv.slice(2)
const [command, ...words] = argv.filter((word) => word !== '--json')
const isPlainRoll = command === 'roll' && words.length > 0 && !words.some((word) => word.startsWith('-'))

process.exitCode = isPlainRoll
  ? (await import('./quick-roll.ts')).quickRoll(words.join(' '), argv.includes('--json'))
  : await (await import('./program.ts')).run(argv)
