import type { fr } from './backups-fr.ts'
import { diskCause } from './disk-causes.ts'

const cause = diskCause({
  full: 'the disk is full',
  forbidden: 'writing there is not allowed',
  absent: 'the folder cannot be found, or its disk is unplugged',
  notAFolder: 'a file is in the folder’s place',
  tooLarge: 'the file is too large for that disk',
  damaged: 'the data is too damaged',
})

const losses =
  '{entries, plural, =0 {} one { One entry of its journal cannot be read.} other { # entries of its journal cannot be read.}}{records, plural, =0 {} one { One sheet or page cannot be read.} other { # sheets or pages cannot be read.}}{pictures, plural, =0 {} one { One picture cannot be read.} other { # pictures cannot be read.}}'

export const en: Record<keyof typeof fr, string> = {
  'backup.damaged': `“{name}” is damaged.${losses}`,
  'backup.reason.automatic': 'automatic',
  'backup.reason.salvage': 'automatic, after damage',
  'backup.reason.manual': 'on request',
  'backup.reason.before-upgrade': 'before an upgrade',
  'backup.reason.before-restore': 'before a restore',
  'backup.reason.before-repair': 'before a repair',

  'refusal.backupFailed': `Cannot write the backup {file}: ${cause}.`,
  'refusal.badBackup': '{file} is damaged, or is not a Paravent backup ({cause}). Nothing has changed.',
  'refusal.newerFormat':
    '{file} comes from a newer Paravent (format {format}; this one reads up to format {known}). The file is untouched: update Paravent to open it.',
  'refusal.unknownBackup': 'This backup is no longer there. Choose another.',
  'refusal.bringBackDamaged':
    'Cannot bring this campaign back: the backup {file} is damaged, or the server’s data awaits a repair. Nothing has changed.',
  'refusal.campaignDamaged': `“{name}” is damaged.${losses} All the rest is backed up. Paravent’s home page offers to bring it back from a backup, and to repair the file.`,
  'refusal.repairFailed': `The repair failed: ${cause}. Nothing has changed.`,
  'refusal.folderNotWhole': '“{folder}” is not a whole path, such as E:\\Paravent or /media/key/Paravent.',
  'refusal.folderIsData': 'That is where the campaigns are. Choose a folder elsewhere, on another disk if you can.',
  'refusal.folderRefused': `Cannot write to {folder}: ${cause}.`,
  'refusal.stopping': 'The server is stopping.',
}
