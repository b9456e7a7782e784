import { expect, it } from 'vitest'
import { HOUR } from '../../../engine/time/calendar.ts'
import { tableOf } from '../testing.ts'
import { prognosisOf } from './prognosis.ts'

const both = (t) => [false, true].map((isCaredFor) => prognosisOf(t.context(), t.sheet('adam'), isCaredFor))
const heals = (awake, whole) => ({ fate: 'heals', awake: awake * HOUR, whole: whole * HOUR })

it('SAN-30 foresees three nights for 12 wounds at Constitution 5, less the rest already had', () => {
  const t = tableOf({ adam: { wounds: 12, bruises: 8, mana: 0 } })
  expect(both(t)).toEqual([heals(1, 24), heals(1, 24)])
  t.advance(2 * HOUR)
  expect(both(t)[0]).toEqual(heals(0, 22))
})

it('SAN-30 gives the dying no recovery until they are tended', () => {
  expect(both(tableOf({ adam: { wounds: 20 } }))).toEqual([{ fate: 'dying', after: 0 }, heals(8, 32)])
})

it('SAN-27 foresees that Adam, left under water, is dying after nine turns', () => {
  const t = tableOf({ adam: {} })
  t.send('holdBreath', { who: 'adam' })
  expect(both(t)).toEqual([{ fate: 'dying', after: 90 }, heals(0, 0)])
})
