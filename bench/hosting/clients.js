import { fork } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { WebSocket } from 'ws'
import { patched } from '../../dist/table/patch.js'

/** Runs the work with a data folder that is removed afterwards. */
export async function inFolder(work) {
  const data = mkdtempSync(join(tmpdir(), 'paravent-bench-'))
  try {
    return await work(data)
  } finally {
    rmSync(data, { recursive: true, force: true })
  }
}

/** A real server on loopback. With PARAVENT_PROFILE set to a folder, it leaves a CPU profile there. */
export async function launch(options, flags = []) {
  const profile = process.env.PARAVENT_PROFILE
  const execArgv = profile ? ['--cpu-prof', `--cpu-prof-dir=${profile}`, ...flags] : flags
  const child = fork(new URL('server.js', import.meta.url), [JSON.stringify(options)], { execArgv })
  const exited = once(child, 'exit')
  const [link] = await Promise.race([once(child, 'message'), exited])
  if (typeof link !== 'string') throw new Error('The server did not start.')
  const address = `127.0.0.1:${new URL(link).port}`
  const [url, host] = [`http://${address}/`, link.split('/').at(-1)]
  const headers = { authorization: `Bearer ${host}` }
  // The backup that it may make at its start is no part of what is measured.
  while ((await (await fetch(`${url}api/backups`, { headers })).json()).job) await setTimeout(50)
  return {
    url,
    host,
    socketUrl: `ws://${address}/api/socket`,
    async post(path, body, token = host) {
      const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' }
      return (await fetch(`${url}api/${path}`, { method: 'POST', headers, body })).json()
    },
    async get(path) {
      const headers = { authorization: `Bearer ${link.split('/').at(-1)}` }
      return (await fetch(`http://${address}/api/${path}`, { headers })).json()
    },
    remove: (path) => fetch(`${url}api/${path}`, { method: 'DELETE', headers: { authorization: `Bearer ${host}` } }),
    async usage() {
      child.send('usage')
      return (await once(child, 'message'))[0]
    },
    async stop() {
      child.disconnect()
      await exited
    },
    async kill() {
      child.kill('SIGKILL')
      await exited
    },
  }
}

/** A seat that only notes when it last heard anything. */
export async function listen(server, token) {
  const socket = new WebSocket(server.socketUrl)
  const seat = { socket, heardAt: 0 }
  socket.on('message', () => {
    seat.heardAt = performance.now()
  })
  await once(socket, 'open')
  socket.on('error', () => {})
  socket.send(JSON.stringify({ type: 'hello', token }))
  const [welcome] = await once(socket, 'message')
  return Object.assign(seat, { welcome })
}

/** A seat that keeps its view and plays. `send` gives the reply, or nothing if the socket closes first. */
export async function sit(server, token) {
  const seat = await listen(server, token)
  const { view, log } = JSON.parse(seat.welcome)
  let settle = () => {}
  seat.socket.on('close', () => settle())
  seat.socket.on('message', (data) => {
    const message = JSON.parse(data)
    if (message.type === 'reply') settle(message)
    if (message.type !== 'update') return
    seat.updates++
    seat.entries.push(...message.added.map(({ id }) => id))
    seat.view = patched(seat.view, message.patches)
  })
  const send = (command, id = randomUUID()) =>
    new Promise((resolve) => {
      settle = resolve
      seat.socket.send(JSON.stringify({ type: 'command', id, command }), (error) => error && resolve())
    })
  return Object.assign(seat, { view, entries: log.entries.map(({ id }) => id), updates: 0, send })
}

export function percentile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.max(0, Math.ceil(values.length * share) - 1)]
}
