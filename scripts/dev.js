// Serves the web app with hot reload, in front of a server that is recompiled and restarted on each change.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { copyFileSync, cpSync, mkdirSync } from 'node:fs'
import { join, relative } from 'node:path'
import { createInterface } from 'node:readline'
import { createServer } from 'vite'
import { root } from './run.js'

const loopback = '127.0.0.1'
const sources = join(root, 'src')
// A package of its own, so that neither dist/ nor the user's campaigns are touched.
const home = 'node_modules/.cache/paravent-dev'

/** Type errors are printed, and do not hold the restart back. */
async function compile() {
  const tsc = spawn(`npx tsc -p tsconfig.build.json --outDir ${home}/dist`, {
    cwd: root,
    shell: true,
    stdio: 'inherit',
  })
  await once(tsc, 'exit')
}

/** Gives nothing if the server did not start: it has said why. */
async function start(port) {
  const args = [`${home}/dist/cli/main.js`, 'serve', '--json', '--host', loopback, '--port', port]
  const child = spawn(process.execPath, [...args, '--data', `${home}/data`], {
    cwd: root,
    stdio: ['ignore', 'pipe', 'inherit'],
  })
  const exited = once(child, 'exit')
  const lines = createInterface(child.stdout)
  const line = await Promise.race([once(lines, 'line').then(([first]) => first), exited.then(() => undefined)])
  if (line === undefined) return undefined
  lines.on('line', console.log)
  return {
    link: new URL(JSON.parse(line).link),
    async stop() {
      child.kill()
      await exited
    },
  }
}

function isServerSource(file) {
  return file.endsWith('.ts') && !/^(\.\.|web)[\\/]|(\.test|testing)\.ts$/.test(relative(sources, file))
}

mkdirSync(join(root, home), { recursive: true })
copyFileSync(join(root, 'package.json'), join(root, home, 'package.json'))
cpSync(join(root, 'examples'), join(root, home, 'examples'), { recursive: true })
await compile()
let server = await start('0')
if (!server) process.exit(1)
const { port, origin } = server.link
process.on('exit', () => server?.stop())

const vite = await createServer({
  configFile: join(root, 'vite.config.ts'),
  clearScreen: false,
  // The Host header goes through unchanged, so it still matches the page's Origin.
  server: { host: loopback, proxy: { '^/(api/|health$)': { target: origin, ws: true } } },
})
await vite.listen()

function printLink() {
  if (server) console.log(`\n  ${vite.resolvedUrls.local[0]}${server.link.hash}\n`)
}

let stale = false
let restarts = Promise.resolve()

async function restart() {
  stale = false
  await compile()
  await server?.stop()
  server = await start(port)
  printLink()
}

vite.watcher.add(sources).on('all', (_event, file) => {
  if (stale || !isServerSource(file)) return
  stale = true
  restarts = restarts.then(restart)
})
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit())
printLink()
