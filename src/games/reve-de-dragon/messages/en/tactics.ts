import type { tactics as fr } from '../fr/tactics.ts'

/** How fighters behave when a fight plays itself. */
export const tactics: Record<keyof typeof fr, string> = {
  'tactic.plain': 'Plain',
  'tactic.plain.help':
    'Attacks at the hardest difficulty that leaves a 60% chance, takes the best defence and fights to the end, without calling on luck.',
  'tactic.cautious': 'Cautious',
  'tactic.cautious.help':
    'Keeps an 80% chance, strikes with finesse, spends luck and destiny, and flees at the first serious wound or in the last quarter of endurance.',
  'tactic.reckless': 'Reckless',
  'tactic.reckless.help':
    'Charges in the engagement round, settles for a 40% chance, strikes twice whenever possible and never backs down.',
  'tactic.wrestler': 'Wrestler',
  'tactic.wrestler.help': 'Grapples its opponent, keeping a 60% chance, then chokes them.',
}
