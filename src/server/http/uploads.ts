// The routes that take a file, and what it may weigh.
import type { FastifyRequest } from 'fastify'
import { overLimit } from '../../table/files/sizes.ts'
import { bundleMegabytes, levelMegabytes, type Routes } from '../../table/routes.ts'
import { pictureLimits } from '../../table/showing/picture.ts'
import { refuse } from '../words.ts'

interface FileRoute {
  /** `held`: the handler gets the whole file. `streamed`: it reads `bodyOf` its request. */
  body: 'held' | 'streamed'
  /** Without this, only the disk is a limit. */
  megabytes?: number
}

export const takingFiles: Partial<Record<keyof Routes, FileRoute>> = {
  'POST campaigns/preview': { body: 'streamed' },
  'POST campaigns/import': { body: 'streamed' },
  'POST foundry/level': { body: 'streamed', megabytes: levelMegabytes },
  'POST pictures': { body: 'held', megabytes: pictureLimits.megabytes },
  'POST bundle': { body: 'held', megabytes: bundleMegabytes },
  'POST content': { body: 'held', megabytes: bundleMegabytes },
}

/** In bytes. A client need not say. */
export function declaredSize({ headers }: FastifyRequest): number | undefined {
  return Number(headers['content-length']) || undefined
}

export function refuseTooLarge(route: keyof Routes, bytes: number | undefined): never {
  const code = route === 'POST pictures' ? 'pictureTooLarge' : 'fileTooLarge'
  refuse(code, overLimit(takingFiles[route]?.megabytes ?? 0, bytes))
}

export function checkSize(route: keyof Routes, bytes: number | undefined): void {
  const megabytes = takingFiles[route]?.megabytes
  if (megabytes && bytes && bytes > megabytes * 2 ** 20) refuseTooLarge(route, bytes)
}

/** The body as it comes. `signal` hangs up. */
export async function* bodyOf({ raw }: FastifyRequest, signal?: AbortSignal): AsyncGenerator<Uint8Array> {
  const hangUp = (): unknown => raw.destroy()
  signal?.addEventListener('abort', hangUp)
  try {
    yield* raw.iterator({ destroyOnReturn: false })
  } catch {
    refuse('transferEnded')
  } finally {
    signal?.removeEventListener('abort', hangUp)
    // What is left of a refused file is let through: a browser reads no answer until it has sent everything.
    raw.resume()
  }
}
