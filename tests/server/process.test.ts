import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { copyFileSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { expect, onTestFinished, test } from 'vitest'
import { bin } from '../cli/testing.ts'
import { evening, launch, refusal, tempFolder, visit } from './testing.ts'

/** Runs Node in a process of its own, and reads its first lines. */
async function run(args, lineCount = 1) {
  const child = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'inherit'] })
  const exited = once(child, 'exit')
  onTestFinished(() => void child.kill('SIGKILL'))
  const lines = []
  for await (const line of createInterface(child.stdout)) if (lines.push(line) === lineCount) break
  return {
    lines,
    stop(signal) {
      child.kill(signal)
      return exited
    },
  }
}

const serve = (data, flags, lineCount?) => run([bin, 'serve', '--port', '0', '--data', data, ...flags], lineCount)

test('a killed server leaves no lock, and has lost nothing that it acknowledged', async () => {
  const data = tempFolder()
  // From the source, since the built program has no toy game.
  const program = `
    import { runnerImport } from 'vite'
    const { startServer } = (await runnerImport('./src/server/server.ts')).module
    const { toyGame } = (await runnerImport('./tests/server/toy-game.ts')).module
    console.log((await startServer({ port: 0, data: ${JSON.stringify(data)}, loadGame: () => toyGame })).link)
  `
  const { lines, stop } = await run(['--input-type=module', '--eval', program])
  await expect(launch({ data })).rejects.toMatchObject({ reason: refusal('folderInUse').refusal })
  const { gm, tokens } = await evening(visit(lines[0]))
  await gm.command('strike', { who: 'aude' })
  await stop('SIGKILL')

  const server = await launch({ data })
  const back = await server.sit(tokens.gm)
  expect(back.pending.prompts).toMatchObject([{ for: 'defence' }])
  expect(back.view).toEqual(gm.view)
  expect(back.log).toEqual(gm.log)
  await server.close()
  expect(readdirSync(data)).toEqual(['backups', 'paravent.db', 'paravent.reserve'])
})

// Windows ends a process without a signal.
const withSignals = test.skipIf(process.platform === 'win32')

withSignals('serve --json prints one line, and closes cleanly on SIGTERM with a socket open', async () => {
  const data = tempFolder()
  const { lines, stop } = await serve(data, ['--json'])
  const printed = JSON.parse(lines[0])
  expect(printed).toEqual({ link: expect.stringContaining(`:${printed.port}/#/host/`), port: expect.any(Number), data })
  const server = visit(printed.link)
  expect(await server.call('GET campaigns', server.host)).toEqual([])
  await server.connect()
  expect(await stop('SIGTERM')).toEqual([0, null])
  expect(readdirSync(data)).toEqual(['paravent.db', 'paravent.reserve'])
})

withSignals('serve prints the link and the folder, and closes cleanly on SIGINT', async () => {
  const data = tempFolder()
  const { lines, stop } = await serve(data, ['--lang', 'fr'], 6)
  expect(lines.join('\n')).toMatch(/^Paravent est prêt.*\n\n {2}http:\/\/localhost:\d+\/#\/host\/[\w-]+\n/)
  expect(lines[4]).toContain(data)
  expect(await stop('SIGINT')).toEqual([0, null])
})

withSignals('closing the terminal leaves everything in the one file', async () => {
  const first = await launch()
  const { id } = await evening(first)
  await first.close()
  const { lines, stop } = await serve(first.data, ['--json'])
  const server = visit(JSON.parse(lines[0]).link)
  await server.call(`DELETE campaigns/${id}`, server.host)
  const exit = await stop('SIGHUP')
  const copy = tempFolder()
  copyFileSync(join(first.data, 'paravent.db'), join(copy, 'paravent.db'))
  const later = await launch({ data: copy })
  expect(await later.call('GET bin', later.host)).toMatchObject([{ id }])
  expect(exit).toEqual([0, null])
})
