import { type Label, Refusal } from '../../../engine/words/label.ts'
import { megabytesOf } from '../../../table/files/sizes.ts'
import type { Routes } from '../../../table/routes.ts'
import type { Key } from '../../words.ts'

/** Why there is no answer of the server's own. A proxy refuses a large file with a page, or just hangs up. */
function failureOf(status: number | undefined, body: unknown): Refusal {
  const size = body instanceof Blob ? megabytesOf(body.size) : 0
  if (status === 413) return new Refusal('refusal.proxyTooLarge' satisfies Key, { size })
  const also = { key: 'ui.uploadCut' satisfies Key, params: { size } }
  return new Refusal('ui.unreachable' satisfies Key, size > 1 ? { also } : undefined)
}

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
  let status: number | undefined
  try {
    const response = await fetch(`api/${path.replace(':id', id)}${query ? `?${new URLSearchParams(query)}` : ''}`, {
      method,
      headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
      body: body === undefined || body instanceof Blob ? body : JSON.stringify(body),
    })
    status = response.status
    answer = response.ok && /\/file$|^pictures\//.test(path) ? await response.blob() : await response.json()
  } catch {
    throw failureOf(status, body)
  }
  if (!('refusal' in answer)) {
    if (status >= 400) throw failureOf(status, body)
    return answer
  }
  const refusal = answer.refusal as Label
  throw 'key' in refusal ? new Refusal(refusal.key, refusal.params) : new Refusal('refusal.internal' satisfies Key)
}
