import type { EventKinds } from '../../../engine/game.ts'
import type { About, Between, EventsOf, Shared } from '../../../engine/rules/events.ts'
import type { Id } from '../../../engine/state.ts'
import type { Label } from '../../../engine/words/label.ts'

/** Fights, struggles and entities. */
export type FightEvent = EventsOf<{
  declares: Between<{ intention: string; weapon: Label }>
  reconsiders: About
  roundBegins: { round: number }
  turnOrder: { order: Label; byReach: boolean }
  attacks: Between<{ how: string; weapon: Label; difficulty: number }>
  particular: About<{ picked: string }>
  surprised: About<{ how: string }>
  defenceless: About<{ why: string }>
  missed: Between
  parried: Between
  dodged: Between
  hit: Between
  secondUse: About<{ what: Label }>
  feints: Between
  passes: About<{ how: string }>
  turnLost: About<{ why: string }>
  moved: About<{ target?: Id | null; how: string }>
  picksUp: About<{ weapon: Label }>
  pushedBack: About
  fell: About
  shaken: About
  weaponDropped: About<{ weapon: Label }>
  weaponDamaged: About<{ weapon: Label; amount: number }>
  weaponBroken: About<{ weapon: Label }>
  armourDegraded: About<{ armour: Label }>
  armourRuined: About<{ armour: Label }>
  upkeep: Shared<{ round: number }>
  fightEnded: object

  possessionBegins: Between
  possessionDropped: Between
  assails: Between<{ how: string; difficulty: number }>
  withstood: Between
  countMoved: Between<{ count: number }>
  possessed: Between
  conjured: Between
  exorcised: About
  gripGained: Between<{ points: number }>
  gripLoosened: Between<{ points: number }>
  draggedDown: Between
  usesHold: Between<{ move: string }>
  holdEnded: Between

  attuned: Between
  untouched: About
  drained: About
  destroyed: About
}>

export const fightEvents: EventKinds<FightEvent> = {
  declares: { as: 'note' },
  reconsiders: { as: 'note' },
  roundBegins: { as: 'heading' },
  turnOrder: { as: 'note' },
  // RDD-25: the free difficulty is announced, since the defence is rolled at it.
  attacks: { as: 'heading', open: ['how', 'weapon', 'difficulty'] },
  particular: { as: 'note', open: ['picked'] },
  surprised: { as: 'note', open: ['how'] },
  defenceless: { as: 'note', open: ['why'] },
  missed: { as: 'verdict', open: [] },
  parried: { as: 'verdict', tone: 'good', open: [] },
  dodged: { as: 'verdict', tone: 'good', open: [] },
  hit: { as: 'verdict', tone: 'dire', open: [] },
  secondUse: { as: 'chip', tone: 'good', open: ['what'] },
  feints: { as: 'note', open: [] },
  passes: { as: 'note', open: ['how'] },
  turnLost: { as: 'note', open: ['why'] },
  moved: { as: 'note', open: ['how'] },
  picksUp: { as: 'heading', open: ['weapon'] },
  pushedBack: { as: 'chip', tone: 'bad', open: [] },
  fell: { as: 'chip', tone: 'bad', open: [] },
  shaken: { as: 'chip', tone: 'bad', open: [] },
  weaponDropped: { as: 'chip', tone: 'bad', open: ['weapon'] },
  weaponDamaged: { as: 'chip', tone: 'bad' },
  weaponBroken: { as: 'chip', tone: 'dire', open: ['weapon'] },
  armourDegraded: { as: 'chip', tone: 'bad' },
  armourRuined: { as: 'chip', tone: 'dire', open: ['armour'] },
  upkeep: { as: 'heading' },
  fightEnded: { as: 'heading' },

  possessionBegins: { as: 'note', tone: 'bad', open: [] },
  possessionDropped: { as: 'note', open: [] },
  assails: { as: 'heading', open: ['how', 'difficulty'] },
  withstood: { as: 'verdict', tone: 'good', open: [] },
  countMoved: { as: 'verdict', open: ['count'] },
  possessed: { as: 'chip', tone: 'dire', open: [], highlight: 'wound' },
  conjured: { as: 'chip', tone: 'great', open: [] },
  exorcised: { as: 'chip', tone: 'great', open: [] },
  gripGained: { as: 'verdict', tone: 'bad', open: ['points'] },
  gripLoosened: { as: 'verdict', tone: 'good', open: ['points'] },
  draggedDown: { as: 'note', open: [] },
  usesHold: { as: 'heading', open: ['move'] },
  holdEnded: { as: 'note', open: [] },

  attuned: { as: 'chip', tone: 'good', open: [] },
  untouched: { as: 'chip', open: [] },
  drained: { as: 'chip', tone: 'bad', open: [] },
  destroyed: { as: 'chip', tone: 'dire', open: [], highlight: 'death' },
}
