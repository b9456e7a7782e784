// What Obsidian and other editors write that a page does not: comments, links to files, paths of pictures.

import { decoded, isDocument, nameOf, withoutExtension } from '../../files/paths.ts'
import { isOutside } from '../../showing/picture.ts'
import { secretCallout } from '../../story/blocks.ts'

const code = /(^ {0,3}(?:```|~~~).*\n[\s\S]*?(?:^ {0,3}(?:```|~~~)|(?![\s\S]))|`[^`\n]+`)/m
const bracketed = /(!?)\[\[([^[\]|\n]{1,300}?)(?:(\\?\|)([^[\]\n]{0,200}))?\]\]/g
const linked = /(!?)\[([^[\]\n]{0,500})\]\(\s*(<[^<>\n]+>|(?:[^()\n"]|\([^()\n]*\)){1,500}?)(?:\s+"[^"\n]*")?\s*\)/g
const defined = /^(\[[^\]\n]+\]:[ \t]*)<?([^<>\n]+?)>?[ \t]*$/gm

function outsideCode(text: string, change: (prose: string) => string): string {
  return text
    .split(code)
    .map((part, at) => (at % 2 === 0 ? change(part) : part))
    .join('')
}

const pathOf = (address: string): string => decoded(address.replace(/^<|>$/g, ''))
const addressOf = (name: string): string => `<${name.replace(/[%<>\\]/g, encodeURIComponent)}>`

/** Gives other names to the text's pictures. One that `rename` gives nothing for is left as it is written. */
export function withPicturesRenamed(text: string, rename: (file: string) => string | undefined): string {
  const renamed = (file: string): string | undefined => (isOutside(file) ? undefined : rename(file))
  return outsideCode(text, (prose) =>
    prose
      .replace(bracketed, (whole, embeds, file: string, bar = '', words = '') => {
        const name = embeds && renamed(file.trim())
        return name ? `![[${name}${bar}${words}]]` : whole
      })
      .replace(linked, (whole, embeds, caption, address: string) => {
        const name = embeds && renamed(pathOf(address))
        return name ? `![${caption}](${addressOf(name)})` : whole
      })
      .replace(defined, (whole, label, address: string) => {
        const name = renamed(pathOf(address))
        return name ? label + addressOf(name) : whole
      }),
  )
}

/** A comment is hidden from a reader, so it becomes a secret, after its paragraph. It may hold code, and code may hold `%%`. */
function withCommentsSecret(text: string): string {
  const comments: string[] = []
  const pattern = new RegExp(`${code.source}| ?%%([\\s\\S]*?)%%|(\\n\\n|(?![\\s\\S]))`, 'gm')
  return text.replace(pattern, (whole, _code, comment: string | undefined, end: string | undefined) => {
    if (comment?.trim()) comments.push(comment.trim())
    if (comment !== undefined) return ''
    if (end === undefined || comments.length === 0) return whole
    return `\n\n${secretCallout(comments.splice(0).join('\n\n'))}${end}`
  })
}

/** `[[Title|words]]` for a link to a file, or to one of its headings. */
function nameLink(title: string, heading: string, words: string, bar: string): string {
  const shown = words || (heading && !heading.startsWith('^') ? `${title} › ${heading}` : '')
  return shown && shown !== title ? `[[${title}${bar}${shown}]]` : `[[${title}]]`
}

function withLinksByTitle(line: string, titleOf: (path: string) => string | undefined): string {
  const bar = /^[\s>]*\|/.test(line) ? '\\|' : '|'
  return line
    .replace(bracketed, (whole, _embeds, target: string, ownBar = bar, words = '') => {
      const [path = '', heading = ''] = target.trim().split('#')
      if (path === '') return words || heading
      const title = titleOf(target.trim()) ?? titleOf(path)
      if (title === undefined || title === target.trim()) return whole
      return nameLink(title, heading, words, ownBar)
    })
    .replace(linked, (whole, embeds, words: string, address: string) => {
      const [path = '', heading = ''] = pathOf(address).split('#')
      if (embeds || isOutside(path)) return whole
      const title = titleOf(path) ?? (isDocument(path) ? withoutExtension(nameOf(path)) : undefined)
      return title === undefined ? whole : nameLink(title, heading, words, bar)
    })
}

/** `titleOf` gives the title of the page that a link's path or name leads to. */
export function asPage(text: string, titleOf: (path: string) => string | undefined): string {
  const linksMended = (prose: string): string =>
    prose
      .split('\n')
      .map((line) => withLinksByTitle(line.replace(/ \^[a-z\d-]+$/i, ''), titleOf))
      .join('\n')
  return outsideCode(withCommentsSecret(text), linksMended).replace(/^\s*\n/, '')
}
