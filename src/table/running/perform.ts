import { own } from '../../engine/data.ts'
import { type CommandCall, figuresOf, type Rolled } from '../../engine/play.ts'
import { noInputs, type Run, type RunInputs } from '../../engine/runs/live.ts'
import type { Character, Fight, GameEvent } from '../../engine/state.ts'
import { Refusal } from '../../engine/words/label.ts'
import { gmSeat, publicSight, seatsOf } from '../campaign/seats/seats.ts'
import { isOfKind } from '../entities.ts'
import { kindOf } from '../events.ts'
import { lapseRedo, lastAction, overlap, stands, writesOf } from '../journal/history.ts'
import type { Cast, Entry } from '../journal/journal.ts'
import type { Transaction } from '../journal/transaction.ts'
import { refuse } from '../words.ts'
import { audienceOf } from './audience.ts'
import { type Attempt, type Pending, pendingsOf } from './pending.ts'
import { type Trial, trial } from './trial.ts'

function castOf(tx: Transaction, { run, command }: Trial): Cast {
  const cast: Cast = {}
  const named = run.events.flatMap((event) => [
    event.who,
    event.target,
    ...figuresOf((event as Rolled).working).map(({ of }) => of),
  ])
  for (const id of [...named, ...run.prompts.map(({ who }) => who)]) {
    if (id == null || Object.hasOwn(cast, id)) continue
    const key = `character:${id}` as const
    const character = (run.copies.get(key) ?? tx.get(key)) as Character | undefined
    if (!character) continue
    const sight = publicSight(character)
    cast[id] = { name: character.name, sight: command.passesTime && sight === 'veiled' ? 'hidden' : sight }
  }
  return cast
}

/** Every command reads the clock, so it never counts as a conflict: those that wait are rerun instead. */
function refuseConflict(tx: Transaction, { by, call }: Attempt, { command, writes }: Trial): void {
  const isGm = by.seat === gmSeat
  if (isGm && command.overrides) return
  const touched = writes.filter((key) => key !== 'clock')
  for (const pending of pendingsOf(tx.entities)) {
    // A refusal would tell a player that something secret is afoot.
    if (!isGm && (pending.secret || (pending.privy ?? pending.audience)?.includes(by.seat) === false)) continue
    const repeated = JSON.stringify(pending.call) === JSON.stringify(call)
    if (repeated || overlap(touched, isGm ? pending.writes : pending.reads)) refuse('awaitingAnswer')
  }
}

/** An action taken in between parts the two, so that the latest action can always be undone without it. */
function groupContinued(tx: Transaction, commands: readonly string[]): Pick<Entry, 'group'> | undefined {
  const latest = tx.added.findLast(stands) ?? lastAction(tx.ledger)
  return latest && commands.includes(latest.command) ? { group: latest.group } : undefined
}

/** The fight that a command moves on, as it found it. */
function fightOf(tx: Transaction, { run, writes }: Trial): Fight | undefined {
  const [key, another] = writes.filter((each) => isOfKind(each, 'fight'))
  return key && !another ? (tx.get(key) ?? (run.copies.get(key) as Fight | undefined)) : undefined
}

function visibilityOf(
  tx: Transaction,
  tried: Trial,
  fight: Fight | undefined,
): Pick<Entry, 'audience' | 'privy' | 'cast'> {
  const { args, run, secret, split, writes } = tried
  const cast = castOf(tx, tried)
  if (secret || !split) return { cast, audience: secret ? [gmSeat] : null }
  return audienceOf(split, { args, events: run.events, cast, fight, movesClock: writes.includes('clock') })
}

/** A seat keeps the id of a removed character, for an undo to give them back. A newcomer under that id is not theirs. */
function releaseReusedIds(tx: Transaction, written: Iterable<string>): void {
  for (const key of written) {
    if (!isOfKind(key, 'character') || tx.get(key)) continue
    const id = key.slice('character:'.length)
    if (tx.get(`away:${id}`)) continue
    for (const seat of seatsOf(tx.entities).filter(({ characters }) => characters.includes(id)))
      tx.set(`seat:${seat.id}`, { ...seat, characters: seat.characters.filter((who) => who !== id) })
  }
}

function conclude(tx: Transaction, attempt: Attempt, tried: Trial): void {
  const { command, run, secret, results, changes, writes } = tried
  const key = `pending:${attempt.id}` as const
  const reads = [...new Set([...run.reads, ...writes])]
  const fight = fightOf(tx, tried)
  const shared = { events: run.events, ...visibilityOf(tx, tried, fight), reads, writes }
  if (run.prompts.length > 0) {
    const sentAt = tx.get(key)?.sentAt ?? tx.surroundings.wallClock()
    const { memory, prompts } = run
    const given = attempt.given.filter((key) => own(memory.answers, key) ?? own(memory.dice, key))
    const { id, call, by } = attempt
    const pending: Pending = { id, call, by, ...shared, memory, prompts, given, secret, sentAt }
    tx.set(key, pending)
    return
  }
  if (tx.get(key)) tx.set(key, undefined)
  tx.append({
    ...shared,
    ...(command.continues && groupContinued(tx, command.continues)),
    kind: 'action',
    command: attempt.call.type,
    by: attempt.by,
    ...(fight && { fight: { id: fight.id, round: tx.game.tactics.round(fight) } }),
    changes,
  })
  releaseReusedIds(tx, results.keys())
  for (const [written, entity] of results) tx.setUnchecked(written, entity)
  const outdated = writesOf(tried)
  lapseRedo(tx, outdated)
  rerunPending(tx, outdated)
  if (run.follow) followUp(tx, attempt, run.follow)
}

/** What came before stands even if the next command cannot. */
function followUp(tx: Transaction, { by }: Attempt, { command, memory }: NonNullable<Run['follow']>): void {
  try {
    perform(tx, by, command, memory)
  } catch (thrown) {
    if (!(thrown instanceof Refusal) || tx.script) throw thrown
  }
}

/** Runs a new command, which either ends in an entry or is left pending. */
export function perform(tx: Transaction, by: Entry['by'], call: CommandCall, memory: RunInputs = noInputs()): void {
  const attempt: Attempt = { id: tx.surroundings.newId(), call, by, memory, given: [] }
  const tried = trial(tx, attempt)
  refuseConflict(tx, attempt, tried)
  conclude(tx, attempt, tried)
}

/** Drops a pending command. Its dice go in the journal, so that nobody rolls again unseen. */
export function cancel(tx: Transaction, pending: Pending, why: 'cancelled' | 'lapsed'): void {
  const isKept = ({ type }: GameEvent, index: number): boolean =>
    type === 'rolled' || (index === 0 && kindOf(tx.game, type)?.as === 'heading')
  const who = (pending.events[0] ?? pending.prompts[0])?.who ?? null
  tx.set(`pending:${pending.id}`, undefined)
  tx.append({
    kind: 'notice',
    command: pending.call.type,
    by: pending.by,
    audience: pending.audience,
    ...(pending.privy && { privy: pending.privy }),
    events: [...pending.events.filter(isKept), { type: why, who }],
    cast: pending.cast,
  })
}

/** Runs a pending command again from its start. If it has become impossible, it lapses with a notice. */
export function resume(tx: Transaction, pending: Pending): void {
  let tried: Trial
  try {
    tried = trial(tx, pending)
  } catch (thrown) {
    if (!(thrown instanceof Refusal)) throw thrown
    cancel(tx, pending, 'lapsed')
    return
  }
  conclude(tx, pending, tried)
}

/** Reruns the pending commands that read one of these entities, or all of them. Groups decide who sees any of them. */
export function rerunPending(tx: Transaction, changed?: readonly string[]): void {
  // A script belongs to one command, and does not answer for others.
  const { script } = tx
  tx.script = undefined
  for (const { id } of pendingsOf(tx.entities)) {
    // An earlier rerun may have ended this one already.
    const pending = tx.get(`pending:${id}`)
    if (pending && (!changed || overlap([...pending.reads, 'groups'], changed))) resume(tx, pending)
  }
  tx.script = script
}
