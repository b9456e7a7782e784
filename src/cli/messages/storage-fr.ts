export const fr = {
  'value.campaign': 'campagne',
  'value.backup': 'sauvegarde',
  'option.publicUrl': 'l’adresse d’un tunnel ou d’un proxy, où mèneront les invitations',

  'export.campaign': 'son nom ou son identifiant ; sans cela, donne la liste des campagnes',
  'export.output': 'le fichier à créer ; par défaut, la sortie standard',
  'export.list':
    '{count, plural, =0 {Aucune campagne.} one {Une campagne à exporter :} other {# campagnes à exporter :}}',
  'export.done': '« {name} » est exportée dans {file}',

  'import.file': 'une campagne exportée ; - lit l’entrée standard',
  'import.preview': 'vérifie le fichier et le décrit, sans rien importer',
  'import.previewed': 'Le fichier est valable. Rien n’a été importé.',
  'import.done': 'La campagne est ajoutée dans {folder}',

  'backup.output': 'le fichier à créer ; par défaut, dans le sous-dossier backups',
  'backup.done': '{campaigns, plural, one {# campagne sauvegardée} other {# campagnes sauvegardées}} dans {file}',

  'restore.backup': 'son nom, ou un fichier ; sans cela, donne la liste des sauvegardes',
  'restore.list':
    '{count, plural, =0 {Aucune sauvegarde dans {folder}} other {Sauvegardes de {folder}. Pour revenir à l’une d’elles : paravent restore NOM}}',
  'restore.done': 'La sauvegarde est restaurée : {campaigns, plural, one {# campagne} other {# campagnes}}.',
  'restore.damaged':
    '« {name} » était déjà abîmée dans cette sauvegarde. Une plus ancienne la contient peut-être entière.',
  'restore.former': 'L’état précédent est gardé dans {former}',

  'refusal.noData': 'Il n’y a aucune donnée de Paravent dans {folder}. Indiquez le bon dossier avec --data.',
  'refusal.folderInUse':
    'Un serveur Paravent utilise le dossier {folder} : arrêtez-le d’abord. Sa page d’accueil permet aussi d’exporter, d’importer et de sauvegarder.',
  'refusal.whichCampaign': 'Nommez la campagne à exporter. « paravent export » en donne la liste.',
  'refusal.noSuchCampaign': 'Aucune campagne ne s’appelle « {name} ». « paravent export » en donne la liste.',
  'refusal.severalCampaigns': 'Plusieurs campagnes s’appellent « {name} ». Donnez l’un de leurs identifiants : {ids}.',
  'refusal.noSuchBackup': '« {name} » n’est ni une sauvegarde, ni un fichier. « paravent restore » en donne la liste.',
  'refusal.fileExists': '{file} existe déjà : supprimez-le, ou choisissez un autre nom.',
  'refusal.cannotWrite': 'Impossible d’écrire {file} ({cause}).',
}
