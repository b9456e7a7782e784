// The entity `portrait:<id>` is the hash of a picture. Commands, whole views and campaign files give a `data:` address
// instead, and so does the entity where the ledger keeps no pictures.
import { fromUint8Array, isValid, toUint8Array } from 'js-base64'
import type { Id } from '../../engine/state.ts'
import { isOfKind } from '../entities.ts'
import type { Ledger } from '../journal/journal.ts'
import type { Transaction } from '../journal/transaction.ts'
import { hashOf, mediaTypeOf } from './bytes.ts'
import { release } from './pictures.ts'

function isWrittenOut(portrait: string): boolean {
  return portrait.startsWith('data:')
}

export function dataAddressOf(bytes: Uint8Array): string {
  return `data:${mediaTypeOf(bytes)};base64,${fromUint8Array(bytes)}`
}

/** Nothing, if they would not give this very address back: it is then stored as it came. */
export function portraitBytes(address: string): Uint8Array | undefined {
  const text = address.slice(address.indexOf(',') + 1)
  const bytes = isValid(text) && text.length % 4 === 0 ? toUint8Array(text) : undefined
  return bytes && dataAddressOf(bytes) === address ? bytes : undefined
}

export function setPortrait(tx: Transaction, who: Id, address: string | undefined): void {
  const former = tx.get(`portrait:${who}`)
  const bytes = address && tx.ledger.picture ? portraitBytes(address) : undefined
  if (bytes) tx.pictures.set(hashOf(bytes), bytes)
  tx.set(`portrait:${who}`, bytes ? hashOf(bytes) : address)
  if (former && !isWrittenOut(former)) release(tx, former)
}

/** Moves among the pictures the portraits that the first release stored, or that a campaign's file has brought. */
export function storePortraits(tx: Transaction): void {
  for (const key of [...tx.entities.keys()]) {
    const portrait = isOfKind(key, 'portrait') && tx.get(key)
    if (portrait && isWrittenOut(portrait)) setPortrait(tx, key.slice('portrait:'.length), portrait)
  }
}

/** These entities, or parts of a view, with each portrait as a `data:` address. */
export function withWholePortraits(
  ledger: Pick<Ledger, 'picture'>,
  parts: Iterable<[string, unknown]>,
): [string, unknown][] {
  return [...parts].flatMap(([key, part]): [string, unknown][] => {
    if (!isOfKind(key, 'portrait') || typeof part !== 'string' || isWrittenOut(part)) return [[key, part]]
    const bytes = ledger.picture?.(part)
    return bytes ? [[key, dataAddressOf(bytes)]] : []
  })
}
