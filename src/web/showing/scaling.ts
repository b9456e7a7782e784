import { imageDimensionsFromData } from 'image-dimensions'
import { overLimit } from '../../table/files/sizes.ts'
import { pictureLimits } from '../../table/showing/picture.ts'
import { refuse } from '../words.ts'

/** The longer side of a picture that is sent, in pixels: a map stays legible. */
const sentSide = 2500
const portraitSide = 256
/** A lighter picture is sent as it is, if it is small enough. */
const lightBytes = 2 ** 20
/** What a browser is asked to decode. A few kilobytes may claim enough pixels to fill its memory. */
const source = { megabytes: 60, megapixels: 120 }

/** Refuses from its header a file that is no picture, or an absurd one. */
async function decoded(file: Blob): Promise<{ bitmap: ImageBitmap; type: string }> {
  if (file.size > source.megabytes * 2 ** 20) refuse('pictureTooLarge', overLimit(source.megabytes, file.size))
  const { width, height, type } =
    imageDimensionsFromData(new Uint8Array(await file.arrayBuffer())) ?? refuse('notAPicture')
  if (width * height > source.megapixels * 1e6) refuse('pictureAbsurd', { width, height, limit: source.megapixels })
  return { bitmap: await createImageBitmap(file).catch(() => refuse('notAPicture')), type }
}

/** Any picture that the browser reads, as one that the server takes. */
export async function scaledDown(file: Blob): Promise<Blob> {
  const { bitmap, type } = await decoded(file)
  try {
    const scale = Math.min(1, sentSide / Math.max(bitmap.width, bitmap.height))
    // A JPEG is always drawn again: a photo tells where it was taken, and may be stored on its side.
    if (scale === 1 && file.size <= lightBytes && (type === 'png' || type === 'webp')) return file
    const [width, height] = [bitmap.width, bitmap.height].map((side) => Math.max(1, Math.round(side * scale)))
    return await encoded(bitmap, Object.assign(document.createElement('canvas'), { width, height }))
  } finally {
    bitmap.close()
  }
}

async function encoded(bitmap: ImageBitmap, canvas: HTMLCanvasElement): Promise<Blob> {
  const as = (type: string): Promise<Blob | null> => new Promise((resolve) => canvas.toBlob(resolve, type, 0.85))
  const pen = canvas.getContext('2d') ?? refuse('notAPicture')
  pen.imageSmoothingQuality = 'high'
  pen.drawImage(bitmap, 0, 0, canvas.width, canvas.height)
  const webp = await as('image/webp')
  if (webp?.type === 'image/webp' && webp.size <= pictureLimits.megabytes * 2 ** 20) return webp
  // Safari writes no WebP. In a JPEG, what is transparent would turn black.
  pen.globalCompositeOperation = 'destination-over'
  pen.fillStyle = 'white'
  pen.fillRect(0, 0, canvas.width, canvas.height)
  return (await as('image/jpeg')) ?? refuse('notAPicture')
}

/** The middle square of a picture, as a small `data:` address. */
export async function portraitFrom(file: Blob): Promise<string> {
  const { bitmap } = await decoded(file)
  const canvas = Object.assign(document.createElement('canvas'), { width: portraitSide, height: portraitSide })
  const pen = canvas.getContext('2d') ?? refuse('portraitType')
  const square = Math.min(bitmap.width, bitmap.height)
  // Faces are near the top.
  const [left, top] = [(bitmap.width - square) / 2, (bitmap.height - square) / 4]
  pen.fillStyle = 'white'
  pen.fillRect(0, 0, portraitSide, portraitSide)
  pen.drawImage(bitmap, left, top, square, square, 0, 0, portraitSide, portraitSide)
  bitmap.close()
  return canvas.toDataURL('image/jpeg', 0.75)
}
