// What the built package offers to programs, one promise a line.
import * as z from 'zod'
import { run } from '../../dist/cli/program.js'
import { gameIds, loadGame } from '../../dist/index.js'
import { callers } from '../../dist/server/http/routes.js'
import { commandsFor } from '../../dist/table/commands/index.js'
import { controls } from '../../dist/table/controls/index.js'
import { querySchema } from '../../dist/table/views/queries.js'

async function exported() {
  const modules = [
    ['', 'index'],
    ['/dice', 'dice/index'],
    ...gameIds.map((id) => [`/games/${id}`, `games/${id}/index`]),
  ]
  const lines = []
  for (const [name, file] of modules) {
    const module = await import(new URL(`../../dist/${file}.js`, import.meta.url).href)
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

async function commandLines() {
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

function withArguments(name, schema) {
  const { properties = {}, required = [] } = z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' })
  const fields = Object.keys(properties).map((field) => (required.includes(field) ? field : `${field}?`))
  return [name, ...fields.map((field) => `${name} takes ${field}`)]
}

async function tableCommands() {
  const games = await Promise.all(gameIds.map(loadGame))
  const shared = Object.entries(commandsFor(games[0])).filter(([type]) => !games[0].commands[type])
  const owners = [
    ['table', [...shared, ...Object.entries(controls)]],
    ...games.map(({ id, commands }) => [id, Object.entries(commands)]),
  ]
  return owners.flatMap(([owner, commands]) =>
    commands.flatMap(([type, { args, access }]) => [
      ...withArguments(`${owner} command ${type}`, args),
      `${owner} command ${type} is for ${access}`,
    ]),
  )
}

export async function surface() {
  return [
    ...(await exported()),
    ...(await commandLines()),
    ...Object.entries(callers).flatMap(([route, roles]) => roles.map((role) => `route ${route} is for ${role}`)),
    ...querySchema.options.flatMap((query) => withArguments(`query ${query.shape.type.value}`, query)),
    ...(await tableCommands()),
  ].sort()
}
