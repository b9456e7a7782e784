export const fr = {
  'refusal.fileTooLarge': 'Ce fichier est trop gros : {limit, number} Mo au plus.',
  'file.size': 'Cet envoi pèse {size, number} Mo.',
  'refusal.proxyTooLarge':
    'Le proxy placé devant Paravent refuse cet envoi de {size, number} Mo : il faut relever sa limite.',
  'refusal.fileEmpty': 'Ce fichier est vide.',
  'refusal.fileNotJson':
    'Ce fichier n’est pas au format JSON : il faut un personnage exporté de Paravent ou de Foundry.',
  'refusal.fileBroken': 'Ce fichier est abîmé : « {found} » n’a pas sa place ligne {line}, colonne {column}.',
  'refusal.fileCutShort': 'Ce fichier est incomplet : il s’interrompt ligne {line}, colonne {column}.',
  'refusal.fileNewer':
    'Ce fichier vient d’un Paravent plus récent (format {format} ; celui-ci lit jusqu’au format {known}).',
  'refusal.fileOtherKind':
    'Ce fichier de Paravent contient {kind, select, scene {une scène} campaign {une campagne} other {« {kind} »}}, et non un personnage.',
  'refusal.fileOtherGame': 'Ce personnage est fait pour le jeu « {game} ». Jeux possibles ici : {games}.',
  'refusal.fileIsList': 'Ce fichier contient une liste : il faut un seul personnage par fichier.',
  'refusal.fileFoundryItem':
    '« {name} » semble être un objet de Foundry (type {type}), et non un acteur. « Importer de Foundry » et paravent convert savent les lire.',
  'refusal.fileFoundryPack':
    'Ce fichier semble être un compendium de Foundry. « Importer de Foundry » et paravent convert savent les lire.',
  'refusal.fileFoundryActor':
    '« {name} » semble être un acteur de Foundry (type {type}) fait pour un autre jeu{named, select, true { (système {system})} other {}}.',
  'refusal.fileUnknown': 'Ce fichier JSON n’est ni un personnage de Paravent, ni un acteur de Foundry.',
}
