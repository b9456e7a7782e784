import { isRecord } from '../../engine/data.ts'
import type { GameBasics } from '../../engine/game.ts'
import { isNedb } from '../../table/files/json.ts'
import { decodeText } from '../../table/files/text.ts'
import { classOf } from '../../table/foundry/documents.ts'

/** For an `accept` attribute, after the extensions of an import's own files. */
export function foundryExtensions(game: GameBasics): string {
  return game.foundry ? ',.db,.yml,.yaml,.zip' : ''
}

/** Whether another import should hand this file over to `ImportFoundry`. */
export async function isFoundryFile(game: GameBasics, file: File): Promise<boolean> {
  if (!game.foundry) return false
  if (/\.(db|ya?ml|zip)$/i.test(file.name)) return true
  try {
    const text = decodeText(new Uint8Array(await file.arrayBuffer()))
    return (
      isNedb(text) || [JSON.parse(text)].flat().some((data) => isRecord(data) && !('paravent' in data) && classOf(data))
    )
  } catch {
    // The other import says what is wrong with it.
    return false
  }
}
