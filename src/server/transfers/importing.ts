// A campaign's way in, for the server and the command line: from a file to a draft, and from there to the store.
import { getHeapStatistics } from 'node:v8'
import type { Id } from '../../engine/state.ts'
import { DiskDraft, removeDrafts } from '../../store/imports/draft.ts'
import { pacer } from '../../store/pace.ts'
import type { Store } from '../../store/store.ts'
import { type Reading, readCampaign } from '../../table/files/campaign-reader.ts'
import { streamedText } from '../../table/files/text.ts'
import type { CampaignPreview, Progress } from '../../table/routes.ts'

export interface Watcher {
  onProgress(progress: Progress): void
  /** Stops the work, which then leaves nothing behind. */
  signal: AbortSignal
}

export interface Upload {
  chunks: AsyncIterable<Uint8Array>
  /** In bytes, if it is known. */
  size: number | undefined
}

/** A file that has been found sound. Its draft must be discarded. */
export interface Checked {
  draft: DiskDraft
  preview: CampaignPreview
}

/** Reads a file into a draft in this folder. */
export async function readUpload(
  { chunks, size }: Upload,
  folder: string,
  loadGame: Reading['loadGame'],
  { onProgress, signal }: Watcher,
): Promise<Checked> {
  const pause = pacer(() => signal.throwIfAborted())
  async function* paced(): AsyncGenerator<Uint8Array> {
    let read = 0
    for await (const chunk of chunks) {
      yield chunk
      read += chunk.length
      onProgress({ step: 'reading', ...(size && { share: Math.min(1, read / size) }) })
      await pause()
    }
  }
  function onChecked(share: number): Promise<void> | undefined {
    onProgress({ step: 'checking', share })
    return pause()
  }
  // Past its heap, the process would abort, with every table. That limit counts the young generation, which cannot
  // keep a record, and the tables need their share.
  const memory = getHeapStatistics().heap_size_limit / 3
  const draft = new DiskDraft(folder)
  try {
    return { draft, preview: await readCampaign(streamedText(paced()), draft, { loadGame, memory, onChecked }) }
  } catch (thrown) {
    draft.discard()
    throw thrown
  }
}

async function abandon(store: Store, id: Id): Promise<void> {
  const pause = pacer()
  try {
    for (const _ of store.imports.abandon(id)) await pause()
  } catch {
    // A full disk may refuse even this. What is left stays unseen, and the next start tries again.
  }
}

/** Adds the campaign whole, or not at all. What `last` writes reaches the disk with it. */
export async function addChecked<T>(
  store: Store,
  id: Id,
  { draft, preview }: Checked,
  { onProgress, signal }: Watcher,
  last: () => T,
): Promise<T> {
  const pause = pacer(() => signal.throwIfAborted())
  try {
    for (const share of store.imports.copy(id, preview.game, draft)) {
      onProgress({ step: 'adding', share })
      await pause()
    }
    return store.together(() => {
      store.imports.finish(id)
      return last()
    })
  } catch (thrown) {
    await abandon(store, id)
    throw thrown
  }
}

/** Removes what a crash has left of the imports that were under way. To be called before any other starts. */
export async function clearUnfinished(store: Store): Promise<void> {
  removeDrafts(store.folder)
  for (const id of store.imports.unfinished()) await abandon(store, id)
}
