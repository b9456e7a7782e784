import { isSame } from '../../../engine/data.ts'
import { withValue } from '../../../table/journal/changes.ts'
import type { Translator } from '../../words.ts'
import type { Call, Send } from '../commands.ts'
import type { AnyAction, Passage } from './actions.ts'
import { type Field, resolve, type Values } from './fields.ts'

/** An action's form as it stands. */
export interface FilledForm {
  fields: Field[]
  values: Values
  /** The values to send: in a form that `edits`, only those that were changed, and those that it is `about`. */
  sent: Values
  /** It `edits`, and nothing was changed. */
  isUntouched: boolean
}

function only(values: Values, isKept: (name: string) => boolean): Values {
  return Object.fromEntries(Object.entries(values).filter(([name]) => isKept(name)))
}

/** `typed` holds what the user has entered so far. */
export function filled({ fields: given = [], edits, about = [] }: AnyAction, typed: Values): FilledForm {
  const { fields, values } = resolve(given, typed)
  if (!edits) return { fields, values, sent: values, isUntouched: false }
  const isSubject = (name: string): boolean => about.includes(name)
  const present = resolve(given, only(typed, isSubject)).values
  // A field that a change has brought in belongs to that change.
  const isChanged = (name: string): boolean => !(name in present && isSame(present[name], values[name]))
  const sent = only(values, (name) => isSubject(name) || isChanged(name))
  return { fields, values, sent, isUntouched: !Object.keys(values).some(isChanged) }
}

function isLacking(field: Field, value: unknown): boolean {
  if (field.kind === 'choice') return value === undefined && (field.none === undefined || field.required === true)
  return field.required === true && String(value ?? '').trim() === ''
}

/** Why the form could only be refused as it stands. */
export function obstacleTo(t: Translator, action: AnyAction, { fields, values }: FilledForm): string | undefined {
  const lacking = fields.find((field) => isLacking(field, values[field.name]))
  if (!lacking) return action.obstacle?.(values)
  const kind = lacking.kind === 'choice' && lacking.none !== undefined ? 'unchosen' : lacking.kind
  return t('ui.form.lacks', { label: lacking.label, kind })
}

export function passageOf({ takes }: AnyAction, values: Values): Passage | undefined {
  const taken = typeof takes === 'function' ? takes(values) : takes
  return typeof taken === 'number' ? { seconds: taken } : taken
}

export function callOf(action: Exclude<AnyAction, { id?: undefined }>, values: Values): Call {
  const args = Object.entries(values).reduce<unknown>(
    (built, [name, value]) => withValue(built, name.split('.'), value),
    action.args ?? {},
  )
  // The only call that the compiler cannot check, since a user fills it in. The table checks it.
  return { type: action.id, args } as Call
}

export async function submit(action: AnyAction, form: FilledForm, send: Send): Promise<boolean> {
  if (form.isUntouched) return true
  if (action.command) return action.command(form.values, send, form.sent)
  const { type, args } = callOf(action, form.sent)
  return send(type, args)
}
