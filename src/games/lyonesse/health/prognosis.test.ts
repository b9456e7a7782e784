import { expect, it } from 'vitest'
import { oddsOf } from '../../../engine/runs/odds.ts'
import { fraction, swordsman, tableOf } from '../testing.ts'
import { bestCarer, convalesce, patientEntities } from './prognosis.ts'

it('LYO-36 LYO-37 foretells the days to heal, with care and without', () => {
  const t = tableOf({ a: swordsman('d6'), b: { aptitudes: { care: 'd6' } }, c: { aptitudes: { care: 'd4' } } })
  t.send('wound', { who: 'a', value: 3 }, [4])
  const cast = ['a', 'c', 'b'].map((id) => t.sheet(id))
  expect(bestCarer(t.context(), cast[0], cast).id).toBe('b')
  const days = (carer) => {
    const odds = oddsOf(patientEntities(t.table.entities, cast), {
      rule: (play) => String(convalesce(play, 'a', carer)),
    })
    return ['9', '8', '7', '6'].map((count) => fraction(odds, count))
  }
  expect(days(undefined)).toEqual(['1', '0', '0', '0'])
  expect(days('b')).toEqual(['1/2', '1/6', '1/6', '1/6'])
})
