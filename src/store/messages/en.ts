import { en as backups } from '../../table/messages/host/backups-en.ts'
import type { fr } from './fr.ts'

export const en: Record<keyof typeof fr, string> = {
  ...backups,
  'refusal.unusableFolder': 'Cannot write to the folder {folder} ({cause}). Choose another with --data.',
  'refusal.folderInUse':
    'The folder {folder} is already in use, most likely by another Paravent. Stop it, or choose another folder with --data.',
  'refusal.damagedDatabase':
    '{file} is damaged, or is not a Paravent database ({cause}). Go back to a backup with “paravent restore”, or choose another folder with --data.',
  'refusal.foundEmpty':
    '{file} was empty or missing, although there are backups. Bring your campaigns back from Paravent’s home page, or all at once with “paravent restore”.',
  'refusal.startedFull': 'The disk is full. You can read, export and erase your campaigns, but playing needs room.',
  'refusal.startedReadOnly':
    'Paravent cannot write to its folder. You can read and export your campaigns, but not play.',
}
