import { type Label, Refusal } from '../../engine/words/label.ts'
import type { Routes } from '../../table/routes.ts'
import type { Key } from '../words.ts'

/** Calls the server, or throws a `Refusal`. `id` fills the route's `:id`. */
export async function call<R extends keyof Routes>(
  route: R,
  token: string,
  body?: Routes[R]['body'],
  id = '',
  query?: Record<string, string>,
): Promise<Routes[R]['result']> {
  const [method, path = ''] = route.split(' ')
  let answer: Routes[R]['result'] | { refusal: Label }
  try {
    const response = await fetch(`api/${path.replace(':id', id)}${query ? `?${new URLSearchParams(query)}` : ''}`, {
      method,
      headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
      body: body === undefined || body instanceof Blob ? body : JSON.stringify(body),
    })
    answer = response.ok && /\/file$|^pictures\//.test(path) ? await response.blob() : await response.json()
  } catch {
    throw new Refusal('ui.unreachable' satisfies Key)
  }
  if (!('refusal' in answer)) return answer
  const refusal = answer.refusal as Label
  throw 'key' in refusal ? new Refusal(refusal.key, refusal.params) : new Refusal('refusal.internal' satisfies Key)
}
