export const messages = {
  'improvise.help': 'Des inventions de Paravent, pour quand la troupe quitte le scénario. Vous seul voyez ces tirages.',
  'improvise.people': 'Des gens',
  'improvise.others': 'D’autres',
  'improvise.bringOn': 'Faire entrer',
  'improvise.bringOn.label': 'Faire entrer {name}',
  'improvise.draw': 'Tirer',
  'improvise.draw.label': 'Tirer : {table}',
  'improvise.copy': 'Copier ces tables dans ma bibliothèque',
  'improvise.copied': 'Elles sont dans votre bibliothèque, où vous pouvez les modifier.',
}
