export const fr = {
  'event.recordSpoiled':
    'Une donnée enregistrée était abîmée : {record}. {fate, select, rebuilt {Elle a été reconstituée d’après le journal.} reset {Elle a été refaite au mieux : vérifiez-la.} other {Elle a été mise de côté ; une sauvegarde l’a peut-être encore.}}',
  'record.character': 'la feuille de {name}',
  'record.entry': 'l’entrée n° {seq, number} du journal',
  'record.other': '« {key} »',

  'preview.party': 'Personnages joueurs : {party}.',
  'preview.size':
    '{characters, plural, =0 {Aucun personnage} one {# personnage} other {# personnages}} en tout ; {entries, plural, =0 {journal vide} one {# entrée de journal} other {# entrées de journal}}.',
  'preview.fights': '{fights, plural, one {Un combat est} other {# combats sont}} en cours.',
  'preview.pending': '{pending, plural, one {Une action attend} other {# actions attendent}} une réponse.',
  'preview.seats':
    '{seats, plural, one {Une personne avait sa place à la table : il faudra l’inviter} other {# personnes avaient leur place à la table : il faudra les inviter}} de nouveau.',

  'refusal.undoBeforeUpgrade':
    'Cette action date d’avant une mise à jour de Paravent qui a changé la forme des données : elle ne s’annule plus. Corrigez plutôt les valeurs à la main.',
  'refusal.campaignNewer':
    'Cette campagne a été jouée avec un Paravent plus récent (version {format} de ses données ; celui-ci lit jusqu’à la version {known}). Mettez-le à jour, ou restaurez la sauvegarde d’avant.',
  'refusal.undoTooOld':
    'Seules les {limit, number} dernières entrées du journal s’annulent. Corrigez plutôt les valeurs à la main.',
  'refusal.notSaved':
    'Le serveur n’a pas pu écrire sur son disque, qui est sans doute plein. Rien n’a changé : faites-y de la place, puis recommencez.',
  'refusal.dataDamaged':
    'Les données du serveur sont abîmées. Rien n’a changé : son hôte peut les réparer depuis l’accueil.',
  'refusal.readOnlyDisk':
    'Le serveur peut lire ses données, mais rien y écrire. Rien n’a changé : voyez sa page d’accueil.',
  'refusal.awaitsBackup':
    'Cette campagne attend une sauvegarde avant sa mise à jour. Réessayez, ou voyez la page d’accueil.',
  'refusal.messageTooLarge': 'Cet envoi est trop gros : {limit, number} Ko au plus.',
  'refusal.messageTooDeep': 'Cet envoi s’emboîte sur plus de {limit} niveaux.',

  'refusal.notAPicture': 'Ce fichier n’est pas une image JPEG, PNG ou WebP, ou il est abîmé.',
  'refusal.pictureTooLarge': 'Une image pèse {limit} Mo au plus.',
  'refusal.pictureTooWide':
    'Cette image mesure {width, number} × {height, number} pixels : {limit, number} de côté au plus.',
  'refusal.pictureAbsurd':
    'Cette image mesure {width, number} × {height, number} pixels : {limit} millions de pixels au plus.',
  'refusal.picturesFull':
    'Une campagne garde {megabytes} Mo d’images, et {count, number} images, au plus. Ôtez-en dans « Images ».',
  'refusal.picturesNotKept': 'Cette campagne ne garde pas d’images.',
  'event.shown':
    '{what, select, passage {{titled, select, true {{title} — } other {}}{text}} page {Page montrée : {title}} other {Image montrée{titled, select, true { : {title}} other {}}}}',
  'event.shownTakenBack': 'Quelque chose était montré.',
  'refusal.unknownShown': 'Ceci n’est plus montré.',
  'refusal.unknownPassage': 'Ce passage n’est plus à cet endroit de la page.',
  'refusal.unknownMarker': 'Ce repère n’existe plus.',
  'refusal.nothingToShow': 'Il n’y a là rien que les joueurs puissent lire.',
  'refusal.pictureIsShown': 'Des joueurs ont cette image : reprenez-la d’abord.',
  'refusal.unknownPicture': 'Cette image est introuvable.',

  'invite.public':
    'C’est l’adresse publique de la table : tout Internet peut en charger la page, mais il faut ce lien pour demander une place. Personne n’entre sans votre accord.',
}
