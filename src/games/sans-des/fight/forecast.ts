import { type Label, word } from '../../../engine/label.ts'
import { runRule, type Sources } from '../../../engine/run.ts'
import type { Event } from '../events.ts'
import type { Context, SansDes } from '../shape.ts'
import type { Character } from '../sheet.ts'
import { type Fight, sideLabel } from './state.ts'
import { playOut } from './turn.ts'

export interface Forecast {
  outcome: 'victory' | 'draw' | 'stalemate'
  winner: string | null
  /** From now. */
  turns: number
}

const nothing: Sources = { faces: () => undefined, answer: () => undefined, newId: () => 'forecast' }

/** How a fight ends if everyone does as declared, then uses their best attack. It is played out on copies. */
export function forecastOf(context: Context, fight: Fight, characters: readonly Character[]): Forecast {
  const entities = new Map<string, unknown>([
    ['clock', context.clock],
    ['settings', context.settings],
    ['content', context.content],
    [`fight:${fight.id}`, fight],
    ...characters.map((character): [string, unknown] => [`character:${character.id}`, character]),
  ])
  const events = runRule<SansDes>(entities, (play) => playOut(play, play.fight(fight.id)), nothing).events as Event[]
  const turns = events.filter(({ type }) => type === 'turnBegins').length
  const end = events.find(({ type }) => type === 'victory' || type === 'draw')
  if (end?.type === 'victory') return { outcome: 'victory', winner: end.side, turns }
  return { outcome: end ? 'draw' : 'stalemate', winner: null, turns }
}

export function forecastLabel({ outcome, winner, turns }: Forecast): Label {
  return word(`forecast.${outcome}`, { turns, ...(winner !== null && { by: sideLabel(winner) }) })
}
