import type { ReactNode } from 'react'
import type { Setting } from '../../../engine/rules/settings.ts'
import type { SettingValue } from '../../../engine/state.ts'
import { useT, wordFor } from '../../words.ts'
import { Choices, Flag, NumberInput, Select } from './inputs.tsx'

interface SettingInputProps {
  name: string
  setting: Setting
  value: SettingValue | undefined
  onChange(value: SettingValue | undefined): void
  /** Without its help, and with its choices in a list that drops down. */
  compact?: boolean
}

export function SettingInput({ name, setting, value, onChange, compact }: SettingInputProps): ReactNode {
  const t = useT()
  const words = {
    label: t(wordFor('setting', name)),
    hint: compact ? undefined : t(wordFor('setting', `${name}.help`)),
    onChange,
  }
  if ('min' in setting)
    return <NumberInput {...words} min={setting.min} max={setting.max} value={value as number | undefined} />
  if (!('choices' in setting)) return <Flag {...words} value={value === true} />
  const options = setting.choices.map((choice) => ({
    value: choice,
    label: t(wordFor('setting', `${name}.${choice}`)),
  }))
  const Pick = compact ? Select : Choices
  return <Pick {...words} options={options} value={value} />
}
