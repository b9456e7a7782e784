export const messages = {
  'written.roll': 'Lancer pour tous',
  'written.compare': 'Comparer',
  'written.secretly': 'En secret',
  'written.ask': 'Laisser lancer les joueurs',
  'written.ask.help':
    'Si vous lancez pour tous, personne n’est consulté. Sur leur téléphone, les joueurs gardent leurs choix et leurs vrais dés.',
  'written.nobody': 'Il n’y a encore aucun personnage à cette table.',
}
