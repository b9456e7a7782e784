import type { ReactNode } from 'react'
import type { Context } from '../../../../engine/play.ts'
import type { Draft } from '../../../../games/reve-de-dragon/creation/draft.ts'
import { NumberInput, type NumberProps } from '../../../parts/forms/inputs.tsx'

/** What each part of the creator is handed. */
export interface PartProps {
  draft: Draft
  context: Context
  set(changes: Partial<Draft>): void
}

interface StepperProps extends Omit<NumberProps, 'onChange'> {
  /** A price, mostly. */
  note?: string | undefined
  onChange(value: number): void
}

/** A name and its number on one line, so that sixty of them stay readable on a phone. */
export function Stepper({ note, onChange, ...input }: StepperProps): ReactNode {
  return (
    <div className="rdd-stepper">
      <span>
        <span aria-hidden>{input.label}</span>
        {note && <small>{note}</small>}
      </span>
      <NumberInput {...input} unlabelled onChange={(value) => value !== undefined && onChange(value)} />
    </div>
  )
}
