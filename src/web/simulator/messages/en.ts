import type { messages as fr } from './fr.ts'

export const messages: Record<keyof typeof fr, string> = {
  'simulator.title': 'Simulate the encounter',
  'simulator.running': 'Fighting…',
  'simulator.stop': 'Stop',
  'simulator.restart': 'Run again',
  'simulator.failed': 'The simulation could not be run. Close this window, then try again.',
  'simulator.plan': 'What if…',
  'simulator.compare': 'Compare',
  'simulator.stopComparing': 'Remove B',
  'simulator.edited': 'Variant to change',
  'simulator.variant': 'Variant {letter}',
  'simulator.add': 'Add',
  'simulator.ownTactics': 'Each fighter’s tactic',
  'simulator.asSide': 'Their side’s',
  'simulator.settings': 'The game’s settings',
  'simulator.runs': 'Fights',
  'simulator.seed': 'Seed',
  'simulator.harmless': 'None of this touches the campaign, and the players see none of it.',
  'simulator.risks.help':
    'The worst state reached during the fight, earlier wounds included. Tap a figure to read a fight in which it happens.',
  'simulator.figures': 'The figures',
  'simulator.read': 'Read a fight',
  'simulator.readOf': 'Read {letter}',
  'simulator.readOne': 'Read a fight in which this happens',
  'simulator.run': 'Number of the fight',
  'simulator.more': 'Read on',
}
