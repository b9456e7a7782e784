import type { fr } from './discord-fr.ts'

export const en: Record<keyof typeof fr, string> = {
  'discord.greeting': 'This channel now follows “{campaign}”: it will get what all the players may see.',
  'discord.undone': 'Undone by the GM',
  'discord.redone': 'Redone by the GM',
  'discord.awaited': 'Waiting for: {names}',
}
