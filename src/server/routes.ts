import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify'
import { refuse } from '../engine/label.ts'
import { parse } from '../engine/parse.ts'
import { type Id, idSchema } from '../engine/state.ts'
import type { Routes, SeatRequest } from '../table/protocol.ts'
import { gmSeat } from '../table/seats.ts'
import { allow } from './guards.ts'
import { networkChange, newCampaign, newExample } from './schemas.ts'
import type { Services } from './services.ts'

type Handlers = {
  [Route in keyof Routes]: (request: FastifyRequest, reply: FastifyReply) => Promise<Routes[Route]['result']>
}

function handlersOf({ store, rooms, listeners }: Services): Handlers {
  const { tokens } = store
  const seated = (campaign: Id, seat: Id): { id: Id; token: string } => ({
    id: campaign,
    token: tokens.issue({ kind: 'seat', campaign, seat }),
  })

  return {
    async 'GET campaigns'(request) {
      allow(request, tokens, 'host')
      return store.campaigns()
    },

    async 'POST campaigns'(request) {
      allow(request, tokens, 'host')
      const { body } = request
      const wantsExample = typeof body === 'object' && body !== null && 'example' in body
      return seated(await rooms.create(wantsExample ? parse(newExample, body) : parse(newCampaign, body)), gmSeat)
    },

    async 'POST campaigns/:id/open'(request) {
      allow(request, tokens, 'host')
      const id = idSchema.safeParse((request.params as { id: string }).id).data ?? refuse('unknownCampaign')
      await rooms.open(id)
      return seated(id, gmSeat)
    },

    async 'POST invitations'(request) {
      const { campaign } = allow(request, tokens, 'gm')
      return { token: tokens.issue({ kind: 'invitation', campaign }) }
    },

    async 'DELETE invitations'(request) {
      tokens.revokeInvitations(allow(request, tokens, 'gm').campaign)
      return {}
    },

    async 'GET invitation'(request) {
      const { campaign } = allow(request, tokens, 'invited')
      return { id: campaign, ...(await rooms.open(campaign)).table.invitation() }
    },

    async 'POST seats'(request) {
      const { campaign } = allow(request, tokens, 'invited')
      // The table checks the body against its own schema.
      return seated(campaign, (await rooms.open(campaign)).requestSeat(request.body as SeatRequest))
    },

    async 'GET network'(request) {
      allow(request, tokens, 'host', 'gm')
      return listeners.network()
    },

    async 'PUT network'(request, reply) {
      allow(request, tokens, 'host')
      // This connection may itself come from the network that is being closed.
      reply.header('connection', 'close')
      return listeners.setOpen(parse(networkChange, request.body).open, request.socket)
    },
  }
}

export function addRoutes(api: FastifyInstance, services: Services): void {
  for (const [route, handler] of Object.entries(handlersOf(services))) {
    const [method, path] = route.split(' ') as [string, string]
    api.route({ method, url: `/${path}`, handler })
  }
}
