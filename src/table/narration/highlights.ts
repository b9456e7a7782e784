// What stands out in a stretch of the log. It is drawn from the entries as one seat has them, so it tells no secret.

import { own } from '../../engine/data.ts'
import type { Highlight } from '../../engine/game.ts'
import type { Rolled } from '../../engine/play.ts'
import { inParty } from '../../engine/rules/roles.ts'
import type { GameEvent, Id, Role } from '../../engine/state.ts'
import { kindOf, type TableEvent } from '../events.ts'
import type { EntryView } from '../protocol.ts'
import { type Translator, wordFor } from '../words.ts'
import { type Narrated, narrate } from './narrate.ts'

type Fields = GameEvent & Record<string, unknown>

interface Stretch {
  game: Narrated
  t: Translator
  entries: readonly EntryView[]
  events: readonly Fields[]
  names: EntryView['names']
  roles: Roles | undefined
}

/** With these, wounds and experience are the party's alone, and nobody meets a player's character. */
export type Roles = Readonly<Record<Id, Role>>

const mostRolls = 5

function marked({ game, events }: Stretch, highlight: Highlight): Fields[] {
  return events.filter(({ type }) => kindOf(game, type)?.highlight === highlight)
}

function isOfParty({ roles }: Stretch, who: Id): boolean {
  return !roles || inParty({ role: own(roles, who) ?? 'foe' })
}

/** Each text once, with how often it comes. */
function counted(texts: readonly string[]): string[] {
  const counts = new Map<string, number>()
  for (const text of texts) counts.set(text, (counts.get(text) ?? 0) + 1)
  return [...counts].map(([text, count]) => (count > 1 ? `${text} ×${count}` : text))
}

/** « Loup 1 » and « Loup 2 » are « Loup ×2 ». */
function groupedNames({ names }: Stretch, ids: Iterable<Id>): string[] {
  const all = [...new Set(ids)].flatMap((id) => own(names, id) || [])
  const bare = (name: string): string => name.replace(/\s+\d+$/, '')
  return counted(all.map((name) => (all.filter((other) => bare(other) === bare(name)).length > 1 ? bare(name) : name)))
}

function places({ events }: Stretch): string[] {
  const shown = (events as TableEvent[]).filter((event) => event.type === 'shown')
  return [...new Set(shown.flatMap(({ what, title }) => (what !== 'passage' && title) || []))]
}

function people(stretch: Stretch): string[] {
  const { game, entries, roles } = stretch
  const isStranger = (who: Id): boolean => roles !== undefined && !isOfParty(stretch, who)
  const met = entries.flatMap(({ events, fight }) =>
    events.flatMap(({ type, who }) => {
      const isMet = who && (kindOf(game, type)?.highlight === 'meeting' || (fight && isStranger(who)))
      return isMet && own(roles, who) !== 'player' ? who : []
    }),
  )
  return groupedNames(stretch, met)
}

function finds({ t, entries }: Stretch): string[] {
  return entries.flatMap((entry) => {
    const events = entry.events as TableEvent[]
    const isLoot = events.some(({ type }) => type === 'looted')
    return events.flatMap((event) => {
      if (event.type === 'entryRevealed') return t(event.name)
      const isTaken = isLoot && (event.type === 'gave' || event.type === 'stashed')
      return event.type === 'found' || event.type === 'received' || isTaken ? t(event.what) : []
    })
  })
}

function deaths(stretch: Stretch): string[] {
  const dead = new Set<Id>()
  for (const event of stretch.events) {
    const { who, type } = event
    if (!who) continue
    if (kindOf(stretch.game, type)?.highlight === 'death' || (type === 'setAside' && event.why === 'dead'))
      dead.add(who)
    // A GM may declare a death, or take one back, by correcting the sheet.
    const correction = event as TableEvent
    if (correction.type !== 'valueSet' || !JSON.stringify(correction.field).includes('"key":"field.dead"')) continue
    if ('key' in correction.after && correction.after.key === 'value.yes') dead.add(who)
    else dead.delete(who)
  }
  return groupedNames(stretch, dead)
}

/** Those that differ only by their amount are added up. */
function summed(events: readonly Fields[]): Fields[] {
  const sums = new Map<unknown, Fields>()
  for (const event of events) {
    const key = typeof event.amount === 'number' ? JSON.stringify({ ...event, amount: 0, rule: '' }) : event
    const known = sums.get(key)
    sums.set(key, known ? { ...known, amount: Number(known.amount) + Number(event.amount) } : event)
  }
  return [...sums.values()]
}

/** A line for each character. An event that is a sentence names them itself. */
function byCharacter(stretch: Stretch, highlight: Highlight): string[] {
  const { game, t, names } = stretch
  const textsByCharacter = new Map<Id, string[]>()
  const sentences: string[] = []
  for (const event of summed(marked(stretch, highlight))) {
    const { as, blow } = kindOf(game, event.type) ?? {}
    const who = (blow ? event[blow.if] && event[blow.victim] : event.who) as Id | null | undefined
    if (!who || !isOfParty(stretch, who)) continue
    const [section] = narrate(game, t, { events: [event], names })
    const phrase = section?.heading ?? section?.verdict ?? section?.consequences[0]?.chips[0] ?? section?.lines[0]
    const text = blow ? t('highlights.blow') : phrase && 'text' in phrase ? phrase.text : ''
    if (!blow && (as === 'note' || as === 'heading')) sentences.push(text.replace(/\.$/, ''))
    else textsByCharacter.set(who, [...(textsByCharacter.get(who) ?? []), text])
  }
  const lines = [...textsByCharacter].map(([who, texts]) => `${names[who] ?? ''} — ${counted(texts).join(', ')}`)
  return [...lines, ...sentences]
}

/** From 0, for the lowest or highest face, to a half. */
function ordinariness({ faces, sides }: Rolled): number {
  const mean = faces.reduce((sum, face) => sum + face, 0) / faces.length
  return (Math.min(mean, sides + 1 - mean) - 0.5) / sides
}

/** The best and worst grades and, in a check that has no grade, the highest face of a large die. */
function rolls({ game, t, events, names }: Stretch): string[] {
  function isRemarkable({ type, grade, minor, working, faces, sides }: Rolled): boolean {
    if (type !== 'rolled' || minor) return false
    const isTop = working !== undefined && grade === undefined && sides >= 8 && faces.every((face) => face === sides)
    return isTop || ['great', 'dire'].includes(own(game.grades, grade) ?? '')
  }
  const all = (events as unknown as Rolled[]).filter(isRemarkable)
  const rarest = all.toSorted((a, b) => ordinariness(a) - ordinariness(b)).slice(0, mostRolls)
  return all
    .filter((roll) => rarest.includes(roll))
    .map(({ who, label, grade, faces, sides }) => {
      const result = t('highlights.roll', { faces: faces.join(' + '), sides })
      const text = `${t(label)} (${grade ? `${t(wordFor('grade', grade))}, ${result}` : result})`
      return who ? `${names[who] ?? ''} — ${text}` : text
    })
}

/** A line for each kind of highlight that there is. What was undone is left out, and so is what only the GM prepared. */
export function highlightsOf(game: Narrated, t: Translator, all: readonly EntryView[], roles?: Roles): string[] {
  const entries = all.filter(({ undone, kind, unseen }) => !undone && kind !== 'notice' && !unseen)
  const events = entries.flatMap((entry) => entry.events) as Fields[]
  const names = Object.fromEntries(entries.flatMap((entry) => Object.entries(entry.names)))
  const stretch = { game, t, entries, events, names, roles }
  const lines = [
    ['places', places(stretch).join(', ')],
    ['people', people(stretch).join(', ')],
    ['finds', counted(finds(stretch)).join(', ')],
    ['wounds', byCharacter(stretch, 'wound').join(t('highlights.and'))],
    ['deaths', deaths(stretch).join(', ')],
    ['experience', byCharacter(stretch, 'experience').join(t('highlights.and'))],
    ['rolls', rolls(stretch).join(t('highlights.and'))],
  ] as const
  return lines.flatMap(([kind, text]) => (text ? t('recap.labelled', { label: t(`highlights.${kind}`), text }) : []))
}
