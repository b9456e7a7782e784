import type { Label } from '../../engine/words/label.ts'
import type { Routes } from '../../table/routes.ts'
import { route } from '../core/browser/route.ts'
import { Signal } from '../core/browser/signal.ts'
import { call } from '../core/network/api.ts'
import { reasonOf } from '../core/notices.ts'

/** It has neither `invitation` nor `failure` until the server answers. */
export interface Invited {
  token: string
  invitation?: Routes['GET invitation']['result']
  failure?: Label
}

/** The invitation in the address bar, if there is one. */
export const invited = new Signal<Invited | undefined>(undefined)

async function ask(): Promise<void> {
  const [page, token] = route.get()
  if (page !== 'join' || !token) return invited.set(undefined)
  const asked = { token }
  invited.set(asked)
  const answer = await call('GET invitation', token).then(
    (invitation) => ({ invitation }),
    (thrown) => ({ failure: reasonOf(thrown) }),
  )
  if (invited.get() === asked) invited.set({ token, ...answer })
}

void ask()
route.subscribe(() => void ask())
