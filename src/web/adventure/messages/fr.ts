export const messages = {
  'import.title': 'Importer un scénario',
  'import.named': 'Importer « {name} »',
  'import.drop': 'Déposez ici des fichiers, un dossier ou un zip.',
  'import.files': 'Choisir des fichiers',
  'import.folder': 'Choisir un dossier',
  'import.help':
    'Markdown, texte, HTML, Word (.docx), coffre Obsidian ou aventure de Paravent, avec leurs images : {megabytes, number} Mo au plus. Pour un PDF, copiez son texte et collez-le dans une page.',
  'import.reading': 'Lecture…',
  'import.sending': 'Import en cours…',
  'import.backstage': 'Tout arrive en coulisses, sauf les personnages destinés aux joueurs.',
  'import.known':
    '{count, plural, one {Une de ces pages a déjà été importée : elle sera mise à jour} other {# de ces pages ont déjà été importées : elles seront mises à jour}}, sans perdre vos retouches.',
  'import.copy': 'En faire plutôt une nouvelle copie',
  'import.more': 'et {count, plural, one {# autre} other {# autres}}',
  'import.other': 'Autres fichiers',
  'import.submit': 'Importer',
  'import.update': 'Mettre à jour',
}
