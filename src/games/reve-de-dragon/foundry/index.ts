import { isRecord } from '../../../engine/data.ts'
import type { Imported } from '../../../engine/game.ts'
import { parse } from '../../../engine/parse.ts'
import type { Label } from '../../../engine/words/label.ts'
import { characterSchema } from '../sheet/sheet.ts'
import type { ReveDeDragon } from '../types.ts'
import { refuse } from '../words.ts'
import { readCreature } from './creature.ts'
import { reportLeftovers } from './leftovers.ts'
import { FoundryRecord, Inventory } from './part.ts'
import { readPerson } from './person.ts'

const systemId = 'foundryvtt-reve-de-dragon'
const actorTypes = ['personnage', 'creature', 'entite', 'vehicule']
const maxItems = 2000

/** Older files do not name their system, and a fork names its own: the shape of the sheet tells as well. */
function isOurs(document: Record<string, unknown>, actor: FoundryRecord): boolean {
  const { _stats: stats, flags } = document
  const source = isRecord(flags) ? flags.exportSource : undefined
  const isNamed = (isRecord(stats) && stats.systemId === systemId) || (isRecord(source) && source.system === systemId)
  if (!actorTypes.includes(actor.type)) return isNamed && 'items' in document
  return isNamed || ['carac.reve', 'blessures.legeres'].some((path) => isRecord(actor.at(path)))
}

function itemsOf({ items = [] }: Record<string, unknown>, actor: FoundryRecord, warnings: Label[]): FoundryRecord[] {
  if (!Array.isArray(items)) refuse('foundryItems')
  if (items.length > maxItems) refuse('foundryTooManyItems', { limit: maxItems })
  return items.flatMap((given: unknown, index) => {
    const item =
      isRecord(given) && isRecord(given.system ?? given.data) ? new FoundryRecord(given, warnings) : undefined
    if (item?.name) return item
    actor.warn('itemUnreadable', { number: index + 1 })
    return []
  })
}

/** Reads an actor of Foundry's Rêve de Dragon system. Gives nothing for any other document. See docs/files.md. */
export function importFoundry(document: unknown): Imported<ReveDeDragon> | undefined {
  if (!isRecord(document)) return undefined
  const warnings: Label[] = []
  const actor = new FoundryRecord(document, warnings)
  if (!isOurs(document, actor)) return undefined
  const { name, type } = actor
  if (!name) refuse('foundryNameless')
  if (type !== 'personnage' && type !== 'creature') refuse('foundryActorType', { name, type: type || '?' })

  const inventory = new Inventory(itemsOf(document, actor, warnings))
  const sheet = type === 'personnage' ? readPerson(actor, inventory) : readCreature(actor, inventory)
  const rest = inventory.take(() => true)
  const ailing = rest.some((item) => item.type === 'maladie' || (item.type === 'poison' && item.flag('active')))
  reportLeftovers(actor, rest, document.effects)
  return { character: parse(characterSchema, { id: 'imported', name, ...sheet, ailing }), warnings }
}
