export const messages = {
  'tools.nav': 'Outils du jeu',
  'tools.unknown': 'Cette adresse ne mène à aucun outil.',
  'tools.check.fill': 'Indiquez les valeurs du test : ses chances s’afficheront ici.',
  'tools.check.fillDiceless': 'Indiquez les deux valeurs à comparer.',
  'tools.check.roll': 'Lancer',
  'tools.check.read': 'Lire mes dés',
  'tools.check.dice': 'Vrais dés',
  'tools.check.dice.help': 'Laissez vide pour que Paravent lance.',
  'tools.create.download': 'Télécharger le personnage',
  'tools.create.help':
    'Votre brouillon reste dans ce navigateur. Envoyez le fichier à qui mène la partie : il s’importe dans toute campagne de ce jeu.',
  'tools.paper.blank': 'À remplir au crayon, sur deux pages A4 au plus.',
  'tools.paper.screen': 'Les tables qui servent en partie, sur une page A4.',
  'tools.rules.found': '{count, plural, =0 {Aucune règle ne contient ces mots.} one {# règle} other {# règles}}',
  'tools.rules.tables': '{count, plural, one {Table} other {Tables}} : {titles}',
  'tools.rules.setting': 'Réglage · {label} :',
  'tools.rules.default': '(par défaut : {value})',
}
