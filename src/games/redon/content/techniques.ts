import * as z from 'zod'
import { contentList } from '../../../engine/rules/content.ts'
import { among, flag, int, name } from '../../../engine/rules/schemas.ts'
import type { Label } from '../../../engine/words/label.ts'
import { qualities } from '../sheet/qualities.ts'
import type { Context } from '../types.ts'
import { choice, fields, filled, formula, shift } from './fields.ts'

const strikeSchema = fields({
  name,
  attack: shift,
  nextParry: shift,
  ...formula,
  maximum: int(1, 200, 10),
  usesLegs: flag,
})

export const strikes = contentList({
  kind: 'strike',
  namedIn: ['lastStrike'],
  rule: 'RED-48',
  standIn: true,
  ...filled(strikeSchema, {
    fist: { maximum: 8 },
    head: { attack: -2, nextParry: -3, bonus: 1, maximum: 10 },
    knee: { attack: -1, nextParry: -5, bonus: 2, maximum: 12, usesLegs: true },
    foot: { attack: -2, nextParry: -4, bonus: 3, maximum: 14, usesLegs: true },
  }),
})

const sequenceSchema = fields({
  name,
  chance: int(0, 100, 25),
  strikes: z
    .array(fields({ strike: among('strike'), otherHand: flag }))
    .min(1)
    .max(12),
})

function sequence(chance: number, ...names: string[]): z.output<typeof sequenceSchema> {
  return { chance, strikes: names.map((id) => ({ strike: id === 'left' ? 'fist' : id, otherHand: id === 'left' })) }
}

export const sequences = contentList({
  kind: 'sequence',
  learnt: { path: ['training', 'sequences'] },
  rule: 'RED-52',
  ...filled(sequenceSchema, {
    albatross: sequence(35, 'head', 'fist', 'left'),
    gorilla: sequence(40, 'head', 'knee', 'head'),
    dragon: sequence(25, 'foot', 'knee', 'fist', 'head'),
    tiger: sequence(25, 'fist', 'left', 'head', 'fist'),
  }),
})

/** What each effect of a move does beyond its figures is told by this rule. */
export const moveRules = {
  plain: 'RED-54',
  margin: 'RED-56',
  volley: 'RED-57',
  windUp: 'RED-58',
  scar: 'RED-59',
  twoFoes: 'RED-60',
  sweep: 'RED-61',
  flurry: 'RED-62',
  rush: 'RED-63',
  switchHand: 'RED-64',
  breakBlade: 'RED-65',
  jester: 'RED-66',
} as const

type MoveEffect = keyof typeof moveRules

const moveSchema = fields({
  name,
  effect: choice('moveEffect', Object.keys(moveRules) as [MoveEffect, ...MoveEffect[]]),
  frequency: choice('frequency', ['atWill', 'rounds', 'fight']),
  everyRounds: int(1, 100),
  untilUnderstood: flag,
  attack: shift,
  ownParry: shift,
  nextParry: shift,
  opposingParry: shift,
  extraAttacks: int(0, 10),
  impact: shift,
  multiplier: int(1, 10),
  imposedCheck: choice('basis', ['none', ...qualities]),
  checkModifier: shift,
})
export type Move = z.output<typeof moveSchema>

const everyThird = { frequency: 'rounds', everyRounds: 3, untilUnderstood: true } as const

export const moves = contentList({
  kind: 'move',
  learnt: { path: ['training', 'moves'] },
  namedIn: ['understood'],
  rule: 'RED-54',
  standIn: true,
  ...filled(moveSchema, {
    renan: { effect: 'margin', frequency: 'rounds', everyRounds: 2 },
    reguinarth: { effect: 'volley', frequency: 'rounds', everyRounds: 2, attack: -4, extraAttacks: 1 },
    bellyThrust: { effect: 'windUp', frequency: 'fight', ownParry: -2, multiplier: 3 },
    scarringTouch: { effect: 'scar', attack: -4 },
    quitterface: { effect: 'twoFoes' },
    circularSweep: { effect: 'sweep', frequency: 'fight', impact: 5, opposingParry: -3 },
    jirganRagnar: { effect: 'flurry', frequency: 'fight', attack: -3, nextParry: -4 },
    delgado: { effect: 'rush', ...everyThird, imposedCheck: 'courage', checkModifier: -5 },
    changeOfHand: { effect: 'switchHand', frequency: 'fight', opposingParry: -4 },
    bladeBreaker: { effect: 'breakBlade', ...everyThird, attack: -4 },
    jester: { effect: 'jester', frequency: 'fight', attack: -4, ownParry: -4 },
  }),
})

export type KnownMove = Move & { id: string; label: Label }

/** A fencer's moves are all looked up at every blow. An edit replaces its entry, so a copy kept here is never stale. */
const copies = new WeakMap<Move, KnownMove>()

/** A move, with its id and its name. */
export function moveOf(context: Context, id: string | null | undefined): KnownMove | undefined {
  const move = id ? moves.get(context, id) : undefined
  if (!id || !move) return undefined
  if (copies.get(move)?.id !== id) copies.set(move, { ...move, id, label: moves.label(context, id) })
  return copies.get(move)
}
