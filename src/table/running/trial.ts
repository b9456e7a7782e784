import { parse } from '../../engine/parse.ts'
import { type Run, runRule, type Sources } from '../../engine/runs/live.ts'
import type { Fight } from '../../engine/state.ts'
import { gmSeat } from '../campaign/seats/seats.ts'
import type { TableCommand, TableTypes } from '../commands/command.ts'
import { commandNamed } from '../commands/index.ts'
import type { CampaignEntities } from '../entities.ts'
import { type Change, diff } from '../journal/changes.ts'
import type { Transaction } from '../journal/transaction.ts'
import { sharing } from '../patch.ts'
import { type Split, splitAround } from './audience.ts'
import { refuseIfUsed, unseenEntries, without } from './out-of-reach.ts'
import { type Attempt, seatAsked, standingOrder } from './pending.ts'

/** One trial of a command against the state as it stands. */
export interface Trial {
  command: TableCommand
  args: unknown
  run: Run
  secret: boolean
  split: Split | undefined
  /** The entities that it would change, as it would leave them. */
  results: Map<string, unknown>
  changes: Change[]
  writes: string[]
}

function liveSources(tx: Transaction, secret: boolean, realDice: boolean | undefined): Sources {
  return {
    newId: tx.surroundings.newId,
    faces({ count, sides }, spec) {
      const roller = tx.get(`seat:${seatAsked(tx.entities, spec.by, secret || spec.secret === true)}`)
      if (!spec.automatic && (realDice ?? roller?.realDice)) return undefined
      return Array.from({ length: count }, () => tx.surroundings.dice(sides))
    },
    answer(who, question) {
      const order = question.gm ? 'ask' : standingOrder(tx.entities, who, question.for)
      if (order === 'ask') return undefined
      const named = question.options.filter(({ id, kind }) => (kind ?? id) === order)
      const choice = named.includes(question.suggested) ? question.suggested : (named[0] ?? question.suggested)
      return { option: choice.id, stake: 0 }
    },
  }
}

/**
 * Those who join or leave a fight count as written, though their sheets do not change.
 * Otherwise an undo could put back in a fight someone who has since been removed, or joined another.
 */
function fightersMoved(changes: readonly Change[]): string[] {
  return changes
    .flatMap(({ path: [key, field, who, ...deeper], before, after }) => {
      if (!key?.startsWith('fight:')) return []
      if (field === undefined) return Object.keys(((before ?? after) as Fight).fighters)
      return field === 'fighters' && who !== undefined && deeper.length === 0 ? [who] : []
    })
    .map((id) => `character:${id}`)
}

export function trial(tx: Transaction, { call, memory, by }: Attempt): Trial {
  const command = commandNamed(tx.game, call.type)
  const args = parse(command.args, call.args ?? {})
  const secret = Boolean(command.secret?.(args) || command.prepares?.(args, tx.get('content')))
  const sources = tx.script ?? liveSources(tx, secret, command.realDice?.(args))
  const unseen = unseenEntries(tx.game, tx.entities, by.seat, args)
  const run = runRule<TableTypes, CampaignEntities>(
    without(tx.entities, unseen),
    (play) => command.run(play, args, by.seat === gmSeat),
    sources,
    memory,
  )
  const results = new Map<string, unknown>()
  const changes: Change[] = []
  const split = splitAround(tx.entities, run)
  const copies = split ? new Map([...run.copies, ['groups', split.after.get('groups')]]) : run.copies
  for (const [key, copy] of copies) {
    // It ran on shortened lists, and no player's command changes them.
    if (key === 'content' && unseen.length > 0) continue
    const before = tx.entities.get(key)
    const after = sharing(before, copy)
    const found = diff(before, after, [key])
    if (found.length > 0) results.set(key, after)
    changes.push(...found)
  }
  refuseIfUsed(tx.entities, results, unseen)
  const writes = [...new Set([...results.keys(), ...fightersMoved(changes)])]
  return { command, args, run, secret, split, results, changes, writes }
}
