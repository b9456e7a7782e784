import { WebSocket as ReconnectingSocket } from 'partysocket'
import type { ClientMessage, ServerMessage } from '../../../table/protocol.ts'

interface SocketListener {
  onOpen(): void
  onMessage(message: ServerMessage): void
  onClose(): void
}

export interface Socket {
  post(message: ClientMessage): void
  close(): void
}

const pingMs = 10_000
const welcomeMs = 30_000
/** How long an answer may take when there is reason to think that the socket is dead. */
const wakingMs = 2000

/** Firefox waits longer after each socket that fails, up to a minute, so after one the server must answer first. */
async function checkServer(): Promise<void> {
  const signal = AbortSignal.timeout(3000)
  const answer = await fetch('health', { cache: 'no-store', signal }).catch(() => undefined)
  // Silence proves nothing: after a sleep, the connections that `fetch` reuses are dead too.
  if (!answer?.ok && !signal.aborted) throw new Error('The server is not there')
}

/** A socket to the server that opens again after a break, even a silent one: a phone that has slept sees none. */
export function openSocket({ onOpen, onMessage, onClose }: SocketListener): Socket {
  const address = new URL('api/socket', location.href)
  address.protocol = address.protocol.replace('http', 'ws')
  // Since the last message.
  let attempts = 0
  async function nextAddress(): Promise<string> {
    if (attempts++ > 0) await checkServer()
    return address.href
  }
  const options = { minReconnectionDelay: 300, maxReconnectionDelay: 3000, maxEnqueuedMessages: 0 }
  const socket = new ReconnectingSocket(nextAddress, undefined, options)
  const post = (message: ClientMessage): void => void socket.send(JSON.stringify(message))

  const deadlines = new Set<number>()
  function expectMessage(patienceMs: number): void {
    deadlines.add(window.setTimeout(() => socket.reconnect(), patienceMs))
  }
  function forgetDeadlines(): void {
    for (const deadline of deadlines) clearTimeout(deadline)
    deadlines.clear()
  }
  let isWelcomed = false
  function ping(patienceMs: number): void {
    if (!isWelcomed) return
    post({ type: 'ping' })
    expectMessage(patienceMs)
  }

  socket.onopen = () => {
    expectMessage(welcomeMs)
    onOpen()
  }
  socket.onmessage = ({ data }) => {
    isWelcomed = true
    attempts = 0
    forgetDeadlines()
    onMessage(JSON.parse(data))
  }
  socket.onclose = () => {
    isWelcomed = false
    forgetDeadlines()
    onClose()
  }

  const timer = setInterval(() => ping(pingMs), pingMs)
  const listening = new AbortController()
  for (const event of ['visibilitychange', 'online', 'offline'])
    window.addEventListener(event, () => document.hidden || ping(wakingMs), { signal: listening.signal })
  return {
    post,
    close() {
      clearInterval(timer)
      listening.abort()
      socket.close()
    },
  }
}
