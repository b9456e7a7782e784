export const recapFormats = ['text', 'markdown', 'bbcode'] as const
export type RecapFormat = (typeof recapFormats)[number]

export interface Markup {
  /** Keeps users' words from being read as markup. */
  escape(text: string): string
  strong(text: string): string
  list(items: string[]): string
}

const oneLine = (text: string): string => text.replace(/[\p{Cc}\p{Bidi_Control}\u2028\u2029]+/gu, ' ')

/** An address ends before the sentence's own punctuation, and keeps the brackets that it opens. */
const link = /(https?:\/\/(?:[^\s<>()]|\([^\s<>()]*\))*(?:[^\s<>().,:;!?"'»…\]]|\([^\s<>()]*\)))/

/** An escaped address would no longer lead anywhere, so it has a treatment of its own. */
function sparingLinks(text: string, ofWords: (words: string) => string, ofLink: (address: string) => string): string {
  return oneLine(text)
    .split(link)
    .map((part, index) => (index % 2 === 0 ? ofWords(part) : ofLink(part)))
    .join('')
}

const percentEncoded = (sign: string): string => `%${sign.charCodeAt(0).toString(16).toUpperCase()}`

export const markups: Record<RecapFormat, Markup> = {
  text: {
    escape: oneLine,
    strong: (text) => text,
    list: (items) => items.map((item) => `  ${item}`).join('\n'),
  },
  markdown: {
    escape: (text) =>
      sparingLinks(
        text,
        (words) => words.replace(/[\\`*_[\]<>#|~&@]/g, '\\$&'),
        (address) => `<${address.replace(/[\\`*]/g, percentEncoded)}>`,
      ).replace(/^(\d*)([-+.)])(?= )/, '$1\\$2'),
    strong: (text) => `**${text}**`,
    list: (items) => items.map((item) => `- ${item}`).join('\n'),
  },
  bbcode: {
    escape: (text) =>
      sparingLinks(
        text,
        (words) => words.replaceAll('[', '(').replaceAll(']', ')'),
        (address) => address.replace(/[[\]]/g, percentEncoded),
      ),
    strong: (text) => `[b]${text}[/b]`,
    list: (items) => `[list]${items.map((item) => `[*]${item}`).join('\n')}\n[/list]`,
  },
}
