import type { messages as fr } from './fr.ts'

export const messages: Record<keyof typeof fr, string> = {
  'block.edit': 'Stat block of {name}',
  'block.text': 'Text of the stat block',
  'block.placeholder': 'Paste a stat block as it is printed, or type one:',
  'block.empty': 'The sheet will appear here, with whatever was not understood.',
  'block.understood': 'All of it is understood.',
  'block.lacks': 'A stat block is needed.',
  'block.unchanged': 'Nothing has changed.',
  'block.kept': 'What a stat block does not say is kept: wounds, experience, wear, notes.',
  'block.as': 'Make it',
  'block.as.character': 'A character',
  'block.as.entry': 'An entry of “{list}”',
  'block.save': 'Save',
  'block.saved': '“{name}” is in the list “{list}”.',
  'block.bringAnother': 'Bring on another',
  'block.more': 'Several, backstage, as a template…',
  'block.broughtOn': '{name} comes on.',
}
