import type { Quality } from './qualities.ts'

/** How printed scenarios shorten the qualities. */
export const qualitySpellings: Record<Quality, string[]> = {
  courage: ['COU', 'CO'],
  intelligence: ['INT', 'IN'],
  charisma: ['CHA', 'CH'],
  dexterity: ['ADR', 'AD', 'DEX'],
  strength: ['FOR', 'FO', 'STR'],
  wisdom: ['SAG', 'SA', 'WIS'],
  constitution: ['CON', 'CONST', 'CN'],
  perception: ['PER', 'PE'],
}
