import type { EventKinds } from '../../../engine/game.ts'
import type { About, Between, EventsOf } from '../../../engine/rules/events.ts'
import type { Label } from '../../../engine/words/label.ts'

export type GearEvent = EventsOf<{
  dressed: About<{ armour: Label; isOn: boolean }>
  stowed: About<{ thing: Label; count: number; into: Label }>
  unpacked: About<{ thing: Label; count: number }>
  packDropped: About<{ thing: Label }>
  packPickedUp: About<{ thing: Label }>
  vehicleOverloaded: About<{ thing: Label; load: number; capacity: number }>
  retinueSet: Between<{ tie: string }>
  mountUnloaded: Between<{ thing: Label; count: number }>
}>

export const gearEvents: EventKinds<GearEvent> = {
  dressed: { as: 'note', open: ['armour', 'isOn'] },
  stowed: { as: 'note' },
  unpacked: { as: 'note' },
  packDropped: { as: 'note' },
  packPickedUp: { as: 'note' },
  vehicleOverloaded: { as: 'note', tone: 'bad' },
  retinueSet: { as: 'note' },
  mountUnloaded: { as: 'note' },
}
