import { secureDice } from '../../../dice/rolling/sources.ts'
import type { Improvisation } from '../../../engine/game.ts'
import { draw } from '../../../engine/rules/creation.ts'
import type { Language } from '../../../engine/words/translate.ts'
import { notify } from '../../core/notices.ts'
import type { TableClient } from '../../core/table.ts'

export interface PasserBy {
  name: string
  tagline: string
}

/** What is not taken yet or, once too little is left, anything. */
function drawUnused(all: readonly string[], taken: readonly unknown[], count: number): string[] {
  const unused = all.filter((each) => !taken.includes(each))
  return draw(secureDice, unused.length >= count ? unused : all, count)
}

export function drawPassersBy({ roster }: TableClient, { names, traits }: Improvisation, count: number): PasserBy[] {
  const taken = roster.flatMap(({ name, tagline }) => [name, tagline])
  const taglines = drawUnused(traits, taken, count)
  return drawUnused(names, taken, count).map((name, at) => ({ name, tagline: taglines[at] ?? '' }))
}

export async function bringOn(table: TableClient, person: PasserBy): Promise<boolean> {
  const isAdded = await table.send('addNeutral', { ...person, hidden: false })
  if (isAdded) notify({ text: `${person.name} — ${person.tagline}` })
  return isAdded
}

export async function bringOnAnyone(table: TableClient, language: Language): Promise<void> {
  const improvisation = await table.game.improvisation?.(language)
  const [person] = improvisation ? drawPassersBy(table, improvisation, 1) : []
  if (person) await bringOn(table, person)
}
