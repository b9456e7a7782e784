import { fork } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

/** Processes whose server has closed. Loading the modules takes a second, and starting another server a tenth. */
const spare = []

function ask(child, order, args?) {
  return new Promise((resolve, reject) => {
    const fail = () => reject(new Error(`The server's process ended before it could ${order}`))
    child.once('exit', fail).once('message', ([answer]) => {
      child.off('exit', fail)
      resolve(answer)
    })
    child.send([order, args])
  })
}

/** Hands `use` a real server on loopback, in another process, with an empty data folder. */
export async function withServer(use, standIns = {}) {
  const data = mkdtempSync(join(tmpdir(), 'paravent-'))
  let child: ReturnType<typeof fork> | undefined

  function start(port) {
    child = spare.pop() ?? fork(new URL('server.js', import.meta.url), { execArgv: [] })
    return ask(child, 'start', { data, port, ...standIns })
  }

  async function stop() {
    if (!child) return
    await ask(child, 'stop')
    spare.push(child)
    child = undefined
  }

  const link = await start(0)
  await use({
    link,
    data,
    stop,
    async kill() {
      if (child.kill('SIGKILL')) await once(child, 'exit')
      child = undefined
    },
    /** Gives the new link. */
    restart: () => start(Number(new URL(link).port)),
    /** The next faces of each kind of die, as in `{ 100: [5, 99], 10: [9, 9] }`. Other dice are seeded. */
    load: (faces) => ask(child, 'load', faces),
  })
  await stop()
  rmSync(data, { recursive: true })
}
