import type { Routes } from '../../table/routes.ts'
import { route } from '../core/browser/route.ts'
import { Signal } from '../core/browser/signal.ts'
import { call } from '../core/network/api.ts'

export interface Invited {
  token: string
  answer: Promise<Routes['GET invitation']['result']>
}

function ask(): Invited | undefined {
  const [page, token] = route.get()
  if (page !== 'join' || !token) return undefined
  const answer = call('GET invitation', token)
  // `Join` tells of a refusal, once it is on screen.
  answer.catch(() => undefined)
  return { token, answer }
}

/** The invitation in the address bar, if there is one. */
export const invited = new Signal(ask())
route.subscribe(() => invited.set(ask()))
