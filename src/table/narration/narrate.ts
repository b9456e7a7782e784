import type { EventKind, Game, Tone } from '../../engine/game.ts'
import { type Modifier, type Rolled, sum } from '../../engine/play.ts'
import type { GameEvent, Id } from '../../engine/state.ts'
import type { Params } from '../../engine/words/label.ts'
import { figure, signed } from '../../engine/words/translate.ts'
import { kindOf, type TableEvent } from '../events.ts'
import type { EntryView, Story } from '../protocol.ts'
import { type Translator, wordFor } from '../words.ts'

export interface Phrase {
  text: string
  tone: Tone
  rule?: string | undefined
  /** Whom it is about. */
  who?: string | null
  /** The same for a card to set as a row, where the message has a `.gist`, a `.figure` and a `.detail`. */
  row?: { gist: string; figure: string; detail: string }
}

export interface Term {
  label: string
  value: string
  rule?: string | undefined
  /** For a remark that holds for every roll: how a long text says it once, where its message has a `.footnote`. */
  footnote?: string
}

export interface RollLine {
  kind: 'roll'
  who: string | null
  label: string
  rule: string
  sides: number
  faces: number[]
  /** With its modifiers, when they are added to the dice. */
  total?: number
  target?: number
  grade?: Phrase
  /** The arithmetic, down to its sum. */
  terms: Term[]
  minor: boolean
  typed: boolean
  secret: boolean
}

export type Line = RollLine | ({ kind: 'note' } & Phrase)

/** One part of a result card: who and what, the verdict, the dice, the consequences. */
export interface Section {
  heading?: Phrase
  verdict?: Phrase
  lines: Line[]
  consequences: { who: string | null; chips: Phrase[] }[]
}

export type Narrated = Pick<Game, 'events' | 'grades'>

function rollLine(game: Narrated, t: Translator, rolled: Rolled, who: string | null): RollLine {
  const { working, grade, rule, sides, faces } = rolled
  const flags = { minor: rolled.minor === true, typed: rolled.typed === true, secret: rolled.secret === true }
  const line: RollLine = { kind: 'roll', who, label: t(rolled.label), rule, sides, faces, terms: [], ...flags }
  if (grade) line.grade = { text: t(wordFor('grade', grade)), tone: game.grades[grade] ?? 'plain' }
  if (!working) return line
  const term = ({ label, value, rule }: Modifier, show = signed): Term => ({
    label: t(label),
    value: show(value),
    rule,
  })
  const modifier = sum(working.modifiers)
  if (working.score) line.terms.push(term(working.score, figure))
  line.terms.push(...working.modifiers.map((each) => term(each)))
  if (working.modifiers.length > 1) line.terms.push({ label: t(`working.${working.on}`), value: signed(modifier) })
  for (const { label, rule } of working.remarks ?? []) {
    const key = 'key' in label ? `${label.key}.footnote` : ''
    line.terms.push({ label: t(label), value: '', rule, ...(t.has(key) && { footnote: t({ key }) }) })
  }
  if (working.on === 'dice') line.total = faces.reduce((total, face) => total + face, modifier)
  if (working.target !== undefined) line.target = working.target
  return line
}

/** Folds each repeat of an event that adds up into the first of its section. */
function merged(game: Narrated, events: readonly GameEvent[]): GameEvent[] {
  const result: GameEvent[] = []
  const firsts = new Map<string, Record<string, unknown>>()
  for (const event of events) {
    const kind = kindOf(game, event.type)
    if (kind?.as === 'heading') firsts.clear()
    const copy: GameEvent & Record<string, unknown> = { ...event }
    const key = JSON.stringify(kind?.adds ? { ...copy, [kind.adds]: 0 } : null)
    const first = firsts.get(key)
    if (first && kind?.adds) first[kind.adds] = Number(first[kind.adds]) + Number(copy[kind.adds])
    else result.push(copy)
    if (!first) firsts.set(key, copy)
  }
  return result
}

function chatSection(t: Translator, event: TableEvent): Section | undefined {
  const note = (text: string, tone: Tone = 'plain'): Line => ({ kind: 'note', text, tone })
  if (event.type === 'said') return { lines: [note(event.text)], consequences: [] }
  if (event.type !== 'diceRolled') return undefined
  const counts = event.counts?.map((count) => ` (${t(count)})`) ?? []
  return {
    ...(event.comment && { heading: { text: event.comment, tone: 'plain' } }),
    verdict: { text: event.totals.map(figure).join(' · '), tone: 'plain' },
    lines: [
      ...event.lines.map((line, index) => note(line + (counts[index] ?? ''))),
      ...event.warnings.map((warning) => note(t(warning), 'bad')),
    ],
    consequences: [],
  }
}

/** An event with one of these fields is told by `event.<type>.<field>`, if there is such a message. */
const variants = ['veiled', 'backstage']

/** A name such as « le Borgne » takes a capital where it opens a line. */
function withCapitalArticle(line: string, name: string | null): string {
  const isOpening = name !== null && /^(l[ae] |les |l[’']|the )/.test(name) && line.startsWith(name)
  return isOpening ? line.charAt(0).toUpperCase() + line.slice(1) : line
}

/** Puts a story in the reader's language. Pages, terminals and recaps all lay out these sections. */
export function narrate(game: Narrated, t: Translator, { events, names }: Story): Section[] {
  const chat = events[0] && chatSection(t, events[0] as TableEvent)
  if (chat) return [chat]
  const nameOf = (id: Id | null | undefined): string | null => (id == null ? null : (names[id] ?? null))

  function phrase(event: GameEvent, kind: EventKind): Phrase {
    const someone = t('event.someone')
    const params = { ...event, who: nameOf(event.who) ?? someone, target: nameOf(event.target) ?? someone } as Params
    const variant = variants.find((each) => each in event && t.has(`event.${event.type}.${each}`))
    const key = variant ? `event.${event.type}.${variant}` : `event.${event.type}`
    const text = withCapitalArticle(t({ key, params }), nameOf(event.who))
    const told: Phrase = { text, tone: kind.tone ?? 'plain', rule: event.rule }
    const part = (name: string): string => t({ key: `${key}.${name}`, params })
    if (kind.as === 'heading') told.who = nameOf(event.who)
    if (t.has(`${key}.gist`)) told.row = { gist: part('gist'), figure: part('figure'), detail: part('detail') }
    return told
  }

  const sections: Section[] = []
  for (const event of merged(game, events)) {
    const kind = kindOf(game, event.type)
    if (kind?.as === 'heading' || sections.length === 0) sections.push({ lines: [], consequences: [] })
    const section = sections.at(-1) as Section
    const who = nameOf(event.who)
    if (event.type === 'rolled') {
      const line = rollLine(game, t, event as Rolled, who)
      section.lines.push(line)
      if ((event as Rolled).decisive && line.grade) section.verdict = line.grade
    } else if (kind?.as === 'note') section.lines.push({ kind: 'note', ...phrase(event, kind) })
    else if (kind?.as === 'chip') {
      const known = section.consequences.find((each) => each.who === who)
      if (known) known.chips.push(phrase(event, kind))
      else section.consequences.push({ who, chips: [phrase(event, kind)] })
    } else if (kind) section[kind.as] = phrase(event, kind)
  }
  return sections
}

/** A story in a few words, for a button that undoes it. */
export function headline(game: Narrated, t: Translator, story: Story): string {
  const [first] = narrate(game, t, story)
  const line = first?.lines[0]
  return first?.heading?.text ?? (line?.kind === 'note' ? line.text : line?.label) ?? ''
}

export function speaker(t: Translator, { name }: Pick<EntryView['by'], 'name'>): string {
  return name || t('seat.gm')
}
