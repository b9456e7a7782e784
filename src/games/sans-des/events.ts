import type { EventKinds, Tone } from '../../engine/game.ts'
import type { About, EventsOf, Shared } from '../../engine/rules/events.ts'
import type { Id } from '../../engine/state.ts'
import type { Label } from '../../engine/words/label.ts'
import type { RuleId } from './reference/origins.ts'

type Between<T = unknown> = About<{ target: Id } & T>
type Means = { means: Label }
type Damage = Means & { working: Label; count: number; damage: number; harmed: boolean; left: number; most: number }

export type Event = EventsOf<{
  tests: About<{ what: Label }>
  allTest: Shared<{ what: Label }>
  compared: { who: Id | null; working: Label; margin: number }
  succeeded: { who: Id | null }
  failed: { who: Id | null }
  passes: About
  fallsShort: About
  contests: Between<{ what: Label }>
  pits: About<{ working: Label }>
  lead: About<{ margin: number }>
  prevails: About
  deadlock: About
  insight: About<{ outcome: string; intelligence: number }>
  noted: About<{ note: string }>
  conditionAdded: About<{ name: string }>
  conditionRemoved: About<{ name: string }>
  resists: About<{ willpower: number }>
  takes: About<Means & { count: number; carried: number; load: string }>
  wields: About<Means>
  pointsGranted: Shared
  earns: About<{ amount: number }>
  improves: About<{ what: Label; score: number }>

  declares: About<{ what: Label }>
  reconsiders: About
  modifierSet: About<{ modifier: string }>
  pursuitSet: About<{ pursues: boolean }>
  turnBegins: { turn: number }
  strikes: Between<Damage>
  /** `who` is the victim. */
  struck: Between<Damage & { sum: Label }>
  attacks: Between<Means & { count: number; sum: Label }>
  suffers: About<Damage>
  acts: About<{ text: string }>
  waits: About
  escapes: About
  caught: Between
  cannotFlee: About
  stalemate: object
  stalemateBroken: object
  cannotWin: { side: string; by: Label }
  forecast: { what: Label; outcome: string; winner: string | null; turns: number }
  /** No turns at all means never. */
  needs: Between<{ damage: number; turns: number }>
  fightEnded: object
  victory: { side: string; by: Label; turns: number }
  draw: { turns: number }

  casts: Between<Means>
  spellPower: About<{ sum: Label; power: number }>
  spellWorks: About<Means>
  spellTooWeak: About<Means>
  spellLost: About<Means>
  manaSpent: About<{ amount: number; left: number }>
  manaRegained: About<{ amount: number }>

  unconscious: About
  dying: About
  awake: About
  died: About
  tended: About
  treated: About
  woundsHealed: About<{ amount: number }>
  bruisesHealed: About<{ amount: number }>
  /** No turns at all means until the GM ends it. */
  effectBegins: About<Means & { damage: number; turns: number }>
  effectEnded: About<Means>
  harmless: About<Means>
  airless: About<{ seconds: number }>
  outOfBreath: About
  breathes: About
  runs: About<{ minutes: number }>
  rests: About
  busies: About
  exhausted: About
  refreshed: About
}> & { rule?: RuleId }

export const events: EventKinds<Event> = {
  tests: { as: 'heading', open: ['what'] },
  allTest: { as: 'heading' },
  compared: { as: 'note' },
  succeeded: { as: 'verdict', tone: 'good', open: [] },
  failed: { as: 'verdict', tone: 'bad', open: [] },
  passes: { as: 'chip', tone: 'good', open: [] },
  fallsShort: { as: 'chip', tone: 'bad', open: [] },
  contests: { as: 'heading', open: ['what'] },
  pits: { as: 'note' },
  lead: { as: 'note' },
  prevails: { as: 'verdict', open: [] },
  deadlock: { as: 'verdict', open: [] },
  insight: { as: 'heading', open: ['outcome'] },
  noted: { as: 'note' },
  conditionAdded: { as: 'note', tone: 'bad', open: ['name'] },
  conditionRemoved: { as: 'note', open: ['name'] },
  resists: { as: 'note' },
  takes: { as: 'note' },
  wields: { as: 'note', open: ['means'] },
  pointsGranted: { as: 'heading' },
  earns: { as: 'chip', tone: 'good', highlight: 'experience' },
  improves: { as: 'note', tone: 'good', highlight: 'experience' },

  declares: { as: 'note' },
  reconsiders: { as: 'note' },
  modifierSet: { as: 'note' },
  pursuitSet: { as: 'note' },
  turnBegins: { as: 'heading' },
  strikes: {
    as: 'note',
    open: ['means', 'count', 'damage', 'harmed', 'left', 'most'],
    highlight: 'wound',
    blow: { victim: 'target', if: 'harmed' },
  },
  struck: {
    as: 'note',
    open: ['means', 'count', 'sum', 'harmed'],
    highlight: 'wound',
    blow: { victim: 'who', if: 'harmed' },
  },
  attacks: { as: 'note', open: ['means', 'count'] },
  suffers: { as: 'note', open: ['means', 'harmed'], highlight: 'wound', blow: { victim: 'who', if: 'harmed' } },
  acts: { as: 'note', open: ['text'] },
  waits: { as: 'note', open: [] },
  escapes: { as: 'note', open: [] },
  caught: { as: 'note', open: [] },
  cannotFlee: { as: 'note', open: [] },
  stalemate: { as: 'note', tone: 'bad' },
  stalemateBroken: { as: 'note' },
  cannotWin: { as: 'note', tone: 'bad', secret: true },
  forecast: { as: 'heading', secret: true },
  needs: { as: 'note', secret: true },
  fightEnded: { as: 'heading' },
  victory: { as: 'verdict' },
  draw: { as: 'verdict' },

  casts: { as: 'note', open: ['means'] },
  spellPower: { as: 'note' },
  spellWorks: { as: 'chip', tone: 'good', open: ['means'] },
  spellTooWeak: { as: 'chip', tone: 'bad', open: ['means'] },
  spellLost: { as: 'note' },
  manaSpent: { as: 'chip' },
  manaRegained: { as: 'chip', tone: 'good', adds: 'amount' },

  unconscious: { as: 'chip', tone: 'bad', open: [] },
  dying: { as: 'chip', tone: 'dire', open: [], highlight: 'wound' },
  awake: { as: 'chip', tone: 'good', open: [] },
  died: { as: 'note', tone: 'dire', open: [], highlight: 'death' },
  tended: { as: 'note', tone: 'good', open: [] },
  treated: { as: 'heading', open: [] },
  woundsHealed: { as: 'chip', tone: 'good', adds: 'amount' },
  bruisesHealed: { as: 'chip', tone: 'good', adds: 'amount' },
  effectBegins: { as: 'note', tone: 'bad', open: ['means'] },
  effectEnded: { as: 'note', open: ['means'] },
  harmless: { as: 'note' },
  airless: { as: 'note', tone: 'bad', open: [] },
  outOfBreath: { as: 'note', tone: 'bad' },
  breathes: { as: 'note', open: [] },
  runs: { as: 'note', open: [] },
  rests: { as: 'note', open: [] },
  busies: { as: 'note', open: [] },
  exhausted: { as: 'chip', tone: 'bad', open: [] },
  refreshed: { as: 'chip', tone: 'good', open: [] },
}

export const grades: Record<string, Tone> = { success: 'good', failure: 'bad' }
