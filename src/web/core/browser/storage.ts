import { Signal, useSignal } from './signal.ts'

const signals = new Map<string, Signal<unknown>>()
const prefix = 'paravent.'

function read(key: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(prefix + key) ?? 'null') ?? undefined
  } catch {
    return undefined
  }
}

function signalOf<T>(key: string): Signal<T | undefined> {
  const signal = signals.get(key) ?? new Signal(read(key))
  signals.set(key, signal)
  return signal as Signal<T | undefined>
}

// Another tab has written: without this, our next write would drop what it added.
window.addEventListener('storage', () => {
  for (const [key, signal] of signals)
    if (JSON.stringify(read(key)) !== JSON.stringify(signal.get())) signal.set(read(key))
})

export function recall<T>(key: string): T | undefined {
  return signalOf<T>(key).get()
}

/** `undefined` forgets it. */
export function remember(key: string, value: unknown): void {
  try {
    if (value === undefined) localStorage.removeItem(prefix + key)
    else localStorage.setItem(prefix + key, JSON.stringify(value))
  } catch {
    // Storage is full or forbidden: the value lasts as long as the page.
  }
  signalOf(key).set(value)
}

/** A value kept in this browser. */
export function useRemembered<T>(key: string, fallback: T): [T, (value: T | undefined) => void] {
  return [useSignal(signalOf<T>(key)) ?? fallback, (value) => remember(key, value)]
}
