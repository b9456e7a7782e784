import type { ReactNode } from 'react'
import type { Choice, Field, Values } from '../../core/forms/fields.ts'
import { Choices, Flag, NumberInput, Select, Several, TextInput } from './inputs.tsx'

/** Past this many, options go in a list that drops down. */
const fewOptions = 8

function Input({
  field,
  value,
  onChange,
}: {
  field: Field
  value: unknown
  onChange(value: unknown): void
}): ReactNode {
  switch (field.kind) {
    case 'number':
      return <NumberInput {...field} value={value as number | undefined} onChange={onChange} />
    case 'text':
      return <TextInput {...field} first value={(value as string | undefined) ?? ''} onChange={onChange} />
    case 'flag':
      return <Flag {...field} value={value === true} onChange={onChange} />
    case 'several':
      return <Several {...field} value={value as Choice['value'][]} onChange={onChange} />
    case 'choice': {
      const none = field.none === undefined ? [] : [{ value: undefined, label: field.none }]
      const options: Choice<unknown>[] = [...none, ...field.options]
      const Pick = (field.spread ?? options.length <= fewOptions) ? Choices : Select
      return <Pick {...field} options={options} value={value} onChange={onChange} />
    }
  }
}

interface FieldsProps {
  fields: readonly Field[]
  values: Values
  /** Gets the one value that has changed, by its name. */
  onChange(change: Values): void
}

export function Fields({ fields, values, onChange }: FieldsProps): ReactNode {
  return (
    <div className="fields">
      {fields.map((field) => (
        <Input
          key={field.name}
          field={field}
          value={values[field.name]}
          onChange={(value) => onChange({ [field.name]: value })}
        />
      ))}
    </div>
  )
}
