import type { fr } from './fr.ts'

const signed = (name: string): string => `{${name}, number, ::sign-except-zero .0}`

export const en: Record<keyof typeof fr, string> = {
  'simulation.side.party': 'The party',
  'simulation.side.foes': 'The foes',
  'simulation.fought': '{runs, plural, one {# simulated fight} other {# simulated fights}}, seed {seed}.',
  'simulation.intervals': 'Ranges are 95% confidence intervals.',
  'simulation.certain': 'No die is rolled: with these tactics, the fight always goes this way.',
  'simulation.stopped': 'The simulation was stopped early.',
  'simulation.chance': '{points, number, ::.#}%',
  'simulation.interval': '{low, number, ::.0}–{high, number, ::.0}',
  'simulation.wins': 'Wins',
  'simulation.draws': 'No winner',
  'simulation.draw.nobodyLeft': 'nobody left',
  'simulation.draw.stalemate': 'nobody can win',
  'simulation.draw.tooLong': 'over {rounds}',
  'simulation.draw.stuck': 'the tactic got stuck',
  'simulation.risks': 'Risks',
  'simulation.tactic': 'Tactic',
  'simulation.risk.hurt': 'Wounded',
  'simulation.risk.down': 'Put down',
  'simulation.risk.dead': 'Dead',
  'simulation.risk.fled': 'Fled',
  'simulation.length': 'Length',
  'simulation.rounds':
    '{title}: {value, number, ::.0} on average ({low, number, ::.0}–{high, number, ::.0}). Half the fights are over in {median}, nine in ten in {ninthDecile}; the longest took {longest}.',
  'simulation.lasts': '{rounds}.',
  'simulation.neverEnds': 'No fight came to an end.',
  'simulation.gap.exact': `{side}: from A to B, the chance to win changes by ${signed('value')} points.`,
  'simulation.gap.clear': `{side}: from A to B, the chance to win changes by ${signed('value')} points (${signed('low')} to ${signed('high')}).`,
  'simulation.gap.unclear': `{side}: from A to B, the chance to win changes by ${signed('value')} points (${signed('low')} to ${signed('high')}), which chance alone may explain.`,
  'simulation.fight': 'Fight {run, number}',
  'simulation.wonIn': 'Winner in {rounds}: {side}.',
  'simulation.drawnBy': 'No winner: {cause}.',
}
