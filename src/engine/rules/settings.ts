import * as z from 'zod'
import type { SettingValue } from '../state.ts'

/** Worded by `setting.<name>` and `setting.<name>.help`; a choice by `setting.<name>.<choice>`. */
export type Setting = {
  rule: string
  /** It can change how a simulated fight goes, so the simulator offers it. */
  inFights?: true
  /** On in a campaign that the screen starts. Its default is off, so that earlier programs roll the same dice. */
  recommended?: true
} & (
  | { default: boolean }
  | { default: string; choices: readonly string[] }
  | { default: number; min: number; max: number }
)

export type SettingsOf<T extends Record<string, Setting>> = {
  -readonly [K in keyof T]: T[K] extends { choices: readonly (infer C)[] }
    ? C
    : T[K] extends { min: number }
      ? number
      : boolean
}

function schemaOf(setting: Setting): z.ZodType<SettingValue> {
  if ('choices' in setting) return z.enum(setting.choices).default(setting.default)
  if ('min' in setting) return z.int().min(setting.min).max(setting.max).default(setting.default)
  return z.boolean().default(setting.default)
}

/** Fills in the defaults, and refuses a name that the game does not have. */
export function settingsSchema(settings: Readonly<Record<string, Setting>>): z.ZodType<Record<string, SettingValue>> {
  return z.strictObject(Object.fromEntries(Object.entries(settings).map(([name, each]) => [name, schemaOf(each)])))
}

export function recommendedSettings(settings: Readonly<Record<string, Setting>>): Record<string, SettingValue> {
  const recommended = Object.entries(settings).filter(([, setting]) => setting.recommended)
  return Object.fromEntries(recommended.map(([name]) => [name, true]))
}
