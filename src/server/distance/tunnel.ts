import { type ChildProcess, spawn } from 'node:child_process'
import { once } from 'node:events'
import { writeFileSync } from 'node:fs'
import type { Server } from 'node:http'
import type { Socket } from 'node:net'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import pLimit from 'p-limit'
import type { TunnelCause, TunnelStatus } from '../../table/distance.ts'
import { loopback } from '../network/addresses.ts'
import { type Relay, relayTo } from '../network/relay.ts'
import { addressIn, configuration, meaningOf, type Program, tunnelArguments, tunnelEnvironment } from './cloudflared.ts'

/** One run of the program. */
interface Run {
  child: ChildProcess
  /** A port for this run alone: a cloudflared that outlives a crash does not lead to the next server. */
  relay: Relay
  timer: NodeJS.Timeout
  /** It is printed before it works. */
  address?: string | undefined
  cause?: TunnelCause
  lastLine?: string
}

const killMs = 3000

/** A Cloudflare quick tunnel to this server. It never starts by itself. */
export class Tunnel {
  readonly #server: Server
  readonly #folder: string
  readonly #find: () => Program | undefined
  readonly #startMs: number
  readonly #inTurn = pLimit(1)
  #status: TunnelStatus = { state: 'off' }
  #run: Run | undefined

  constructor(server: Server, folder: string, find: () => Program | undefined, startMs: number) {
    this.#server = server
    this.#folder = folder
    this.#find = find
    this.#startMs = startMs
  }

  get status(): TunnelStatus {
    return this.#status
  }

  get address(): string | undefined {
    return this.#status.state === 'on' ? this.#run?.address : undefined
  }

  /** Settles once the program is started, and not connected yet. It does nothing if one already runs. */
  open(): Promise<void> {
    return this.#inTurn(async () => {
      if (this.#run) return
      const program = this.#find()
      if (!program) return this.#fail('missing')
      const relay = await relayTo(this.#server, loopback, 0)
      try {
        this.#start(program, relay)
      } catch (thrown) {
        relay.close()
        this.#fail('cannotRun', (thrown as Error).message)
      }
    })
  }

  /** Cuts its visitors off, but for one that awaits this answer, and settles once the program has ended. */
  close(spared?: Socket): Promise<void> {
    return this.#inTurn(() => {
      this.#status = { state: 'off' }
      return this.#stop(spared)
    })
  }

  #start([file, ...leading]: Program, relay: Relay): void {
    const configurationFile = join(this.#folder, 'cloudflared.yml')
    writeFileSync(configurationFile, configuration)
    const args = [...leading, ...tunnelArguments(configurationFile, `http://${loopback}:${relay.port}`)]
    const env = tunnelEnvironment(process.env)
    const child = spawn(file, args, { env, stdio: ['ignore', 'ignore', 'pipe'], windowsHide: true })
    const timer = setTimeout(() => this.#end(run, run.address ? 'blocked' : 'silent'), this.#startMs)
    const run: Run = { child, relay, timer }
    this.#run = run
    this.#status = { state: 'starting' }

    const kill = (): boolean => child.kill('SIGKILL')
    process.once('exit', kill)
    createInterface(child.stderr).on('line', (line) => this.#read(run, line))
    child.on('error', ({ message }) => this.#end(run, 'cannotRun', message))
    child.on('close', () => {
      process.off('exit', kill)
      this.#end(run, this.#status.state === 'on' ? 'died' : (run.cause ?? (run.address ? 'blocked' : 'cannotRun')))
    })
  }

  #read(run: Run, line: string): void {
    if (run !== this.#run || line.trim() === '') return
    run.lastLine = line.slice(0, 300)
    run.address ??= addressIn(line)
    const meaning = meaningOf(line)
    if (meaning === 'unreachable' || meaning === 'refused') run.cause = meaning
    if (meaning === 'connected' && run.address) {
      clearTimeout(run.timer)
      this.#status = { state: 'on' }
    }
    if (meaning === 'disconnected' && this.#status.state === 'on')
      this.#status = { trouble: { cause: 'reconnecting', since: Date.now() }, ...this.#status }
  }

  #end(run: Run, cause: TunnelCause, detail = run.lastLine): void {
    if (run !== this.#run) return
    this.#fail(cause, detail)
    const stopped = Promise.allSettled([this.#stop()])
    void this.#inTurn(() => stopped)
  }

  #fail(cause: TunnelCause, detail?: string): void {
    this.#status = { state: 'off', trouble: { cause, since: Date.now() }, ...(detail && { detail }) }
  }

  async #stop(spared?: Socket): Promise<void> {
    if (!this.#run) return
    const { child, relay, timer } = this.#run
    this.#run = undefined
    clearTimeout(timer)
    relay.close(spared)
    if (child.pid === undefined || !child.kill()) return
    const force = setTimeout(() => child.kill('SIGKILL'), killMs)
    await once(child, 'exit').finally(() => clearTimeout(force))
  }
}
