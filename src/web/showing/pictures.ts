import { type Picture, pictureAmong } from '../../table/showing/picture.ts'
import { call } from '../core/network/api.ts'
import type { TableClient } from '../core/table.ts'

type Seated = Pick<TableClient, 'token'>

/** The GM's. A player's view has none. */
export function picturesIn(view: object): Picture[] {
  return Object.entries(view).flatMap(([key, part]) => (key.startsWith('picture:') ? [part as Picture] : []))
}

/** The picture that a page means by this file name or path. */
export function pictureNamed(view: object, file: string): Picture | undefined {
  return pictureAmong(picturesIn(view), file)
}

/** Scales it down, sends it, and gives the name to write in the page. Throws a `Refusal`. */
export async function addPicture({ token }: Seated, file: File): Promise<string> {
  const { scaledDown } = await import('./scaling.ts')
  return (await call('POST pictures', token, await scaledDown(file), '', { name: file.name })).name
}

/** By its hash, or by what a view gives as a portrait. */
export async function fetchPicture({ token }: Seated, hash: string): Promise<Blob> {
  const [, type, text] = /^data:(.+?);base64,(.*)/.exec(hash) ?? []
  if (text) return new Blob([Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0))], { type })
  return call('GET pictures/:id', token, undefined, hash)
}
