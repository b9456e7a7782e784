import type { Readable } from 'node:stream'
import type { FastifyReply, FastifyRequest } from 'fastify'
import type { Routes } from '../../table/routes.ts'
import type { callers } from '../http/callers.ts'
import type { Bearer } from '../http/guards.ts'

type Sent<Result> = Result extends Blob ? Readable | Uint8Array : Result | Readable

export type Handlers = {
  [Route in keyof Routes]: (
    request: FastifyRequest,
    bearer: Bearer & { role: (typeof callers)[Route][number] },
    reply: FastifyReply,
  ) => Promise<Sent<Routes[Route]['result']>>
}

export function bytesOf({ body }: FastifyRequest): Uint8Array {
  return body instanceof Uint8Array ? body : new Uint8Array()
}

/** The `:id` of its path. */
export function paramOf({ params }: FastifyRequest): string {
  return (params as { id: string }).id
}
