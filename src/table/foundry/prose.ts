// Foundry's HTML, with its links, its inline rolls and its secrets, as Markdown.

import type { FoundryTools, Texts } from '../../engine/formats/foundry.ts'
import type { GameBasics } from '../../engine/game.ts'
import { type Language, translator } from '../../engine/words/translate.ts'
import { markdownOfHtml } from '../adventure/html.ts'
import { pageWording } from '../narration/wording.ts'
import { secretCallout } from '../story/blocks.ts'
import { foundryWording } from './words.ts'

/** The name that a document will have in the campaign, by its id. */
export type NameOf = (id: string) => string | undefined

const inlineRoll = /\[\[((?:[^[\]]|\[[^[\]]{0,40}\]){1,200})\]\](?:\{([^{}]{0,200})\})?/g
const link = /@([A-Za-z]{2,20})\[([^[\]]{1,300})\](?:\{([^{}]{0,300})\})?/g
const linkTypes = /^(UUID|Embed|Compendium|JournalEntry|JournalEntryPage|Actor|Item|RollTable)$/

function withPlainRolls(html: string): string {
  return html.replace(inlineRoll, (whole, inside: string, label?: string) => {
    if (!/^\s*(\/|\d*d\d)/i.test(inside)) return whole
    const dice = inside.replace(/^\s*\/\w+|#.*|\[.*?\]/g, '').trim()
    return label ? `${label} (${dice})` : dice
  })
}

const inBrackets = (text: string): string => text.replace(/<[^<>]*>|[[\]|]/g, '').trim()

/** The last part of an address is an id or, in older files, a name. */
function withNames(html: string, nameOf: NameOf): string {
  return html.replace(link, (_, type: string, address: string, given = '') => {
    const last = address.replace(/#.*/, '').split('.').at(-1) ?? ''
    const id = /^\w{16}\b/.exec(last)?.[0]
    const known = nameOf(id ?? last)
      ?.replaceAll('&', '&amp;')
      .replaceAll('<', '&lt;')
    const label = inBrackets(given)
    const name = inBrackets(known ?? '') || (id ? label : inBrackets(last))
    if (!linkTypes.test(type) || /^(Scene|Macro|Playlist)\./.test(address)) return label || name
    return name ? `[[${name}|${label || name}]]` : '…'
  })
}

interface Passage {
  html: string
  isSecret: boolean
}

/** Cut out before any conversion, so that a secret within a list or a table is still one. An unclosed one runs to the end. */
function passagesOf(html: string): Passage[] {
  const passages: Passage[] = []
  let [start, depth, opener] = [0, 0, '']
  for (const { 0: tag, 1: closes, 2: name = '', index } of html.matchAll(/<(\/?)([a-z][a-z\d]*)\b[^<>]*>/gi)) {
    if (depth > 0 && name.toLowerCase() === opener) {
      depth += closes ? -1 : 1
      if (depth > 0) continue
      passages.push({ html: html.slice(start, index), isSecret: true })
      start = index + tag.length
    } else if (depth === 0 && !closes && /\bclass\s*=\s*(?:["'][^"']*)?\bsecret\b/i.test(tag)) {
      passages.push({ html: html.slice(start, index), isSecret: false })
      ;[start, depth, opener] = [index + tag.length, 1, name.toLowerCase()]
    }
  }
  return [...passages, { html: html.slice(start), isSecret: depth > 0 }]
}

function markdownOf(html: string, nameOf: NameOf): string {
  // Older sheets have plain boxes, whose line breaks count.
  const marked = /<[a-z]/i.test(html) ? html : html.trim().replace(/\r?\n/g, '<br>')
  const markdown = markdownOfHtml(withNames(withPlainRolls(marked), nameOf))
  return markdown.replace(/\[\[([^[\]|\\]+)\\?\|\1\]\]/g, '[[$1]]')
}

function paragraphs(passages: readonly Passage[], nameOf: NameOf): string {
  return markdownOf(passages.map(({ html }) => html).join(''), nameOf)
}

function textsOf(html: string, nameOf: NameOf): Texts {
  const passages = passagesOf(html)
  const secrets = passages.filter(({ isSecret }) => isSecret).map((secret) => paragraphs([secret], nameOf))
  const description = paragraphs(
    passages.filter(({ isSecret }) => !isSecret),
    nameOf,
  )
  return { description, secret: secrets.filter(Boolean).join('\n\n') }
}

/** For a page, where a secret keeps its place. */
export function pageTextOf(html: string, nameOf: NameOf): string {
  const texts = passagesOf(html).map(({ html, isSecret }) => {
    const markdown = markdownOf(html, nameOf)
    return isSecret ? secretCallout(markdown) : markdown
  })
  return texts.filter(Boolean).join('\n\n')
}

export async function foundryTools(
  game: GameBasics,
  language: Language,
  nameOf: NameOf = () => undefined,
): Promise<FoundryTools> {
  const t = translator(language, [...(await pageWording(language, game)), await foundryWording(language, game)])
  // Every traveller carries the same rope, with the same text.
  const known = new Map<string, Texts>()
  return {
    say: (label) => t(label),
    readHtml(html) {
      const texts = known.get(html) ?? textsOf(html, nameOf)
      known.set(html, texts)
      return texts
    },
  }
}
