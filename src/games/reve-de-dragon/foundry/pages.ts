// What no list holds becomes a page, with all its figures and its text.

import { priceOf, quantityOf } from './items/goods.ts'
import type { Mapping } from './listed.ts'
import type { FoundryRecord } from './record.ts'
import { itemsOf } from './record.ts'
import { type Facts, joined, textsOf } from './texts.ts'

/** A vehicle's load, or a shop's stock. */
function lineOf(item: FoundryRecord): string {
  const { description: name } = item.reading.tools.readHtml(item.name)
  return `- ${item.say('stock', { name, quantity: quantityOf(item), price: priceOf(item) ?? 0 })}`
}

export function stockOf(record: FoundryRecord, items: readonly FoundryRecord[]): { description: string } {
  const lines = items.map(lineOf).join('\n')
  return { description: lines && `### ${record.say('fact.contents')}\n\n${lines}` }
}

export function asPage(kind: string, facts: Facts): Mapping {
  return (record, { data }) => {
    const texts = joined(textsOf(record, facts), stockOf(record, itemsOf(record, data)))
    return { kind, parts: [{ as: 'page', name: record.name, ...texts }] }
  }
}

export const mapShop = asPage('shop', {})
