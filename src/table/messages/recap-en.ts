import type { fr } from './recap-fr.ts'

export const en: Record<keyof typeof fr, string> = {
  'highlights.title': 'Highlights',
  'highlights.log': 'In full',
  'highlights.places': 'Places and handouts',
  'highlights.people': 'People met',
  'highlights.finds': 'Finds',
  'highlights.wounds': 'Wounds',
  'highlights.deaths': 'Deaths',
  'highlights.experience': 'Experience',
  'highlights.rolls': 'Remarkable rolls',
  'highlights.blow': 'Hit',
  'highlights.roll': '{faces} on a d{sides}',
  'highlights.and': '; ',
}
