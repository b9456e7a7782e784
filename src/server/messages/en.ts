import { en as store } from '../../store/messages/en.ts'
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
  ...store,
}
