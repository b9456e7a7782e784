// What only the terminal shows.
export const fr = {
  'refusal.badBackup': '{file} est abîmé, ou n’est pas une sauvegarde de Paravent ({cause}). Rien n’a changé.',
  'refusal.unusableFolder':
    'Impossible d’écrire dans le dossier {folder} ({cause}). Choisissez-en un autre avec --data.',
  'refusal.folderInUse':
    'Le dossier {folder} est déjà utilisé, sans doute par un autre Paravent. Arrêtez-le, ou choisissez un autre dossier avec --data.',
  'refusal.newerFormat':
    '{file} vient d’un Paravent plus récent (format {format} ; celui-ci lit jusqu’au format {known}). Le fichier est intact : mettez Paravent à jour pour l’ouvrir.',
  'refusal.damagedDatabase':
    '{file} est abîmé, ou n’est pas une base de Paravent ({cause}). Revenez à une sauvegarde avec « paravent restore », ou choisissez un autre dossier avec --data.',
}
