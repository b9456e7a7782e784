import { lookup } from 'node:dns/promises'
import { isIPv6 } from 'node:net'

export const loopback = '127.0.0.1'

/** What `localhost` stands for here. */
export async function localhostAddresses(): Promise<string[]> {
  const found = await lookup('localhost', { all: true }).catch(() => [])
  return found.map(({ address }) => address)
}

export function isLoopback(address: string): boolean {
  return address === '::1' || address.startsWith('127.')
}

export function isWildcard(address: string): boolean {
  return address === '0.0.0.0' || address === '::'
}

export function urlOf(host: string, port: number): string {
  return `http://${isIPv6(host) ? `[${host}]` : host}:${port}/`
}

/** Ends in a slash, since the app's addresses are relative to it. Nothing, if it is no such address. */
export function publicUrlOf(text: string): string | undefined {
  const url = /^https?:\/\//i.test(text) && URL.canParse(text) ? new URL(text) : undefined
  if (!url || url.username || url.password || url.search || url.hash) return undefined
  return url.origin + url.pathname.replace(/\/?$/, '/')
}
