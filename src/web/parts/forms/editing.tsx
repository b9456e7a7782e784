import { createContext, type ReactNode, use } from 'react'
import type { Path } from '../../../engine/parse.ts'
import { figure, signed as withSign } from '../../../engine/words/translate.ts'
import type { Choice } from '../../core/forms/fields.ts'
import { useT } from '../../words.ts'
import { Flag, NumberInput, Select, TextInput } from './inputs.tsx'

export interface Edit {
  path: string[]
  /** Without one, what is at the path is removed. */
  value?: unknown
}

/** The sheet on screen. While it is being corrected, changes gather here and go to the table as one. */
export interface Editing {
  isEditing: boolean
  /** A paper sheet is being copied in, so the parts follow its order: characteristics first, health last. */
  isCopying?: boolean | undefined
  /** A phone's search is on: list what is usually left out too, such as the skills that were never learnt. */
  isSearching?: boolean
  /** Whether this seat may set the value: the GM always, a player where the game lets them. */
  mayEdit(path: Path): boolean
  drafted(path: Path): Edit | undefined
  draft(edit: Edit): void
  /** Changes the sheet at once, as when a thing is added or taken away. True if it went through. */
  apply(...edits: Edit[]): Promise<boolean>
}

export const CurrentEditing = createContext<Editing>({
  isEditing: false,
  mayEdit: () => false,
  drafted: () => undefined,
  draft: () => undefined,
  apply: async () => false,
})

export function useEditing(): Editing {
  return use(CurrentEditing)
}

interface ValueProps {
  path: string[]
  value: number | string | boolean | null
  /** Names the input for screen readers. */
  label: string
  min?: number
  max?: number
  signed?: boolean
  /** Makes it a choice, and words its value. */
  options?: readonly Choice<string | number | null>[]
  /** What to show when not editing, if not the value itself. */
  children?: ReactNode
}

/** A value of the sheet, which turns into an input while the sheet is being corrected. */
export function Value({ path, value, label, min, max, signed, options, children }: ValueProps): ReactNode {
  const t = useT()
  const { isEditing, mayEdit, drafted, draft } = useEditing()
  if (!isEditing || !mayEdit(path)) {
    if (children !== undefined) return children
    if (options) return options.find((option) => option.value === value)?.label ?? '—'
    if (typeof value === 'boolean') return t(value ? 'value.yes' : 'value.no')
    if (typeof value !== 'number') return value || '—'
    return (signed ? withSign : figure)(value).replace('.', t.language === 'fr' ? ',' : '.')
  }
  const edit = drafted(path)
  const current = edit ? edit.value : value
  const input = { label, unlabelled: true, onChange: (value: unknown): void => draft({ path, value }) }
  if (options) return <Select<unknown> {...input} options={options} value={current} />
  if (typeof value === 'boolean') return <Flag {...input} value={current === true} />
  if (typeof value === 'string') return <TextInput {...input} value={String(current)} />
  return (
    <NumberInput
      {...input}
      plain
      min={min}
      max={max}
      signed={signed}
      value={(current ?? undefined) as number | undefined}
    />
  )
}
