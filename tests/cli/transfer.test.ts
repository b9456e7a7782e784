import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it, onTestFinished, vi } from 'vitest'
import { bin, jsonOf, node, paravent, scratchFile, scratchFolder } from './testing.ts'

const released = 'tests/stored/format-1/reve-de-dragon.campaign.json'

/** The first release's file, with a megabyte more of journal for each of these. */
function lengthened(megabytes) {
  const file = JSON.parse(readFileSync(released, 'utf8'))
  const mood = 'x'.repeat(2 ** 20)
  for (let added = 0; added < megabytes; added++)
    file.journal.push({ ...file.journal[0], seq: file.journal.length + 1, id: `more${added}`, kind: 'chat', mood })
  return scratchFile('long.json', JSON.stringify(file))
}

it('imports, upgrades and exports a file that is larger than its heap', { timeout: 120_000 }, () => {
  const [data, copy] = [scratchFolder(), join(scratchFolder(), 'copy.json')]
  const run = (...words) =>
    node(['--max-old-space-size=64', bin, ...words, '--data', data, '--json'], { timeout: 60_000 })
  const { id } = JSON.parse(run('import', lengthened(70)).stdout)
  expect(run('export', id, '-o', copy)).toMatchObject({ status: 0, stderr: '' })
  expect(statSync(copy).size).toBeGreaterThan(70 * 2 ** 20)
})

it('shows how far it has gone, on a terminal alone', async () => {
  const [data, file] = [scratchFolder(), lengthened(2)]
  async function drawn(line, isTTY) {
    const before = process.stderr.isTTY
    let text = ''
    vi.spyOn(process.stderr, 'write').mockImplementation((piece) => {
      text += piece
      return true
    })
    process.stderr.isTTY = isTTY
    const { stdout } = await paravent(`${line} --data ${data} --json`, { env: { TERM: 'xterm' } })
    process.stderr.isTTY = before
    return { text, ...JSON.parse(stdout) }
  }
  expect((await drawn(`import ${file}`, false)).text).toBe('')
  const { text, id } = await drawn(`import ${file}`, true)
  expect(text).toMatch(/█░+ \d+% Reading the file….*% Checking….*100% Adding the campaign…/s)
  expect(text.endsWith('\r\x1b[K')).toBe(true)
  expect((await drawn(`export ${id} -o ${join(data, 'copy.json')}`, true)).text).toContain('% Writing the file…')
})

it.skipIf(process.platform === 'win32')('leaves nothing of an import that Ctrl+C has stopped', async () => {
  const data = scratchFolder()
  await jsonOf(`import ${released} --data ${data}`)
  const before = readdirSync(data)
  const child = spawn(process.execPath, [bin, 'import', '-', '--data', data], { stdio: ['pipe', 'ignore', 'inherit'] })
  onTestFinished(() => void child.kill('SIGKILL'))
  // More than a pipe holds, so the program is reading once it has all gone.
  await new Promise((resolve) => child.stdin.write(readFileSync(lengthened(2)).subarray(0, -10), resolve))
  child.kill('SIGINT')
  expect(await once(child, 'exit')).toEqual([130, null])
  expect(readdirSync(data)).toEqual(before)
  expect(await jsonOf(`export --data ${data}`)).toHaveLength(1)
})
