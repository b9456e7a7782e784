import { createRequire } from 'node:module'
import type { MessagePort, Worker } from 'node:worker_threads'
import type { Endpoint } from 'comlink'

/** Comlink's adapter is a CommonJS file whose types claim otherwise. */
export const endpointOf: (port: Worker | MessagePort) => Endpoint = createRequire(import.meta.url)(
  'comlink/dist/umd/node-adapter.js',
)
