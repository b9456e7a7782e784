import type { EventKinds, Tone } from '../../engine/game.ts'
import { type CheckEvent, checkEvents } from './events/checks.ts'
import { type FightEvent, fightEvents } from './events/fight.ts'
import { type GearEvent, gearEvents } from './events/gear.ts'
import { type HealthEvent, healthEvents } from './events/health.ts'
import { type MagicEvent, magicEvents } from './events/magic.ts'
import type { RuleId } from './reference/origins.ts'

export type Event = (CheckEvent | FightEvent | GearEvent | HealthEvent | MagicEvent) & { rule?: RuleId }

export const events: EventKinds<Event> = {
  ...checkEvents,
  ...fightEvents,
  ...gearEvents,
  ...healthEvents,
  ...magicEvents,
}

export const grades: Record<string, Tone> = {
  particular: 'great',
  significant: 'good',
  success: 'good',
  failure: 'bad',
  'particular-failure': 'bad',
  'total-failure': 'dire',

  passed: 'good',
  passedOnOne: 'good',
  failed: 'bad',
  failedOnOne: 'bad',
  respite: 'great',
  fatal: 'dire',

  knockedOut: 'dire',
  jostle: 'bad',
  fall: 'bad',
  drop: 'bad',
  strain: 'bad',
  stumble: 'bad',
  winded: 'bad',
}
