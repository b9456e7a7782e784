import { notice } from '../notices.ts'
import { Signal, useSignal } from './signal.ts'

// Routes live after the #, so that tokens reach no server log, and any folder or sub-path can serve the pages.
const read = (): string[] => location.hash.replace(/^#\/?/, '').split('/')

export const route = new Signal(read())
window.addEventListener('hashchange', () => {
  // A table's notices are in its game's words, which other pages lack, and what they offer back belongs there.
  if (route.get()[0] === 'table') notice.set(undefined)
  route.set(read())
})

export function useRoute(): string[] {
  return useSignal(route)
}

export function go(to: string, { replace = false } = {}): void {
  if (replace) location.replace(`#/${to}`)
  else location.hash = `#/${to}`
}
