import type { EventKinds, Tone } from '../../engine/game.ts'
import type { About, Amount, Between, EventsOf, Shared } from '../../engine/rules/events.ts'
import type { Id } from '../../engine/state.ts'
import type { Label } from '../../engine/words/label.ts'
import type { RuleId } from './reference/origins.ts'

type What = { what: Label }

export type Event = EventsOf<
  Record<'missed' | 'fumbled' | 'parried' | 'dodged' | 'hit' | 'masterHit' | 'holdsFirm' | 'stepsBack', Between> &
    Record<'located' | 'helps' | 'throwsNet', Between> &
    Record<'attacks' | 'chains' | 'casts' | 'tends', Between<What>> &
    Record<'shoots' | 'shootsAtMark', Between<What & { metres: number }>> &
    Record<
      'actsFirst' | 'leapsBack' | 'jestEnds' | 'struggles' | 'getsUp' | 'flees' | 'gotAway' | 'feintHolds',
      About
    > &
    Record<
      | 'injury'
      | 'changes'
      | 'stumbled'
      | 'scarred'
      | 'arrowLodged'
      | 'gazeAvoided'
      | 'gazeMet'
      | 'unharmed'
      | 'interrupted',
      About
    > &
    Record<'fainted' | 'cameRound' | 'dying' | 'died' | 'stabilised' | 'outOfDanger' | 'stanched' | 'arrowOut', About> &
    Record<
      'balsamonHolds' | 'balsamonTooWeak' | 'spellKept' | 'spellLost' | 'spellWorks' | 'spellFails' | 'resisted',
      About
    > &
    Record<
      'checks' | 'equips' | 'jests' | 'understood' | 'mastery' | 'weaponDropped' | 'destroyed' | 'repairs',
      About<What>
    > &
    Record<
      | 'plainlyBegan'
      | 'plainlyEnded'
      | 'conditionBegan'
      | 'conditionEnded'
      | 'maimed'
      | 'mended'
      | 'exposed'
      | 'routineSet',
      About<What>
    > &
    Record<'wounded' | 'absorbed' | 'placed' | 'healed' | 'recovered' | 'experienced', Amount> &
    Record<'climbs' | 'fallsFrom' | 'blownAway', About<{ metres: number }>> &
    Record<'turnLost' | 'defenceless', About<{ why: string }>> &
    Record<'does' | 'takesAdvantage', About<{ how: string }>> &
    Record<'roundBegins' | 'roundEnds', { round: number }> &
    Record<'dawn' | 'dusk', { day: number }> &
    Record<'objectHolds' | 'objectBreaks', { who: Id | null }> &
    Record<'fightEnded' | 'born', object> & {
      allCheck: Shared<What>
      capped: About<{ maximum: number }>
      multiplied: About<{ multiplier: number }>
      knockedOut: About<{ rounds: number }>
      gripChanged: About<{ why: Label }>
      pieceDamaged: About<What & { state: Label }>
      sapped: About<{ amount: number; cause: string }>
      endured: About<{ ordeal: Label; count: number }>
      cureAdvanced: About<{ checks: number; needed: number }>
      convalescent: About<{ hours: number }>
      receivesBalsamon: About<{ points: number }>
      spent: About<{ amount: number; pool: Label }>
      levelGained: About<{ level: number }>
      raised: About<What & { to: string }>
      modifierAdded: About<{ name: string; value: number; on: Label }>
      refreshed: About<{ what: string }>
      weatherSet: { temperature: number; sun: boolean; wind: number; strength: Label }
      objectAtRisk: { who: Id | null; what: Label; danger: Label }
      weakened: About<What & { hour: number; minute: string }>
    }
> & { rule?: RuleId }

export const events: EventKinds<Event> = {
  checks: { as: 'heading', open: ['what'] },
  allCheck: { as: 'heading' },
  climbs: { as: 'heading', open: ['metres'] },
  located: { as: 'note', tone: 'good', open: [] },
  experienced: { as: 'note', tone: 'good', highlight: 'experience' },
  levelGained: { as: 'heading', highlight: 'experience' },
  raised: { as: 'chip', tone: 'good' },
  modifierAdded: { as: 'note' },

  roundBegins: { as: 'heading' },
  roundEnds: { as: 'heading' },
  actsFirst: { as: 'note', open: [] },
  turnLost: { as: 'note', open: ['why'] },
  does: { as: 'note', open: ['how'] },
  equips: { as: 'note', open: ['what'] },
  gripChanged: { as: 'note', tone: 'bad' },
  attacks: { as: 'heading', open: ['what'] },
  chains: { as: 'heading', open: ['what'] },
  shoots: { as: 'heading', open: ['what', 'metres'] },
  shootsAtMark: { as: 'heading', open: ['what', 'metres'] },
  throwsNet: { as: 'heading', open: [] },
  missed: { as: 'verdict', open: [] },
  fumbled: { as: 'verdict', tone: 'bad', open: [] },
  parried: { as: 'verdict', tone: 'good', open: [] },
  dodged: { as: 'verdict', tone: 'good', open: [] },
  hit: { as: 'verdict', tone: 'dire', open: [] },
  masterHit: { as: 'verdict', tone: 'great', open: [] },
  holdsFirm: { as: 'verdict', open: [] },
  stepsBack: { as: 'verdict', tone: 'good', open: [] },
  takesAdvantage: { as: 'note', open: ['how'] },
  defenceless: { as: 'note', open: ['why'] },
  feintHolds: { as: 'note', open: [] },
  leapsBack: { as: 'heading', open: [] },
  jests: { as: 'heading', open: ['what'] },
  jestEnds: { as: 'note', open: [] },
  understood: { as: 'chip', open: ['what'] },
  mastery: { as: 'note', tone: 'great', open: ['what'] },
  capped: { as: 'note' },
  placed: { as: 'note' },
  multiplied: { as: 'note', open: ['multiplier'] },
  absorbed: { as: 'chip' },
  stumbled: { as: 'chip', tone: 'bad', open: [] },
  weaponDropped: { as: 'chip', tone: 'bad', open: ['what'] },
  destroyed: { as: 'chip', tone: 'dire', open: ['what'] },
  pieceDamaged: { as: 'chip', tone: 'bad', open: ['what', 'state'] },
  scarred: { as: 'chip', tone: 'bad', open: [], highlight: 'wound' },
  knockedOut: { as: 'chip', tone: 'dire', open: [] },
  arrowLodged: { as: 'chip', tone: 'bad', open: [] },
  struggles: { as: 'heading', open: [] },
  getsUp: { as: 'heading', open: [] },
  helps: { as: 'heading', open: [] },
  flees: { as: 'heading', open: [] },
  gotAway: { as: 'note', open: [] },
  gazeAvoided: { as: 'chip', tone: 'good', open: [] },
  gazeMet: { as: 'chip', tone: 'dire', open: [] },
  fightEnded: { as: 'heading' },

  injury: { as: 'heading', open: [] },
  changes: { as: 'heading' },
  fallsFrom: { as: 'heading', open: ['metres'] },
  exposed: { as: 'heading', open: [] },
  unharmed: { as: 'chip', open: [] },
  wounded: { as: 'chip', tone: 'bad', adds: 'amount', open: [], highlight: 'wound' },
  sapped: { as: 'chip', tone: 'bad', adds: 'amount', open: [] },
  maimed: { as: 'chip', tone: 'dire', open: ['what'], highlight: 'wound' },
  blownAway: { as: 'chip', tone: 'bad', open: ['metres'] },
  conditionBegan: { as: 'chip', tone: 'bad' },
  conditionEnded: { as: 'chip', tone: 'good' },
  plainlyBegan: { as: 'chip', tone: 'bad', open: ['what'] },
  plainlyEnded: { as: 'chip', tone: 'good', open: ['what'] },
  fainted: { as: 'chip', tone: 'dire', open: [] },
  cameRound: { as: 'chip', tone: 'good', open: [] },
  dying: { as: 'chip', tone: 'dire', highlight: 'wound' },
  died: { as: 'chip', tone: 'dire', open: [], highlight: 'death' },

  tends: { as: 'heading', open: ['what'] },
  repairs: { as: 'heading' },
  receivesBalsamon: { as: 'heading', open: [] },
  interrupted: { as: 'note', tone: 'bad', open: [] },
  healed: { as: 'chip', tone: 'good', adds: 'amount' },
  recovered: { as: 'chip', tone: 'good', adds: 'amount' },
  stabilised: { as: 'chip', tone: 'great', open: [] },
  outOfDanger: { as: 'chip', tone: 'great', open: [] },
  stanched: { as: 'chip', tone: 'great', open: [] },
  arrowOut: { as: 'chip', tone: 'good', open: [] },
  cureAdvanced: { as: 'chip', tone: 'good', open: ['checks', 'needed'] },
  balsamonHolds: { as: 'chip', tone: 'good', open: [] },
  balsamonTooWeak: { as: 'chip', tone: 'bad', open: [] },
  convalescent: { as: 'chip', tone: 'good' },
  mended: { as: 'chip', tone: 'great' },

  casts: { as: 'heading', open: [] },
  spent: { as: 'chip' },
  spellKept: { as: 'chip', tone: 'good', open: [] },
  spellLost: { as: 'chip', tone: 'bad', open: [] },
  spellWorks: { as: 'verdict', tone: 'good', open: [] },
  spellFails: { as: 'verdict', tone: 'bad', open: [] },
  resisted: { as: 'chip', tone: 'good', open: [] },

  weatherSet: { as: 'note' },
  routineSet: { as: 'note' },
  refreshed: { as: 'note' },
  endured: { as: 'chip', adds: 'count' },
  weakened: { as: 'chip', tone: 'bad' },
  dawn: { as: 'heading' },
  dusk: { as: 'heading' },
  objectAtRisk: { as: 'heading', open: ['what', 'danger'] },
  objectHolds: { as: 'verdict', tone: 'good', open: [] },
  objectBreaks: { as: 'verdict', tone: 'dire', open: [] },
  born: { as: 'heading' },
}

export const grades: Record<string, Tone> = {
  perfectStroke: 'great',
  masterStroke: 'great',
  snare: 'great',
  success: 'good',
  failure: 'bad',
  fumble: 'dire',
  befalls: 'plain',
  spared: 'plain',
  alert: 'good',
  surprised: 'bad',
  recovers: 'good',
  stumbles: 'bad',
  falls: 'bad',
  drops: 'bad',
  hitsSelf: 'dire',
  girl: 'plain',
  boy: 'plain',
  twins: 'great',
}
