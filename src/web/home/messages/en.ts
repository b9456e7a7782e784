import type { messages as fr } from './fr.ts'

export const messages: Record<keyof typeof fr, string> = {
  'home.more': 'Export or delete: {name}',
  'home.export': 'Export the campaign',
  'home.export.help': 'One file, which opens on any Paravent, even in mid-fight. It also holds all your secrets.',
  'home.delete': 'Delete',
  'home.delete.help': 'It goes to the bin, from where you can bring it back.',
  'home.deleted': '“{name}” is in the bin.',
  'home.bin': 'Bin ({count, number})',
  'home.restore': 'Restore',
  'home.restoreNamed': 'Restore: {name}',
  'home.restored': '“{name}” is back.',
  'home.erase': 'Erase for good',
  'home.eraseNamed': 'Erase for good: {name}',
  'home.erase.help': '“{name}” will remain only in the backups and exports already made.',
  'home.import': 'Import a campaign',
  'home.import.reading': 'Reading {file}…',
  'home.import.submit': 'Import and open',
  'home.import.twin': 'A campaign here already has this name. It stays as it is: this one is added beside it.',
  'home.backUp': 'Back everything up',
  'home.backedUp': 'The backup is in {file}',
}
