import { expect } from 'vitest'
import { isRecord } from '../../src/engine/data.ts'
import { languages, translator } from '../../src/engine/words/translate.ts'
import { kindOf } from '../../src/table/events.ts'
import { cellText } from '../../src/table/narration/post.ts'
import { retell } from '../../src/table/narration/retell.ts'
import { wordingOf } from '../../src/table/narration/wording.ts'

const isLabel = (value) =>
  typeof value.key === 'string' && Object.keys(value).every((field) => ['key', 'params'].includes(field))

/** Reads things out in every language, and fails on whatever has no wording or cites no known rule. */
export async function readerOf(game) {
  const missing = (language) => (key) => expect.fail(`"${key}" has no wording in ${language}`)
  const translators = await Promise.all(
    languages.map(async (language) => translator(language, await wordingOf(language, game), missing(language))),
  )
  const reference = await game.reference('fr')
  const alreadyRead = new Set()

  function read(subject, say) {
    const json = JSON.stringify(subject)
    if (alreadyRead.has(json)) return
    alreadyRead.add(json)
    for (const t of translators) expect(say(t), json).not.toMatch(/\bundefined\b|\bNaN\b|\[object /)
  }

  function rule(id) {
    if (!Object.hasOwn(reference, id)) expect.fail(`the rule ${id} is cited, but is not in the reference`)
  }

  /** Every label and rule id, at any depth. */
  function labels(value) {
    if (typeof value !== 'object' || value === null) return
    if (isRecord(value) && isLabel(value)) read(value, (t) => t(value))
    if (typeof value.rule === 'string') rule(value.rule)
    for (const each of Object.values(value)) labels(each)
  }

  function story({ events, names }) {
    const unknown = events.filter(({ type }) => type !== 'rolled' && !kindOf(game, type))
    expect(unknown, 'every event must have its kind').toEqual([])
    labels(events)
    // One by one, since a card shows only its last verdict.
    for (const event of events) read(event, (t) => retell(game, t, { events: [event], names }, { arithmetic: true }))
  }

  /** The keys among these that some language lacks. */
  const lacking = (keys) => [...new Set(keys)].filter((key) => !translators.every((t) => t.has(key)))

  function pending(view) {
    story(view)
    labels(view.prompts)
    expect(lacking(view.prompts.flatMap((prompt) => (prompt.for ? `prompt.${prompt.for}` : [])))).toEqual([])
  }

  function grid({ title, head = [], rows, rule: id }) {
    if (id !== undefined) rule(id)
    for (const cell of [title, ...head, ...rows.flat()]) read([cell], (t) => cellText(t, cell))
  }

  return { rule, labels, story, pending, grid, lacking }
}
