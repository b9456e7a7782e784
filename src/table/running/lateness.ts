import { own } from '../../engine/data.ts'
import type { CommandCall } from '../../engine/play.ts'
import type { Fight, Id } from '../../engine/state.ts'
import type { Seat } from '../campaign/seats/seats.ts'
import { commandsFor } from '../commands/index.ts'
import { isOfKind, type WholeState } from '../entities.ts'
import type { Transaction } from '../journal/transaction.ts'
import type { Seen } from '../protocol.ts'
import { playFor } from '../views/views.ts'
import { refuse } from '../words.ts'
import { pendingsOf } from './pending.ts'
import { type Concerns, promptNames } from './seen.ts'

/** A command that has just run, and the state that it found. */
interface Sent {
  tx: Transaction
  before: WholeState
  seat: Seat
  call: CommandCall
}

/** What it changed or, if it waits, would change. */
function writesOf({ tx, before }: Sent): string[] {
  const waiting = pendingsOf(tx.entities).filter(({ id }) => !before.has(`pending:${id}`))
  return [...tx.added.slice(0, 1), ...waiting].flatMap(({ writes }) => writes)
}

/** From the seat's own view, so that a refusal tells it nothing new: a hidden foe's turn does not count. */
function momentOf({ tx: { game }, before, seat }: Sent, id: Id): string | undefined {
  const key = `fight:${id}`
  const fight = playFor(game, before, seat, [key], new Map())[key] as Fight | undefined
  return fight && (game.moment?.(fight) ?? '')
}

function isForAnotherTurn(sent: Sent, { fights = {} }: Seen, writes: readonly string[]): boolean {
  if (!own(sent.tx.game.commands, sent.call.type)) return false
  // An attack may stop at a prompt before it has changed the fight, or find that the fight is over.
  const isAimed = (sent.call.args as Concerns | undefined)?.target != null
  return Object.entries(fights).some(
    ([id, moment]) => (isAimed || writes.includes(`fight:${id}`)) && momentOf(sent, id) !== moment,
  )
}

function isForAnotherTime({ tx, before, call }: Sent, { time, ahead }: Seen, writes: readonly string[]): boolean {
  if (call.type === 'advanceGroup') {
    const group = own(before.get('groups') ?? {}, (call.args as Concerns).group ?? '')
    return ahead !== undefined && group?.ahead !== ahead
  }
  // A fight moves the clock by itself, and a correction lets no time pass.
  if (writes.some((key) => isOfKind(key, 'fight')) || own(commandsFor(tx.game), call.type)?.overrides) return false
  return writes.includes('clock') && time !== undefined && time !== before.get('clock').now
}

function isForAnotherPrompt({ before, call }: Sent, { prompts }: Seen): boolean {
  if (!prompts) return false
  const { pending } = (call.args ?? {}) as Concerns
  const concerned = pendingsOf(before).filter(({ id }) => id === (pending ?? id))
  return concerned.flatMap(promptNames).some((name) => !prompts.includes(name))
}

/** Refuses a command that has turned out to bear on something that changed since its sender last saw it. */
export function refuseIfLate(sent: Sent, seen: Seen): void {
  const writes = writesOf(sent)
  if (isForAnotherTurn(sent, seen, writes)) refuse('lateForTurn')
  if (isForAnotherTime(sent, seen, writes)) refuse('lateForTime')
  if (sent.seat.role !== 'gm') return
  if (isForAnotherPrompt(sent, seen)) refuse('promptGone')
  if (seen.redo !== undefined && seen.redo !== sent.before.get('redo')?.at(-1)?.entries[0]) refuse('lateForRedo')
}
