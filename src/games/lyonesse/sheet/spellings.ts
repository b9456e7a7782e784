/** How printed scenarios shorten or respell the aptitudes. */
export const aptitudeSpellings: Record<string, string[]> = {
  strength: ['FOR', 'STR'],
  dexterity: ['ADR', 'DEX'],
  resistance: ['RES', 'Résist'],
  movement: ['MOU', 'MOUV', 'MVT', 'MOV'],
  perception: ['PER', 'PERC'],
  combat: ['Combat général', 'CBT'],
  axeHammerMace: ['Hache', 'Marteau', 'Masse', 'Axe', 'Hammer', 'Mace'],
}
