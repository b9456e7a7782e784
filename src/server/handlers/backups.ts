// The host's routes for backups and repair.

import type { FastifyRequest } from 'fastify'
import * as z from 'zod'
import { parse } from '../../engine/parse.ts'
import { idSchema, nameSchema } from '../../engine/state.ts'
import { campaignsInBackup } from '../../store/backups/contents.ts'
import type { BackupRoutes } from '../../table/backups.ts'
import { randomId } from '../../table/campaign/ids.ts'
import { places } from '../backups/places.ts'
import type { Services } from '../services.ts'
import { type Handlers, paramOf } from './handler.ts'

const folderChoice = z.strictObject({ folder: z.string().max(1000).nullable() })
const wantedBack = z.strictObject({ campaign: idSchema, name: nameSchema.optional() })

export function backupHandlers({ store, rooms, backups }: Services): Pick<Handlers, keyof BackupRoutes> {
  const fileOf = (request: FastifyRequest): string => backups.named(paramOf(request)).file

  return {
    'GET backups': async () => backups.state(),

    'POST backups': async () => ({ file: await backups.make('manual') }),

    'GET backups/places': places,

    async 'PUT backups/folder'({ body }) {
      backups.second.choose(parse(folderChoice, body).folder)
      await backups.copyLatest()
      return backups.state()
    },

    async 'DELETE backups/notice'() {
      store.forgetEmptying()
      return {}
    },

    'GET backups/:id': async (request) => campaignsInBackup(fileOf(request)),

    async 'POST backups/:id/restore'(request) {
      const { campaign, name } = parse(wantedBack, request.body)
      const id = randomId()
      await store.upkeep.bringBack(fileOf(request), campaign, id, name)
      return { id }
    },

    async 'POST repair'() {
      const { kept, losses } = await store.upkeep.repair()
      // Opening a campaign mends its records from the journal.
      for (const { id } of store.campaigns()) if (losses[id]?.records) (await rooms.open(id)).reread()
      // The repair stands, even if this fails: the home page will say so.
      await backups.make('automatic').catch(() => undefined)
      return { kept }
    },
  }
}
