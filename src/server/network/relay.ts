import { once } from 'node:events'
import type { Server } from 'node:http'
import { type AddressInfo, createServer, type Socket } from 'node:net'

export interface Relay {
  port: number
  /** Drops its connections too, but for one that still awaits its answer. */
  close(spared?: Socket): void
}

/** Listens on one more address or port, and hands its connections to the same HTTP server. */
export async function relayTo(server: Server, host: string, port: number): Promise<Relay> {
  const sockets = new Set<Socket>()
  const listener = createServer({ allowHalfOpen: true, noDelay: true }, (socket) => {
    sockets.add(socket.once('close', () => sockets.delete(socket)))
    server.emit('connection', socket)
  })
  await once(listener.listen({ port, host }), 'listening')
  return {
    port: (listener.address() as AddressInfo).port,
    close(spared) {
      listener.close()
      for (const socket of sockets) if (socket !== spared) socket.destroy()
    },
  }
}
