// The `pictures` of a campaign's file: their bytes in base 64, by hash.
import { toUint8Array } from 'js-base64'
import { hashOf, headerOf } from '../showing/bytes.ts'
import type { Picture } from '../showing/picture.ts'
import { refuse } from '../words.ts'

/** Empty, if the text is not base 64. */
export function pictureFrom(text: string): Uint8Array {
  try {
    return toUint8Array(text)
  } catch {
    return new Uint8Array()
  }
}

/** Its hash aside, which a ledger checks as it reads. */
export function isAsStated(picture: Picture, bytes: Uint8Array): boolean {
  try {
    return Object.entries(headerOf(bytes)).every(([fact, value]) => picture[fact as keyof Picture] === value)
  } catch {
    return false
  }
}

/** Checks a picture as if it were uploaded. */
export function checkPicture(picture: Picture, bytes: Uint8Array | undefined): void {
  if (!bytes) refuse('campaignPictureMissing', { name: picture.name })
  if (!isAsStated(picture, bytes) || hashOf(bytes) !== picture.hash)
    refuse('campaignPictureDamaged', { name: picture.name })
}
