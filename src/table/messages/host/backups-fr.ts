// What the host is told of backups and damage, in the terminal and on the home page.
import { diskCause } from './disk-causes.ts'

const cause = diskCause({
  full: 'le disque est plein',
  forbidden: 'l’écriture y est interdite',
  absent: 'le dossier est introuvable, ou son disque est débranché',
  notAFolder: 'un fichier se trouve à la place du dossier',
  tooLarge: 'le fichier est trop gros pour ce disque',
  damaged: 'les données sont trop abîmées',
})

const losses =
  '{entries, plural, =0 {} one { Une entrée du journal est illisible.} other { # entrées du journal sont illisibles.}}{records, plural, =0 {} one { Une fiche ou une page est illisible.} other { # fiches ou pages sont illisibles.}}{pictures, plural, =0 {} one { Une image est illisible.} other { # images sont illisibles.}}'

export const fr = {
  'backup.damaged': `« {name} » est abîmée.${losses}`,
  'backup.reason.automatic': 'automatique',
  'backup.reason.salvage': 'automatique, après des dégâts',
  'backup.reason.manual': 'à la demande',
  'backup.reason.before-upgrade': 'avant une mise à jour',
  'backup.reason.before-restore': 'avant une restauration',
  'backup.reason.before-repair': 'avant une réparation',

  'refusal.backupFailed': `Impossible d’écrire la sauvegarde {file} : ${cause}.`,
  'refusal.badBackup': '{file} est abîmé, ou n’est pas une sauvegarde de Paravent ({cause}). Rien n’a changé.',
  'refusal.newerFormat':
    '{file} vient d’un Paravent plus récent (format {format} ; celui-ci lit jusqu’au format {known}). Le fichier est intact : mettez Paravent à jour pour l’ouvrir.',
  'refusal.unknownBackup': 'Cette sauvegarde n’est plus là. Choisissez-en une autre.',
  'refusal.bringBackDamaged':
    'Impossible de récupérer cette campagne : la sauvegarde {file} est abîmée, ou les données du serveur attendent une réparation. Rien n’a changé.',
  'refusal.campaignDamaged': `« {name} » est abîmée.${losses} Tout le reste est sauvegardé. La page d’accueil de Paravent propose de la récupérer d’une sauvegarde, et de réparer le fichier.`,
  'refusal.repairFailed': `La réparation a échoué : ${cause}. Rien n’a changé.`,
  'refusal.folderNotWhole':
    '« {folder} » n’est pas un chemin complet : il doit commencer par la lettre d’un disque, ou par une barre oblique.',
  'refusal.folderIsData':
    'Ce dossier est celui des campagnes. Choisissez-en un ailleurs, de préférence sur un autre disque.',
  'refusal.folderRefused': `Impossible d’écrire dans {folder} : ${cause}.`,
  'refusal.stopping': 'Le serveur s’arrête.',
}
