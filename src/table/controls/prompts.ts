import * as z from 'zod'
import { clone, own } from '../../engine/data.ts'
import { readsZeroAsHighest } from '../../engine/play.ts'
import { type DicePrompt, isLegal, type Prompt } from '../../engine/runs/live.ts'
import { type Id, idSchema } from '../../engine/state.ts'
import type { Transaction } from '../journal/transaction.ts'
import { type Pending, pendingsOf, seatPrompted } from '../running/pending.ts'
import { cancel, rerunPending, resume } from '../running/perform.ts'
import { refuse } from '../words.ts'
import { control } from './control.ts'

/** A copy, free to change. */
function pendingBy(tx: Transaction, id: Id): Pending {
  return clone(tx.get(`pending:${id}`)) ?? refuse('promptGone')
}

function typedFaces({ dice: { count, sides } }: DicePrompt, typed: readonly number[]): number[] {
  if (typed.length !== count) refuse('diceCount', { count, given: typed.length })
  const faces = typed.map((face) => (face === 0 && readsZeroAsHighest(sides) ? sides : face))
  const impossible = faces.find((face) => face < 1 || face > sides)
  if (impossible !== undefined) refuse('impossibleFace', { face: impossible, sides })
  return faces
}

interface Reply {
  option?: string | undefined
  stake?: number | undefined
  faces?: number[] | undefined
}

/** An empty reply takes the suggested option, or lets the table roll. */
function give(tx: Transaction, pending: Pending, prompt: Prompt, reply: Reply): void {
  if (prompt.kind === 'choice') {
    const answer = { option: reply.option ?? prompt.suggested, stake: reply.stake ?? 0 }
    if (reply.faces || !isLegal(prompt, answer)) refuse('illegalAnswer')
    pending.memory.answers[prompt.key] = answer
    pending.given.push(prompt.key)
    return
  }
  if (reply.option !== undefined) refuse('illegalAnswer')
  const { count, sides } = prompt.dice
  if (reply.faces) {
    pending.memory.dice[prompt.key] = { sides, faces: typedFaces(prompt, reply.faces), typed: true }
    pending.given.push(prompt.key)
  } else {
    pending.memory.dice[prompt.key] = { sides, faces: Array.from({ length: count }, () => tx.surroundings.dice(sides)) }
  }
}

const onPending = z.strictObject({ pending: idSchema })

export const promptControls = {
  answer: control({
    args: onPending.extend({
      prompt: z.string().max(200),
      option: z.string().max(200).optional(),
      stake: z.int().optional(),
      faces: z.array(z.int()).max(100).optional(),
    }),
    access: 'seat',
    run(tx, seat, args) {
      const pending = pendingBy(tx, args.pending)
      const prompt = pending.prompts.find(({ key }) => key === args.prompt)
      if (!prompt || (seat.role !== 'gm' && seatPrompted(tx.entities, pending, prompt) !== seat.id))
        refuse('promptGone')
      give(tx, pending, prompt, args)
      resume(tx, pending)
    },
  }),

  /** Gives their defaults to the open prompts of one command, or of all: for stragglers, or overdue replies. */
  answerAll: control({
    args: onPending.partial(),
    access: 'gm',
    run(tx, _seat, args) {
      for (const id of args.pending ? [args.pending] : pendingsOf(tx.entities).map(({ id }) => id)) {
        // Finishing one may have ended another.
        if (!args.pending && !tx.get(`pending:${id}`)) continue
        const pending = pendingBy(tx, id)
        for (const prompt of pending.prompts) give(tx, pending, prompt, {})
        resume(tx, pending)
      }
    },
  }),

  takeBack: control({
    args: onPending,
    access: 'gm',
    run(tx, _seat, args) {
      const pending = pendingBy(tx, args.pending)
      const key = pending.given.pop() ?? refuse('nothingToTakeBack')
      delete pending.memory.answers[key]
      delete pending.memory.dice[key]
      resume(tx, pending)
    },
  }),

  cancel: control({
    args: onPending,
    access: 'gm',
    run: (tx, _seat, args) => cancel(tx, pendingBy(tx, args.pending), 'cancelled'),
  }),

  setOrder: control({
    args: z.strictObject({ who: idSchema, for: z.string().max(60), order: z.string().max(60) }),
    access: 'holder',
    run(tx, _seat, { who, for: purpose, order }) {
      const kinds = own(tx.game.orders, purpose)
      if (!kinds || !['ask', 'suggested', ...kinds].includes(order)) refuse('unknownOrder')
      tx.set(`orders:${who}`, { ...tx.get(`orders:${who}`), [purpose]: order })
      rerunPending(tx)
    },
  }),
}
