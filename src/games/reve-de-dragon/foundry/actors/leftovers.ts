import { isRecord } from '../../../../engine/data.ts'
import type { Label } from '../../../../engine/words/label.ts'
import { word } from '../../words.ts'
import { ailmentFacts } from '../items/ailments.ts'
import { type FoundryRecord, isSet, textIn } from '../record.ts'
import { textsOf } from '../texts.ts'

const maxNames = 20

/** The types of item that are known to hold no wound. */
// biome-ignore format: a table reads best in rows
const harmless = [
  'chant', 'danse', 'musique', 'jeu', 'oeuvre', 'recettecuisine', 'recettealchimique', 'meditation', 'signedraconique',
  'casetmr', 'sortreserve', 'rencontre', 'nombreastral', 'tarot', 'extraitpoetique', 'service', 'race', 'possession',
  'empoignade', 'maladie', 'poison', 'tache', 'sort', 'tete', 'queue', 'ombre', 'souffle', 'competencecreature',
]

function isUnknown({ type }: FoundryRecord): boolean {
  return !harmless.includes(type)
}

function firstNames(names: readonly string[]): Label {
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

/** An ailment that its victim has not identified is for the GM's eyes. */
function note(item: FoundryRecord): void {
  const isAilment = item.type === 'maladie' || item.type === 'poison'
  const { description, secret } = textsOf(item, isAilment ? ailmentFacts : { level: 'niveau', place: 'coord' })
  const { notes, secrets } = item.reading
  const isHidden = (isAilment && !item.flag('identifie')) || item.type === 'possession' || isUnknown(item)
  const place = isHidden ? secrets : notes
  place.push(`${item.name}\n${description}`.trim())
  if (secret) secrets.push(`${item.name}\n${secret}`)
}

/** Names all that the file holds and the sheet has no place for, so that nothing is dropped in silence. */
export function reportLeftovers(actor: FoundryRecord, items: readonly FoundryRecord[], effects: unknown): void {
  for (const type of new Set(items.map((item) => item.type))) {
    const ofType = items.filter((item) => item.type === type)
    const params = { type: type || '?', names: firstNames(ofType.map(({ name }) => name)) }
    actor.warn(ofType.some(isUnknown) ? 'mayBeHurt' : 'leftOut', params)
    if (ofType.some(isUnknown)) actor.reading.secrets.push(actor.say('mayBeHurt', params))
  }
  for (const item of items) note(item)
  reportStates(actor, effects)

  if (hasEntries(actor, 'reve.reserve.list') || hasEntries(actor, 'reve.rencontre.list')) actor.warn('reserve')
}
