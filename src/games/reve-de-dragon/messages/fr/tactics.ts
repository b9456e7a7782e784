/** How fighters behave when a fight plays itself. */
export const tactics = {
  'tactic.plain': 'Ordinaire',
  'tactic.plain.help':
    'Attaque à la plus forte difficulté qui laisse 60 % de réussite, prend la meilleure défense et se bat jusqu’au bout, sans appel à la chance.',
  'tactic.cautious': 'Prudente',
  'tactic.cautious.help':
    'Garde 80 % de réussite, frappe en finesse, dépense chance et destinée, et fuit à la première blessure grave ou au dernier quart de son endurance.',
  'tactic.reckless': 'Téméraire',
  'tactic.reckless.help':
    'Charge au round d’engagement, se contente de 40 % de réussite, frappe deux fois dès que possible et ne recule jamais.',
  'tactic.wrestler': 'Lutteuse',
  'tactic.wrestler.help': 'Empoigne son adversaire en gardant 60 % de réussite, puis l’étrangle.',
}
