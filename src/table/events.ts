import type { EventKind, EventKinds, Game } from '../engine/game.ts'
import type { Label } from '../engine/label.ts'
import type { Id } from '../engine/state.ts'

/** What the table itself reports, in any game. */
export type TableEvent =
  | { type: 'said'; text: string }
  | { type: 'diceRolled'; lines: string[]; totals: number[]; comment?: string; warnings: Label[] }
  | { type: 'characterAdded'; who: Id }
  | { type: 'characterRemoved'; who: Id }
  | { type: 'sheetEdited'; who: Id }
  | { type: 'settingsEdited' }
  | { type: 'contentEdited'; list: Label }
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
  | { type: 'fightEnded' }
  | { type: 'cancelled' }
  | { type: 'lapsed' }
  | { type: 'recordSpoiled'; record: Label; fate: 'rebuilt' | 'reset' | 'setAside' }

const tableEvents: EventKinds<TableEvent> = {
  said: { as: 'note' },
  diceRolled: { as: 'note' },
  characterAdded: { as: 'note', open: [] },
  characterRemoved: { as: 'note', open: [] },
  sheetEdited: { as: 'heading' },
  settingsEdited: { as: 'heading' },
  contentEdited: { as: 'heading' },
  limitWaived: { as: 'note' },
  overridden: { as: 'heading' },
  valueSet: { as: 'note' },
  valueChanged: { as: 'note' },
  reasonGiven: { as: 'note' },
  clockSet: { as: 'heading' },
  timePasses: { as: 'heading' },
  timeReached: { as: 'note' },
  timeHalted: { as: 'note', tone: 'dire' },
  timeStopped: { as: 'note' },
  fightStarted: { as: 'heading' },
  fighterJoined: { as: 'note', open: [] },
  fighterLeft: { as: 'note', open: [] },
  fightEnded: { as: 'heading' },
  cancelled: { as: 'note', tone: 'bad', open: [] },
  lapsed: { as: 'note', tone: 'bad', open: [] },
  recordSpoiled: { as: 'note', tone: 'dire', secret: true },
}

export function kindOf(game: Pick<Game, 'events'>, type: string): EventKind | undefined {
  return game.events[type] ?? (tableEvents as Record<string, EventKind>)[type]
}
