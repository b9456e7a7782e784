import { own } from '../../../../engine/data.ts'
import { markLists } from '../../magic/marks/mark-lists.ts'
import type { MarkKind } from '../../magic/state.ts'
import { listed, type Mapping } from '../listed.ts'
import { fold } from '../names.ts'
import type { FoundryRecord } from '../record.ts'
import { joined, textsOf } from '../texts.ts'
import { type MarkEffect, markEffects } from './mark-effects.ts'

const markTypes: Record<string, MarkKind> = { tete: 'head', queue: 'tail', ombre: 'tail', souffle: 'breath' }

export function markKindOf({ type }: FoundryRecord): MarkKind | undefined {
  return own(markTypes, type)
}

/** RDD-73: Foundry's code knows a mark's effect by its type and its name. */
function actsOf(item: FoundryRecord): MarkEffect | undefined {
  if (item.text('categorie') === 'lancinant') return { acts: { noXp: true } }
  return own(own(markEffects, markKindOf(item)), fold(item.name))
}

export function readMark(item: FoundryRecord): MarkEffect & { name: string; duration: string; repression: number } {
  const repression = item.whole('refoulement', item.field('repression'), [0, 20]) ?? 0
  const shadow = item.type === 'ombre' && { shadow: true }
  return { name: item.name, duration: item.text('duree'), repression, ...actsOf(item), ...shadow }
}

/** Shadows share the tails' list, and often their names. */
export const mapMark: Mapping = (item) => {
  const kind = markKindOf(item) ?? 'tail'
  const name = item.type === 'ombre' ? item.say('shadow', { name: item.name }) : item.name
  const category = item.text('categorie')
  const heading = ['lancinant', 'ideefixe'].includes(category) ? item.say('tailCategory', { category }) : ''
  const texts = joined({ description: heading }, textsOf(item))
  const figures = {
    ...readMark(item),
    frequency: item.whole('frequence', item.field('frequency'), [0, 1000]),
    dreamersOnly: item.flag('hautrevant'),
    ...(kind === 'tail' && category === 'ideefixe' && { fixedIdea: true }),
  }
  return { kind, parts: [listed(item, markLists[kind], figures, { name, ...texts })] }
}
