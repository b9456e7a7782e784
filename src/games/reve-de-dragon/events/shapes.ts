import type { Id } from '../../../engine/state.ts'
import type { RuleId } from '../reference/origins.ts'

export type Table<T extends Record<string, object>> = { [K in keyof T]: { type: K; rule?: RuleId } & T[K] }[keyof T]
export type About<T = unknown> = { who: Id } & T
export type Between<T = unknown> = { who: Id; target: Id | null } & T
/** `who` is set only to keep the event from players. */
export type Shared<T = unknown> = { who?: Id } & T
export type Amount = About<{ amount: number }>
