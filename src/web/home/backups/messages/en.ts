import { en as shared } from '../../../../table/messages/host/backups-en.ts'
import type { messages as fr } from './fr.ts'

export const messages: Record<keyof typeof fr, string> = {
  ...shared,
  'backups.title': 'Backups',
  'backups.today': 'today at {time}',
  'backups.onDay': 'on {day} at {time}',
  'backups.latest': 'Last backup: {when}.',
  'backups.none': 'No backup yet.',
  'backups.how': 'Paravent makes one every hour, as long as you play.',
  'backups.failed': 'The last backup failed.',
  'backups.make': 'Back everything up',
  'backups.made': 'The backup is in {file}',
  'backups.job': '{kind, select, backup {Backing up…} repair {Repairing…} erase {Erasing…} other {Bringing it back…}}',

  'backups.second': 'Second folder',
  'backups.second.choose': 'Choose a second folder',
  'backups.second.change': 'Change the second folder',
  'backups.second.none': 'No copy elsewhere.',
  'backups.second.why': 'If this disk fails, its backups go with it.',
  'backups.second.latest': 'Copy elsewhere: {when}.',
  'backups.second.waiting': 'The next backup will be copied elsewhere.',
  'backups.second.failed': 'The copy to the second folder failed.',
  'backups.second.retries': 'Paravent will try again by itself.',
  'backups.second.help':
    'Each backup will be copied there. Take a USB key, another disk, or a synced folder such as Dropbox or OneDrive.',
  'backups.second.places': 'Found on this computer',
  'backups.second.path': 'The folder’s path',
  'backups.second.path.help': 'On the computer that runs Paravent. Copy it from your file explorer’s address bar.',
  'backups.second.secrets': 'Backups hold all your secrets: do not share this folder with the table.',
  'backups.second.submit': 'Use this folder',
  'backups.second.find': 'Find earlier backups',
  'backups.second.copying': 'Copying the last backup…',
  'backups.second.found':
    'If it already holds backups, from another computer for instance, you can bring their campaigns back.',
  'backups.second.stop': 'Stop copying',

  'backups.bringBack': 'Bring a campaign back',
  'backups.bringBack.help':
    'The campaign comes back as it was that day, beside the others: nothing is replaced. You will have to invite your players to it.',
  'backups.bringBack.backup': 'Backup',
  'backups.bringBack.campaign': 'Campaign',
  'backups.bringBack.empty': 'This backup holds no campaign.',
  'backups.bringBack.played': '{game}, played {when}',
  'backups.bringBack.damaged': 'already damaged',
  'backups.bringBack.name': 'It will be called “{name}”.',
  'backups.bringBack.submit': 'Bring it back',
  'backups.bringBack.done': '“{name}” is back.',

  'backups.damage': 'Some data is damaged',
  'backups.damage.nothingLost': 'No campaign seems to have lost anything, but a game could get stuck.',
  'backups.damage.rest': 'All that can be read is still backed up, and can be exported. Repair to clear this notice.',
  'backups.damage.whole': 'The campaign is whole in the backup made {when}.',
  'backups.damage.noWhole': 'No backup holds the whole campaign.',
  'backups.damage.bringBack': 'Bring that version back',
  'backups.damage.bringBackNamed': 'Bring that version back: {name}',
  'backups.repair': 'Repair and play on',
  'backups.repair.help':
    'Paravent copies all that can be read to a new file, and the game goes on. A lost sheet is rebuilt from the journal; a lost entry leaves a notice there.',
  'backups.repair.kept':
    'Nothing is destroyed: the damaged file joins the backups, and you can still bring back an older version.',
  'backups.repair.done': 'The file is repaired. If this happens again, the disk probably needs replacing.',

  'backups.emptied': 'Your campaigns have gone from their file',
  'backups.emptied.help': 'At the start, it was empty or missing. Your backups are still there.',
  'backups.emptied.dismiss': 'That is settled',
  'backups.full': 'The disk is full',
  'backups.full.help':
    'Your campaigns can be read and exported, but playing needs room. Delete other files, or old backups in {folder}, or erase a campaign for good.',
  'backups.readOnly': 'Paravent cannot save anything',
  'backups.readOnly.help':
    'Its folder is read-only, or could not be backed up before an upgrade. Your campaigns can be read and exported. To play, let it write there, then start it again.',
}
