import { imageDimensionsFromData } from 'image-dimensions'
import type { Label } from '../../../engine/words/label.ts'
import { fileFinder, isPicture } from '../../files/paths.ts'
import { freeName, isOutside, type Picture, pictureAmong } from '../../showing/picture.ts'
import { picturesIn } from '../../story/blocks.ts'
import { readMarkdown } from '../../story/markdown.ts'
import { word } from '../../words.ts'
import { checkSize, type SourceFile } from '../archive.ts'
import { withPicturesRenamed } from './obsidian.ts'

export interface NamedPicture {
  /** What the pages call it. No two have the same. */
  name: string
  bytes: Uint8Array
  /** It is someone's portrait, and no page shows it. */
  isPortrait?: boolean
}

export interface LeftOut {
  name: string
  reason: Label
}

/** The files that a text of Markdown shows. */
export function picturesShownBy(text: string): string[] {
  return text.includes('![') ? picturesIn(readMarkdown(text)) : []
}

/** Reads only the pictures that are shown, and gives each a name of its own. */
export class PictureReader {
  readonly pictures: NamedPicture[] = []
  readonly leftOut: LeftOut[] = []
  readonly #files: readonly SourceFile[]
  readonly #find: (from: string, written: string) => SourceFile | undefined
  readonly #names = new Map<SourceFile, string | undefined>()
  readonly #taken: Pick<Picture, 'name' | 'hash'>[] = []

  constructor(files: readonly SourceFile[]) {
    this.#files = files
    this.#find = fileFinder(files.map((file) => [file.path, file]))
  }

  get unused(): SourceFile[] {
    return this.#files.filter((file) => !this.#names.has(file))
  }

  async nameFor(from: string, written: string): Promise<string | undefined> {
    const file = isOutside(written) ? undefined : this.#find(from, written)
    if (!file || this.#names.has(file)) return file && this.#names.get(file)
    this.#names.set(file, undefined)
    checkSize([...this.#names.keys()])
    const bytes = await file.bytes()
    if (!isPicture(file.path) || !imageDimensionsFromData(bytes)) {
      this.leftOut.push({ name: file.path, reason: word('leftOut.notAPicture') })
      return undefined
    }
    const name = freeName(this.#taken, file.path, file.path)
    this.#taken.push({ name, hash: file.path })
    this.#names.set(file, name)
    this.pictures.push({ name, bytes })
    return name
  }

  /** The text, in which each picture's path leads to its name. */
  async textFor(from: string, text: string): Promise<string> {
    const renamed = new Map<string, string>()
    for (const written of new Set(picturesShownBy(text))) {
      const name = await this.nameFor(from, written)
      if (name && pictureAmong(this.#taken, written)?.name !== name) renamed.set(written, name)
    }
    return renamed.size > 0 ? withPicturesRenamed(text, (written) => renamed.get(written)) : text
  }
}
