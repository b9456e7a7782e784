import type { Readable } from 'node:stream'
import type { FastifyError, FastifyInstance, FastifyReply, FastifyRequest } from 'fastify'
import { parse } from '../../engine/parse.ts'
import { type Id, idSchema } from '../../engine/state.ts'
import { gmSeat } from '../../table/campaign/seats/seats.ts'
import type { SeatRequest } from '../../table/protocol.ts'
import type { Routes } from '../../table/routes.ts'
import { mediaTypeOf } from '../../table/showing/bytes.ts'
import { backupHandlers } from '../handlers/backups.ts'
import { importBundle, importContent } from '../handlers/bundle.ts'
import { addDownloads, exportFile, importFile, previewFile, startTransfer } from '../handlers/campaign-files.ts'
import { distanceHandlers } from '../handlers/distance.ts'
import { readLevelFolder } from '../handlers/foundry.ts'
import { hostHandlers } from '../handlers/host.ts'
import type { Services } from '../services.ts'
import { refuse } from '../words.ts'
import { allow, type Bearer } from './guards.ts'
import { networkChange, newCampaignIn, newPicture } from './schemas.ts'
import { checkSize, declaredSize, refuseTooLarge, takingFiles } from './uploads.ts'

/** Who may call each route. It is checked before a body is read. */
export const callers = {
  'GET host': ['host'],
  'POST host/token': ['host'],
  'POST host/quit': ['host'],
  'GET campaigns': ['host'],
  'POST campaigns': ['host'],
  'POST campaigns/:id/open': ['host'],
  'GET campaigns/:id/file': ['host'],
  'POST campaigns/preview': ['host'],
  'POST campaigns/import': ['host'],
  'POST transfers': ['host'],
  'GET transfers/:id': ['host'],
  'DELETE transfers/:id': ['host'],
  'DELETE campaigns/:id': ['host'],
  'GET bin': ['host'],
  'POST bin/:id/restore': ['host'],
  'DELETE bin/:id': ['host'],
  'GET backups': ['host'],
  'POST backups': ['host'],
  'GET backups/places': ['host'],
  'PUT backups/folder': ['host'],
  'DELETE backups/notice': ['host'],
  'GET backups/:id': ['host'],
  'POST backups/:id/restore': ['host'],
  'POST repair': ['host'],
  'POST bundle': ['gm'],
  'POST content': ['gm'],
  'POST foundry/level': ['gm'],
  'POST invitations': ['gm'],
  'DELETE invitations': ['gm'],
  'GET invitation': ['invited'],
  'POST seats': ['invited'],
  'GET seat': ['guest', 'returning'],
  'POST seat/code': ['guest'],
  'POST seat/open': ['returning'],
  'POST pictures': ['gm'],
  'GET pictures/:id': ['gm', 'guest'],
  'GET network': ['host', 'gm'],
  'PUT network': ['host'],
  'GET distance': ['gm'],
  'PUT tunnel': ['host'],
  'PUT address': ['host'],
  'PUT discord': ['host'],
  'PUT discord/webhook': ['gm'],
  'DELETE discord/webhook': ['gm'],
} as const satisfies Record<keyof Routes, readonly Bearer['role'][]>

type Sent<Result> = Result extends Blob ? Readable | Uint8Array : Result | Readable

export type Handlers = {
  [Route in keyof Routes]: (
    request: FastifyRequest,
    bearer: Bearer & { role: (typeof callers)[Route][number] },
    reply: FastifyReply,
  ) => Promise<Sent<Routes[Route]['result']>>
}

function idOf({ params }: FastifyRequest): Id {
  return idSchema.safeParse((params as { id: string }).id).data ?? refuse('unknownCampaign')
}

function bytesOf({ body }: FastifyRequest): Uint8Array {
  return body instanceof Uint8Array ? body : new Uint8Array()
}

function handlersOf(services: Services): Handlers {
  const { store, rooms, listeners, transfers, discord } = services
  const { tokens } = store
  const seated = (campaign: Id, seat: Id): { id: Id; token: string } => ({
    id: campaign,
    token: tokens.issue({ kind: 'seat', campaign, seat }),
  })
  const binned = (request: FastifyRequest): Id =>
    store.bin().find(({ id }) => id === idOf(request))?.id ?? refuse('unknownCampaign')

  return {
    ...hostHandlers(services),
    ...distanceHandlers(services),

    'GET campaigns': async () => store.campaigns(),

    'POST campaigns': async ({ body }) => seated(await rooms.create(newCampaignIn(body)), gmSeat),

    async 'POST campaigns/:id/open'(request) {
      await rooms.open(idOf(request))
      return { id: idOf(request), token: tokens.issueAnyway({ kind: 'seat', campaign: idOf(request), seat: gmSeat }) }
    },

    'GET campaigns/:id/file': (request, _host, reply) => exportFile(services, idOf(request), reply),

    'POST campaigns/preview': (_request, _host, reply) => previewFile(services, reply),

    'POST campaigns/import': (_request, _host, reply) => importFile(services, reply, (id) => seated(id, gmSeat)),

    'POST transfers': async ({ body }) => startTransfer(services, body),

    'GET transfers/:id': async ({ params }) => transfers.statusOf((params as { id: string }).id),

    async 'DELETE transfers/:id'({ params }) {
      transfers.end((params as { id: string }).id)
      return {}
    },

    async 'DELETE campaigns/:id'(request) {
      rooms.delete(idOf(request))
      return {}
    },

    'GET bin': async () => store.bin(),

    async 'POST bin/:id/restore'(request) {
      store.setDeleted(binned(request), false)
      return {}
    },

    async 'DELETE bin/:id'(request) {
      const id = binned(request)
      store.upkeep.withReserve(() => discord.unlink(id))
      await store.upkeep.erase(id)
      return {}
    },

    ...backupHandlers(services),

    'POST bundle': ({ body }, { campaign }) => importBundle(rooms, campaign, body),

    async 'POST content'({ body }, { campaign }) {
      await importContent(rooms, campaign, body)
      return {}
    },

    'POST foundry/level': (request, _gm, reply) => readLevelFolder(request, reply),

    'POST invitations': async (_request, { campaign }) => ({ token: tokens.issue({ kind: 'invitation', campaign }) }),

    async 'DELETE invitations'(_request, { campaign }) {
      tokens.revokeInvitations(campaign)
      return {}
    },

    async 'GET invitation'(_request, { campaign }) {
      return { id: campaign, ...(await rooms.open(campaign)).table.invitation() }
    },

    async 'POST seats'({ body }, { campaign }) {
      // The table checks the body against its own schema.
      return seated(campaign, (await rooms.open(campaign)).requestSeat(body as SeatRequest))
    },

    async 'GET seat'(_request, { campaign, seat }) {
      const { table } = await rooms.open(campaign)
      const { id, name } = table.seat(seat) ?? refuse('denied')
      return { ...table.entities.get('campaign'), id: campaign, seat: { id, name } }
    },

    'POST seat/code': async (_request, { campaign, seat }) => ({
      code: tokens.issue({ kind: 'code', campaign, seat }),
    }),

    'POST seat/open': async (_request, { campaign, seat }) => seated(campaign, seat),

    async 'POST pictures'(request, { campaign, seat }) {
      const room = await rooms.open(campaign)
      let { name } = parse(newPicture, request.query)
      await rooms.queue.submit(room, room.throttleOf(seat), (table) => {
        name = table.addPicture(seat, name, bytesOf(request))
        return { added: [], revised: [] }
      })
      return { name }
    },

    async 'GET pictures/:id'({ params, headers }, { campaign, seat }, reply) {
      const { id: hash } = params as { id: string }
      const bytes = (await rooms.open(campaign)).table.picture(seat, hash)
      // A browser may keep it, but asks each time whether the seat may still see it.
      reply.header('cache-control', 'private, no-cache').header('etag', `"${hash}"`)
      if (headers['if-none-match']?.includes(hash)) return reply.code(304).send()
      reply.type(mediaTypeOf(bytes) ?? 'application/octet-stream')
      return bytes
    },

    'GET network': () => listeners.network(),

    async 'PUT network'({ body, socket }, _host, reply) {
      // This connection may itself come from the network that is being closed.
      reply.header('connection', 'close')
      return listeners.setOpen(parse(networkChange, body).open, socket)
    },
  }
}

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
