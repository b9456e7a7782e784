import { best } from '../../../../engine/data.ts'
import { armourList } from '../../gear/arm-lists.ts'
import type { Armour } from '../../gear/belongings.ts'
import { armourModels } from '../../gear/equipment.ts'
import type { Person } from '../../sheet/sheet.ts'
import { listed, type Mapping } from '../listed.ts'
import { armourNames } from '../names.ts'
import { addWithId, type FoundryRecord } from '../record.ts'
import { noteText, textsOf } from '../texts.ts'
import { encumbranceOf, priceOf, quantityOf } from './goods.ts'

/** RDD-37: Foundry writes worn armour as dice, `1d3` and then `1d3-1`. */
const wornDice = /^1?d([1-9]|[1-4]\d)(?:[-−](\d\d?))?$/i

const maxCopies = 12

function readSuit(item: FoundryRecord): Armour {
  const kind = armourNames.roughly(item.name) ?? null
  const model = kind ? armourModels[kind] : undefined
  const [, sides, less = 0] = wornDice.exec(item.text('protection').replaceAll(' ', '')) ?? []
  const protection = sides ? Number(sides) : item.whole('protection', item.field('protection'), [0, 50])
  const penalty = item.whole('malus', item.field('penalty'), [-20, 0])
  return {
    kind,
    name: armourNames.exactly(item.name) ? null : item.name,
    protection: protection ?? model?.protection ?? 0,
    degraded: sides ? 1 + Number(less) : 0,
    penalty: penalty ?? model?.penalty ?? 0,
    wear: item.whole('deterioration', item.field('wear'), [0, 1000]) ?? 0,
    encumbrance: encumbranceOf(item) ?? model?.encumbrance ?? 0,
    price: priceOf(item) ?? model?.price ?? 0,
  }
}

export const mapArmour: Mapping = (item) => {
  const { protection, penalty, encumbrance, price, degraded } = readSuit(item)
  if (degraded > 0) item.warn('armourAsNew', { name: item.name, protection })
  const more = { id: armourNames.exactly(item.name), ...textsOf(item) }
  return { kind: 'armour', parts: [listed(item, armourList, { protection, penalty, encumbrance, price }, more)] }
}

/** RDD-33: one suit at a time. The best of those equipped is worn, and the rest can be put on. */
export function readArmour(items: readonly FoundryRecord[]): Pick<Person, 'armour' | 'spareArmour'> {
  const suits = items.map((item) => ({ item, suit: readSuit(item) }))
  const worn = best(
    suits.filter(({ item }) => item.flag('equipe')),
    ({ suit }) => suit.protection,
  )
  const spareArmour: Person['spareArmour'] = {}
  for (const each of suits) {
    const { item, suit } = each
    noteText(item)
    if (each !== worn && item.flag('equipe')) item.warn('secondArmour', { name: item.name })
    const copies = item.figure(Math.ceil(quantityOf(item)) || 1, item.field('quantity'), [1, maxCopies]) ?? 1
    for (let copy = each === worn ? 1 : 0; copy < copies; copy++) addWithId(spareArmour, suit.kind ?? 'armour', suit)
  }
  return { armour: worn?.suit ?? null, spareArmour }
}
