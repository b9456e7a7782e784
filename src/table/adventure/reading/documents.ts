// One file of an adventure, as Markdown.

import { toUint8Array } from 'js-base64'
import { parseDocument } from 'yaml'
import { isRecord } from '../../../engine/data.ts'
import { decoded, folderOf, joined, nameOf, withoutExtension } from '../../files/paths.ts'
import { decodeText } from '../../files/text.ts'
import { isOutside } from '../../showing/picture.ts'
import { refuse } from '../../words.ts'
import { type ArchiveFile, checkSize, filesInZip } from '../archive.ts'
import { isMarkdown, reflow } from '../printed/reflow.ts'

export interface Document {
  path: string
  text: string
  /** Its front matter. Every value is text, or a list of texts. */
  properties: Record<string, unknown>
  /** The pictures that were inside the file. */
  pictures: ArchiveFile[]
}

const frontMatter = /^---[ \t]*\n((?:.*\n)*?)(?:---|\.\.\.)[ \t]*(?:\n|$)/

/** Two rules with a sentence between them are no front matter, and stay in the text. */
function withProperties(text: string): Pick<Document, 'text' | 'properties'> {
  const [whole, yaml] = frontMatter.exec(text) ?? []
  if (whole === undefined) return { text, properties: {} }
  const parsed = parseDocument(yaml ?? '', { schema: 'failsafe', logLevel: 'silent' })
  try {
    const properties: unknown = parsed.errors.length === 0 && (parsed.toJS() ?? {})
    if (isRecord(properties)) return { text: text.slice(whole.length), properties }
  } catch {
    // An alias that leads nowhere.
  }
  return { text, properties: {} }
}

/** Takes out the pictures that are written in the text, and puts a file's address in their place. */
function withPicturesOut(path: string, text: string): Pick<Document, 'text' | 'pictures'> {
  const pictures: ArchiveFile[] = []
  const rest = text.replace(/data:image\/([\w+.-]+);base64,([A-Za-z\d+/]+)=*/g, (_, type: string, data: string) => {
    const stem = withoutExtension(nameOf(path)).replace(/[^\p{L}\p{N}]+/gu, '-')
    const name = `${stem}-${pictures.length + 1}.${type.replace(/^x-|\+xml$/, '')}`
    const whole = data.slice(0, data.length - Number(data.length % 4 === 1))
    pictures.push({ path: joined(folderOf(path), name), bytes: toUint8Array(whole) })
    return name
  })
  return { text: rest, pictures }
}

const wordStyles = [
  "p[style-name='Title'] => h1:fresh",
  "p[style-name='Quote'] => blockquote > p:fresh",
  "p[style-name='Intense Quote'] => blockquote > p:fresh",
]

async function htmlOfWord({ path, bytes }: ArchiveFile): Promise<string> {
  // A Word file is a zip, which mammoth would unpack without limit.
  const parts = await filesInZip(bytes, nameOf(path))
  checkSize(parts)
  for (const part of parts) await part.bytes()
  const { default: mammoth } = await import('mammoth')
  // Its builds for Node and for browsers each read their own field.
  const input = { buffer: bytes as Buffer, arrayBuffer: bytes.slice().buffer }
  const converted = mammoth.convertToHtml(input, { styleMap: wordStyles })
  return (await converted.catch(() => refuse('archiveBroken', { name: nameOf(path) }))).value
}

export function textOf({ path, bytes }: ArchiveFile): string {
  const text = decodeText(bytes).replace(/\r\n?/g, '\n')
  return text.includes('\0') ? refuse('archiveBroken', { name: nameOf(path) }) : text
}

export async function readDocument(file: ArchiveFile): Promise<Document> {
  const { path } = file
  const { text, pictures } = withPicturesOut(path, /\.docx$/i.test(path) ? await htmlOfWord(file) : textOf(file))
  if (/\.(docx|html?)$/i.test(path)) {
    const { markdownOfHtml } = await import('../html.ts')
    const picture = (address: string): string | undefined => (isOutside(address) ? undefined : decoded(address))
    return { path, pictures, properties: {}, text: markdownOfHtml(text, { picture }) }
  }
  const page = withProperties(text)
  // Nobody who writes Markdown breaks a word at the end of a line: it was pasted from a PDF.
  const isPasted = Object.keys(page.properties).length === 0 && /\p{Ll}-\n\p{Ll}/u.test(page.text)
  const isPrinted = (isPasted || /\.txt$/i.test(path)) && !isMarkdown(page.text)
  return { path, pictures, ...page, ...(isPrinted && { text: reflow(page.text) }) }
}
