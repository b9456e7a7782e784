import type { Label } from '../../../engine/words/label.ts'
import type { Character } from '../sheet/sheet.ts'
import { foresee } from '../time/foresight.ts'
import type { Context } from '../types.ts'
import { word } from '../words.ts'
import { type Fight, sideLabel } from './state.ts'
import { playOut } from './turn.ts'

export interface Forecast {
  outcome: 'victory' | 'draw' | 'stalemate'
  winner: string | null
  /** From now. */
  turns: number
}

/** How a fight ends if everyone does as declared, then uses their best attack. It is played out on copies. */
export function forecastOf(context: Context, fight: Fight, characters: readonly Character[]): Forecast {
  const events = foresee(context, characters, fight, (play) => playOut(play, play.fight(fight.id)))
  const turns = events.filter(({ type }) => type === 'turnBegins').length
  const end = events.find(({ type }) => type === 'victory' || type === 'draw')
  if (end?.type === 'victory') return { outcome: 'victory', winner: end.side, turns }
  return { outcome: end ? 'draw' : 'stalemate', winner: null, turns }
}

export function forecastLabel({ outcome, winner, turns }: Forecast): Label {
  return word(`forecast.${outcome}`, { turns, ...(winner !== null && { by: sideLabel(winner) }) })
}
