import type { FastifyError, FastifyInstance, FastifyRequest } from 'fastify'
import type { Routes } from '../../table/routes.ts'
import { addDownloads } from '../handlers/campaign-files.ts'
import { handlersOf } from '../handlers/index.ts'
import type { Services } from '../services.ts'
import { callers } from './callers.ts'
import { allow, type Bearer } from './guards.ts'
import { checkSize, declaredSize, refuseTooLarge, takingFiles } from './uploads.ts'

export async function addRoutes(api: FastifyInstance, services: Services): Promise<void> {
  const handlers = handlersOf(services)

  function add(scope: FastifyInstance, route: keyof Routes): void {
    const [method, path] = route.split(' ') as [string, string]
    const bearerOf = (request: FastifyRequest): Bearer => allow(request, services.store.tokens, callers[route])
    const megabytes = takingFiles[route]?.megabytes
    scope.route({
      method,
      url: `/${path}`,
      ...(megabytes && { bodyLimit: megabytes * 2 ** 20 }),
      async preParsing(request) {
        bearerOf(request)
        // Ahead of Fastify, which would hang up: a browser that is still sending then shows no answer.
        checkSize(route, declaredSize(request))
      },
      errorHandler(thrown: FastifyError) {
        throw megabytes && thrown.statusCode === 413 ? refuseTooLarge(route, undefined) : thrown
      },
      // Asked again, since the token may have been revoked while the body came.
      handler: (request, reply) => handlers[route](request, bearerOf(request) as never, reply),
    })
  }

  const routes = Object.keys(callers) as (keyof Routes)[]
  for (const route of routes) if (!takingFiles[route]) add(api, route)
  addDownloads(api, services)
  // A file comes as it was saved, whatever its encoding and its declared type.
  await api.register(async (scope) => {
    scope.removeAllContentTypeParsers()
    scope.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, body, done) => done(null, body))
    for (const route of routes) if (takingFiles[route]?.body === 'held') add(scope, route)
  })
  await api.register(async (scope) => {
    scope.removeAllContentTypeParsers()
    scope.addContentTypeParser('*', (_request, _body, done) => done(null))
    for (const route of routes) if (takingFiles[route]?.body === 'streamed') add(scope, route)
  })
}
