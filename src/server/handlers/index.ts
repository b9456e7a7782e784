import type { FastifyRequest } from 'fastify'
import { parse } from '../../engine/parse.ts'
import { type Id, idSchema } from '../../engine/state.ts'
import { gmSeat } from '../../table/campaign/seats/seats.ts'
import type { SeatRequest } from '../../table/protocol.ts'
import { mediaTypeOf } from '../../table/showing/bytes.ts'
import { networkChange, newCampaignIn, newPicture } from '../http/schemas.ts'
import type { Services } from '../services.ts'
import { refuse } from '../words.ts'
import { backupHandlers } from './backups.ts'
import { importBundle, importContent } from './bundle.ts'
import { exportFile, importFile, previewFile, startTransfer } from './campaign-files.ts'
import { distanceHandlers } from './distance.ts'
import { readLevelFolder } from './foundry.ts'
import { bytesOf, type Handlers, paramOf } from './handler.ts'
import { hostHandlers } from './host.ts'

function idOf(request: FastifyRequest): Id {
  return idSchema.safeParse(paramOf(request)).data ?? refuse('unknownCampaign')
}

export function handlersOf(services: Services): Handlers {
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

    'GET transfers/:id': async (request) => transfers.statusOf(paramOf(request)),

    async 'DELETE transfers/:id'(request) {
      transfers.end(paramOf(request))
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

    'POST bundle': (request, { campaign }) => importBundle(rooms, campaign, bytesOf(request)),

    async 'POST content'(request, { campaign }) {
      await importContent(rooms, campaign, bytesOf(request))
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

    async 'GET pictures/:id'(request, { campaign, seat }, reply) {
      const hash = paramOf(request)
      const bytes = (await rooms.open(campaign)).table.picture(seat, hash)
      // A browser may keep it, but asks each time whether the seat may still see it.
      reply.header('cache-control', 'private, no-cache').header('etag', `"${hash}"`)
      if (request.headers['if-none-match']?.includes(hash)) return reply.code(304).send()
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
