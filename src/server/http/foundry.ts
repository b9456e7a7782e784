import type { FastifyRequest } from 'fastify'
import type { LevelRecords } from '../../table/foundry/formats.ts'
import { refuse } from '../words.ts'

/** The body is the files end to end, and the query gives each one's name and size. */
export async function readLevelFolder({ body, query }: FastifyRequest): Promise<LevelRecords> {
  const bytes = body instanceof Uint8Array ? body : new Uint8Array()
  let end = 0
  const files = Object.entries(query as Record<string, unknown>).map(([path, size]) => {
    if (typeof size !== 'string' || !/^\d+$/.test(size)) refuse('badMessage')
    end += Number(size)
    return { path, bytes: bytes.subarray(end - Number(size), end) }
  })
  if (end !== bytes.length) refuse('badMessage')
  return (await import('../../store/level-db.ts')).openLevel(files)
}
