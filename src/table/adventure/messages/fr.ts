export const fr = {
  'invalid.keyTwice': 'deux éléments ont la même clé',
  'refusal.archiveTooLarge': 'Ces fichiers sont trop gros : {limit, number} Mo au plus en tout, une fois décompressés.',
  'refusal.archiveTooMany': 'Il y a trop de fichiers : {limit, number} au plus.',
  'refusal.archiveFalseSize': 'Une fois décompressé, « {name} » n’a pas la taille qu’il annonce.',
  'refusal.archivePath': 'Cette archive est refusée : le chemin « {path} » en sort.',
  'refusal.archiveBroken': '« {name} » est abîmé ou incomplet, ou n’est pas ce que son nom indique.',
  'refusal.archiveLocked': '« {name} » est protégé par un mot de passe : décompressez-le, puis importez son dossier.',
}
