import { on, once } from 'node:events'
import { createServer } from 'node:net'
import { createInterface } from 'node:readline'
import { fileURLToPath } from 'node:url'

async function runOn(socket) {
  const lines = createInterface(socket.on('error', () => {})).on('error', () => {})
  const ended = new Promise((resolve) => socket.on('close', resolve))
  const { args, variables, pid } = JSON.parse((await once(lines, 'line'))[0])
  return {
    args,
    variables,
    /** Where it would hand its visitors over. */
    url: args[args.indexOf('--url') + 1],
    ended,
    get isAlive() {
      try {
        return process.kill(pid, 0)
      } catch {
        return false
      }
    },
    async play(...steps) {
      for (const step of steps) {
        socket.write(`${step}\n`)
        await Promise.race([new Promise((resolve) => lines.once('line', resolve)), ended])
      }
    },
  }
}

/** Directs each run of `cloudflared-program.js`, which calls nothing but this. */
export async function cloudflaredStandIn() {
  const sockets = []
  const server = createServer((socket) => {
    sockets.push(socket)
    void runOn(socket).then((run) => server.emit('run', run))
  })
  const runs = on(server, 'run')
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const script = fileURLToPath(new URL('cloudflared-program.js', import.meta.url))
  return {
    program: [process.execPath, script, String(server.address().port)],
    nextRun: async () => (await runs.next()).value[0],
    count: () => sockets.length,
    close() {
      server.close()
      for (const socket of sockets) socket.destroy()
    },
  }
}
