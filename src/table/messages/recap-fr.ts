export const fr = {
  'highlights.title': 'Temps forts',
  'highlights.log': 'Dans le détail',
  'highlights.places': 'Lieux et documents',
  'highlights.people': 'Rencontres',
  'highlights.finds': 'Trouvailles',
  'highlights.wounds': 'Blessures',
  'highlights.deaths': 'Morts',
  'highlights.experience': 'Expérience',
  'highlights.rolls': 'Jets mémorables',
  'highlights.blow': 'Coup reçu',
  'highlights.roll': '{faces} au d{sides}',
  'highlights.and': ' ; ',
}
