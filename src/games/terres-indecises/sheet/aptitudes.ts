import { type Aptitude, aptitudes, type Race, races } from '../content/peoples.ts'
import type { Context } from '../types.ts'
import type { Character } from './sheet.ts'

type Bearer = Pick<Character, 'race' | 'aptitudes'>

export function raceOf(context: Context, { race }: Pick<Character, 'race'>): Race | undefined {
  return race === null ? undefined : races.get(context, race)
}

/** IND-11, IND-12: those that have an effect on this character, as the version in play has them. */
export function aptitudesOf(context: Context, character: Bearer): [id: string, aptitude: Aptitude][] {
  if (character.aptitudes.length === 0) return []
  const { versionB } = context.settings
  const found: [string, Aptitude][] = []
  for (const id of character.aptitudes) {
    const aptitude = aptitudes.get(context, id)
    if (!aptitude || (aptitude.onlyInB && !versionB)) continue
    if (aptitude.species !== 'any' && aptitude.species !== raceOf(context, character)?.species) continue
    found.push([id, versionB ? { ...aptitude, levels: aptitude.levels + aptitude.extraLevelsInB } : aptitude])
  }
  return found
}

type Figure = { [K in keyof Aptitude]-?: Aptitude[K] extends number ? K : never }[keyof Aptitude]

/** The values that a character's aptitudes give to one figure, leaving out those that give none. */
export function granted(context: Context, character: Bearer, figure: Figure): number[] {
  const values: number[] = []
  for (const [, aptitude] of aptitudesOf(context, character)) if (aptitude[figure] !== 0) values.push(aptitude[figure])
  return values
}

/** IND-19, IND-34 */
export function actionPointsOf(context: Context, character: Character): number {
  const { surge } = character
  const usual = context.settings.actionPoints + (surge && context.clock.now < surge.until ? surge.points : 0)
  return granted(context, character, 'actionPoints').reduce((total, points) => total + points, usual)
}
