// RDD-77. In Foundry, followers, mounts and vehicles are actors that their leader names by id.
import { isRecord } from '../../../../engine/data.ts'
import type { FoundryDocument, MappedEntry, MappedLink } from '../../../../engine/formats/foundry.ts'
import { vehicleList, vehicleOf } from '../../gear/special-wares.ts'
import type { Character } from '../../sheet/sheet.ts'
import { mapVehicle } from '../items/special-goods.ts'
import { addWithId, FoundryRecord, textIn } from '../record.ts'

type World = FoundryDocument['world']

const ties = { suivants: 'follower', montures: 'mount', vehicules: 'vehicle' }

function linksOf({ system, data }: Record<string, unknown>): { id: string; tie: string }[] {
  const fields = system ?? data
  const lists = isRecord(fields) ? fields.subacteurs : undefined
  if (!isRecord(lists)) return []
  return Object.entries(ties).flatMap(([list, tie]) => {
    const named = lists[list]
    return Array.isArray(named) ? named.map((each) => ({ id: textIn(isRecord(each) && each.id), tie })) : []
  })
}

export function leadersOf(id: string, world: World): Pick<FoundryDocument, 'data' | 'hasPlayer'>[] {
  return [...world.values()].filter(({ data }) => data._id !== id && linksOf(data).some((link) => link.id === id))
}

function addVehicle({ items }: Character, leader: FoundryRecord, document: FoundryDocument): void {
  // Its warnings are given once, with its own entry.
  const record = new FoundryRecord(document.data, { ...leader.reading, warnings: [], notes: [], secrets: [] })
  const [{ entry }] = mapVehicle(record, document).parts as [MappedEntry]
  const { contents = {}, price: _price, ...figures } = vehicleOf(vehicleList.schema.parse(entry))
  const inside = addWithId(items, 'vehicle', { kind: null, name: record.name, quantity: 1, encumbrance: 0, ...figures })
  for (const item of Object.values(contents)) addWithId(items, 'cargo', { ...item, inside })
}

/** Gives the links to followers and mounts. A vehicle joins the belongings of the first who names it. */
export function readRetinue(
  character: Character,
  actor: FoundryRecord,
  { data, world }: Pick<FoundryDocument, 'data' | 'world'>,
): MappedLink[] {
  const named = linksOf(data).filter(({ id }) => id !== actor.id)
  if (named.some(({ id }) => !world.has(id))) actor.warn('retinue')
  return named.flatMap(({ id, tie }) => {
    const other = world.get(id)
    if (!other) return []
    if (other.data.type !== 'vehicule')
      return { field: 'retinue', actor: id, value: tie === 'follower' ? tie : 'mount' }
    if (textIn(other.data.name) && leadersOf(id, world)[0]?.data === data)
      addVehicle(character, actor, { ...other, pack: undefined, world })
    return []
  })
}
