// A document's prose, and those of its figures that only prose can hold.
import { keysOf } from '../../../engine/data.ts'
import type { Texts } from '../../../engine/formats/foundry.ts'
import { maxProseLength } from '../sheet/schemas.ts'
import { type KeyIn, word } from '../words.ts'
import { fold } from './names.ts'
import { type FoundryRecord, isBlank, numberIn } from './record.ts'

/** For each caption, the path of its value in the document. */
export type Facts = Partial<Record<KeyIn<'foundry.fact'>, string>>

/** What the system puts in a box that nobody has filled. */
const placeholders = ['description', 'competence', 'notes', 'notes du mj', 'histoire personnelle']

const none: Texts = { description: '', secret: '' }

export function joined(...texts: Partial<Texts>[]): Texts {
  const all = (key: keyof Texts): string => texts.flatMap((each) => each[key] || []).join('\n\n')
  return { description: all('description'), secret: all('secret') }
}

export function asSecret({ description, secret }: Texts): Texts {
  return joined({ secret: description }, { secret })
}

/** The system's own marks: the steps of alchemy and, in later versions, checks as `@roll[vue/vigilance/-2]`. */
function withoutMarks(html: string): string {
  return html
    .replace(/@(?:couleur|consistance)\{([^{}]*)\}/g, '$1')
    .replace(/@roll\[([^[\]]{1,100})\/([-+]?\d+)\]/g, '$1 à $2')
}

export function proseAt(record: FoundryRecord, path: string): Texts {
  const value = record.at(path)
  if ((typeof value !== 'string' && typeof value !== 'number') || isBlank(value)) return none
  const texts = record.reading.tools.readHtml(withoutMarks(String(value)))
  return placeholders.includes(fold(texts.description)) ? { ...texts, description: '' } : texts
}

/** A line for each short value, then a heading for each long one. A zero is a box that nobody has filled. */
export function factsOf(record: FoundryRecord, facts: Facts): Texts {
  const lines: string[] = []
  const passages: Partial<Texts>[] = []
  for (const key of keysOf(facts)) {
    const path = facts[key] ?? ''
    const number = numberIn(record.at(path))
    const { description, secret } = number === undefined ? proseAt(record, path) : none
    const what = word(`foundry.fact.${key}`)
    if (description.includes('\n'))
      passages.push({ description: `### ${record.reading.tools.say(what)}\n\n${description}` })
    else if (number) lines.push(`- ${record.say('figure', { what, value: number })}`)
    else if (description) lines.push(`- ${record.say('line', { what, value: description })}`)
    passages.push({ secret })
  }
  return joined({ description: lines.join('\n') }, ...passages)
}

export function textsOf(record: FoundryRecord, facts: Facts = {}): Texts {
  const forGm = ['descriptionmj', 'notesmj'].map((path) => asSecret(proseAt(record, path)))
  return joined(proseAt(record, 'description'), factsOf(record, facts), ...forGm)
}

/** The text of a thing on a sheet. The actor's notes take what is too long for it, and the GM's what is secret. */
export function effectOf(item: FoundryRecord, facts: Facts = {}): string {
  const { description, secret } = textsOf(item, facts)
  if (secret) item.reading.secrets.push(`${item.name}\n${secret}`)
  if (description.length <= maxProseLength) return description
  item.reading.notes.push(`${item.name}\n${description}`)
  return ''
}

/** For a thing that has no text of its own on a sheet. */
export function noteText(item: FoundryRecord, facts: Facts = {}): void {
  const text = effectOf(item, facts)
  if (text) item.reading.notes.push(`${item.name}\n${text}`)
}
