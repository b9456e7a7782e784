// The routes about the server itself, which are its host's alone.

import { createRequire } from 'node:module'
import { tokenOf } from '../http/guards.ts'
import type { Services } from '../services.ts'
import { refuse } from '../words.ts'
import type { Handlers } from './handler.ts'

const { version } = createRequire(import.meta.url)('../../../package.json') as { version: string }

export function hostHandlers({
  store,
  data,
  quit,
}: Services): Pick<Handlers, 'GET host' | 'POST host/token' | 'POST host/quit'> {
  return {
    'GET host': async () => ({ version, data }),

    'POST host/token': async (request) => ({
      token: store.tokens.redeem(tokenOf(request) ?? refuse('denied')),
    }),

    async 'POST host/quit'(_request, _host, reply) {
      // Closing drops every connection, so it waits until this answer has left.
      reply.raw.once('close', quit)
      return {}
    },
  }
}
