// Finds, in each kind of stored value, the parts that an upgrade step applies to. Whatever has not the expected form
// is passed over: the schemas then refuse it, with its place.
import { clone, isRecord, isSame, own } from '../../engine/data.ts'
import type { CommandCall } from '../../engine/play.ts'
import type { Fields, Upgrade } from '../../engine/upgrade.ts'
import { at, withValue } from '../journal/changes.ts'

type Change = ((fields: Fields) => void) | undefined

function change(value: unknown, apply: Change): void {
  if (isRecord(value)) apply?.(value)
}

function recordsIn(value: unknown): Fields[] {
  return typeof value === 'object' && value !== null ? Object.values(value).filter(isRecord) : []
}

function changeEntry(step: Upgrade, kind: unknown, entry: unknown): void {
  if (kind === 'template') change(at(entry, ['sheet']), step.character)
  change(entry, own(step.content, String(kind)))
}

function changeContent(step: Upgrade, content: unknown): void {
  for (const [kind, entries] of Object.entries(isRecord(content) ? content : {})) {
    for (const { entry } of recordsIn(entries)) changeEntry(step, kind, entry)
  }
}

/** A bundle, or what a campaign remembers of those that it imported. */
function changeBundle(step: Upgrade, bundle: unknown): void {
  changeContent(step, at(bundle, ['content']))
  for (const { sheet } of recordsIn(at(bundle, ['characters']))) change(sheet, step.character)
}

/** Stands for the value of an edit that removes one. */
const removed = Symbol('removed')

function editsSetting(value: unknown, path: string[]): Fields[] {
  if (!isRecord(value) || (path.length > 0 && Object.keys(value).length === 0))
    return [value === removed ? { path } : { path, value }]
  return Object.entries(value).flatMap(([key, inner]) => editsSetting(inner, [...path, key]))
}

/** An edit is upgraded as the part of an entity that it sets. */
function changeEdits(args: Fields, apply: Change): void {
  if (!Array.isArray(args.edits)) return
  args.edits = args.edits.flatMap((edit: unknown) => {
    if (!isRecord(edit) || !Array.isArray(edit.path)) return [edit]
    const part = withValue({}, edit.path, 'value' in edit ? edit.value : removed)
    const changed = clone(part)
    change(changed, apply)
    return isSame(part, changed) ? [edit] : editsSetting(changed, [])
  })
}

const editedBy = {
  editCharacter: 'character',
  editFight: 'fight',
  editWorld: 'world',
  editSettings: 'settings',
} as const

function changeCall(step: Upgrade, call: unknown): void {
  if (!isRecord(call) || typeof call.type !== 'string') return
  call.args ??= {}
  const { type, args } = call
  if (!isRecord(args)) return
  const edited = own(editedBy, type)
  if (edited) changeEdits(args, step[edited])
  if (type === 'addCharacters') for (const { sheet } of recordsIn(args.characters)) change(sheet, step.character)
  if (type === 'createCharacter') change(args.draft, step.draft)
  if (type === 'setContent') changeEntry(step, args.kind, args.entry)
  if (type === 'importContent') changeContent(step, args.content)
  if (type === 'importBundle') changeBundle(step, args)
  step.call?.(call as { type: string; args: Fields })
}

function changeEvents(step: Upgrade, events: unknown): void {
  for (const event of recordsIn(events)) step.event?.(event)
}

function changeEntity(step: Upgrade, key: string, value: unknown): void {
  const [kind] = key.split(':')
  if (kind === 'character' || kind === 'fight' || kind === 'world' || kind === 'settings') change(value, step[kind])
  if (kind === 'content') changeContent(step, value)
  if (kind === 'imported') changeBundle(step, value)
  if (kind === 'away') change(at(value, ['character']), step.character)
  if (kind === 'stash') for (const { thing } of recordsIn(at(value, ['goods']))) change(thing, step.thing)
  if (kind !== 'pending') return
  changeCall(step, at(value, ['call']))
  changeEvents(step, at(value, ['events']))
}

function upgraded<T>(steps: readonly Upgrade[], value: T, apply: (step: Upgrade, copy: T) => void): T {
  if (steps.length === 0) return value
  const copy = clone(value)
  for (const step of steps) apply(step, copy)
  return copy
}

export function upgradedEntity(steps: readonly Upgrade[], key: string, value: unknown): unknown {
  let copy = clone(value)
  for (const step of value === undefined ? [] : steps) {
    changeEntity(step, key, copy)
    if (step.entity) copy = step.entity(key, copy)
  }
  return copy
}

/** For a part that a file or a browser keeps by itself. */
export function upgradedPart<T>(
  steps: readonly Upgrade[],
  part: 'character' | 'draft' | 'world' | 'settings',
  value: T,
): T {
  return upgraded(steps, value, (step, copy) => change(copy, step[part]))
}

export function upgradedBundle<T>(steps: readonly Upgrade[], bundle: T): T {
  return upgraded(steps, bundle, changeBundle)
}

export function upgradedCall(steps: readonly Upgrade[], call: CommandCall): CommandCall {
  return upgraded(steps, call, changeCall)
}

export function upgradedEvents<E>(steps: readonly Upgrade[], events: E[]): E[] {
  return upgraded(steps, events, changeEvents)
}
