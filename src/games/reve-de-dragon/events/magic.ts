import type { EventKinds } from '../../../engine/game.ts'
import type { About, Amount, EventsOf, Shared } from '../../../engine/rules/events.ts'
import type { Id } from '../../../engine/state.ts'
import type { Label } from '../../../engine/words/label.ts'

export type MagicEvent = EventsOf<{
  ascends: About<{ hasty: boolean }>
  dreamMoves: About
  descends: About
  descended: About
  halfDreamPlaced: About
  reached: About<{ where: Label }>
  strayed: About
  bearingsFound: About<{ where: Label }>
  dreamSpent: Amount
  dreamGained: Amount
  dreamless: About
  thresholdMoved: About<{ change: number }>
  dreamStirs: About
  encountered: About<{ what: Label; strength: number }>
  struggles: About
  mastered: About<{ against: string }>
  unmastered: About<{ against: string }>
  held: About
  boon: About<{ kind: string; strength: number }>
  ignored: About
  slipped: About
  represses: About<{ what: Label | string }>
  repressed: About<{ count: number }>
  marked: About<{ mark: Label }>
  favoured: About<{ mark: Label }>
  markNamed: About<{ mark: Label; name: Label | string }>
  drawsMark: About<{ mark: Label }>
  markPlaced: About<{ name: Label; where: Label }>
  markLasts: About<{ days: number }>
  markEnded: About<{ name: Label }>
  questAdvanced: About<{ name: Label }>
  noReserveToSeek: About
  reserveLost: About<{ where: Label }>
  releases: About
  tooWeakToAnnul: About
  meditates: About<{ method: Label }>
  methodSoured: About<{ penalty: number }>
  signGained: About<{ difficulty: number; fleeting: boolean }>
  signSeen: About<{ where: Label }>
  signLost: About
  readsSign: About
  spellXpGained: About<{ path: Label; amount: number }>
  spellAllowed: About<{ spell: Label }>
  studies: About<{ spell: Label }>
  spellLearnt: About<{ spell: Label; price: number }>
  casts: About<{ spell: Label; target: Id | null; isAimed: boolean }>
  cellBonus: About<{ cell: string; bonus: number }>
  reserved: About<{ where: Label }>
  reserveFired: About
  spellPending: About
  spellActs: About<{ spell: Label; points: number }>
  magicStrikes: Shared
  resisted: About
  yielded: About
  wokenByDragon: About<{ strength: number }>
}>

export const magicEvents: EventKinds<MagicEvent> = {
  ascends: { as: 'heading', open: ['hasty'] },
  dreamMoves: { as: 'heading', open: [] },
  descends: { as: 'heading', open: [] },
  descended: { as: 'chip', open: [] },
  halfDreamPlaced: { as: 'heading' },
  reached: { as: 'chip' },
  strayed: { as: 'chip', tone: 'bad' },
  bearingsFound: { as: 'chip', tone: 'good' },
  dreamSpent: { as: 'chip', adds: 'amount' },
  dreamGained: { as: 'chip', tone: 'good', adds: 'amount' },
  dreamless: { as: 'chip', tone: 'bad', open: [] },
  thresholdMoved: { as: 'chip' },
  dreamStirs: { as: 'heading', open: [] },
  encountered: { as: 'note' },
  struggles: { as: 'heading', open: [] },
  mastered: { as: 'verdict', tone: 'good' },
  unmastered: { as: 'verdict', tone: 'bad' },
  held: { as: 'chip', tone: 'bad' },
  boon: { as: 'note', tone: 'good' },
  ignored: { as: 'chip' },
  slipped: { as: 'chip', tone: 'bad' },
  represses: { as: 'heading', open: [] },
  repressed: { as: 'chip' },
  marked: { as: 'chip', tone: 'dire' },
  favoured: { as: 'chip', tone: 'great' },
  markNamed: { as: 'note' },
  drawsMark: { as: 'heading' },
  markPlaced: { as: 'note' },
  markLasts: { as: 'chip' },
  markEnded: { as: 'note' },
  questAdvanced: { as: 'chip', tone: 'good' },
  noReserveToSeek: { as: 'note' },
  reserveLost: { as: 'chip', tone: 'bad' },
  tooWeakToAnnul: { as: 'chip', tone: 'bad' },
  releases: { as: 'heading', open: [] },
  meditates: { as: 'heading' },
  methodSoured: { as: 'chip', tone: 'bad' },
  signGained: { as: 'note', tone: 'good' },
  signSeen: { as: 'note', tone: 'good' },
  signLost: { as: 'chip', tone: 'bad' },
  readsSign: { as: 'heading' },
  spellXpGained: { as: 'chip', tone: 'good', highlight: 'experience' },
  spellAllowed: { as: 'note' },
  studies: { as: 'heading' },
  spellLearnt: { as: 'chip', tone: 'great', highlight: 'experience' },
  casts: { as: 'heading', open: [] },
  cellBonus: { as: 'chip', tone: 'good' },
  reserved: { as: 'chip', tone: 'good' },
  reserveFired: { as: 'chip' },
  spellPending: { as: 'chip' },
  spellActs: { as: 'note', tone: 'great', open: [] },
  magicStrikes: { as: 'heading' },
  resisted: { as: 'chip', open: [] },
  yielded: { as: 'chip', open: [] },
  wokenByDragon: { as: 'note', tone: 'bad' },
}
