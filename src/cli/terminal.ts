import { printable } from '../dice/notation/printable.ts'
import type { Catalogue, Language } from '../engine/words/translate.ts'
import { en } from './messages/en.ts'
import { fr } from './messages/fr.ts'
import type { Translator } from './words.ts'

export type Message = keyof typeof fr

/** A refused input that is already in words. */
export class Complaint extends Error {}

function isLanguage(name: string | undefined): name is Language {
  return name === 'fr' || name === 'en'
}

export function languageOf(wanted: string | undefined): Language {
  if (isLanguage(wanted)) return wanted
  const { LC_ALL, LC_MESSAGES, LANG } = process.env
  // Elsewhere, Intl says en-US when there is no locale at all.
  const system = process.platform === 'win32' ? Intl.DateTimeFormat().resolvedOptions().locale : ''
  return /^en(?![a-z])/i.test(LC_ALL || LC_MESSAGES || LANG || system) ? 'en' : 'fr'
}

function safeLines(text: string): string[] {
  return text.split('\n').map(printable)
}

/** All that the command line says goes through here, so that users' text never carries a control character out. */
export class Terminal {
  readonly language: Language
  json = false
  /** Wording that a command adds to the table's, for its results and its refusals. */
  readonly catalogues: Catalogue[] = []

  constructor(language: Language) {
    this.language = language
  }

  /** The command line's own messages take plain values, so that `roll` needs no message library. */
  say(key: Message, values: Record<string, string | number> = {}): string {
    return { fr, en }[this.language][key].replace(/\{(\w+)\}/g, (_, name: string) => printable(String(values[name])))
  }

  complain(key: Message, values?: Record<string, string | number>): never {
    throw new Complaint(this.say(key, values))
  }

  async translator(): Promise<Translator> {
    const [{ translator }, { wordingOf }] = await Promise.all([
      import('../engine/words/translate.ts'),
      import('../table/narration/wording.ts'),
    ])
    return translator(this.language, [...(await wordingOf(this.language)), ...this.catalogues])
  }

  /** Prints a result as JSON or as text. On a terminal, whatever `emphasis` matches in a line is in bold. */
  print(data: unknown, text: () => string, emphasis = /^\S.*/): void {
    if (this.json) {
      const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`
      console.log(JSON.stringify(data).replace(/[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu, escaped))
      return
    }
    const styled = process.stdout.isTTY && !process.env.NO_COLOR && process.env.TERM !== 'dumb'
    const lines = safeLines(text()).map((line) => (styled ? line.replace(emphasis, '\x1b[1m$&\x1b[22m') : line))
    console.log(lines.join('\n'))
  }

  warn(text: string): void {
    console.error(safeLines(text).join('\n'))
  }
}
