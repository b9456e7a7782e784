import { sha256 } from '@noble/hashes/sha2.js'
import { bytesToHex } from '@noble/hashes/utils.js'
import { imageDimensionsFromData } from 'image-dimensions'
import { overLimit } from '../files/sizes.ts'
import { refuse } from '../words.ts'
import { type Picture, pictureLimits } from './picture.ts'

/** An SVG could hold a script. */
const accepted = ['png', 'jpeg', 'webp']

/** `image/png`, going by the content. Nothing, if it is not a picture that the table takes. */
export function mediaTypeOf(bytes: Uint8Array): string | undefined {
  const type = imageDimensionsFromData(bytes)?.type ?? ''
  return accepted.includes(type) ? `image/${type}` : undefined
}

export function hashOf(bytes: Uint8Array): string {
  return bytesToHex(sha256(bytes))
}

/** Reads a picture's header, and never decodes it. Refuses what is no picture, or one over the limits. */
export function headerOf(bytes: Uint8Array): Pick<Picture, 'size' | 'width' | 'height'> {
  const { megabytes, side } = pictureLimits
  if (bytes.length > megabytes * 2 ** 20) refuse('pictureTooLarge', overLimit(megabytes, bytes.length))
  const { type = '', width = 0, height = 0 } = imageDimensionsFromData(bytes) ?? {}
  if (!accepted.includes(type) || width * height === 0) refuse('notAPicture')
  if (Math.max(width, height) > side) refuse('pictureTooWide', { width, height, limit: side })
  return { size: bytes.length, width, height }
}

export function measured(bytes: Uint8Array): Omit<Picture, 'id' | 'name'> {
  const header = headerOf(bytes)
  return { hash: hashOf(bytes), ...header }
}
