import { own } from '../../engine/data.ts'
import type { ArgsOf, Game } from '../../engine/game.ts'
import { parse } from '../../engine/parse.ts'
import type { CommandCall } from '../../engine/play.ts'
import type { Seat } from '../campaign/seats/seats.ts'
import { commandNamed, tableCommands } from '../commands/index.ts'
import type { Control } from '../controls/control.ts'
import { controls } from '../controls/index.ts'
import type { Transaction } from '../journal/transaction.ts'
import { refuse } from '../words.ts'
import { checkAccess } from './access.ts'
import { perform } from './perform.ts'

/** What may be sent to a table of any game: each command's and control's arguments, by its name. */
export type TableArgs = ArgsOf<ReturnType<typeof tableCommands> & typeof controls>

/** Past this, a player's further characters come from the GM. */
const maxCreated = 5

const checked = new WeakSet<Game>()

/** Throws if one of a game's commands has the name of one of the table's: one of the two could never be sent. */
export function checkCommandNames(game: Game): void {
  if (checked.has(game)) return
  const taken = Object.keys({ ...tableCommands(game), ...controls }).filter((type) =>
    Object.hasOwn(game.commands, type),
  )
  if (taken.length > 0) throw new Error(`${game.id} may not redefine the table's commands: ${taken.join(', ')}`)
  checked.add(game)
}

/** Checks a call against its schema and its sender's seat, then runs it. */
export function dispatch(tx: Transaction, seat: Seat, call: CommandCall): void {
  const control = own<Control>(controls, call.type)
  if (control) {
    const args = parse(control.args, call.args ?? {})
    checkAccess(tx.entities, seat, control.access, args)
    control.run(tx, seat, args)
    return
  }
  const command = commandNamed(tx.game, call.type)
  const args = parse(command.args, call.args ?? {})
  const isReserved = command.access === 'gm' || command.reserved?.(args) || command.secret?.(args)
  checkAccess(tx.entities, seat, isReserved ? 'gm' : command.access, args)
  perform(tx, { seat: seat.id, name: seat.name }, { type: call.type, args })
  if (seat.role === 'player' && call.type === 'createCharacter') holdNewcomer(tx, seat)
}

function holdNewcomer(tx: Transaction, seat: Seat): void {
  const held = seat.characters.filter((id) => tx.get(`character:${id}`))
  if (held.length >= maxCreated) refuse('tooManyHeld', { limit: maxCreated })
  const newcomer = tx.added[0]?.events[0]?.who
  if (newcomer) tx.set(`seat:${seat.id}`, { ...seat, characters: [...seat.characters, newcomer] })
}
