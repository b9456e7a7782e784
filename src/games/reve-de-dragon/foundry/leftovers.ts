import { isRecord } from '../../../engine/data.ts'
import type { Label } from '../../../engine/words/label.ts'
import { word } from '../words.ts'
import { type FoundryRecord, isSet, textIn } from './part.ts'

const maxNames = 20

function listed(names: readonly string[]): Label {
  const shown = names.length > maxNames ? [...names.slice(0, maxNames), '…'] : names
  return { list: shown.map((text) => ({ text })) }
}

function hasEntries(actor: FoundryRecord, path: string): boolean {
  const list = actor.at(path)
  return Array.isArray(list) && list.length > 0
}

function reportStates(actor: FoundryRecord, effects: unknown): void {
  const active = (Array.isArray(effects) ? effects : []).filter(isRecord).filter(({ disabled }) => !isSet(disabled))
  const states: Label[] = active.map(({ name, label }) => ({ text: textIn(name ?? label) || '?' }))
  if (actor.flag('sante.sonne.value')) states.push(word('state.stunned'))
  if (states.length > 0) actor.warn('states', { names: { list: states.slice(0, maxNames) } })
}

/** Names all that the file holds and the sheet has no place for, so that nothing is dropped in silence. */
export function reportLeftovers(actor: FoundryRecord, items: readonly FoundryRecord[], effects: unknown): void {
  for (const type of new Set(items.map((item) => item.type))) {
    const names = items.filter((item) => item.type === type).map(({ name }) => name)
    actor.warn('leftOut', { type: type || '?', names: listed(names) })
  }
  reportStates(actor, effects)

  if (hasEntries(actor, 'reve.reserve.list') || hasEntries(actor, 'reve.rencontre.list')) actor.warn('reserve')
  if (['suivants', 'montures', 'vehicules'].some((key) => hasEntries(actor, `subacteurs.${key}`))) actor.warn('retinue')

  const looks = ['race', 'sexe', 'yeux', 'cheveux'].map((path) => actor.text(path)).filter(Boolean)
  if (looks.length > 0) actor.warn('looks', { names: listed(looks) })
  if (['biographie', 'description', 'notes', 'notesmj'].some((path) => actor.text(path))) actor.warn('prose')
}
