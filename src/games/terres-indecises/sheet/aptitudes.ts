import { type Aptitude, aptitudes, type Race, races } from '../content/peoples.ts'
import type { Context } from '../types.ts'
import type { Character } from './sheet.ts'

export function raceOf(context: Context, { race }: Pick<Character, 'race'>): Race | undefined {
  return race === null ? undefined : races.get(context, race)
}

/** IND-11, IND-12: those that have an effect on this character, as the version in play has them. */
export function aptitudesOf(context: Context, character: Character): [id: string, aptitude: Aptitude][] {
  const found: [string, Aptitude][] = []
  for (const id of character.aptitudes) {
    const { versionB } = context.settings
    const aptitude = aptitudes.get(context, id)
    if (!aptitude || (aptitude.onlyInB && !versionB)) continue
    if (aptitude.species !== 'any' && aptitude.species !== raceOf(context, character)?.species) continue
    found.push([id, versionB ? { ...aptitude, levels: aptitude.levels + aptitude.extraLevelsInB } : aptitude])
  }
  return found
}

type NumberField = { [K in keyof Aptitude]-?: Aptitude[K] extends number ? K : never }[keyof Aptitude]

/** The values that a character's aptitudes give to one field, leaving out those that give none. */
export function granted(context: Context, character: Character, field: NumberField): number[] {
  return aptitudesOf(context, character)
    .map(([, aptitude]) => aptitude[field])
    .filter((value) => value !== 0)
}

/** IND-34: the action points that a weapon's power adds to each turn, while it lasts. */
export function surgeOf({ clock }: Context, { surge }: Character): number {
  return surge && clock.now < surge.until ? surge.points : 0
}

/** IND-19 */
export function actionPointsOf(context: Context, character: Character): number {
  const usual = context.settings.actionPoints + surgeOf(context, character)
  return granted(context, character, 'actionPoints').reduce((total, points) => total + points, usual)
}
