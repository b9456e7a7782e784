import { fr as shared } from '../../../../table/messages/host/backups-fr.ts'

export const messages = {
  ...shared,
  'backups.title': 'Sauvegardes',
  'backups.today': 'aujourd’hui à {time}',
  'backups.onDay': 'le {day} à {time}',
  'backups.latest': 'Dernière sauvegarde : {when}.',
  'backups.none': 'Pas encore de sauvegarde.',
  'backups.how': 'Paravent en fait une par heure, tant que vous jouez.',
  'backups.failed': 'La dernière sauvegarde a échoué.',
  'backups.make': 'Tout sauvegarder',
  'backups.made': 'La sauvegarde est dans {file}',
  'backups.job':
    '{kind, select, backup {Sauvegarde en cours…} repair {Réparation en cours…} erase {Effacement en cours…} other {Récupération en cours…}}',

  'backups.second': 'Second dossier',
  'backups.second.choose': 'Choisir un second dossier',
  'backups.second.change': 'Changer de second dossier',
  'backups.second.none': 'Aucune copie ailleurs.',
  'backups.second.why': 'Si ce disque lâche, ses sauvegardes partent avec lui.',
  'backups.second.latest': 'Copie ailleurs : {when}.',
  'backups.second.waiting': 'La prochaine sauvegarde sera copiée ailleurs.',
  'backups.second.failed': 'La copie dans le second dossier a échoué.',
  'backups.second.retries': 'Paravent réessaiera de lui-même.',
  'backups.second.help':
    'Chaque sauvegarde y sera copiée. Prenez une clé USB, un autre disque, ou un dossier synchronisé comme Dropbox ou OneDrive.',
  'backups.second.places': 'Trouvés sur cet ordinateur',
  'backups.second.path': 'Chemin du dossier',
  'backups.second.path.help':
    'Sur l’ordinateur où tourne Paravent. Copiez-le depuis la barre d’adresse de votre explorateur de fichiers.',
  'backups.second.secrets': 'Les sauvegardes contiennent tous vos secrets : ne partagez pas ce dossier avec la table.',
  'backups.second.submit': 'Utiliser ce dossier',
  'backups.second.find': 'Retrouver des sauvegardes',
  'backups.second.copying': 'Copie de la dernière sauvegarde…',
  'backups.second.found':
    'S’il contient déjà des sauvegardes, d’un autre ordinateur par exemple, vous pourrez en récupérer les campagnes.',
  'backups.second.stop': 'Ne plus copier',

  'backups.bringBack': 'Récupérer une campagne',
  'backups.bringBack.help':
    'La campagne revient telle qu’elle était ce jour-là, à côté des autres : rien n’est remplacé. Il faudra y réinviter vos joueurs.',
  'backups.bringBack.backup': 'Sauvegarde',
  'backups.bringBack.campaign': 'Campagne',
  'backups.bringBack.empty': 'Cette sauvegarde ne contient aucune campagne.',
  'backups.bringBack.played': '{game}, jouée {when}',
  'backups.bringBack.damaged': 'déjà abîmée',
  'backups.bringBack.name': 'Elle s’appellera « {name} ».',
  'backups.bringBack.submit': 'Récupérer',
  'backups.bringBack.done': '« {name} » est de retour.',

  'backups.damage': 'Des données sont abîmées',
  'backups.damage.nothingLost': 'Aucune campagne ne semble y avoir rien perdu, mais une partie pourrait se bloquer.',
  'backups.damage.rest':
    'Tout ce qui reste lisible est toujours sauvegardé, et s’exporte. Réparez pour faire disparaître cet avis.',
  'backups.damage.whole': 'La campagne est entière dans la sauvegarde faite {when}.',
  'backups.damage.noWhole': 'Aucune sauvegarde ne contient la campagne entière.',
  'backups.damage.bringBack': 'Récupérer cette version',
  'backups.damage.bringBackNamed': 'Récupérer cette version : {name}',
  'backups.repair': 'Réparer et continuer',
  'backups.repair.help':
    'Paravent recopie tout ce qui est lisible dans un fichier neuf, et la partie continue. Une fiche perdue est refaite d’après le journal ; une entrée perdue y laisse une mention.',
  'backups.repair.kept':
    'Rien n’est détruit : le fichier abîmé rejoint les sauvegardes, et vous pourrez toujours récupérer une version plus ancienne.',
  'backups.repair.done': 'Le fichier est réparé. Si cela se reproduit, ce disque est sans doute à changer.',

  'backups.emptied': 'Vos campagnes ont disparu de leur fichier',
  'backups.emptied.help': 'Au démarrage, il était vide ou absent. Vos sauvegardes, elles, sont toujours là.',
  'backups.emptied.dismiss': 'C’est réglé',
  'backups.full': 'Le disque est plein',
  'backups.full.help':
    'Vos campagnes se lisent et s’exportent, mais il faut de la place pour jouer. Supprimez d’autres fichiers, ou de vieilles sauvegardes dans {folder}, ou effacez une campagne pour de bon.',
  'backups.readOnly': 'Paravent ne peut rien enregistrer',
  'backups.readOnly.help':
    'Son dossier est en lecture seule, ou n’a pas pu être sauvegardé avant une mise à jour. Vos campagnes se lisent et s’exportent. Pour jouer, rendez-lui le droit d’écrire puis relancez-le.',
}
