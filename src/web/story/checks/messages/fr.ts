export const messages = {
  'written.roll': 'Lancer pour tous',
  'written.compare': 'Comparer',
  'written.secretly': 'En secret',
  'written.ask': 'Laisser lancer les joueurs',
  'written.ask.help':
    'Si vous lancez pour tous, personne n’est consulté. Ici, les joueurs gardent leurs choix et leurs vrais dés, et vous répondez pour ceux qui n’ont pas de téléphone.',
  'written.nobody': 'Il n’y a encore aucun personnage à cette table.',
}
