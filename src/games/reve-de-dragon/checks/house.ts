import type { Modifier } from '../../../engine/play.ts'
import { houseModifiers } from '../../../engine/rules/house.ts'
import type { Score } from '../sheet/characteristics.ts'
import type { Character } from '../sheet/sheet.ts'

export const rollKinds = [
  'attack',
  'defence',
  'initiative',
  'physical',
  'mental',
  'care',
  'magic',
  'health',
  'morale',
] as const

// biome-ignore format: a table reads best in rows
const kindByScore: Record<Score, (typeof rollKinds)[number]> = {
  size: 'physical', strength: 'physical', agility: 'physical', dexterity: 'physical',
  melee: 'physical', missile: 'physical', throw: 'physical', evasion: 'physical',
  sight: 'mental', hearing: 'mental', smellTaste: 'mental', perception: 'mental',
  appearance: 'mental', will: 'mental', intellect: 'mental', empathy: 'mental',
  constitution: 'health', dream: 'magic', dreamPoints: 'magic', luck: 'morale', luckPoints: 'morale',
}

const cares = ['firstAid', 'fullCare', 'diagnosis']

/** The GM's own conditions on a check, which is of its score's kind, and may also be an attack, a defence or care. */
export function conditionsOn(character: Character, now: number, score: Score, purpose: string): Modifier[] {
  return houseModifiers(character, now, kindByScore[score], cares.includes(purpose) ? 'care' : purpose)
}
