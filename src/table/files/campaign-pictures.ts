// The `pictures` of a campaign's file: their bytes in base 64, by hash.
import { fromUint8Array, toUint8Array } from 'js-base64'
import { own } from '../../engine/data.ts'
import { Refusal } from '../../engine/words/label.ts'
import type { WholeState } from '../entities.ts'
import type { Ledger } from '../journal/journal.ts'
import { measured } from '../showing/bytes.ts'
import type { Picture } from '../showing/picture.ts'
import { checkSpace, picturesOf } from '../showing/pictures.ts'
import { refuse } from '../words.ts'

/** The field, with the comma before it. Nothing for a campaign that has none, which the first release can still read. */
export function* writePictures(ledger: Ledger, entities: WholeState): Generator<string> {
  const hashes = [...new Set(picturesOf(entities).map(({ hash }) => hash))]
  for (const [index, hash] of hashes.entries()) {
    const text = fromUint8Array(ledger.picture?.(hash) ?? new Uint8Array())
    yield `${index === 0 ? ',\n  "pictures": {' : ','}\n    "${hash}": "${text}"`
  }
  if (hashes.length > 0) yield '\n  }'
}

function bytesOf({ name }: Picture, text: string | undefined): Uint8Array {
  try {
    return toUint8Array(text ?? refuse('campaignPictureMissing', { name }))
  } catch (thrown) {
    throw thrown instanceof Refusal ? thrown : refuse('campaignPictureDamaged', { name })
  }
}

function isAsStated(picture: Picture, bytes: Uint8Array): boolean {
  try {
    return Object.entries(measured(bytes)).every(([fact, value]) => picture[fact as keyof Picture] === value)
  } catch {
    return false
  }
}

/** Checks each picture as if it were uploaded. Bytes that no entity names are left out. */
export function readPictures(entities: WholeState, written: Record<string, string>): Map<string, Uint8Array> {
  const pictures = picturesOf(entities)
  checkSpace(pictures)
  const found = new Map<string, Uint8Array>()
  for (const picture of pictures) {
    const bytes = found.get(picture.hash) ?? bytesOf(picture, own(written, picture.hash))
    if (!isAsStated(picture, bytes)) refuse('campaignPictureDamaged', { name: picture.name })
    found.set(picture.hash, bytes)
  }
  return found
}
