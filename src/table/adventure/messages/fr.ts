export const fr = {
  'invalid.keyTwice': 'deux éléments ont la même clé',
  'refusal.uploadTooHeavy':
    'La mémoire du serveur ne suffit pas à importer ces {size, number} Mo d’un coup. Faites-le en plusieurs fois.',
  'refusal.archiveTooLarge': 'Ces fichiers sont trop gros : {limit, number} Mo au plus en tout, une fois décompressés.',
  'refusal.archiveTooMany': 'Il y a trop de fichiers : {limit, number} au plus.',
  'refusal.archiveFalseSize': 'Une fois décompressé, « {name} » n’a pas la taille qu’il annonce.',
  'refusal.archivePath': 'Cette archive est refusée : le chemin « {path} » en sort.',
  'refusal.archiveBroken': '« {name} » est abîmé ou incomplet, ou n’est pas ce que son nom indique.',
  'refusal.fileChanged': '« {name} » a changé depuis qu’il a été choisi : choisissez-le de nouveau.',
  'refusal.archiveLocked': '« {name} » est protégé par un mot de passe : décompressez-le, puis importez son dossier.',
  'refusal.inFile': '{file} : {cause}',
  'refusal.yamlBroken':
    'Ce YAML est mal formé, ligne {line}, colonne {col}. Vérifiez les retraits, et mettez entre guillemets un texte qui contient un deux-points.',
  'refusal.pageTooLong': '« {title} » dépasse {limit, number} caractères, sans titre où couper. Ajoutez-y des titres.',
  'refusal.nothingToImport':
    'Il n’y a rien à importer ici : il faut des fichiers .md, .txt, .html ou .docx, seuls, dans un dossier ou dans un zip.{pdf, select, true { Pour un PDF, copiez son texte et collez-le dans une page.} other {}}',
  'leftOut.kind': 'ce type de fichier n’est pas lu',
  'leftOut.unused': 'aucune page ne montre cette image',
  'leftOut.notAPicture': 'ce n’est pas une image PNG, JPEG, WebP, GIF ou AVIF',
  'leftOut.properties': 'ces propriétés des pages ne sont pas reprises',
  'leftOut.otherGame':
    'l’aventure est faite pour un autre jeu ({game}) : seules ses pages sont reprises{characters, plural, =0 {} one {, sans son personnage} other {, sans ses # personnages}}{entries, plural, =0 {} one {, sans son entrée de liste} other {, sans ses # entrées de liste}}',
  'unresolved.link': 'ce lien ne mène à rien, dans « {page} »',
  'unresolved.picture': 'cette image manque, dans « {page} »',
  'unresolved.foe': 'cet adversaire est inconnu, dans « {page} »',
  'adventure.pages': '{count, plural, =0 {Aucune page} one {# page} other {# pages}}',
  'adventure.checks': '{count, plural, =0 {Aucun jet} one {# jet} other {# jets}}',
  'adventure.characters': '{count, plural, =0 {Aucun personnage} one {# personnage} other {# personnages}}',
  'adventure.entries': '{count, plural, one {# entrée de liste} other {# entrées de liste}}',
  'adventure.pictures': '{count, plural, =0 {Aucune image} one {# image} other {# images}}',
  'adventure.unresolved': 'Introuvable',
  'adventure.leftOut': 'Laissé de côté',
}
