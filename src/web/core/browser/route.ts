import { notice } from '../notices.ts'
import { Signal, useSignal } from './signal.ts'

// Routes live after the #, so that tokens reach no server log, and any folder or sub-path can serve the pages.
const hash = new Signal(location.hash)
window.addEventListener('hashchange', () => {
  // A table's notices are in its game's words, which other pages lack, and what they offer back belongs there.
  if (hash.get().startsWith('#/table/')) notice.set(undefined)
  hash.set(location.hash)
})

export function useRoute(): string[] {
  return useSignal(hash).replace(/^#\/?/, '').split('/')
}

export function go(route: string, { replace = false } = {}): void {
  if (replace) location.replace(`#/${route}`)
  else location.hash = `#/${route}`
}
