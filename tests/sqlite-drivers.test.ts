import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { expect, onTestFinished, test } from 'vitest'
import { lacks, otherNode } from '../scripts/programs.js'
import { hashOf } from '../src/table/showing/bytes.ts'
import { png } from '../src/table/testing.ts'
import { bin } from './cli/testing.ts'
import { tempFolder, visit } from './server/testing.ts'

const isSkipped = lacks(otherNode, 'The test of one database on two Nodes')
const nodes = [process.execPath, otherNode.PARAVENT_OTHER_NODE]

async function serve(node, data) {
  const child = spawn(node, [bin, 'serve', '--json', '--port', '0', '--data', data])
  onTestFinished(() => void child.kill('SIGKILL'))
  let warnings = ''
  child.stderr.on('data', (text) => (warnings += text))
  const { link } = JSON.parse((await once(createInterface(child.stdout), 'line'))[0])
  async function stop(signal) {
    child.kill(signal)
    await once(child, 'close')
    expect(warnings).toBe('')
  }
  return { ...visit(link), stop }
}

test.skipIf(isSkipped)(
  'libsql and node:sqlite each open what the other has closed, or left in a crash',
  async () => {
    const hasSqlite = (node) => spawnSync(node, ['-e', 'require("node:sqlite")']).status === 0
    expect(nodes.map(hasSqlite).sort()).toEqual([false, true])
    const data = tempFolder()
    let server = await serve(nodes[0], data)
    const { token } = await server.call('POST campaigns', server.host, { game: 'redon', name: 'Le Gué d’Été' })
    await server.call('POST pictures?name=carte.png', token, png(40, 30))

    for (const [turn, signal] of ['SIGKILL', 'SIGKILL', 'SIGTERM', 'SIGTERM'].entries()) {
      const [writer, reader] = [await server.sit(token), nodes[(turn + 1) % 2]]
      await writer.command('addCharacters', { characters: [{ id: `c${turn}`, name: `Éloïse 🐉 ${turn}` }] })
      await writer.news()
      if (turn < 2) {
        const held = spawnSync(reader, [bin, 'backup', '--data', data, '--lang', 'en'], { encoding: 'utf8' })
        expect(held).toMatchObject({ status: 2, stderr: expect.stringContaining('is using the folder') })
      }
      await server.stop(signal)
      expect(existsSync(join(data, 'paravent.db-wal'))).toBe(signal === 'SIGKILL')

      server = await serve(reader, data)
      const { view, log } = await server.sit(token)
      expect({ view, log }).toEqual({ view: writer.view, log: writer.log })
      expect(await server.call(`GET pictures/${hashOf(png(40, 30))}`, token)).toEqual(png(40, 30))
    }
  },
  180_000,
)
