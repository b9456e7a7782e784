// What the screens read as they load.
import { vi } from 'vitest'

vi.stubGlobal('window', new EventTarget())
vi.stubGlobal('localStorage', { getItem: () => null, setItem: () => undefined, removeItem: () => undefined })
vi.stubGlobal('matchMedia', () => Object.assign(new EventTarget(), { matches: false }))
vi.stubGlobal('location', new URL('http://localhost/'))
vi.stubGlobal('navigator', { language: 'fr', languages: ['fr'] })
