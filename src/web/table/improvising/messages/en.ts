import type { messages as fr } from './fr.ts'

export const messages: Record<keyof typeof fr, string> = {
  'improvise.help': 'Paravent’s own inventions, for when the party leaves the scenario. Only you see these draws.',
  'improvise.people': 'People',
  'improvise.others': 'Others',
  'improvise.bringOn': 'Bring on',
  'improvise.bringOn.label': 'Bring on {name}',
  'improvise.draw': 'Draw',
  'improvise.draw.label': 'Draw: {table}',
  'improvise.copy': 'Copy these tables to my library',
  'improvise.copied': 'They are in your library, where you can change them.',
}
