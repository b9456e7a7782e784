import type { EventKinds, Tone } from '../../engine/game.ts'
import type { About, EventsOf, Shared } from '../../engine/rules/events.ts'
import type { Id } from '../../engine/state.ts'
import type { Label } from '../../engine/words/label.ts'
import type { Manoeuvre, Trick } from './fight/state.ts'

type Between<T = unknown> = About<{ target: Id } & T>

export type Event = EventsOf<{
  attempts: About<{ aptitude: Label; difficulty: number }>
  groupAttempts: Shared<{ aptitude: Label; difficulty: number }>
  opposes: Between<{ aptitude: Label; against: Label }>
  succeeded: { who: Id | null }
  failed: { who: Id | null }
  passed: About
  fellShort: About
  compared: Between<{ total: number; against: number }>
  won: About<{ margin: number }>
  tied: About
  noDie: About<{ aptitude: Label; total: number }>
  spent: About<{ points: number }>
  toppedUp: About<{ points: number }>
  calmDeclared: object
  tensionDeclared: object
  refilled: About<{ points: number }>

  ticked: About<{ aptitude: Label }>
  tickWithheld: About<{ aptitude: Label }>
  raised: About<{ aptitude: Label; die: Label }>
  lowered: About<{ aptitude: Label; die: Label }>
  progresses: About
  ticksErased: About<{ count: number }>
  ratingRaised: About<{ resource: Label; rating: number }>
  studies: About<{ aptitude: Label }>
  studyFruitless: About
  birthday: About<{ years: number }>
  ages: About<{ age: number }>
  agesWell: About

  declares: About<{ plan: Label }>
  reconsiders: About
  distanceSet: { apart: boolean }
  pairSet: Between<{ state: string }>
  roundBegins: { round: number }
  roundEnds: { round: number }
  exchange: Between
  unfaced: Between
  tookAdvantage: About
  keptAdvantage: About
  levelled: About
  hit: Between
  triesTrick: Between<{ trick: Trick }>
  triesFlight: About
  manoeuvreDropped: About<{ kind: Manoeuvre; reason: Label }>
  actionDropped: About<{ reason: Label }>
  disarmed: About
  rearmed: About
  tookUp: About<{ what: Label }>
  putAway: About<{ what: Label }>
  fled: About
  heldBack: About
  shoots: Between<{ missile: Label; range: Label }>
  missed: About
  stalemate: object
  victory: { side: string }
  draw: object
  fightEnded: object
  characterAdded: About<{ backstage?: true }>

  struck: About<{ weapon: Label; margin: number }>
  struckAgain: About<{ weapon: Label; margin: number }>
  withstood: About
  harmed: About
  tested: About<{ resistance: number; protection: number; damage: number; total: number; difficulty: number }>
  unhurt: About
  wounded: About
  diceShrink: About<{ value: number }>
  putOut: About
  cameRound: About
  died: About
  afterEffectsLoom: About
  afterEffectsSet: About<{ count: number }>
  afterEffectsAverted: About
  afterEffectNamed: About<{ effect: Label }>
  convalesces: About<{ days: number; roll: number; total: number }>
  treats: Between
  healingShortened: About<{ days: number }>
  healed: About

  burns: About<{ extent: Label; test: number }>
  fireChanged: About<{ extent: Label }>
  falls: About<{ paces: number }>
  sickens: About
  hazardEnded: About<{ hazard: string }>
  airless: About<{ underWater: boolean }>
  holdsBreath: About<{ minutes: number }>
  gasps: About
  passedOut: About
  breathes: About
  rescues: Between

  spellLearnt: About<{ spell: Label }>
  memorises: About<{ spell: Label; span: Label }>
  memorised: About<{ spell: Label }>
  casts: About<{ spell: Label }>
  spellCast: About
  spellFailed: About
  spellKept: About<{ spell: Label }>
  forgot: About<{ spell: Label }>
  magicTicked: About<{ count: number }>
  levelGained: About<{ level: number }>
}> & { rule?: string }

/** Of a foe's rolls, players learn the verdict and, where two totals are compared, both totals. */
export const events: EventKinds<Event> = {
  attempts: { as: 'heading', open: ['aptitude', 'difficulty'] },
  groupAttempts: { as: 'heading' },
  opposes: { as: 'heading', open: ['aptitude', 'against'] },
  succeeded: { as: 'verdict', tone: 'good', open: [] },
  failed: { as: 'verdict', tone: 'bad', open: [] },
  passed: { as: 'chip', tone: 'good', open: [] },
  fellShort: { as: 'chip', tone: 'bad', open: [] },
  compared: { as: 'note', open: ['total', 'against'] },
  won: { as: 'verdict', open: ['margin'] },
  tied: { as: 'verdict', open: [] },
  noDie: { as: 'note', tone: 'bad' },
  spent: { as: 'chip', adds: 'points' },
  toppedUp: { as: 'note' },
  calmDeclared: { as: 'heading' },
  tensionDeclared: { as: 'heading' },
  refilled: { as: 'chip', tone: 'good' },

  ticked: { as: 'chip', tone: 'great', highlight: 'experience' },
  tickWithheld: { as: 'note', secret: true },
  raised: { as: 'chip', tone: 'great', highlight: 'experience' },
  lowered: { as: 'chip', tone: 'bad' },
  progresses: { as: 'heading' },
  ticksErased: { as: 'chip' },
  ratingRaised: { as: 'chip', tone: 'great', highlight: 'experience' },
  studies: { as: 'note' },
  studyFruitless: { as: 'note', tone: 'bad' },
  birthday: { as: 'chip', adds: 'years' },
  ages: { as: 'heading' },
  agesWell: { as: 'chip', tone: 'good' },

  declares: { as: 'note' },
  reconsiders: { as: 'note' },
  distanceSet: { as: 'note' },
  pairSet: { as: 'note', open: ['state'] },
  roundBegins: { as: 'heading' },
  roundEnds: { as: 'note' },
  exchange: { as: 'heading', open: [] },
  unfaced: { as: 'heading', open: [] },
  tookAdvantage: { as: 'verdict', open: [] },
  keptAdvantage: { as: 'verdict', open: [] },
  levelled: { as: 'verdict', open: [] },
  hit: { as: 'verdict', tone: 'great', open: [] },
  triesTrick: { as: 'heading', open: ['trick'] },
  triesFlight: { as: 'heading', open: [] },
  manoeuvreDropped: { as: 'note', tone: 'bad' },
  actionDropped: { as: 'note', tone: 'bad' },
  disarmed: { as: 'verdict', tone: 'great', open: [] },
  rearmed: { as: 'note', open: [] },
  tookUp: { as: 'note', open: ['what'] },
  putAway: { as: 'note', open: ['what'] },
  fled: { as: 'verdict', tone: 'good', open: [] },
  heldBack: { as: 'chip', tone: 'bad', open: [] },
  shoots: { as: 'heading', open: ['missile', 'range'] },
  missed: { as: 'verdict', tone: 'bad', open: [] },
  stalemate: { as: 'note' },
  victory: { as: 'verdict' },
  draw: { as: 'verdict' },
  fightEnded: { as: 'heading' },
  characterAdded: { as: 'note', open: [], highlight: 'meeting' },

  struck: { as: 'heading', open: ['weapon', 'margin'] },
  struckAgain: { as: 'note', tone: 'bad', open: ['weapon', 'margin'] },
  withstood: { as: 'note', open: [] },
  harmed: { as: 'heading', open: [] },
  tested: { as: 'note' },
  unhurt: { as: 'verdict', tone: 'good', open: [] },
  wounded: { as: 'verdict', tone: 'dire', open: [], highlight: 'wound' },
  diceShrink: { as: 'chip', tone: 'bad' },
  putOut: { as: 'chip', tone: 'dire', open: [] },
  cameRound: { as: 'note', tone: 'good', open: [] },
  died: { as: 'chip', tone: 'dire', open: [], highlight: 'death' },
  afterEffectsLoom: { as: 'chip', tone: 'bad' },
  afterEffectsSet: { as: 'chip', tone: 'dire' },
  afterEffectsAverted: { as: 'chip', tone: 'good' },
  afterEffectNamed: { as: 'note', tone: 'bad' },
  convalesces: { as: 'note' },
  treats: { as: 'heading', open: [] },
  healingShortened: { as: 'chip', tone: 'good' },
  healed: { as: 'note', tone: 'good', open: [] },

  burns: { as: 'heading', open: ['extent', 'test'] },
  fireChanged: { as: 'note', open: ['extent'] },
  falls: { as: 'heading', open: ['paces'] },
  sickens: { as: 'heading', open: [] },
  hazardEnded: { as: 'note', tone: 'good', open: ['hazard'] },
  airless: { as: 'note', tone: 'bad', open: ['underWater'] },
  holdsBreath: { as: 'heading', open: ['minutes'] },
  gasps: { as: 'chip', tone: 'dire', open: [] },
  passedOut: { as: 'chip', tone: 'dire', open: [] },
  breathes: { as: 'note', tone: 'good', open: [] },
  rescues: { as: 'heading', open: [] },

  spellLearnt: { as: 'note' },
  memorises: { as: 'note' },
  memorised: { as: 'note', tone: 'good' },
  casts: { as: 'heading', open: [] },
  spellCast: { as: 'verdict', tone: 'good', open: [] },
  spellFailed: { as: 'verdict', tone: 'bad', open: [] },
  spellKept: { as: 'chip', tone: 'good' },
  forgot: { as: 'note', tone: 'bad' },
  magicTicked: { as: 'chip', tone: 'great', highlight: 'experience' },
  levelGained: { as: 'chip', tone: 'great', highlight: 'experience' },
}

export const grades: Record<string, Tone> = {
  success: 'good',
  failure: 'bad',
  red: 'dire',
  white: 'bad',
  blank: 'plain',
}
