// What the built package offers to programs and reads in old journals, one promise a line.
import * as z from 'zod'
import { run } from '../../../dist/cli/program.js'
import { gameIds, loadGame } from '../../../dist/index.js'
import { callers } from '../../../dist/server/http/callers.js'
import { listsOf } from '../../../dist/table/campaign/lists/lists.js'
import { tableCommands } from '../../../dist/table/commands/index.js'
import { controls } from '../../../dist/table/controls/index.js'
import { schemaOf } from '../../../dist/table/records.js'
import { querySchema } from '../../../dist/table/views/queries.js'
import { argumentLines, schemaLines } from './schemas.js'
import { typeLines } from './types.js'
import { journalWordLines } from './words.js'

async function exported() {
  const modules = [
    ['', 'index'],
    ['/dice', 'dice/index'],
    ...gameIds.map((id) => [`/games/${id}`, `games/${id}/index`]),
  ]
  const lines = []
  for (const [name, file] of modules) {
    const module = await import(new URL(`../../../dist/${file}.js`, import.meta.url).href)
    lines.push(...Object.keys(module).map((key) => `import ${key} from paravent${name}`))
  }
  return lines
}

async function helpOf(words) {
  const { write } = process.stdout
  let help = ''
  process.stdout.write = (text) => {
    help += text
    return true
  }
  try {
    await run([...words, '--help', '--lang', 'en'])
  } finally {
    process.stdout.write = write
  }
  return help
}

async function flagLines() {
  const [, listed] = /^Commands:\n(.*?)\n\n/ms.exec(await helpOf([]))
  const commands = [...listed.matchAll(/^ {2}(\w[\w-]*)/gm)].map(([, name]) => [name])
  const lines = []
  for (const words of [...commands, ...gameIds.map((id) => ['check', id])]) {
    const flags = [...(await helpOf(words)).matchAll(/^ {2}(?:(-\w), )?(--[\w-]+)/gm)].flatMap((found) =>
      found.slice(1),
    )
    lines.push(...flags.filter(Boolean).map((flag) => `paravent ${words.join(' ')} ${flag}`))
  }
  return lines
}

export function commandLines(owner, commands) {
  return Object.entries(commands)
    .filter(([, { internal }]) => !internal)
    .flatMap(([type, { args, access }]) => [
      ...argumentLines(`${owner} command ${type}`, args),
      `${owner} command ${type} is for ${access}`,
    ])
}

function gameLines(game) {
  const stored = { settings: 'settings', world: 'world', character: 'character:', fight: 'fight:' }
  return [
    ...commandLines(game.id, game.commands),
    ...Object.entries(stored).flatMap(([name, key]) => schemaLines(`${game.id} ${name}`, schemaOf(game, key))),
    ...listsOf(game).flatMap(({ kind, schema }) => schemaLines(`${game.id} list ${kind}`, schema)),
    ...schemaLines(`${game.id} draft`, game.creation.draft),
    ...schemaLines(`${game.id} quick check`, game.quickCheck.args),
  ]
}

const results = [
  ['table event', 'table/events', 'TableEvent'],
  ['table event', 'engine/play', 'Rolled'],
  ...gameIds.map((id) => [`${id} event`, `games/${id}/events`, 'Event']),
  ['socket message', 'table/protocol', 'ServerMessage'],
  ['entry', 'table/protocol', 'EntryView'],
  ['pending', 'table/protocol', 'PendingView'],
  ['result of', 'table/routes', 'Routes'],
  ['simulation', 'table/simulation/summary', 'Summary'],
]

export async function surface() {
  const games = await Promise.all(gameIds.map(loadGame))
  // Their lists differ with the game, and are given with each.
  const { importContent, importBundle, ...shared } = tableCommands(games[0])
  const taking = (command, content) => ({ ...command, args: command.args.extend({ content }) })
  const imports = {
    importContent: taking(importContent, z.looseObject({})),
    importBundle: taking(importBundle, z.looseObject({}).optional()),
  }
  return [
    ...(await exported()),
    ...(await flagLines()),
    ...Object.entries(callers).flatMap(([route, roles]) => roles.map((role) => `route ${route} is for ${role}`)),
    ...querySchema.options.flatMap((query) => argumentLines(`query ${query.shape.type.value}`, query)),
    ...commandLines('table', { ...shared, ...imports, ...controls }),
    ...games.flatMap(gameLines),
    ...typeLines(results),
    ...(await journalWordLines(games)),
  ]
}
