import { pacer } from '../../store/pace.ts'
import { type CampaignSource, type Written, writeCampaignFile } from '../../table/files/campaign-file.ts'

/** In characters. */
const pieceLength = 2 ** 16

/** A campaign's file, in pieces of a size for a disk or a socket. */
export async function* filePieces(
  source: CampaignSource,
  written: Written,
  signal: AbortSignal,
): AsyncGenerator<string> {
  const pause = pacer(() => signal.throwIfAborted())
  let piece = ''
  for (const line of writeCampaignFile(source, written)) {
    piece += line
    if (piece.length >= pieceLength) {
      yield piece
      piece = ''
    }
    await pause()
  }
  yield piece
}
