// The routes by which a campaign comes and goes as a file. None of them holds the file in memory.

import { addAbortSignal, Readable } from 'node:stream'
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify'
import * as z from 'zod'
import { parse } from '../../engine/parse.ts'
import { type Id, idSchema } from '../../engine/state.ts'
import { Refusal } from '../../engine/words/label.ts'
import { freeBytes } from '../../store/database/files.ts'
import { nothingWritten } from '../../table/files/campaign-file.ts'
import { megabytesOf } from '../../table/files/sizes.ts'
import type { CampaignPreview } from '../../table/routes.ts'
import { bodyOf, declaredSize } from '../http/uploads.ts'
import type { Services } from '../services.ts'
import { filePieces } from '../transfers/exporting.ts'
import { addChecked, type Checked, readUpload } from '../transfers/importing.ts'
import type { Transfer } from '../transfers/transfers.ts'
import { refuse, word } from '../words.ts'

/** An import takes this many times its file's size on the disk: as a draft, then in the database. */
const roomPerByte = 2.5

const newTransfer = z.strictObject({ export: idSchema.optional() })
const followed = z.object({ transfer: z.string().optional() })

export function startTransfer({ store, transfers }: Services, body: unknown): { id: string } {
  const offered = parse(newTransfer, body ?? {}).export
  if (offered !== undefined && !store.campaign(offered)) refuse('unknownCampaign')
  const { id, transfer } = transfers.start()
  transfer.offered = offered
  return { id }
}

/** Runs the work in the transfer that the query names, or in one of its own. It stops if the client leaves. */
async function inTransfer<T>(
  { transfers }: Services,
  reply: FastifyReply,
  work: (transfer: Transfer) => Promise<T>,
): Promise<T> {
  const named = parse(followed, reply.request.query).transfer
  const id = named ?? transfers.start().id
  const stop = (): void => transfers.end(id)
  reply.raw.once('close', stop)
  try {
    const transfer = transfers.find(id) ?? refuse('transferEnded')
    return await transfer.run(() => work(transfer))
  } finally {
    reply.raw.off('close', stop)
    if (named === undefined) stop()
  }
}

async function readBody({ store, rooms }: Services, request: FastifyRequest, transfer: Transfer): Promise<Checked> {
  const free = freeBytes(store.folder)
  function checkRoom(size: number): void {
    const needed = size * roomPerByte
    if (needed > free)
      refuse('noRoomForFile', { size: megabytesOf(size), needed: megabytesOf(needed), free: megabytesOf(free) })
  }
  async function* chunks(): AsyncGenerator<Uint8Array> {
    let read = 0
    for await (const chunk of bodyOf(request, transfer.signal)) {
      read += chunk.length
      checkRoom(read)
      yield chunk
    }
  }
  const size = declaredSize(request)
  checkRoom(size ?? 0)
  return readUpload({ chunks: chunks(), size }, store.folder, rooms.loadGame, transfer)
}

export function previewFile(services: Services, reply: FastifyReply): Promise<CampaignPreview> {
  return inTransfer(services, reply, async (transfer) => {
    const checked = await readBody(services, reply.request, transfer)
    transfer.keep(checked)
    return checked.preview
  })
}

/** `seat` makes the answer, in the write that shows the campaign. */
export function importFile<T>(services: Services, reply: FastifyReply, seat: (campaign: Id) => T): Promise<T> {
  return inTransfer(services, reply, async (transfer) => {
    const checked = transfer.take() ?? (await readBody(services, reply.request, transfer))
    const id = services.rooms.newId()
    try {
      return await addChecked(services.store, id, checked, transfer, () => seat(id))
    } finally {
      checked.draft.discard()
    }
  })
}

/** The campaign as it stands now, however long the client takes to read it. */
export async function exportFile(
  { store, rooms, transfers, report }: Services,
  id: Id,
  reply: FastifyReply,
  transfer: Transfer = transfers.start().transfer,
): Promise<Readable> {
  const { snapshot, release } = await rooms.snapshot(id)
  const written = nothingWritten()
  async function* pieces(): AsyncGenerator<string> {
    for await (const piece of filePieces(snapshot, written, transfer.signal)) {
      // Once it is in the bin, it may be erased under the snapshot.
      if (!store.campaign(id)) refuse('unknownCampaign')
      transfer.onProgress({ step: 'writing', share: written.share })
      yield piece
    }
  }
  const stream = addAbortSignal(transfer.signal, Readable.from(pieces(), { objectMode: false }))
  stream.once('error', (thrown) => thrown instanceof Refusal || transfer.signal.aborted || report(thrown))
  void transfer.run(async () => {
    await new Promise((resolve) => stream.once('close', resolve))
    release()
    const failed = { step: 'failed', reason: word('refusal.exportCutShort') } as const
    transfer.onProgress(stream.readableEnded ? { step: 'done', leftOut: written.leftOut } : failed)
  })
  // The header keeps nginx from copying the file to its disk.
  reply.type('application/json; charset=utf-8').header('x-accel-buffering', 'no')
  return stream
}

/** A browser saves a link straight to its disk, but sends no token with it: the transfer's id stands for one, once. */
export function addDownloads(api: FastifyInstance, services: Services): void {
  api.get<{ Params: { id: string } }>('/downloads/:id', { exposeHeadRoute: false }, async ({ params }, reply) => {
    const transfer = services.transfers.find(params.id)
    const campaign = transfer?.offered
    if (!transfer || campaign === undefined) refuse('denied')
    transfer.offered = undefined
    try {
      const stream = await exportFile(services, campaign, reply, transfer)
      reply.header('content-disposition', 'attachment')
      return stream
    } catch (thrown) {
      transfer.onProgress({
        step: 'failed',
        reason: thrown instanceof Refusal ? thrown.reason : word('refusal.internal'),
      })
      throw thrown
    }
  })
}
