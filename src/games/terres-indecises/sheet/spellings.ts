/** How printed scenarios shorten the characteristics. */
export const characteristicSpellings: Record<string, string[]> = {
  power: ['PUI', 'PUIS', 'Puiss', 'POW'],
  vitality: ['VIT', 'Vita'],
  initiative: ['INI', 'INIT'],
  deftness: ['ADR', 'DEF'],
  wits: ['ESP', 'WIT'],
}
