import type { FastifyRequest } from 'fastify'
import type { Id } from '../../engine/state.ts'
import type { Tokens } from '../../store/tokens.ts'
import { gmSeat } from '../../table/campaign/seats/seats.ts'
import { refuse } from '../words.ts'

export type Bearer =
  | { role: 'host' }
  | { role: 'invited'; campaign: Id }
  /** `returning` shows a personal code. */
  | { role: 'gm' | 'guest' | 'returning'; campaign: Id; seat: Id }

export function tokenOf(request: FastifyRequest): string | undefined {
  return /^Bearer (\S+)$/i.exec(request.headers.authorization ?? '')?.[1]
}

export function bearerOf(request: FastifyRequest, tokens: Tokens): Bearer | undefined {
  const token = tokenOf(request)
  const grant = token === undefined ? undefined : tokens.grantOf(token)
  if (!grant) return undefined
  if (grant.kind === 'host') return { role: 'host' }
  if (grant.kind === 'invitation') return { role: 'invited', campaign: grant.campaign }
  const { kind, campaign, seat } = grant
  return { role: kind === 'code' ? 'returning' : seat === gmSeat ? 'gm' : 'guest', campaign, seat }
}

/** Refuses a request whose token has none of these roles. */
export function allow(request: FastifyRequest, tokens: Tokens, roles: readonly Bearer['role'][]): Bearer {
  const bearer = bearerOf(request, tokens)
  return bearer && roles.includes(bearer.role) ? bearer : refuse('denied')
}

/** Whether a page of another site sent this. Programs send no `Origin`; browsers always do on writes and sockets. */
export function isForeign({ headers }: FastifyRequest, publicUrls: readonly string[]): boolean {
  if (headers.origin === undefined) return false
  if (!URL.canParse(headers.origin)) return true
  const { protocol, host, origin } = new URL(headers.origin)
  if (publicUrls.some((url) => new URL(url).origin === origin)) return false
  const forwarded = headers['x-forwarded-host']?.toString().split(',')[0]?.trim()
  // Through `URL`, which drops a default port and the case.
  const matches = (own: string | undefined): boolean =>
    own !== undefined && URL.canParse(`${protocol}//${own}`) && new URL(`${protocol}//${own}`).host === host
  return !matches(headers.host) && !matches(forwarded)
}
