import { own } from '../../../../engine/data.ts'
import type { Id } from '../../../../engine/state.ts'
import type { Person } from '../../sheet/sheet.ts'
import type { Play } from '../../types.ts'
import type { Cell } from '../dreamlands/map.ts'
import { findBearings } from '../dreamlands/position.ts'
import { endVisit } from '../dreamlands/visit.ts'
import type { CastSpell } from '../state.ts'
import { takeEffect } from './effects.ts'

/** RDD-61, RDD-73: the oldest first. */
export function reservesOn({ halfDream }: Person, cell: Cell): CastSpell[] {
  const reserve = own(halfDream.reserves, cell)
  if (!reserve) return []
  const { more = [], ...first } = reserve
  return [first, ...more]
}

export function setReserves({ halfDream }: Person, cell: Cell, [first, ...more]: CastSpell[]): void {
  if (first) halfDream.reserves[cell] = more.length > 0 ? { ...first, more } : first
  else delete halfDream.reserves[cell]
}

/** RDD-61: the cell's oldest reserve goes off, or its oldest of this spell, and the visit ends. */
export function fireReserve(play: Play, person: Person, cell: Cell, spell?: Id): void {
  const reserves = reservesOn(person, cell)
  const fired = reserves.find((each) => each.spell === (spell ?? each.spell))
  if (!fired) return
  findBearings(play, person)
  setReserves(person, cell, reserves.toSpliced(reserves.indexOf(fired), 1))
  play.report({ type: 'reserveFired', who: person.id, rule: 'RDD-61' })
  endVisit(play, person)
  takeEffect(play, person, fired)
}
