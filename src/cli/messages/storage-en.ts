import type { fr } from './storage-fr.ts'

export const en: Record<keyof typeof fr, string> = {
  'value.campaign': 'campaign',
  'value.backup': 'backup',
  'option.publicUrl': 'the address of a tunnel or a proxy, where invitations will lead',

  'export.campaign': 'its name or its id; without one, lists the campaigns',
  'export.output': 'the file to create; standard output by default',
  'export.list': '{count, plural, =0 {No campaigns.} one {One campaign to export:} other {# campaigns to export:}}',
  'export.done': '“{name}” is exported to {file}',

  'import.file': 'an exported campaign; - reads standard input',
  'import.preview': 'check the file and describe it, but import nothing',
  'import.previewed': 'The file is valid. Nothing was imported.',
  'import.done': 'The campaign has been added to {folder}',

  'backup.output': 'the file to create; in the backups subfolder by default',
  'backup.done': '{campaigns, plural, one {# campaign} other {# campaigns}} backed up to {file}',

  'restore.backup': 'its name, or a file; without one, lists the backups',
  'restore.list':
    '{count, plural, =0 {No backups in {folder}} other {Backups of {folder}. To go back to one: paravent restore NAME}}',
  'restore.done': 'The backup is restored: {campaigns, plural, one {# campaign} other {# campaigns}}.',
  'restore.damaged': '“{name}” was already damaged in this backup. An earlier one may hold it whole.',
  'restore.former': 'What was there before is kept in {former}',

  'refusal.noData': 'There is no Paravent data in {folder}. Name the right folder with --data.',
  'refusal.folderInUse':
    'A Paravent server is using the folder {folder}: stop it first. Its home page can also export, import and back up.',
  'refusal.whichCampaign': 'Name the campaign to export. “paravent export” lists them.',
  'refusal.noSuchCampaign': 'No campaign is called “{name}”. “paravent export” lists them.',
  'refusal.severalCampaigns': 'Several campaigns are called “{name}”. Give one of their ids: {ids}.',
  'refusal.noSuchBackup': '“{name}” is neither a backup nor a file. “paravent restore” lists the backups.',
  'refusal.fileExists': '{file} already exists: delete it, or choose another name.',
  'refusal.cannotWrite': 'Cannot write {file} ({cause}).',
}
