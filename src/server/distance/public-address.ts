import type { Store } from '../../store/store.ts'
import { isLoopback, publicUrlOf } from '../network/addresses.ts'
import { refuse } from '../words.ts'
import type { Tunnel } from './tunnel.ts'

const key = 'publicUrl'

/** As people paste it: with spaces, with no scheme, or as a whole link, whose end may be a token. */
function pastedUrl(text: string): string {
  const address = text.trim().replace(/#.*/s, '')
  const url = publicUrlOf(address.includes('://') ? address : `https://${address}`) ?? refuse('badAddress')
  const { hostname } = new URL(url)
  // The slip of pasting what was copied last. A webhook would go out in every invitation.
  if (/(^|\.)discord(app)?\.(com|gg)$/.test(hostname)) refuse('addressOfDiscord')
  if (hostname === 'localhost' || hostname === '[::1]' || isLoopback(hostname)) refuse('addressIsLocal')
  // A lone word is a machine's name only if it was given as one.
  return address.includes('://') || hostname.includes('.') ? url : refuse('badAddress')
}

/** Where distant players reach the server: through our tunnel, or at an address of the host's own. */
export class PublicAddress {
  readonly tunnel: Tunnel
  /** `--public-url` decided, so the screen cannot. */
  readonly fixed: boolean
  readonly #store: Store
  #own: string | undefined

  constructor(store: Store, tunnel: Tunnel, flag: string | undefined) {
    this.tunnel = tunnel
    this.fixed = flag !== undefined
    this.#store = store
    const kept = store.preference(key)
    this.#own = flag ?? (typeof kept === 'string' ? kept : undefined)
  }

  get own(): string | undefined {
    return this.#own
  }

  /** Where invitations lead. */
  get url(): string | undefined {
    return this.tunnel.address ?? this.#own
  }

  /** All those whose pages are ours. */
  get urls(): string[] {
    return [this.tunnel.address, this.#own].filter((url) => url !== undefined)
  }

  setOwn(text: string | null): void {
    if (this.fixed) refuse('addressFixed')
    const url = text === null ? null : pastedUrl(text)
    this.#store.setPreference(key, url)
    this.#own = url ?? undefined
  }
}
