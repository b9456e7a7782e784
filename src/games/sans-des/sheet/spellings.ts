import type { Characteristic } from './characteristics.ts'

/** How printed scenarios shorten the characteristics. */
export const scoreSpellings: Record<Characteristic, string[]> = {
  strength: ['FOR', 'STR'],
  endurance: ['END'],
  constitution: ['CON', 'CONST'],
  intelligence: ['INT'],
  willpower: ['VOL', 'WIL'],
  knowledge: ['SAV', 'KNO'],
  agility: ['AGI'],
  speed: ['RAP', 'SPD'],
  precision: ['PRE', 'PREC'],
}
