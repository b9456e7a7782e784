import { own } from '../../engine/data.ts'
import type { Game } from '../../engine/game.ts'
import { bundleCommands } from '../adventure/import.ts'
import { refuse } from '../words.ts'
import type { TableCommand } from './command.ts'
import { editCommands } from './edits.ts'
import { fightCommands } from './fights.ts'
import { groupCommands } from './groups.ts'
import { itemCommands } from './items.ts'
import { contentCommands } from './lists/content.ts'
import { houseCommands } from './lists/house.ts'
import { rosterCommands } from './roster.ts'
import { storyCommands } from './story.ts'
import { absenceCommands } from './time/absences.ts'
import { clockCommands } from './time/clock.ts'
import { tradeCommands } from './trade.ts'

/** The commands that every game has. Their type is inferred, so that screens are checked against each one's schema. */
export function tableCommands(game: Game) {
  return {
    ...rosterCommands(game),
    ...editCommands(game),
    ...contentCommands(game),
    ...bundleCommands(game),
    ...fightCommands(game),
    ...clockCommands(game),
    ...tradeCommands(game),
    ...itemCommands(game),
    ...absenceCommands(game),
    ...groupCommands(game),
    ...houseCommands(game),
    ...storyCommands(game),
  }
}

const known = new WeakMap<Game, Record<string, TableCommand>>()

/** Every command that changes the game's state: the table's and the game's own. */
export function commandsFor(game: Game): Readonly<Record<string, TableCommand>> {
  const commands = known.get(game) ?? { ...tableCommands(game), ...game.commands }
  known.set(game, commands)
  return commands
}

export function commandNamed(game: Game, type: string): TableCommand {
  return own(commandsFor(game), type) ?? refuse('unknownCommand', { type: type.slice(0, 60) })
}
