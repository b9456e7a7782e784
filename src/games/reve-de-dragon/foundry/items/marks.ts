import { own } from '../../../../engine/data.ts'
import { markLists } from '../../magic/marks.ts'
import type { MarkKind } from '../../magic/state.ts'
import { listed, type Mapping } from '../listed.ts'
import type { FoundryRecord } from '../record.ts'
import { joined, textsOf } from '../texts.ts'

const markTypes: Record<string, MarkKind> = { tete: 'head', queue: 'tail', ombre: 'tail', souffle: 'breath' }

export function markKindOf({ type }: FoundryRecord): MarkKind | undefined {
  return own(markTypes, type)
}

export function readMark(item: FoundryRecord): { name: string; duration: string; repression: number } {
  const repression = item.whole('refoulement', item.field('repression'), [0, 20]) ?? 0
  return { name: item.name, duration: item.text('duree'), repression }
}

/** Shadows share the tails' list, and often their names. */
export const mapMark: Mapping = (item) => {
  const kind = markKindOf(item) ?? 'tail'
  const name = item.type === 'ombre' ? item.say('shadow', { name: item.name }) : item.name
  const category = item.text('categorie')
  const heading = ['lancinant', 'ideefixe'].includes(category) ? item.say('tailCategory', { category }) : ''
  const texts = joined({ description: heading }, textsOf(item))
  return { kind, parts: [listed(item, markLists[kind], readMark(item), { name, ...texts })] }
}
