// The inputs for a value of any shape, chosen from its JSON Schema.
import { Plus, Trash2 } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { isRecord } from '../../../engine/data.ts'
import { type JsonSchema, withoutNull } from '../../../engine/json-schema.ts'
import type { FieldHints } from '../../../engine/rules/content.ts'
import { randomId } from '../../../table/campaign/ids.ts'
import { listsOf } from '../../../table/campaign/lists/lists.ts'
import { withValue } from '../../../table/journal/changes.ts'
import type { Choice } from '../../core/forms/fields.ts'
import { unitName } from '../../core/forms/units.ts'
import { useTable } from '../../core/table.ts'
import { capitalised } from '../../core/text.ts'
import { type Translator, useT } from '../../words.ts'
import { Button } from '../button.tsx'
import { Flag, NumberInput, Select, Several, TextInput } from './inputs.tsx'

export interface Words {
  /** A field is worded by `<prefix>.<field>`. */
  prefix: string
  /** By field, for a schema that carries no hints of its own. */
  hints?: Record<string, FieldHints>
  /** Fields that are kept as they are, and not shown. */
  omit?: readonly string[]
  /** What the thing is called while its `name` is empty. */
  usualName?: string | undefined
}

/** One value to edit, with its part of the schema. */
interface Slot {
  node: JsonSchema
  label: string
  /** The key that words it, and its values if no hint does. */
  name: string
  words: Words
  isOptional?: boolean
  placeholder?: string | undefined
  value: unknown
  onChange(value: unknown): void
}

export function blankOf(node: JsonSchema): unknown {
  if (node.default != null) return node.default
  if (node.anyOf?.[0]) return blankOf(node.anyOf[0])
  if (node.enum ?? node.const) return node.enum?.[0] ?? node.const
  if (node.type === 'boolean') return false
  if (node.type === 'string') return ''
  if (node.type === 'array') return (node.prefixItems ?? []).map(blankOf)
  if (node.type !== 'object') return Math.min(Math.max(0, node.minimum ?? 0), node.maximum ?? Infinity)
  const fields = Object.entries(node.properties ?? {}).flatMap(([key, child]) => {
    if (child.default !== undefined) return [[key, child.default]]
    return node.required?.includes(key) ? [[key, blankOf(child)]] : []
  })
  return Object.fromEntries(fields)
}

function useOptions(node: JsonSchema | undefined, { words, among }: FieldHints, name: string): Choice[] | undefined {
  const t = useT()
  const table = useTable()
  const list = listsOf(table.game).find(({ kind }) => kind === (node?.among ?? among))
  if (list) return list.offered(table).map(([id]) => ({ value: id, label: t(list.label(table, id)) }))
  const prefix = node?.words ?? words
  return (node?.enum ?? node?.anyOf?.flatMap((each) => each.const ?? []))?.map((value) => ({
    value,
    label: typeof value === 'number' && !prefix ? String(value) : capitalised(t({ key: `${prefix ?? name}.${value}` })),
  }))
}

function nameOf(t: Translator, prefix: string, key: string, { label }: FieldHints): string {
  const own = label ?? `${prefix}.${key}`
  return key === 'name' && !t.has(own) ? 'ui.name' : own
}

/** The key that words the innermost field on this path. */
export function nameAt(
  t: Translator,
  words: Words,
  given: JsonSchema,
  [key, ...rest]: readonly string[],
): string | undefined {
  if (key === undefined) return undefined
  const { properties, items, additionalProperties } = withoutNull(given).jsonSchema
  const field = properties?.[key]
  const inner = field ?? items ?? additionalProperties
  const name = field && nameOf(t, words.prefix, key, { ...field, ...words.hints?.[key] })
  return (typeof inner === 'object' ? nameAt(t, words, inner, rest) : undefined) ?? name
}

export function Properties({ node, words: { usualName, ...words }, value, onChange }: Slot): ReactNode {
  const t = useT()
  const shown = Object.entries(node.properties ?? {}).filter(
    ([key, { opaque }]) => !opaque && !words.omit?.includes(key),
  )
  return shown.map(([key, given]) => {
    const child = { ...given, ...words.hints?.[key] }
    const name = nameOf(t, words.prefix, key, child)
    return (
      <Input
        key={key}
        {...{ node: child, label: capitalised(t({ key: name })), name, words }}
        isOptional={!node.required?.includes(key) && child.default === undefined}
        placeholder={key === 'name' ? usualName : undefined}
        value={isRecord(value) ? value[key] : undefined}
        onChange={(changed) => onChange(withValue(value, [key], changed))}
      />
    )
  })
}

/** A record or a list: a row for each item, and a way to add one. */
function Items(slot: Slot): ReactNode {
  const { node, label, value, onChange } = slot
  const t = useT()
  const isList = node.type === 'array'
  const item = {
    ...((isList ? node.items : node.additionalProperties) as JsonSchema),
    ...(isList && { words: node.words ?? node.items?.words }),
  }
  const keys = useOptions(node.propertyNames, isList ? {} : node, slot.name)
  const entries = Object.entries((value ?? {}) as object)
  const put = (changed: [string, unknown][]): void =>
    onChange(isList ? changed.map(([, each]) => each) : Object.fromEntries(changed))
  const add = (key: string): void => put([...entries, [key, blankOf(item)]])
  const unused = keys?.filter((key) => !entries.some(([used]) => used === String(key.value)))
  return (
    <>
      {entries.map(([key, each], index) => {
        const name = keys?.find((option) => String(option.value) === key)?.label ?? `${label} ${index + 1}`
        return (
          <div key={key} className="item">
            <Input
              {...{ ...slot, node: node.prefixItems?.[index] ?? item, label: name, value: each, isOptional: false }}
              onChange={(changed) => put(entries.with(index, [key, changed]))}
            />
            {!node.prefixItems && (
              <Button
                look="quiet"
                icon={Trash2}
                label={t('ui.removeNamed', { name })}
                onClick={() => put(entries.toSpliced(index, 1))}
              />
            )}
          </div>
        )
      })}
      {unused ? (
        unused.length > 0 && (
          <Select label={t('ui.add')} options={unused} value="" onChange={(key) => add(String(key))} />
        )
      ) : node.prefixItems ? null : (
        <Button small icon={Plus} onClick={() => add(randomId())}>
          {t('ui.add')}
        </Button>
      )}
    </>
  )
}

function Group(slot: Slot & { absent: unknown }): ReactNode {
  const { node, label, isOptional, absent, value, onChange } = slot
  const isOn = !isOptional || value != null
  return (
    <fieldset className="group fields">
      <legend>
        {isOptional ? (
          <Flag label={label} value={isOn} onChange={(on) => onChange(on ? blankOf(node) : absent)} />
        ) : (
          label
        )}
      </legend>
      {isOn && (node.properties ? <Properties {...slot} /> : <Items {...slot} />)}
    </fieldset>
  )
}

function Duration({ label, value, onChange }: Slot): ReactNode {
  const t = useT()
  const { units } = useTable().game.time
  const seconds = Number(value ?? 0)
  const [unit, setUnit] = useState(
    (units.findLast(() => seconds === 0) ?? units.find((each) => seconds % each.seconds === 0))?.seconds ?? 1,
  )
  const options = units.map(({ id, seconds }) => ({ value: seconds, label: unitName(t, 'unit', id) }))

  function changeUnit(wanted: number): void {
    setUnit(wanted)
    onChange(Math.round((seconds / unit) * wanted))
  }

  return (
    <>
      <NumberInput
        label={label}
        min={0}
        value={seconds / unit}
        onChange={(count = 0) => onChange(Math.round(count * unit))}
      />
      <Select label={t('ui.unit')} options={options} value={unit} onChange={changeUnit} />
    </>
  )
}

function Input(given: Slot): ReactNode {
  const t = useT()
  const { jsonSchema: node, isNullable } = withoutNull(given.node)
  const slot = { ...given, node, isOptional: given.isOptional || isNullable }
  const { label, value, onChange } = slot
  const absent = isNullable ? null : undefined
  const options = useOptions(
    node.type === 'array' ? node.items : node.type === 'object' ? undefined : node,
    node.type === 'object' ? {} : node,
    slot.name,
  )

  if (options && node.type === 'array')
    return <Several label={label} options={options} value={(value ?? []) as string[]} onChange={onChange} />
  if (options) {
    const none = slot.isOptional ? [{ value: absent, label: t('ui.none') }] : []
    return <Select<unknown> label={label} options={[...none, ...options]} value={value ?? absent} onChange={onChange} />
  }
  if (node.type === 'object' || node.type === 'array') return <Group {...slot} absent={absent} />
  if (node.type === 'boolean') return <Flag label={label} value={value === true} onChange={onChange} />
  if (node.type === 'string') {
    const set = (text: string): void => onChange(text === '' && slot.isOptional ? absent : text)
    return (
      <TextInput
        first
        label={label}
        placeholder={slot.placeholder}
        maxLength={node.maxLength ?? 2000}
        value={String(value ?? '')}
        onChange={set}
      />
    )
  }
  if (node.const !== undefined) return null
  if (node.duration) return <Duration {...slot} />
  const number = typeof value === 'number' ? value : undefined
  return (
    <NumberInput
      label={label}
      min={node.minimum}
      max={node.maximum}
      value={number}
      onChange={(each) => onChange(each ?? absent)}
    />
  )
}
