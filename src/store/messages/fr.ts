import { fr as backups } from '../../table/messages/host/backups-fr.ts'

// What only the terminal shows.
export const fr = {
  ...backups,
  'refusal.unusableFolder':
    'Impossible d’écrire dans le dossier {folder} ({cause}). Choisissez-en un autre avec --data.',
  'refusal.folderInUse':
    'Le dossier {folder} est déjà utilisé, sans doute par un autre Paravent. Arrêtez-le, ou choisissez un autre dossier avec --data.',
  'refusal.damagedDatabase':
    '{file} est abîmé, ou n’est pas une base de Paravent ({cause}). Revenez à une sauvegarde avec « paravent restore », ou choisissez un autre dossier avec --data.',
  'refusal.foundEmpty':
    '{file} était vide ou absent, alors que des sauvegardes existent. Récupérez vos campagnes depuis la page d’accueil de Paravent, ou toutes d’un coup avec « paravent restore ».',
  'refusal.startedFull':
    'Le disque est plein. Vous pouvez lire vos campagnes, les exporter et en effacer, mais il faut de la place pour jouer.',
  'refusal.startedReadOnly':
    'Paravent ne peut pas écrire dans son dossier. Vous pouvez lire vos campagnes et les exporter, mais pas jouer.',
}
