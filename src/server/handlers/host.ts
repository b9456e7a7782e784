// The routes about the server itself, which are its host's alone.
import { createRequire } from 'node:module'
import type { FastifyReply, FastifyRequest } from 'fastify'
import type { About } from '../../table/routes.ts'
import { tokenOf } from '../http/guards.ts'
import type { Services } from '../services.ts'
import { refuse } from '../words.ts'

const { version } = createRequire(import.meta.url)('../../../package.json') as { version: string }

export function hostHandlers({ store, data, quit }: Services) {
  return {
    'GET host': async (): Promise<About> => ({ version, data }),

    'POST host/token': async (request: FastifyRequest): Promise<{ token: string }> => ({
      token: store.tokens.redeem(tokenOf(request) ?? refuse('denied')),
    }),

    async 'POST host/quit'(_request: FastifyRequest, _host: unknown, reply: FastifyReply) {
      // Closing drops every connection, so it waits until this answer has left.
      reply.raw.once('close', quit)
      return {}
    },
  }
}
