import { recordOf } from '../../../engine/data.ts'
import type { Label } from '../../../engine/words/label.ts'
import { spelt } from '../checks/working.ts'
import { belongingLabel } from '../gear/gear.ts'
import { hitPointsOf } from '../health/vitals.ts'
import type { Context } from '../types.ts'
import { word } from '../words.ts'
import { derive, profileOf, scoreOf, scoreTerms, wornBy } from './profile.ts'
import type { Character } from './sheet.ts'

export const fightFigures = ['hitPoints', 'mana', 'armourClass', 'attacks'] as const
export const bodyFigures = ['carrying', 'breath', 'running', 'sprint', 'swim'] as const

export const figures = [...fightFigures, ...bodyFigures]
export type Figure = (typeof figures)[number]

/** The arithmetic behind each figure of a sheet. */
export function workingsOf(context: Context, character: Character): Record<Figure, Label> {
  const profile = profileOf(context, character)
  const { characteristics, wounds, bruises } = character
  const worn = wornBy(profile).map(({ entry, belonging }) => ({
    value: entry.bonus,
    label: belongingLabel(context, belonging),
  }))
  const values = {
    ...characteristics,
    ...derive(character, context),
    speed: scoreOf(profile, 'speed'),
    left: hitPointsOf(character),
    manaLeft: character.mana,
    sum: spelt([...scoreTerms(profile, 'agility'), ...worn]),
    load: word(`load.${profile.load}`),
    wounds,
    bruises,
  }
  const isStopped = (name: string): boolean => (name === 'sprint' || name === 'swim') && values[name] === 0
  return recordOf(figures, (name) => word(isStopped(name) ? 'sum.stopped' : `sum.${name}`, values))
}
