import { priceOf, quantityOf } from './items/goods.ts'
import type { Mapping } from './listed.ts'
import type { FoundryRecord } from './record.ts'
import { itemsOf } from './record.ts'
import { joined, textsOf } from './texts.ts'

function lineOf(item: FoundryRecord): string {
  const { description: name } = item.reading.tools.readHtml(item.name)
  return `- ${item.say('stock', { name, quantity: quantityOf(item), price: priceOf(item) ?? 0 })}`
}

/** A vehicle's load or a shop's stock, as text. */
export function stockOf(record: FoundryRecord, items: readonly FoundryRecord[]): { description: string } {
  const lines = items.map(lineOf).join('\n')
  return { description: lines && `### ${record.say('fact.contents')}\n\n${lines}` }
}

/** No list holds shops, so each becomes a page. */
export const mapShop: Mapping = (record, { data }) => {
  const texts = joined(textsOf(record), stockOf(record, itemsOf(record, data)))
  return { kind: 'shop', parts: [{ as: 'page', name: record.name, ...texts }] }
}
