import type { fr } from './fr.ts'

export const en: Record<keyof typeof fr, string> = {
  'refusal.badBackup': '{file} is damaged, or is not a Paravent backup ({cause}). Nothing has changed.',
  'refusal.unusableFolder': 'Cannot write to the folder {folder} ({cause}). Choose another with --data.',
  'refusal.folderInUse':
    'The folder {folder} is already in use, most likely by another Paravent. Stop it, or choose another folder with --data.',
  'refusal.newerFormat':
    '{file} comes from a newer Paravent (format {format}; this one reads up to format {known}). The file is untouched: update Paravent to open it.',
  'refusal.damagedDatabase':
    '{file} is damaged, or is not a Paravent database ({cause}). Go back to a backup with “paravent restore”, or choose another folder with --data.',
}
