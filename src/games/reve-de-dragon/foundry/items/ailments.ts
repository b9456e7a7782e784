import { ailmentList } from '../../health/ailment-list.ts'
import { listed, type Mapping } from '../listed.ts'
import { ailmentNames, fold } from '../names.ts'
import { type FoundryRecord, numberIn, textIn } from '../record.ts'
import { textsOf } from '../texts.ts'
import { needRemedy } from './goods.ts'
import { readPeriod } from './tasks.ts'

/** As the file words them, since the rule may not hold all that they say. */
export const ailmentFacts = { malignity: 'malignite', period: 'periodicite', damage: 'dommages', remedies: 'remedes' }

/** "2 pts de Vie", "1d6 pts d'endurance". Any other harm is for the GM to apply. */
function readDamage(item: FoundryRecord): object {
  const value = item.text('dommages')
  const loss = /^(\d+)(?:d(\d+))?$|(\d+)(?:d(\d+))? ?(?:(?:pt|point)s? )?(?:de? )?(vie|pv|endurance)\b/.exec(
    fold(value),
  )
  if (loss?.[0] !== fold(value)) item.warn('otherHarm', { name: item.name, value: value || '?' })
  return {
    damage: item.figure(loss?.[1] ?? loss?.[3], item.field('damage'), [0, 20]) ?? 0,
    sides: item.figure(loss?.[2] ?? loss?.[4], item.field('sides'), [2, 20]) ?? null,
    harms: loss?.[5] === 'endurance' ? 'endurance' : 'life',
  }
}

/** The difficulty of the diagnosis, then each remedy with its bonus: "-3/ Lait de lune +12, Gelée royale +8". */
function readRemedies(item: FoundryRecord): object {
  const given = item.at('remedes')
  const text = (typeof given === 'string' ? given : '').replace(/<[^<>]*>/g, ' ').slice(0, 1000)
  const [opening = '', stated] = /^\s*([-−–+]?\d+)\s*[/\\]?/.exec(text) ?? []
  const remedies: Record<string, number> = {}
  const rest = text.slice(opening.length).replace(/(\p{L}[^+,;]*)\+\s*(\d+)/gu, (_, name: string, bonus: string) => {
    remedies[needRemedy(item, textIn(name))] = item.figure(bonus, item.field('remedies'), [0, 50]) ?? 0
    return ''
  })
  if (fold(rest)) item.warn('unreadable', { what: item.field('remedies'), value: textIn(rest) })
  return { difficulty: item.figure(-Math.abs(numberIn(stated) ?? 0), item.field('difficulty'), [-30, 0]), remedies }
}

/** RDD-57 */
export const mapAilment: Mapping = (item) => {
  const malignity = item.whole('malignite', item.field('malignity'), [0, 10]) ?? 0
  const figures = { malignity, ...readPeriod(item), ...readDamage(item), ...readRemedies(item) }
  const isWhole = item.reading.warnings.length === 0
  const more = { id: ailmentNames.exactly(item.name), ...textsOf(item, isWhole ? {} : ailmentFacts) }
  return { kind: 'ailment', parts: [listed(item, ailmentList, figures, more)] }
}
