import { Minus, Plus } from 'lucide-react'
import { type KeyboardEvent, type ReactNode, useId, useState } from 'react'
import { clamp } from '../../../engine/data.ts'
import { figure, signed as withSign } from '../../../engine/words/translate.ts'
import { maxTextLength } from '../../../table/campaign/notebook/notebook.ts'
import type { Choice } from '../../core/forms/fields.ts'
import { classes } from '../../core/text.ts'
import { type Key, useT } from '../../words.ts'

interface Labelled {
  label: string
  /** The argument that it fills in, so that a refusal of it can give its label. */
  name?: string
  hint?: string | undefined
  /** For a place where a heading already names it. Screen readers still hear the label. */
  unlabelled?: boolean
}

function Frame({
  id,
  name,
  label,
  hint,
  unlabelled,
  children,
}: Labelled & { id: string; children: ReactNode }): ReactNode {
  return (
    <span className="field" data-name={name} data-label={label}>
      <label htmlFor={id} className={unlabelled ? 'unseen' : undefined}>
        {label}
      </label>
      {children}
      {hint && <small>{hint}</small>}
    </span>
  )
}

export interface NumberProps extends Labelled {
  value: number | undefined
  /** An emptied field gives `undefined`. */
  onChange(value: number | undefined): void
  min?: number | undefined
  max?: number | undefined
  step?: number | undefined
  signed?: boolean | undefined
  unit?: string | undefined
  /** Without the − and + buttons. */
  plain?: boolean
}

function readNumber(text: string): number | undefined {
  const value = Number(text.replace('−', '-').replace(',', '.').replace(/\s/g, '') || Number.NaN)
  return Number.isFinite(value) ? value : undefined
}

export function NumberInput(props: NumberProps): ReactNode {
  const { value, onChange, min = -Infinity, max = Infinity, step = 1, signed, unit, plain, label } = props
  const t = useT()
  const id = useId()
  // What is being typed stays as typed: "-" and "1," are no numbers yet.
  const [typed, setTyped] = useState<string>()
  const shown = value === undefined ? '' : (signed ? withSign : figure)(value)
  const wanted = typed === undefined ? value : readNumber(typed)
  const limit = wanted === undefined ? undefined : wanted > max ? max : wanted < min ? min : undefined

  function move(by: number): void {
    setTyped(undefined)
    onChange(clamp(Math.round(((value ?? 0) + by) * 1000) / 1000, min, max))
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'ArrowUp' && event.key !== 'ArrowDown') return
    event.preventDefault()
    move(event.key === 'ArrowUp' ? step : -step)
  }

  const stepper = (Icon: typeof Plus, by: number, name: Key, isAtEnd: boolean): ReactNode =>
    !plain && (
      <button type="button" tabIndex={-1} aria-label={t(name, { label })} disabled={isAtEnd} onClick={() => move(by)}>
        <Icon aria-hidden />
      </button>
    )

  return (
    <Frame
      {...props}
      id={id}
      hint={!plain && limit !== undefined ? t(limit === max ? 'ui.atMost' : 'ui.atLeast', { limit }) : props.hint}
    >
      <span className={classes('number', plain && 'plain')}>
        {stepper(Minus, -step, 'ui.less', value !== undefined && value <= min)}
        <input
          id={id}
          role="spinbutton"
          // A phone's number pad has no minus sign.
          inputMode={min >= 0 ? 'decimal' : 'text'}
          autoComplete="off"
          aria-valuenow={value}
          aria-invalid={limit !== undefined}
          value={typed ?? (t.language === 'fr' ? shown.replace('.', ',') : shown)}
          onFocus={(event) => event.target.select()}
          onBlur={() => setTyped(undefined)}
          onKeyDown={onKeyDown}
          onChange={({ target }) => {
            setTyped(target.value)
            onChange(readNumber(target.value))
          }}
        />
        {unit && <span className="unit">{unit}</span>}
        {stepper(Plus, step, 'ui.more', value !== undefined && value >= max)}
      </span>
    </Frame>
  )
}

interface TextProps extends Labelled {
  value: string
  onChange(value: string): void
  placeholder?: string | undefined
  maxLength?: number
  /** Takes the focus when its dialog opens. */
  first?: boolean
  /** Several lines. What is too long is kept whole, with a warning. */
  long?: boolean | undefined
}

export function TextInput(props: TextProps): ReactNode {
  const id = useId()
  const t = useT()
  const Input = props.long ? 'textarea' : 'input'
  const limit = props.maxLength ?? (props.long ? maxTextLength : 200)
  const over = props.value.length - limit
  return (
    <Frame {...props} id={id}>
      <Input
        id={id}
        autoComplete="off"
        value={props.value}
        placeholder={props.placeholder}
        maxLength={props.long ? undefined : limit}
        rows={props.long ? 8 : undefined}
        aria-invalid={over > 0}
        data-first={props.first}
        onChange={({ target }) => props.onChange(target.value)}
      />
      {over > 0 && (
        <span className="toned dire" role="alert">
          {t('ui.tooLong', { limit, over })}
        </span>
      )}
    </Frame>
  )
}

export function Flag(props: Labelled & { value: boolean; onChange(value: boolean): void }): ReactNode {
  return (
    <label className="flag">
      <input type="checkbox" checked={props.value} onChange={({ target }) => props.onChange(target.checked)} />
      <span className={props.unlabelled ? 'unseen' : undefined}>
        {props.label}
        {props.hint && <small>{props.hint}</small>}
      </span>
    </label>
  )
}

export interface PickProps<V> extends Labelled {
  options: readonly Choice<V>[]
  value: V
  onChange(value: V): void
}

/** One of many. */
export function Select<V>(props: PickProps<V>): ReactNode {
  const { options, value, onChange } = props
  const id = useId()
  const chosen = options.findIndex((option) => option.value === value)
  return (
    <Frame {...props} id={id}>
      <select id={id} value={chosen} onChange={({ target }) => onChange(options[Number(target.value)]?.value as V)}>
        {chosen < 0 && <option value={-1}>—</option>}
        {options.map((option, index) => (
          <option key={String(option.value)} value={index} disabled={Boolean(option.disabled)}>
            {typeof option.disabled === 'string' ? `${option.label} — ${option.disabled}` : option.label}
          </option>
        ))}
      </select>
    </Frame>
  )
}

interface TogglesProps<V> extends Labelled {
  type: 'radio' | 'checkbox'
  options: readonly Choice<V>[]
  isOn(value: V): boolean
  toggle(value: V): void
}

function Toggles<V>({ name, label, hint, unlabelled, type, options, isOn, toggle }: TogglesProps<V>): ReactNode {
  const group = useId()
  return (
    <fieldset className="field" data-name={name} data-label={label}>
      <legend className={unlabelled ? 'unseen' : undefined}>{label}</legend>
      <span className="toggles">
        {options.map(({ value, label, disabled }) => (
          <label key={String(value)}>
            <input
              type={type}
              name={group}
              checked={isOn(value)}
              disabled={Boolean(disabled)}
              onChange={() => toggle(value)}
            />
            <span>
              {label}
              {typeof disabled === 'string' && <small className="reason">{disabled}</small>}
            </span>
          </label>
        ))}
      </span>
      {hint && <small>{hint}</small>}
    </fieldset>
  )
}

/** One of a few, each a single tap away. */
export function Choices<V>(props: PickProps<V>): ReactNode {
  return <Toggles {...props} type="radio" isOn={(value) => value === props.value} toggle={props.onChange} />
}

type SeveralProps<V> = Labelled & { options: readonly Choice<V>[]; value: readonly V[]; onChange(value: V[]): void }

export function Several<V>(props: SeveralProps<V>): ReactNode {
  const { value: chosen, onChange } = props
  const toggle = (value: V): void =>
    onChange(chosen.includes(value) ? chosen.filter((each) => each !== value) : [...chosen, value])
  return <Toggles {...props} type="checkbox" isOn={(value) => chosen.includes(value)} toggle={toggle} />
}
