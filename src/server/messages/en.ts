import type { fr } from './fr.ts'

export const en: Record<keyof typeof fr, string> = {
  'serve.ready': 'Paravent is ready. Open this link to run the game, and keep it to yourself:',
  'serve.data': 'Your campaigns are saved in {folder}',
  'serve.network': 'The server is open to the network: {addresses}',
  'serve.networkAbsent': 'The server is open to the network, but this computer is not connected to one.',
  'serve.public': 'Invitations lead to {url}. From another computer, your link is:',
  'serve.stop': 'Press Ctrl+C to stop.',

  'refusal.portBusy': 'Port {port} is already in use. Stop the program that holds it, or choose another with --port.',
  'refusal.portForbidden': 'Port {port} is not allowed. Choose one from 1024 to 65535 with --port.',
  'refusal.badHost': 'Cannot listen on “{host}”. Give --host an address of this computer, or 0.0.0.0 for all of them.',
  'refusal.badPublicUrl':
    '--public-url: “{text}” is not an address such as https://table.example/ or https://table.example/game/.',
  'refusal.badBackup': '{file} is damaged, or is not a Paravent backup ({cause}). Nothing has changed.',
  'refusal.unusableFolder': 'Cannot write to the folder {folder} ({cause}). Choose another with --data.',
  'refusal.folderInUse':
    'The folder {folder} is already in use, most likely by another Paravent. Stop it, or choose another folder with --data.',
  'refusal.newerFormat':
    '{file} comes from a newer Paravent (format {format}; this one reads up to format {known}). The file is untouched: update Paravent to open it.',
  'refusal.damagedDatabase':
    '{file} is damaged, or is not a Paravent database ({cause}). Go back to a backup with “paravent restore”, or choose another folder with --data.',
}
