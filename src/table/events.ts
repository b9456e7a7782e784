import type { EventKind, EventKinds, Game } from '../engine/game.ts'
import type { Id } from '../engine/state.ts'
import type { Label } from '../engine/words/label.ts'

interface Deal {
  what: Label
  price: Label
  free: boolean
}

/** What the table itself reports, in any game. */
export type TableEvent =
  | { type: 'said'; text: string }
  | { type: 'diceRolled'; lines: string[]; totals: number[]; comment?: string; warnings: Label[]; counts?: Label[] }
  | { type: 'characterAdded'; who: Id; backstage?: true }
  | { type: 'characterAppeared'; who: Id }
  | { type: 'characterRemoved'; who: Id }
  | { type: 'figuresSet'; who: Id }
  | { type: 'sheetEdited'; who: Id }
  | { type: 'settingsEdited' }
  | { type: 'contentEdited'; list: Label }
  | { type: 'bundleImported'; name: string; named: boolean; added: number; updated: number; kept: number }
  | { type: 'entriesOffered'; offered: boolean; count: number; first: Label }
  | { type: 'entryRevealed'; who: Id | null; seemed: Label; name: Label; renamed: boolean }
  | { type: 'limitWaived'; who: Id; fault: Label; rule: string }
  | { type: 'overridden' }
  | { type: 'valueSet'; who: Id | null; field: Label; before: Label; after: Label }
  | { type: 'valueChanged'; who: Id | null; field: Label; how: 'added' | 'removed' | 'changed' }
  | { type: 'reasonGiven'; who: Id | null; reason: string }
  | { type: 'clockSet'; date: Label }
  | { type: 'timePasses'; span: Label }
  | { type: 'timeReached'; date: Label }
  | { type: 'timeHalted'; date: Label }
  | { type: 'timeStopped' }
  | { type: 'fightStarted' }
  | { type: 'fighterJoined'; who: Id }
  | { type: 'fighterLeft'; who: Id }
  | { type: 'surrendered'; who: Id }
  | { type: 'changedSide'; who: Id }
  | { type: 'fightEnded' }
  | { type: 'gave'; who: Id; target: Id; what: Label }
  | { type: 'stashed'; who: Id; what: Label }
  | { type: 'drewFromStash'; who: Id | null; what: Label }
  | ({ type: 'bought'; who: Id } & Deal)
  | ({ type: 'sold'; who: Id } & Deal)
  | ({ type: 'soldFromStash' } & Deal)
  | { type: 'purseMoved'; who: Id; amount: Label; gain: boolean }
  | { type: 'stashMoved'; amount: Label; gain: boolean }
  | { type: 'found'; what: Label }
  | { type: 'received'; who: Id; what: Label }
  | { type: 'looted' }
  | { type: 'setAside'; who: Id; why: string }
  | { type: 'cameBack'; who: Id; caughtUp: boolean; span: Label }
  | { type: 'joinedGroup'; who: Id; group: string }
  | { type: 'groupTimePasses'; who: Id; group: string; span: Label }
  | { type: 'caughtUpWithGroup'; who: Id; span: Label }
  | { type: 'groupDisbanded'; group: string }
  | { type: 'eveningBegan'; name: string }
  | { type: 'counterMoved'; who: Id; counter: Label; before: number; after: number }
  | { type: 'conditionApplied'; who: Id; name: string; value: number; timed: boolean; span: Label }
  | { type: 'conditionLifted'; who: Id; name: string }
  | { type: 'tableDrawn'; table: Label }
  | { type: 'rowDrawn'; text: string }
  | { type: 'spared'; who: Id; consequence: Label }
  | { type: 'shown'; shown: Id; what: 'picture' | 'page' | 'passage'; title: string; titled: boolean; text: string }
  | { type: 'shownTakenBack' }
  | { type: 'cancelled' }
  | { type: 'lapsed' }
  | { type: 'recordSpoiled'; record: Label; fate: 'rebuilt' | 'reset' | 'setAside' }

const tableEvents: EventKinds<TableEvent> = {
  said: { as: 'note' },
  diceRolled: { as: 'note' },
  characterAdded: { as: 'note', open: [], highlight: 'meeting' },
  characterAppeared: { as: 'note', open: [], highlight: 'meeting' },
  characterRemoved: { as: 'note', open: [] },
  figuresSet: { as: 'note' },
  sheetEdited: { as: 'heading' },
  settingsEdited: { as: 'heading' },
  contentEdited: { as: 'heading' },
  bundleImported: { as: 'note', secret: true },
  entriesOffered: { as: 'note' },
  entryRevealed: { as: 'note', tone: 'good' },
  limitWaived: { as: 'note' },
  overridden: { as: 'heading' },
  valueSet: { as: 'note' },
  valueChanged: { as: 'note' },
  reasonGiven: { as: 'note' },
  clockSet: { as: 'heading' },
  timePasses: { as: 'heading' },
  timeReached: { as: 'heading' },
  timeHalted: { as: 'heading', tone: 'dire' },
  timeStopped: { as: 'note' },
  fightStarted: { as: 'heading' },
  fighterJoined: { as: 'note', open: [] },
  fighterLeft: { as: 'note', open: [] },
  surrendered: { as: 'note', open: [] },
  changedSide: { as: 'note', open: [] },
  fightEnded: { as: 'heading' },
  gave: { as: 'note', open: ['what'] },
  stashed: { as: 'note', open: ['what'] },
  drewFromStash: { as: 'note', open: ['what'] },
  bought: { as: 'note' },
  sold: { as: 'note' },
  soldFromStash: { as: 'note' },
  purseMoved: { as: 'note' },
  stashMoved: { as: 'note' },
  found: { as: 'note', tone: 'good' },
  received: { as: 'note', tone: 'good', open: ['what'] },
  looted: { as: 'heading' },
  setAside: { as: 'note', open: ['why'] },
  cameBack: { as: 'note', open: ['caughtUp', 'span'] },
  joinedGroup: { as: 'note' },
  groupTimePasses: { as: 'heading', open: ['group', 'span'] },
  caughtUpWithGroup: { as: 'note' },
  groupDisbanded: { as: 'note' },
  eveningBegan: { as: 'heading' },
  counterMoved: { as: 'note' },
  conditionApplied: { as: 'note' },
  conditionLifted: { as: 'note' },
  tableDrawn: { as: 'heading' },
  rowDrawn: { as: 'note' },
  spared: { as: 'note', secret: true },
  shown: { as: 'note' },
  shownTakenBack: { as: 'note' },
  cancelled: { as: 'note', tone: 'bad', open: [] },
  lapsed: { as: 'note', tone: 'bad', open: [] },
  recordSpoiled: { as: 'note', tone: 'dire', secret: true },
}

export function kindOf(game: Pick<Game, 'events'>, type: string): EventKind | undefined {
  return game.events[type] ?? (tableEvents as Record<string, EventKind>)[type]
}
