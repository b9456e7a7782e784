import { entitiesOfKind } from '../../engine/entities.ts'
import { type CampaignState, isOfKind, type WholeState } from '../entities.ts'
import type { Transaction } from '../journal/transaction.ts'
import type { View } from '../protocol.ts'
import { refuse } from '../words.ts'
import { measured } from './bytes.ts'
import { freeName, type Picture, pictureAmong, pictureLimits, spaceTakenBy } from './picture.ts'
import { hashesOf, type Shown } from './shown.ts'

export function picturesOf(entities: CampaignState): Picture[] {
  return entitiesOfKind(entities, 'picture')
}

export function checkSpace(pictures: readonly Picture[]): void {
  const { campaignMegabytes, count } = pictureLimits
  if (pictures.length > count || spaceTakenBy(pictures) > campaignMegabytes * 2 ** 20)
    refuse('picturesFull', { megabytes: campaignMegabytes, count })
}

/** Gives the name under which pages find it. The same file sent twice is kept once. */
export function addPicture(tx: Transaction, file: string, bytes: Uint8Array): string {
  if (!tx.ledger.picture) refuse('picturesNotKept')
  const facts = measured(bytes)
  const pictures = picturesOf(tx.entities)
  const name = freeName(pictures, file, facts.hash)
  const known = pictureAmong(pictures, name)
  if (known) return known.name
  const picture = { id: tx.surroundings.newId(), name, ...facts }
  checkSpace([...pictures, picture])
  tx.set(`picture:${picture.id}`, picture)
  tx.pictures.set(picture.hash, bytes)
  return name
}

/** The hashes that these entities, or these parts of a lean view, refer to. */
export function hashesIn(parts: WholeState | View): Set<string> {
  const entries: [string, unknown][] = parts instanceof Map ? [...parts] : Object.entries(parts)
  return new Set(
    entries.flatMap(([key, part]) => {
      if (isOfKind(key, 'picture')) return (part as Picture).hash
      if (isOfKind(key, 'shown')) return hashesOf((part as Shown).content)
      return isOfKind(key, 'portrait') ? (part as string) : []
    }),
  )
}

/** Lets the ledger drop these bytes, unless something else still uses them. */
export function release(tx: Transaction, hash: string): void {
  if (!hashesIn(tx.entities).has(hash)) tx.pictures.set(hash, undefined)
}
