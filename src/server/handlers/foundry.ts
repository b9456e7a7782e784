import { randomUUID } from 'node:crypto'
import { open, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { Readable } from 'node:stream'
import type { FastifyReply, FastifyRequest } from 'fastify'
import type { ArchiveFile } from '../../table/adventure/archive.ts'
import { bodyOf, checkSize } from '../http/uploads.ts'
import { refuse } from '../words.ts'

/** The body is the files end to end, and the query gives each one's name and size. */
async function* piecesOf(request: FastifyRequest): AsyncGenerator<ArchiveFile> {
  const files = Object.entries(request.query as Record<string, unknown>).map(([path, size]) =>
    typeof size === 'string' && /^\d+$/.test(size) ? { path, left: Number(size) } : refuse('badMessage'),
  )
  const total = files.reduce((sum, { left }) => sum + left, 0)
  checkSize('POST foundry/level', total)
  for (const { path } of files) yield { path, bytes: new Uint8Array() }
  for await (let chunk of bodyOf(request)) {
    while (chunk.length > 0) {
      const file = files.find(({ left }) => left > 0) ?? refuse('badMessage')
      const bytes = chunk.subarray(0, file.left)
      file.left -= bytes.length
      chunk = chunk.subarray(bytes.length)
      yield { path: file.path, bytes }
    }
  }
  if (files.some(({ left }) => left > 0)) refuse('badMessage')
}

/** The answer may weigh more than the folder. It waits on the disk, since the last record may yet be refused. */
export async function readLevelFolder(request: FastifyRequest, reply: FastifyReply): Promise<Readable> {
  const { scanLevel } = await import('../../store/imports/level-db.ts')
  const file = join(tmpdir(), `paravent-level-${randomUUID()}.json`)
  const answer = await open(file, 'wx+', 0o600)
  try {
    await rm(file)
    let comma = ''
    await answer.appendFile('{"records":[')
    const { isDamaged } = await scanLevel(piecesOf(request), async (record) => {
      await answer.appendFile(comma + JSON.stringify(record))
      comma = ','
    })
    await answer.appendFile(`],"isDamaged":${isDamaged}}`)
  } catch (thrown) {
    await answer.close()
    throw thrown
  }
  reply.type('application/json; charset=utf-8')
  return answer.createReadStream({ start: 0 })
}
