export const recapFormats = ['text', 'markdown', 'bbcode'] as const
export type RecapFormat = (typeof recapFormats)[number]

export interface Markup {
  /** Keeps users' words from being read as markup. */
  escape(text: string): string
  strong(text: string): string
  list(items: string[]): string
}

const oneLine = (text: string): string => text.replace(/[\p{Cc}\p{Bidi_Control}\u2028\u2029]+/gu, ' ')

export const markups: Record<RecapFormat, Markup> = {
  text: {
    escape: oneLine,
    strong: (text) => text,
    list: (items) => items.map((item) => `  ${item}`).join('\n'),
  },
  markdown: {
    escape: (text) =>
      oneLine(text)
        .replace(/[\\`*_[\]<>#|~&@]/g, '\\$&')
        .replace(/^(\d*)([-+.)])(?= )/, '$1\\$2'),
    strong: (text) => `**${text}**`,
    list: (items) => items.map((item) => `- ${item}`).join('\n'),
  },
  bbcode: {
    escape: (text) => oneLine(text).replaceAll('[', '(').replaceAll(']', ')'),
    strong: (text) => `[b]${text}[/b]`,
    list: (items) => `[list]${items.map((item) => `[*]${item}`).join('\n')}\n[/list]`,
  },
}
