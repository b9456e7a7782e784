import rateLimit from '@fastify/rate-limit'
import websocket from '@fastify/websocket'
import type { FastifyError, FastifyInstance } from 'fastify'
import { own } from '../../engine/data.ts'
import { Refusal, type Suffix } from '../../engine/words/label.ts'
import { refusalFor } from '../failure.ts'
import { Connection } from '../rooms/connection.ts'
import type { Services } from '../services.ts'
import { type Key, refuse, word } from '../words.ts'
import { bearerOf, isForeign } from './guards.ts'
import { addRoutes } from './routes.ts'

/** Any other refusal is a 400. */
const statuses: Partial<Record<Suffix<Key, 'refusal'>, number>> = {
  denied: 403,
  unknownCampaign: 404,
  unknownPicture: 404,
  unknownBackup: 404,
  networkFixed: 409,
  noNetwork: 409,
  addressFixed: 409,
  discordNotAllowed: 409,
  pictureTooLarge: 413,
  fileTooLarge: 413,
  recordTooLarge: 413,
  uploadTooHeavy: 413,
  noRoomForFile: 413,
  tooManyRequests: 429,
  internal: 500,
  notSaved: 507,
  cannotHoldFile: 507,
  backupFailed: 507,
  dataDamaged: 507,
  readOnlyDisk: 507,
  repairFailed: 507,
}

/** Everything under `api/`: the routes and the socket. */
export async function api(app: FastifyInstance, services: Services): Promise<void> {
  const { limits, store } = services
  answerFailures(app, services)
  acceptEmptyBodies(app)

  await app.register(websocket, {
    // A message somewhat over the limit is still read, so that its refusal can name it.
    options: { maxPayload: 4 * limits.messageBytes },
    // Not a polite close, which would wait for sleeping phones.
    preClose(done) {
      for (const socket of app.websocketServer.clients) socket.terminate()
      done()
    },
  })
  await app.register(rateLimit, {
    max: limits.requestsPerMinute,
    timeWindow: 60_000,
    allowList: (request) => ['host', 'gm'].includes(bearerOf(request, store.tokens)?.role ?? ''),
    errorResponseBuilder: () => new Refusal('refusal.tooManyRequests' satisfies Key),
  })
  app.addHook('onRequest', async (request, reply) => {
    reply.header('cache-control', 'no-store')
    if ((request.ws || request.method !== 'GET') && isForeign(request, services.publicAddress.urls)) refuse('denied')
  })

  await addRoutes(app, services)
  app.get('/socket', { websocket: true, config: { rateLimit: { max: limits.socketsPerMinute } } }, (socket) =>
    new Connection(socket, services).listen(),
  )
}

function answerFailures(app: FastifyInstance, { report }: Services): void {
  app.setErrorHandler((thrown: FastifyError, _request, reply) => {
    // Fastify's own: a body that is too large, or not JSON.
    if (thrown.statusCode !== undefined && thrown.statusCode < 500) {
      return reply.code(thrown.statusCode).send({ refusal: word('refusal.badMessage') })
    }
    const { code, reason } = refusalFor(thrown, report)
    return reply.code(own(statuses, code) ?? 400).send({ refusal: reason })
  })
}

/** Clients often declare JSON on every request, with or without a body. */
function acceptEmptyBodies(app: FastifyInstance): void {
  const parseJson = app.getDefaultJsonParser('error', 'error')
  app.addContentTypeParser<string>('application/json', { parseAs: 'string' }, (request, body, done) =>
    body === '' ? done(null, undefined) : parseJson(request, body, done),
  )
}
