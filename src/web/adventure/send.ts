import type { Id } from '../../engine/state.ts'
import type { ImportResult } from '../../table/adventure/bundle.ts'
import { withPicturesRenamed } from '../../table/adventure/reading/obsidian.ts'
import type { Adventure } from '../../table/adventure/reading/read.ts'
import { pictureAmong } from '../../table/showing/picture.ts'
import { refuse } from '../../table/words.ts'
import { partsOf } from '../core/network/connection.ts'
import { reasonOf } from '../core/notices.ts'
import type { TableClient } from '../core/table.ts'
import { addPicture, picturesIn } from '../showing/pictures.ts'
import { portraitFrom } from '../showing/scaling.ts'
import { importBundle } from './import-bundle.ts'

function fileOf({ name, bytes }: Adventure['pictures'][number]): File {
  return new File([bytes as Uint8Array<ArrayBuffer>], name)
}

/** A refusal names the picture that it is about. */
function naming(file: string): (thrown: unknown) => never {
  return (thrown) => refuse('inFile', { file, cause: reasonOf(thrown) })
}

/** By the key of each character who has one. */
async function portraitsOf({ characters, pictures }: Adventure): Promise<Map<string, string>> {
  const portraits = new Map<string, string>()
  for (const { key, portrait } of characters) {
    const picture = portrait === undefined ? undefined : pictureAmong(pictures, portrait)
    if (picture) portraits.set(key, await portraitFrom(fileOf(picture)).catch(naming(picture.name)))
  }
  return portraits
}

/** Pictures go first, since the campaign may give them other names. If the rest is refused, the new ones are removed. */
export async function sendAdventure(
  table: TableClient,
  adventure: Adventure,
  parent: Id | undefined,
): Promise<ImportResult> {
  const latest = (): TableClient['view'] => partsOf(table.connection.snapshot.get()) as TableClient['view']
  const known = new Set(picturesIn(latest()).map(({ id }) => id))
  const portraits = await portraitsOf(adventure)
  const names = new Map<string | undefined, string>()
  function renamed(file: string): string | undefined {
    const former = pictureAmong(adventure.pictures, file)?.name
    return names.get(former) === former ? undefined : names.get(former)
  }
  let result: ImportResult
  try {
    for (const picture of adventure.pictures.filter(({ isPortrait }) => !isPortrait))
      names.set(picture.name, await addPicture(table, fileOf(picture)).catch(naming(picture.name)))
    const pages = adventure.pages.map((page) =>
      page.plain ? page : { ...page, text: withPicturesRenamed(page.text, renamed) },
    )
    const characters = adventure.characters.map(({ portrait, ...character }) => character)
    result = await importBundle(
      table,
      { content: adventure.content, characters, pages },
      { name: adventure.name, parent },
    )
  } catch (thrown) {
    const sent = picturesIn(latest()).filter(({ id, name }) => !known.has(id) && [...names.values()].includes(name))
    for (const { id } of sent) await table.send('removePicture', { id })
    throw thrown
  }
  for (const { kind, key, id, fate } of result.things) {
    const image = kind === 'character' && fate === 'added' && portraits.get(key)
    if (image) await table.send('setPortrait', { who: id, image })
  }
  return result
}
