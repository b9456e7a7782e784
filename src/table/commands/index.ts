import type { Game } from '../../engine/game.ts'
import { absenceCommands } from './absences.ts'
import { clockCommands } from './clock.ts'
import type { TableCommand } from './command.ts'
import { contentCommands } from './content.ts'
import { editCommands } from './edits.ts'
import { fightCommands } from './fights.ts'
import { groupCommands } from './groups.ts'
import { houseCommands } from './house.ts'
import { rosterCommands } from './roster.ts'
import { tradeCommands } from './trade.ts'

const known = new WeakMap<Game, Record<string, TableCommand>>()

/** Every command that changes the game's state: the table's and the game's own. */
export function commandsFor(game: Game): Readonly<Record<string, TableCommand>> {
  const commands = known.get(game) ?? {
    ...rosterCommands(game),
    ...editCommands(game),
    ...contentCommands(game),
    ...fightCommands(game),
    ...clockCommands(game),
    ...tradeCommands(game),
    ...absenceCommands(game),
    ...groupCommands(game),
    ...houseCommands(game),
    ...game.commands,
  }
  known.set(game, commands)
  return commands
}
