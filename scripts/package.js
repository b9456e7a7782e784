// Makes the archive that a GM downloads: `npm run package [-- NODE] [--licence FILE] [--output FOLDER]`.
// It holds Node, the built package, its dependencies, and one thing to double-click.
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { stageApp } from './package/app.js'
import { writeArchive } from './package/archive.js'
import { licencesOf } from './package/licences.js'
import { readRuntime, Unfit } from './package/runtime.js'
import { root } from './run.js'

const mostMegabytes = 60

const systems = {
  linux: { name: 'linux', extension: 'tar.gz', launcher: 'paravent', source: 'launcher.sh', newline: '\n' },
  darwin: { name: 'macos', extension: 'tar.gz', launcher: 'Paravent.command', source: 'launcher.sh', newline: '\n' },
  win32: { name: 'windows', extension: 'zip', launcher: 'Paravent.cmd', source: 'launcher.cmd', newline: '\r\n' },
}

/** npm runs this from the project's root, wherever it was called from. */
const given = (path) => path && resolve(process.env.INIT_CWD ?? '', path)

async function pack({ values, positionals: [node] }, stage) {
  const runtime = readRuntime(given(node) ?? process.execPath, given(values.licence))
  const system = systems[runtime.platform]
  const folder = join(stage, 'paravent')
  const app = join(folder, 'app')
  const licences = licencesOf(stageApp(app, runtime), runtime)
  cpSync(runtime.file, join(app, runtime.platform === 'win32' ? 'node.exe' : 'node'), { dereference: true })

  const ours = (name) => readFileSync(join(root, 'scripts/package/files', name), 'utf8')
  const write = (name, text) => writeFileSync(join(folder, name), text.replace(/\r?\n/g, system.newline))
  write(system.launcher, ours(system.source))
  for (const name of ['LISEZMOI.txt', 'README.txt']) write(name, ours(name))
  write('LICENCES.txt', licences)

  const { version } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'))
  const output = given(values.output) ?? join(root, 'release')
  const archive = join(output, `paravent-${version}-${system.name}-${runtime.arch}.${system.extension}`)
  mkdirSync(output, { recursive: true })
  await writeArchive(archive, stage, [`paravent/${system.launcher}`, 'paravent/app/node'])
  const megabytes = statSync(archive).size / 1e6
  console.log(`${archive}: ${megabytes.toFixed(1)} MB, with Node ${runtime.version}`)
  if (megabytes >= mostMegabytes) throw new Unfit(`An archive must weigh less than ${mostMegabytes} MB.`)
}

const stage = mkdtempSync(join(tmpdir(), 'paravent-package-'))
process.on('exit', () => rmSync(stage, { recursive: true, force: true }))
try {
  const options = { licence: { type: 'string' }, output: { type: 'string' } }
  await pack(parseArgs({ options, allowPositionals: true }), stage)
} catch (thrown) {
  if (!(thrown instanceof Unfit || thrown.code?.startsWith('ERR_PARSE_ARGS'))) throw thrown
  console.error(thrown.message)
  process.exitCode = 2
}
