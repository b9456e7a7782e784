import type { Method } from '../../magic/state.ts'
import { meditationList } from '../../magic/study/methods.ts'
import { listed, type Mapping } from '../listed.ts'
import { signNamed, skillNamed } from '../names.ts'
import type { FoundryRecord } from '../record.ts'
import { type Facts, proseAt, textsOf } from '../texts.ts'
import { terrainNamed } from './spells.ts'

const observed = { support: 'support', purification: 'purification', dress: 'veture', conduct: 'comportement' }
const maxLength = 200

function lineAt(item: FoundryRecord, path: string): string {
  return proseAt(item, path).description.replace(/\s+/g, ' ')
}

/** RDD-69: nothing for one that names no skill or no terrain of the game. */
export function readMethod(item: FoundryRecord): Method | undefined {
  const [skill, terrain] = [skillNamed(item.text('competence')), terrainNamed(item.text('tmr'))]
  if (!skill || !terrain) return undefined
  const line = (field: keyof typeof observed): string => {
    const text = lineAt(item, observed[field])
    return text.length > maxLength ? `${text.slice(0, maxLength - 1)}…` : text
  }
  return {
    ...{ name: item.name, skill, terrain, hour: signNamed(item.text('heure')) ?? null },
    ...{ support: line('support'), purification: line('purification'), dress: line('dress'), conduct: line('conduct') },
  }
}

/** What its fields have no room for. */
export function methodFacts(item: FoundryRecord): Facts {
  const long = Object.entries(observed).filter(([, path]) => lineAt(item, path).length > maxLength)
  return { theme: 'theme', ...Object.fromEntries(long) }
}

export const mapMeditation: Mapping = (item) => {
  const method = readMethod(item)
  if (method)
    return { kind: 'meditation', parts: [listed(item, meditationList, method, textsOf(item, methodFacts(item)))] }
  item.warn('methodByHand', { name: item.name })
  const facts = { skill: 'competence', theme: 'theme', hour: 'heure', place: 'tmr', ...observed, penalty: 'malus' }
  return { kind: 'meditation', parts: [{ as: 'page', name: item.name, ...textsOf(item, facts) }] }
}
