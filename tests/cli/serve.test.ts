import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { expect, it, onTestFinished } from 'vitest'
import { bin, refusalOf, scratchFolder } from './testing.ts'

it('serves until it is stopped, and refuses a port that is in use', async () => {
  const server = spawn(process.execPath, [bin, 'serve', '--port', '0', '--data', scratchFolder(), '--json'])
  onTestFinished(() => void server.kill('SIGKILL'))
  const { port, link } = JSON.parse(String((await once(server.stdout, 'data'))[0]))
  expect(link).toContain(`:${port}/`)
  expect((await fetch(`http://127.0.0.1:${port}/health`)).status).toBe(200)
  expect(await refusalOf(['serve', '--port', `${port}`, '--data', scratchFolder()])).toContain(
    'is already in use. Stop',
  )
  server.kill('SIGTERM')
  expect(await once(server, 'exit')).toEqual([0, null])
})

it.each(['-1', '65536', 'http'])('refuses the port %s', async (port) => {
  expect(await refusalOf(['serve', '--port', port, '--data', scratchFolder()])).toContain('from 0 to 65535')
})
