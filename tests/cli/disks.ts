import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { appendFileSync, rmSync, statfsSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { expect, onTestFinished } from 'vitest'
import { visit } from '../server/testing.ts'
import { bin, scratchFolder } from './testing.ts'

const env = { PATH: process.env.PATH, LANG: 'en_GB.UTF-8' }

/** Linux lets any user mount a disk in memory that only they see, unless the system forbids it. */
export const canMount = spawnSync('unshare', ['-rm', 'mount', '-t', 'tmpfs', 'none', tmpdir()]).status === 0

/** The built program, run through a command that sets its surroundings. */
export function through([command, ...prefix]) {
  const argsOf = (words) => [...prefix, process.execPath, bin, ...words]
  return {
    paravent(...words) {
      const { status, stdout, stderr } = spawnSync(command, argsOf(words), { env, encoding: 'utf8' })
      return { status, stdout, stderr }
    },
    async serve(data) {
      const child = spawn(command, argsOf(['serve', '--port', '0', '--json', '--data', data]), { env })
      onTestFinished(() => void child.kill('SIGKILL'))
      let stderr = ''
      child.stderr.on('data', (text) => {
        stderr += text
      })
      const exited = once(child, 'close')
      const [line] = await Promise.race([once(createInterface(child.stdout), 'line'), exited])
      expect(line, stderr).toBeTypeOf('string')
      async function stop(signal) {
        child.kill(signal)
        return { status: (await exited)[0], stderr }
      }
      return { ...visit(JSON.parse(line).link), stop }
    },
  }
}

/** The program sees it at `folder`, and the test at `seen`. */
export async function smallDisk(megabytes) {
  const folder = scratchFolder()
  const mount = `mount -t tmpfs -o size=${megabytes}m none "$0" && echo && exec cat`
  const owner = spawn('unshare', ['-rm', 'sh', '-c', mount, folder])
  onTestFinished(() => void owner.kill('SIGKILL'))
  await once(owner.stdout, 'data')
  const enter = ['nsenter', '--target', `${owner.pid}`, '--user', '--mount', '--preserve-credentials']
  const seen = `/proc/${owner.pid}/root${folder}`
  const free = () => statfsSync(seen).bavail * statfsSync(seen).bsize
  return {
    ...through(enter),
    folder,
    seen,
    free,
    fill: () => appendFileSync(join(seen, 'filler'), Buffer.alloc(free())),
    makeRoom: () => rmSync(join(seen, 'filler')),
    makeReadOnly() {
      expect(spawnSync(enter[0], [...enter.slice(1), 'mount', '-o', 'remount,bind,ro', folder]).status).toBe(0)
    },
  }
}
