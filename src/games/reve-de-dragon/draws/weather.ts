// RDD-82
import { d } from '../../../engine/play.ts'
import { draconicDie } from '../magic/points.ts'
import type { Play } from '../types.ts'
import { word } from '../words.ts'

/** The lowest value of each band. */
const bands = {
  wind: [0, 1, 2, 3, 4, 5, 6, 7, 10, 14],
  sea: [0, 1, 2, 3, 4, 5, 7, 10, 14],
  cloud: [0, 4, 7, 10, 11, 13],
  rain: [0, 5, 6, 8, 11, 14],
  temperature: [0, 4, 7, 10, 14],
}
type Line = keyof typeof bands

const rule = 'RDD-82'

function tell(play: Play, line: Line, value: number, more = {}): void {
  const band = bands[line].findLast((lowest) => lowest <= value) ?? 0
  play.report({ type: 'weather', line, value, text: word(`weather.${line}`, { band, ...more }), rule })
}

export function rollWeather(play: Play): void {
  const force = (): number => draconicDie(play, { id: null }, rule)
  const roll = (sides: number, purpose: string): number =>
    play.roll(d(sides), { by: null, for: purpose, rule, minor: true })
  play.report({ type: 'weatherRolled', rule })
  for (const line of ['wind', 'sea'] as const) {
    const value = force()
    tell(play, line, value, { point: word('weather.point', { point: roll(16, 'compass') }) })
  }
  const cloud = force()
  tell(play, 'cloud', cloud)
  tell(play, 'rain', cloud <= 3 ? 0 : force())
  const temperature = force()
  tell(play, 'temperature', temperature, { warm: roll(2, 'warmth') === 1 })
}
