import type { Id } from '../../engine/state.ts'
import type { NamedPicture } from '../../table/adventure/reading/pictures.ts'
import { gatherChapter } from '../../table/adventure/writing/gather.ts'
import { fileNameOf, writeAdventure, zipOf } from '../../table/adventure/writing/write.ts'
import { download } from '../core/browser/files.ts'
import { notify } from '../core/notices.ts'
import type { TableClient } from '../core/table.ts'
import { fetchPicture } from '../showing/pictures.ts'
import { word } from '../words.ts'

export async function downloadChapter(table: TableClient, page: Id | undefined): Promise<void> {
  const view = await table.connection.fetch('page:', 'away:', 'picture:', 'descriptions')
  const { linked, ...chapter } = await gatherChapter(table.game, view, page)
  const pictures: NamedPicture[] = []
  for (const { name, hash } of chapter.pictures)
    pictures.push({ name, bytes: new Uint8Array(await (await fetchPicture(table, hash)).arrayBuffer()) })
  const zip = await zipOf(writeAdventure(table.game, { ...chapter, pictures }))
  download(`${fileNameOf(chapter.name)}.zip`, zip, 'application/zip')
  notify(word('ui.chapterExported', { pages: chapter.pages.length, linked, characters: chapter.characters.length }))
}
