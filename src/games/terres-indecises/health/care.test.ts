import { describe, expect, test } from 'vitest'
import { chanceIn, oddsOf } from '../../../engine/runs/odds.ts'
import { HOUR } from '../../../engine/time/calendar.ts'
import { tableOf } from '../testing.ts'
import { convalesce } from './care.ts'

describe('a prognosis', () => {
  function hours(ann: object, healer?: string) {
    const { table } = tableOf({ ann, doc: { characteristics: { wits: 3 }, skills: { care: 3 } } })
    const odds = oddsOf(table.entities, { rule: (play) => String(convalesce(play, 'ann', healer) / HOUR) })
    return Object.fromEntries([...odds.weights.keys()].map((outcome) => [outcome, chanceIn(odds, outcome)]))
  }

  test('IND-12 IND-44 without care', () => {
    expect(hours({ state: 'coma', activity: 'active' })).toEqual({ 60: 1 })
    expect(hours({ state: 'broken', race: 'dwarf', aptitudes: ['toughAsNails'] })).toEqual({ 4: 1 })
  })

  test('IND-45 with care at once, and again at midnight', () => {
    // Level 6 heals two steps on 66 or more and one on 21 or more. It is 8 o'clock, so midnight is 16 hours off.
    expect(hours({ state: 'wounded' }, 'doc')).toEqual({ 0: 0.35, 10: 0.45, 16: 0.16, 20: 0.04 })
  })
})
