export const fr = {
  'invalid.notItsKey': 'cet identifiant n’est pas celui sous lequel l’élément est rangé',
  'invalid.otherGame': 'ce n’est pas le jeu annoncé en tête du fichier',
  'invalid.noSuchCharacter': 'ce personnage n’est pas dans le fichier',
  'invalid.outOfOrder': 'les entrées doivent se suivre à partir de 1',
  'invalid.repeatedId': 'cet identifiant sert déjà',
  'refusal.notACampaign': 'Ce fichier n’est pas une campagne exportée de Paravent.',
  'refusal.campaignIsCharacter':
    'Ce fichier contient un personnage, et non une campagne : ouvrez une campagne pour l’y ajouter.',
  'refusal.campaignIsBackup':
    'Ce fichier est une sauvegarde, et non une campagne exportée : il se lit avec « paravent restore ».',
  'refusal.campaignTooDeep': '{place} : les données s’emboîtent sur plus de {limit} niveaux.',
  'refusal.campaignPictureMissing': 'L’image « {name} » manque dans ce fichier.',
  'refusal.campaignPictureDamaged': 'L’image « {name} » est abîmée dans ce fichier.',

  'refusal.recordTooLarge':
    'Ligne {line}, un seul élément de ce fichier pèse plus de {size, number} Mo : c’est trop pour la mémoire dont Paravent dispose ici.',
  'refusal.noRoomForFile':
    'Ce fichier pèse {size, number} Mo. Son import en demande {needed, number} sur le disque du serveur, où il en reste {free, number}.',
  'refusal.cannotHoldFile': 'Impossible d’écrire dans {folder}, où le fichier attend d’être vérifié ({cause}).',
  'refusal.transferEnded': 'Le transfert a été interrompu, et rien n’a changé. Recommencez.',
  'refusal.exportCutShort': 'L’export a été interrompu : le fichier est incomplet. Recommencez.',

  'transfer.reading': 'Lecture du fichier…',
  'transfer.checking': 'Vérification…',
  'transfer.adding': 'Ajout de la campagne…',
  'transfer.writing': 'Écriture du fichier…',
  'transfer.leftOut':
    'Le disque a abîmé une partie de cette campagne.{entries, plural, =0 {} one { Il manque # entrée du journal.} other { Il manque # entrées du journal.}}{records, plural, =0 {} one { Il manque # feuille, page ou autre élément.} other { Il manque # feuilles, pages ou autres éléments.}}{pictures, plural, =0 {} one { Il manque # image.} other { Il manque # images.}} Le reste est dans le fichier, et s’importe.',
}
