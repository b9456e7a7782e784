import type { fr } from './open-fr.ts'

export const en: Record<keyof typeof fr, string> = {
  'open.ready': 'Paravent is ready, and opens in your browser.',
  'open.link': 'If nothing opens, copy this link into your browser. Keep it to yourself:',
  'open.otherPort':
    'Another program holds port {port}, so Paravent took {other}. Your players may need a new invitation.',
  'open.stop':
    'Leave this window open while you play.\nTo stop, press “Quit Paravent” on the home page, or close this window.',
  'open.noBrowser': 'No browser opened: use the link above.',
  'open.running': 'Paravent is running already, and opens in your browser.',
  'open.noAnswer':
    'Another Paravent holds the folder {folder}, and does not answer. Close its window or restart the computer, then try again. Your campaigns are safe.',
  'open.damaged': 'The file of your campaigns is damaged, in {folder}.',
  'open.restore': 'Go back to the backup of {date}? The damaged file will be set aside. Type yes or no, then Enter:',
  'open.failed': 'Paravent could not open.',
}
