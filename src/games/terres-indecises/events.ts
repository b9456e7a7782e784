import type { EventKinds, Tone } from '../../engine/game.ts'
import type { About, Amount, Between, EventsOf, Shared } from '../../engine/rules/events.ts'
import type { Id } from '../../engine/state.ts'
import type { Label } from '../../engine/words/label.ts'
import { type Slot, slots } from './content/armour.ts'
import type { RuleId } from './reference/origins.ts'

type Shift = About<{ from: Label; to: Label }>
/** `alone` is for someone who is their own target. */
type Upon<T> = Between<{ alone: boolean } & T>

export type Event = EventsOf<{
  tests: About<{ what: Label; difficulty: Label }>
  allTest: Shared<{ what: Label; difficulty: Label }>
  succeeded: { who: Id | null }
  failed: { who: Id | null }
  notEnough: { who: Id | null; needed: Label }
  managed: About
  fellShort: About
  setback: { who: Id | null; absolute: boolean }
  opposes: Between
  prevails: About
  deadlock: Shared
  casts: Upon<{ spell: Label }>
  teleports: About<{ metres: number }>

  callsOnDestiny: About
  buysActions: About<{ points: number }>
  destinySpent: About<{ amount: number; left: number }>
  destinyRegained: Amount

  turnBegins: { turn: number }
  passes: About<{ left: number }>
  moves: About
  draws: About<{ weapon: Label }>
  reloads: About<{ weapon: Label; loaded: number; capacity: number }>
  invokes: About<{ weapon: Label }>
  powerSpent: About<{ weapon: Label; left: number }>
  surges: About<{ points: number; turns: number }>
  flees: Between
  escaped: About
  caught: About
  fightEnded: object

  /** `level` and `bonus` give the defender's odds, to a seat that may know them. */
  attacks: Between<{ how: string; weapon: Label; where: Label; level: number; bonus: number }>
  shotFired: About<{ left: number }>
  hopeless: Between
  defenceless: About
  cellRead: Between<{ attack: number; defence: number; inferred: boolean }>
  defended: About<{ how: string }>
  bonusCarried: Amount
  hit: Between<{ slot: Slot }>
  grazed: Between<{ slot: Slot }>
  blocked: Between<{ slot: Slot }>
  straightToComa: Between<{ slot: Slot }>
  glanced: About<{ where: Label; armour: Label }>
  stepsAdded: Between<{ cell: number; minus: boolean; weapon: number; armour: number; steps: number }>
  struck: About<{ where: Label; steps: number }>

  suffers: About<{ steps: number; damage: Label; stopped: number }>
  stateSet: About
  unharmed: About
  worsened: Shift
  fellIntoComa: Shift
  improved: Shift
  mended: About<{ steps: number }>
  fitAgain: About<{ date: Label }>
  knockedOut: About
  cameRound: About
  rallies: About<{ how: string }>
  penaltyCarried: Amount
  relapsed: Amount
  tends: Upon<{ difficulty: Label }>
  givesPotion: Upon<{ potion: Label }>
  partyRests: { sleep: boolean; span: Label }
  restEnded: { date: Label }

  awarded: About<{ experience: string }>
  putOn: About<{ piece: Label }>
  tookOff: About<{ piece: Label }>
  appears: About<{ backstage?: true }>
  unknownOnSheet: About<{ list: Label; entry: string }>
}> & { rule?: RuleId }

export const events: EventKinds<Event> = {
  tests: { as: 'heading', open: ['what', 'difficulty'] },
  allTest: { as: 'heading' },
  succeeded: { as: 'verdict', tone: 'good', open: [] },
  failed: { as: 'verdict', tone: 'bad', open: [] },
  notEnough: { as: 'note', open: ['needed'] },
  managed: { as: 'chip', tone: 'good', open: [] },
  fellShort: { as: 'chip', tone: 'bad', open: [] },
  setback: { as: 'chip', tone: 'dire', open: ['absolute'] },
  opposes: { as: 'heading', open: [] },
  prevails: { as: 'verdict', open: [] },
  deadlock: { as: 'verdict' },
  casts: { as: 'heading', open: ['alone', 'spell'] },
  teleports: { as: 'heading', open: [] },

  callsOnDestiny: { as: 'heading', open: [] },
  buysActions: { as: 'heading' },
  destinySpent: { as: 'chip' },
  destinyRegained: { as: 'chip', tone: 'good', adds: 'amount' },

  turnBegins: { as: 'heading' },
  passes: { as: 'note', open: [] },
  moves: { as: 'note', open: [] },
  draws: { as: 'note', open: ['weapon'] },
  reloads: { as: 'note', open: ['weapon'] },
  invokes: { as: 'heading', open: ['weapon'] },
  powerSpent: { as: 'chip' },
  surges: { as: 'chip', tone: 'great' },
  flees: { as: 'heading', open: [] },
  escaped: { as: 'verdict', tone: 'good', open: [] },
  caught: { as: 'verdict', tone: 'bad', open: [] },
  fightEnded: { as: 'heading' },

  attacks: { as: 'heading', open: ['how', 'weapon', 'where'] },
  shotFired: { as: 'chip' },
  hopeless: { as: 'note', tone: 'bad', open: [] },
  defenceless: { as: 'note', open: [] },
  cellRead: { as: 'note', open: ['attack', 'defence', 'inferred'] },
  defended: { as: 'verdict', tone: 'good', open: ['how'] },
  bonusCarried: { as: 'chip', tone: 'good', open: ['amount'] },
  hit: { as: 'verdict', tone: 'dire', open: ['slot'] },
  grazed: { as: 'verdict', open: ['slot'] },
  blocked: { as: 'verdict', open: ['slot'] },
  straightToComa: { as: 'verdict', tone: 'dire', open: ['slot'] },
  glanced: { as: 'chip', open: ['where', 'armour'] },
  stepsAdded: { as: 'note' },
  struck: { as: 'chip', open: ['where', 'steps'] },

  suffers: { as: 'heading', open: ['steps', 'damage', 'stopped'] },
  stateSet: { as: 'heading', open: [] },
  unharmed: { as: 'chip', open: [] },
  worsened: { as: 'chip', tone: 'bad', open: ['from', 'to'], highlight: 'wound' },
  fellIntoComa: { as: 'chip', tone: 'dire', open: ['from', 'to'], highlight: 'wound' },
  improved: { as: 'chip', tone: 'good', open: ['from', 'to'] },
  mended: { as: 'chip', tone: 'good', adds: 'steps' },
  fitAgain: { as: 'chip', tone: 'great' },
  knockedOut: { as: 'chip', tone: 'dire', open: [] },
  cameRound: { as: 'chip', tone: 'good', open: [] },
  rallies: { as: 'heading', open: ['how'] },
  penaltyCarried: { as: 'chip', tone: 'bad' },
  relapsed: { as: 'chip', tone: 'dire' },
  tends: { as: 'heading', open: ['alone', 'difficulty'] },
  givesPotion: { as: 'heading', open: ['alone', 'potion'] },
  partyRests: { as: 'heading' },
  restEnded: { as: 'note' },

  awarded: { as: 'note', tone: 'good', highlight: 'experience' },
  putOn: { as: 'note', open: ['piece'] },
  tookOff: { as: 'note', open: ['piece'] },
  appears: { as: 'note', open: [], highlight: 'meeting' },
  unknownOnSheet: { as: 'note', tone: 'bad', secret: true },
}

export const grades: Record<string, Tone> = {
  absoluteFailure: 'dire',
  criticalFailure: 'dire',
  failure: 'bad',
  marginal: 'plain',
  decent: 'good',
  classy: 'good',
  perfect: 'great',
  natural100: 'great',
  // The location die.
  ...Object.fromEntries(slots.map((slot) => [slot, 'plain'])),
}
