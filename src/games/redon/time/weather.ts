import type { Modifier } from '../../../engine/play.ts'
import { modifier } from '../checks/modifiers.ts'
import { gusts } from '../content/tables.ts'
import type { Context } from '../types.ts'
import { type In, refuse, word } from '../words.ts'

export type WindEffect = 'blownAway' | 'knockedDown' | 'checked'

interface Wind {
  id: In<'gust'>
  /** In km/h. A boundary belongs to the higher class. */
  from: number
  /** `null` makes the shot impossible. */
  ranged: number | null
  siege: number | null
  /** By class of height, from the smallest. */
  effects: WindEffect[]
}

const [B, K, C] = ['blownAway', 'knockedDown', 'checked'] as const
const calm: Wind = { id: 'light', from: 0, ranged: 0, siege: 0, effects: [] }

/** RED-90 */
export const winds: Wind[] = [
  calm,
  { id: 'moderate', from: 15, ranged: 0, siege: 0, effects: [] },
  { id: 'strong', from: 30, ranged: -2, siege: 0, effects: [K] },
  { id: 'severe', from: 50, ranged: -4, siege: 0, effects: [B, K, C] },
  { id: 'storm', from: 80, ranged: null, siege: -4, effects: [B, B, K, C, C] },
  { id: 'hurricane', from: 120, ranged: null, siege: -8, effects: [B, B, B, K, C] },
  { id: 'tornado', from: 280, ranged: null, siege: null, effects: [B, B, B, B, K, C] },
]

export function windAt(kmh: number): Wind {
  return winds.findLast(({ from }) => kmh >= from) ?? calm
}

/** The heights, in centimetres, at which each class but the smallest begins. */
export const heightClasses = [60, 120, 250, 500, 1000]

export function windEffectOn(kmh: number, heightCm: number): WindEffect | undefined {
  return windAt(kmh).effects[heightClasses.filter((limit) => heightCm >= limit).length]
}

export function windModifier(kmh: number, value: number): Modifier {
  return modifier(value, word('modifier.wind', { wind: word(`gust.${windAt(kmh).id}`) }), 'RED-90')
}

/** On Perception and on listening. */
export function windOnSenses(context: Context, kmh: number): Modifier {
  const gust = gusts.get(context, windAt(kmh).id)
  return gust?.blinding ? refuse('windBlinds') : windModifier(kmh, gust?.perception ?? 0)
}

/** RED-72, RED-73 */
export function climateAt(temperature: number): 'torrid' | 'hot' | 'mild' | 'cold' | 'bitter' {
  if (temperature >= 35) return temperature >= 45 ? 'torrid' : 'hot'
  if (temperature <= -5) return temperature <= -20 ? 'bitter' : 'cold'
  return 'mild'
}
