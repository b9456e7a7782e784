import * as z from 'zod'
import { own } from '../../../engine/data.ts'
import type { Review } from '../../../engine/rules/creation.ts'
import { int } from '../../../engine/rules/schemas.ts'
import { type Id, idSchema } from '../../../engine/state.ts'
import type { Params, Suffix } from '../../../engine/words/label.ts'
import { aptitudes, resources } from '../content/aptitudes.ts'
import { armours, missiles, weapons } from '../content/arms.ts'
import { nationalities, trades } from '../content/origins.ts'
import type { RuleId } from '../reference/origins.ts'
import { aptitudeName, birthRank, highestRank, practises } from '../sheet/aptitudes.ts'
import { dieName, dieOf, dieSchema, rankOf } from '../sheet/ladder.ts'
import { type Background, equipmentFields, maxRating, poolMax, tradeSchema } from '../sheet/sheet.ts'
import { firstAgeing } from '../time/ageing.ts'
import type { Context } from '../types.ts'
import { type Key, word } from '../words.ts'

export const draftSchema = z.strictObject({
  /** The face of the d10. */
  background: z.int().min(1).max(10).nullable().default(null),
  /** The personal aptitudes that the background gives. */
  gifts: z.array(idSchema).max(20).default([]),
  trade: tradeSchema,
  nationality: idSchema.default('lyonesse'),
  age: int(1, 1000, 25),
  aptitudes: z.record(idSchema, dieSchema).default({}),
  resources: z.record(idSchema, z.int().min(0).max(maxRating)).default({}),
  equipment: z.strictObject(equipmentFields).prefault({}),
})
export type Draft = z.output<typeof draftSchema>

interface Upbringing {
  background: Background
  points: number
  gifts: number
}

/** LYO-09 */
export function upbringing(face: number | null): Upbringing | undefined {
  if (face === null) return undefined
  if (face <= 3) return { background: 'low', points: 102, gifts: 1 }
  return face <= 8 ? { background: 'middle', points: 106, gifts: 2 } : { background: 'high', points: 110, gifts: 3 }
}

/** LYO-11: row B, by rank. Row A adds the price of entry. */
export const prices = [0, 0, 4, 6, 8, 10, 12, 20, 30]
export const priceOfEntry = 10
/** LYO-12 */
export const ratingPrice = 4

function isSpeciality(context: Context, id: Id): boolean {
  return aptitudes.get(context, id)?.speciality === true
}

/** Whether the trade or the nationality gives it. */
export function isGranted(context: Context, { trade, nationality }: Draft, id: Id): boolean {
  const givers = [trades.get(context, trade.kind ?? ''), nationalities.get(context, nationality)]
  return givers.some((giver) => giver?.grants.includes(id))
}

export function mayBeGift(context: Context, id: Id): boolean {
  return id !== 'trade' && aptitudes.get(context, id)?.kind === 'personal'
}

/** The rank that costs nothing. */
export function freeRank(context: Context, draft: Draft, id: Id): number {
  const owns = ([other, die]: [Id, Draft['aptitudes'][Id]]): boolean =>
    isSpeciality(context, other) && rankOf(die) >= rankOf('d6')
  if (id === 'combat' && Object.entries(draft.aptitudes).some(owns)) return rankOf('d4')
  const isGiven = mayBeGift(context, id) && (draft.gifts.includes(id) || isGranted(context, draft, id))
  return isGiven ? 1 : birthRank(context, id)
}

export function draftRank(context: Context, draft: Draft, id: Id): number {
  return Math.max(freeRank(context, draft, id), rankOf(own(draft.aptitudes, id) ?? 'none'))
}

/** The lowest and highest ranks that may be bought. */
export function buyable(context: Context, id: Id): [lowest: number, highest: number] {
  const highest = Math.min(highestRank(context, id), rankOf(context.settings.creationMaxDie))
  return [isSpeciality(context, id) ? rankOf('d6') : 1, highest]
}

/** LYO-11: the whole cost of that die. */
export function priceOf(context: Context, draft: Draft, id: Id, rank: number): number {
  const free = freeRank(context, draft, id)
  if (rank <= free) return 0
  const kind = aptitudes.get(context, id)?.kind ?? 'personal'
  const isRowA = (kind === 'personal' && free === 0) || kind === context.settings.purchaseRows
  return (prices[rank] ?? 0) + (isRowA ? priceOfEntry : 0)
}

export function spentOn(context: Context, draft: Draft): number {
  return Object.entries(draft.aptitudes).reduce(
    (total, [id, die]) => total + priceOf(context, draft, id, rankOf(die)),
    ratingPrice * poolMax(draft),
  )
}

function unlisted(context: Context, { equipment, ...draft }: Draft): Id[] {
  const named = [
    [aptitudes, [...draft.gifts, ...Object.keys(draft.aptitudes)]],
    [resources, Object.keys(draft.resources)],
    [trades, [draft.trade.kind]],
    [nationalities, [draft.nationality]],
    [weapons, [equipment.main, equipment.off]],
    [armours, [equipment.armour]],
    [missiles, equipment.missiles],
  ] as const
  return named.flatMap(([list, ids]) => {
    const offered = list.offeredIds(context)
    return ids.flatMap((id) => (id === null || offered.includes(id) ? [] : [id]))
  })
}

export function review(draft: Draft, context: Context): Review {
  const faults: Review['faults'] = []
  const fault = (rule: RuleId, key: Suffix<Key, 'fault'>, params?: Params): void => {
    faults.push({ label: word(`fault.${key}`, params), rule })
  }
  const { points = 100, gifts = 0 } = upbringing(draft.background) ?? {}
  const [spent, taken] = [spentOn(context, draft), new Set(draft.gifts).size]
  if (draft.background === null) fault('LYO-09', 'noBackground')
  for (const id of unlisted(context, draft)) fault('LYO-03', 'unlisted', { id })
  if (taken > gifts) fault('LYO-09', 'tooManyGifts', { gifts })
  for (const id of draft.gifts) {
    if (!mayBeGift(context, id)) fault('LYO-09', 'notAGift', { aptitude: aptitudeName(context, id) })
  }
  if (draft.trade.kind === null && !draft.trade.name.trim()) fault('LYO-10', 'noTrade')
  for (const [id, die] of Object.entries(draft.aptitudes)) {
    const [rank, aptitude, [lowest, highest]] = [rankOf(die), aptitudeName(context, id), buyable(context, id)]
    if (rank > highest) fault('LYO-11', 'tooHigh', { aptitude, die: dieName(context, highest) })
    if (rank > 0 && rank < lowest) fault('LYO-11', 'tooLow', { aptitude, die: dieName(context, lowest) })
  }
  if (spent > points) fault('LYO-09', 'overspent', { over: spent - points })
  const budgets = [
    { label: word('budget.points'), spent, total: points },
    { label: word('budget.gifts'), spent: taken, total: gifts },
  ]
  return { budgets, faults }
}

/** LYO-10: the ageing steps already passed are rolled as the character enters a campaign. */
export function build(draft: Draft, context: Context): object {
  const { trade, nationality, age, equipment } = draft
  const ids = new Set([...aptitudes.offeredIds(context), ...Object.keys(draft.aptitudes)])
  const ranks = [...ids].map((id) => [id, draftRank(context, draft, id)] as const).filter(([, rank]) => rank > 0)
  return {
    ...{ trade, nationality, age, equipment },
    background: upbringing(draft.background)?.background ?? 'middle',
    ageingOwed: age >= firstAgeing,
    aptitudes: Object.fromEntries(ranks.map(([id, rank]) => [id, dieOf(rank)])),
    resources: draft.resources,
    magic: practises(context, draft, 'magician') ? {} : null,
  }
}
