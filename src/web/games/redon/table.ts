import type { Id } from '../../../engine/state.ts'
import { duration } from '../../../engine/time/calendar.ts'
import type { commands } from '../../../games/redon/commands/index.ts'
import type { Draft } from '../../../games/redon/creation/creation.ts'
import type { Actor } from '../../../games/redon/fight/actor.ts'
import type { Look } from '../../../games/redon/sheet/look.ts'
import type { Character } from '../../../games/redon/sheet/sheet.ts'
import { calendar, HOUR, MINUTE } from '../../../games/redon/time/calendar.ts'
import { type Redon, type World, worldSchema } from '../../../games/redon/types.ts'
import type { CommandArgs } from '../../core/commands.ts'
import type { ActionOf } from '../../core/forms/actions.ts'
import type { Values } from '../../core/forms/fields.ts'
import { type TableClient, useTable } from '../../core/table.ts'
import { type Key, type Translator, useT } from './words.ts'

export interface Types extends Redon {
  look: Look
  draft: Draft
  commands: typeof commands
  key: Key
}

export type Table = TableClient<Types>
export type Args = CommandArgs<Types>
export type Action<V = Values> = ActionOf<Types, V>

export const useGame = useTable<Types>

/** What screens and actions are built from. */
export interface Ui {
  table: Table
  t: Translator
}

/** The same, for one character's. */
export interface CharacterUi extends Ui {
  character: Character
}

export function useCharacterUi(character: Character): CharacterUi & { mayAct: boolean } {
  const table = useGame()
  return { table, t: useT(), character, mayAct: table.controls(character.id) && !character.dead }
}

export function isOut({ health }: Look): boolean {
  return health === 'dead' || health === 'unconscious'
}

const fairWeather = worldSchema.parse({})

export function weatherOf({ world }: Table): World {
  return { ...fairWeather, ...world }
}

export function actorOf(table: Table, id: Id | null): Actor | undefined {
  const [fight, character] = [table.fightOf(id), table.character(id)]
  const fighter = id === null ? undefined : fight?.fighters[id]
  return fight && fighter && character && { fight, fighter, character }
}

/** In rounds while it is a matter of seconds, and with no more precision than the wait deserves. */
export function waitUntil({ clock, settings }: Table, t: Translator, time: number): string {
  const seconds = Math.max(0, time - clock.now)
  if (seconds < MINUTE) return t('common.rounds', { count: Math.max(1, Math.ceil(seconds / settings.roundSeconds)) })
  const unit = seconds < 3 * HOUR ? MINUTE : HOUR
  return t(duration(calendar, Math.round(seconds / unit) * unit))
}
