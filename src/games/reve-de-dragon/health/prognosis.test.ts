import { expect, test } from 'vitest'
import { chancesOf } from '../../../engine/runs/odds.ts'
import { like, tableOf } from '../testing.ts'
import { convalesce, restingState } from './prognosis.ts'

function fates(patient: Record<string, unknown>, healer?: string, settle?) {
  const items = { bandages: { kind: 'bandage', quantity: 50 }, water: { kind: 'water', quantity: 50 } }
  const t = tableOf({ a: like(patient), b: like({ skills: { surgery: 3 }, items }) })
  const room = restingState(t.context(), [t.sheet('a'), t.sheet('b')])
  return chancesOf(
    room,
    { rule: (play) => String(convalesce(play, 'a', healer)), settle },
    { paths: 0, samples: settle ? 3000 : 200 },
  )
}

test('RDD-50 RDD-54 a light wound heals at 65 in 100 on its sixth day, or on its second with care', () => {
  const patient = { wounds: { cut: { grade: 'light' } } }
  const [left, cared] = [fates(patient), fates(patient, 'b')]
  expect(Math.min(...left.outcomes.map(Number))).toBe(6)
  expect(left.of('6').low).toBeLessThan(0.65)
  expect(left.of('6').high).toBeGreaterThan(0.65)
  // Full care adds 0 to 3, which makes 65 to 84.
  expect(cared.of('2').high).toBeGreaterThan(0.65)
  expect(cared.of('2').low).toBeLessThan(0.84)
})

test('RDD-51 a serious wound always kills untreated, and with care takes at least 4 + 2 days', () => {
  const patient = { life: 11, wounds: { cut: { grade: 'serious' } } }
  const cared = fates(patient, 'b')
  expect(fates(patient).outcomes).toEqual(['dead'])
  // The dawn that closes the last wound also brings the first life check, which may give both points.
  expect(Math.min(...cared.outcomes.map(Number).filter(Number.isFinite))).toBe(6)
})

test('RDD-55 life does not come back while the GM’s own ailment lasts', () => {
  expect(fates({ life: 11, ailing: true }).outcomes).toEqual(['lasting'])
})

test('RDD-05 RDD-53 total failures pile up, and first aid at 49 is never done 42 times in 1,000', () => {
  // Counted apart, over the task's points and penalty after each of 60 checks.
  const settle = ({ type }) => (type === 'firstAidDone' ? 'dressed' : undefined)
  const { low, high } = fates({ life: 11, wounds: { cut: { grade: 'serious' } } }, 'b', settle).of('dead')
  expect(low).toBeLessThan(0.042)
  expect(high).toBeGreaterThan(0.042)
}, 30_000)
