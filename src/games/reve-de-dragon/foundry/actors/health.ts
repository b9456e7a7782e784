import { clamp, isRecord } from '../../../../engine/data.ts'
import { gravity } from '../../health/care.ts'
import { type Location, type WoundGrade, woundGrades, woundSlots } from '../../sheet/sheet.ts'
import { type KeyIn, word } from '../../words.ts'
import { fold } from '../names.ts'
import { addWithId, counts, type FoundryRecord, type Inventory, isSet, numberIn, textIn } from '../record.ts'

const rows: Record<WoundGrade, string> = { light: 'legeres', serious: 'graves', critical: 'critiques' }

// A location is free text. The first match wins: "Tête (visage)", "Avant-bras" and "Jambes/Pattes" each match twice.
const places: [Location, RegExp][] = [
  ['face', /\bvisage/],
  ['head', /\b(tete|crane)/],
  ['legs', /\bpatte/],
  ['shin', /\b(jambe|genou|pied|jarret)/],
  ['thigh', /\b(hanche|cuisse|fesse)/],
  ['belly', /\b(ventre|reins)/],
  ['chest', /\b(poitrine|dos|torse)\b/],
  ['forearm', /\b(avant bras|main|coude)/],
  ['shoulder', /\b(epaule|bras|omoplate)/],
  ['body', /\bcorps/],
]

function readWound(actor: FoundryRecord, grade: WoundGrade, slot: Record<string, unknown>): object {
  const wound = word('wound.named', { grade })
  const figure = (value: unknown, key: KeyIn<'field'>, lowest: number, highest: number): number =>
    actor.figure(value, { list: [wound, word(`field.${key}`)] }, [lowest, highest]) ?? 0
  const place = textIn(slot.loc) || textIn(slot.localisation)
  const location = places.find(([, words]) => words.test(fold(place)))?.[0] ?? null
  if (place && !location) actor.warn('unreadable', { what: { list: [wound, word('field.location')] }, value: place })

  const age = figure(slot.jours, 'age', ...counts)
  const aid = figure(slot.premiers_soins, 'firstAid', -50, 50)
  const care = figure(slot.soins_complets, 'fullCare', -50, 50)
  // Older files have no boxes to tick: a figure is then the only sign of care.
  const fullCare = slot.scdone === undefined ? care !== 0 : isSet(slot.scdone)
  const firstAid = fullCare || (slot.psdone === undefined ? aid !== 0 : isSet(slot.psdone))
  if (!firstAid && grade !== 'light') actor.warn('untreated', { wound })
  const points = firstAid ? gravity[grade] + Math.max(0, aid) : Math.min(aid, gravity[grade] - 1)
  return { grade, location, age, waited: age, aid: { points }, firstAid, fullCare, careBonus: fullCare ? care : null }
}

/** Later versions of the system keep each wound as an item. This gives it as the slot of an earlier one. */
function slotOf(item: FoundryRecord): Record<string, unknown> {
  return {
    localisation: item.at('localisation'),
    psdone: item.flag('premierssoins.done'),
    premiers_soins: item.at('premierssoins.bonus'),
    scdone: item.flag('soinscomplets.done'),
    soins_complets: item.at('soinscomplets.bonus'),
  }
}

function takeWounds(inventory: Inventory, severity: number): FoundryRecord[] {
  return inventory.take((item) => item.type === 'blessure' && numberIn(item.at('gravite')) === severity)
}

function readWounds(actor: FoundryRecord, inventory: Inventory): Record<string, object> {
  const wounds: Record<string, object> = {}
  // RDD-40: a bruise is no wound.
  takeWounds(inventory, 0)
  for (const grade of woundGrades) {
    const slots = actor.at(`blessures.${rows[grade]}.liste`)
    // Foundry turns a list into an object with numbered keys when a form writes to one of its slots.
    const active = Object.values(typeof slots === 'object' ? (slots ?? []) : [])
      .filter(isRecord)
      .filter((slot) => isSet(slot.active))
    const items = takeWounds(inventory, gravity[grade])
    if (items.length > 0) actor.warn('woundItems', { wound: word('wound.named', { grade }), count: items.length })
    active.push(...items.map(slotOf))
    const most = woundSlots[grade]
    if (active.length > most) actor.warn('tooManyWounds', { wound: word('wound.named', { grade }), most })
    for (const slot of active.slice(0, most)) addWithId(wounds, grade, readWound(actor, grade, slot))
  }
  return wounds
}

/** What is kept is the number of points lost, since the maximum on file may be stale. */
export function readGauge(
  actor: FoundryRecord,
  key: string,
  name: KeyIn<'field'>,
  lowest: number,
  maximum: number,
): number {
  const what = word(`field.${name}`)
  const value = actor.whole(`sante.${key}.value`, what, [-1000, 1000])
  if (value === undefined) return maximum
  const stored = Number(actor.text(`sante.${key}.max`))
  const moved = value > 0 && Number.isInteger(stored) && stored >= value ? Math.max(1, value + maximum - stored) : value
  const kept = clamp(moved, lowest, maximum)
  if (kept !== moved) actor.warn('outOfRange', { what, value, kept })
  return kept
}

export function readHealth(
  actor: FoundryRecord,
  inventory: Inventory,
  maxima: { life: number; endurance: number },
): object {
  return {
    life: readGauge(actor, 'vie', 'life', -100, maxima.life),
    endurance: readGauge(actor, 'endurance', 'endurance', 0, maxima.endurance),
    wounds: readWounds(actor, inventory),
  }
}
