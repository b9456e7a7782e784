import type { EventKinds } from '../../../engine/game.ts'
import type { About, Amount, Between, EventsOf, Shared } from '../../../engine/rules/events.ts'
import type { Label } from '../../../engine/words/label.ts'

/** Checks, pastimes, draws and experience. */
export type CheckEvent = EventsOf<{
  checks: About<{ what: Label; difficulty: number }>
  allCheck: Shared<{ what: Label; difficulty: number }>
  opposes: Between
  prevails: About
  deadlock: Shared
  performs: About<{ what: Label; level: number }>
  quality: About<{ quality: number }>
  taskBegun: About<{ task: string; what: Label; goal: number; period: Label }>
  works: About<{ task: string }>
  taskProgress: About<{ points: number; goal: number }>
  taskDone: About<{ task: string }>
  taskHopeless: About<{ task: string }>
  taskGivenUp: About<{ task: string }>
  prepares: About<{ what: Label }>
  recipeDone: About
  recipeSpoilt: About
  portionsMade: About<{ count: number }>
  tastes: About<{ thing: Label }>
  dishLeft: About
  playsGame: About<{ what: Label }>
  gameWon: About
  gameLost: About
  contestHeld: Shared<{ what: Label }>
  gameScored: About<{ points: number }>
  starsRead: About<{ day: Label }>
  numberTold: About<{ number: number }>
  luckSpent: About
  luckRegained: About
  destinySpent: About
  moraleCalled: Shared<{ situation: string }>
  moraleRose: About
  moraleFell: About
  exalted: About
  dissolved: About
  modifierAdded: About<{ name: string; value: number }>

  weatherRolled: object
  weather: { line: string; value: number; text: Label }
  tarotDrawn: { card: Label; aspect: string }
  tarotMeans: { concept: string }
  namesDrawn: { names: Label }

  awarded: Shared<{ reason: string; hasReason: boolean }>
  stressed: Amount
  stressConverted: About<{ amount: number; left: number }>
  freeXpGained: Amount
  progresses: About
  xpGained: About<{ what: Label; amount: number }>
  xpLost: About<{ what: Label; amount: number }>
  rose: About<{ what: Label; value: number }>
  archetypeSet: About<{ what: Label; level: number }>
  archetypeFilled: About<{ count: number }>
}>

export const checkEvents: EventKinds<CheckEvent> = {
  checks: { as: 'heading', open: ['what', 'difficulty'] },
  allCheck: { as: 'heading' },
  opposes: { as: 'heading', open: [] },
  prevails: { as: 'verdict', open: [] },
  deadlock: { as: 'verdict' },
  performs: { as: 'heading', open: ['what', 'level'] },
  quality: { as: 'verdict', open: ['quality'] },
  taskBegun: { as: 'note' },
  works: { as: 'heading' },
  taskProgress: { as: 'chip' },
  taskDone: { as: 'chip', tone: 'great' },
  taskHopeless: { as: 'chip', tone: 'bad' },
  taskGivenUp: { as: 'note' },
  prepares: { as: 'heading', open: [] },
  recipeDone: { as: 'verdict', tone: 'good', open: [] },
  recipeSpoilt: { as: 'verdict', tone: 'bad', open: [] },
  portionsMade: { as: 'chip' },
  tastes: { as: 'heading', open: [] },
  dishLeft: { as: 'chip', open: [] },
  playsGame: { as: 'heading', open: ['what'] },
  gameWon: { as: 'verdict', tone: 'good', open: [] },
  gameLost: { as: 'verdict', tone: 'bad', open: [] },
  contestHeld: { as: 'heading' },
  gameScored: { as: 'note', open: ['points'] },
  starsRead: { as: 'heading' },
  numberTold: { as: 'verdict' },
  luckSpent: { as: 'chip' },
  luckRegained: { as: 'chip', tone: 'good' },
  destinySpent: { as: 'note', tone: 'great', open: [] },
  moraleCalled: { as: 'heading' },
  moraleRose: { as: 'chip', tone: 'good' },
  moraleFell: { as: 'chip', tone: 'bad' },
  exalted: { as: 'chip', tone: 'great' },
  dissolved: { as: 'chip', tone: 'dire' },
  modifierAdded: { as: 'note' },

  weatherRolled: { as: 'heading' },
  weather: { as: 'note' },
  tarotDrawn: { as: 'note' },
  tarotMeans: { as: 'note' },
  namesDrawn: { as: 'note' },

  awarded: { as: 'heading' },
  stressed: { as: 'chip' },
  stressConverted: { as: 'chip', tone: 'good' },
  freeXpGained: { as: 'chip', tone: 'good', highlight: 'experience' },
  progresses: { as: 'heading' },
  xpGained: { as: 'chip', tone: 'good', adds: 'amount', highlight: 'experience' },
  xpLost: { as: 'chip', tone: 'bad', adds: 'amount' },
  rose: { as: 'chip', tone: 'great', highlight: 'experience' },
  archetypeSet: { as: 'note' },
  archetypeFilled: { as: 'note' },
}
