import * as z from 'zod'
import { parse } from '../../engine/parse.ts'
import { languages } from '../../engine/words/translate.ts'
import type { DistanceRoutes } from '../../table/distance.ts'
import type { Services } from '../services.ts'
import type { Handlers } from './handler.ts'

const tunnelChange = z.strictObject({ open: z.boolean() })
const addressChange = z.strictObject({ url: z.string().max(500).nullable() })
const permission = z.strictObject({ allowed: z.boolean() })
const newWebhook = z.strictObject({ webhook: z.string().max(500), language: z.enum(languages) })

const systems: Partial<Record<string, 'windows' | 'mac'>> = { win32: 'windows', darwin: 'mac' }

export function distanceHandlers({ publicAddress, discord }: Services): Pick<Handlers, keyof DistanceRoutes> {
  const { tunnel } = publicAddress
  return {
    'GET distance': async (_request, { campaign }) => ({
      url: publicAddress.url,
      own: publicAddress.own,
      fixed: publicAddress.fixed,
      system: systems[process.platform] ?? 'linux',
      tunnel: tunnel.status,
      discord: discord.status(campaign),
    }),

    async 'PUT tunnel'({ body, socket }, _host, reply) {
      // This connection may itself come through the tunnel that is being closed.
      reply.header('connection', 'close')
      await (parse(tunnelChange, body).open ? tunnel.open() : tunnel.close(socket))
      return tunnel.status
    },

    async 'PUT address'({ body }) {
      publicAddress.setOwn(parse(addressChange, body).url)
      return {}
    },

    async 'PUT discord'({ body }) {
      discord.allow(parse(permission, body).allowed)
      return {}
    },

    async 'PUT discord/webhook'({ body }, { campaign }) {
      const { webhook, language } = parse(newWebhook, body)
      await discord.link(campaign, webhook, language)
      return {}
    },

    async 'DELETE discord/webhook'(_request, { campaign }) {
      discord.unlink(campaign)
      return {}
    },
  }
}
