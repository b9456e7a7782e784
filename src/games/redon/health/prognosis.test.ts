import { describe, expect, it } from 'vitest'
import { chancesOf } from '../../../engine/runs/odds.ts'
import { tableOf } from '../testing.ts'
import { convalescence } from './prognosis.ts'

function fates(a, healer, samples = 300, prepare = (_at) => undefined) {
  const t = tableOf({ a, b: { skills: { firstAid: 1 } } })
  prepare(t)
  const rule = (play) => String(convalescence(play, 'a', healer))
  return chancesOf(t.table.entities, { rule }, { paths: 0, samples })
}

describe('a prognosis', () => {
  it('RED-92 the dying have two tries at 12 in ten minutes, and no hope alone', () => {
    expect(fates({ life: 0 }, undefined).outcomes).toEqual(['dead'])
    expect(fates({ life: 0 }, 'b').of('dead').value).toBeCloseTo(0.4 ** 2, 1)
  })

  it('RED-20 RED-93 four points come back in a night on 4 or more, or on 2 or more after first aid', () => {
    expect(fates({ life: 26 }, undefined).of('1').value).toBeCloseTo(3 / 6, 1)
    expect(fates({ life: 26 }, 'b').of('1').value).toBeCloseTo(0.6 * (5 / 6) + 0.4 * (3 / 6), 1)
  })

  it('RED-83 RED-93 a strain takes seven days, and an arrow never comes out by itself', () => {
    const strain = (t) => t.send('criticalWound', { who: 'a', kind: 'strain', limb: 'leftLeg' })
    expect(fates({}, 'b', 5, strain).outcomes).toEqual(['7'])
    expect(fates({ arrows: { one: {} } }, undefined, 5).outcomes).toEqual(['lasting'])
  })
})
