import type { messages as fr } from './fr.ts'

export const messages: Record<keyof typeof fr, string> = {
  'written.roll': 'Roll for all',
  'written.compare': 'Compare',
  'written.secretly': 'In secret',
  'written.ask': 'Let the players roll',
  'written.ask.help':
    'If you roll for all, nobody is asked anything. This way players keep their choices and their real dice, and you answer for those with no phone.',
  'written.nobody': 'There is no character at this table yet.',
}
