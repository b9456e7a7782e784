import type { messages as fr } from './fr.ts'

export const messages: Record<keyof typeof fr, string> = {
  'tools.nav': 'The game’s tools',
  'tools.unknown': 'This address leads to no tool.',
  'tools.check.fill': 'Enter the check’s figures, and its odds will show here.',
  'tools.check.fillDiceless': 'Enter the two figures to compare.',
  'tools.check.roll': 'Roll',
  'tools.check.read': 'Read my dice',
  'tools.check.dice': 'Real dice',
  'tools.check.dice.help': 'Leave it empty for Paravent to roll.',
  'tools.create.download': 'Download the character',
  'tools.create.help':
    'Your draft stays in this browser. Send the file to your GM: any campaign of this game can import it.',
  'tools.paper.blank': 'To fill in by pencil, on two A4 pages at most.',
  'tools.paper.screen': 'The tables that play calls for, on one A4 page.',
  'tools.rules.found': '{count, plural, =0 {No rule contains these words.} one {# rule} other {# rules}}',
  'tools.rules.tables': '{count, plural, one {Table} other {Tables}}: {titles}',
  'tools.rules.setting': 'Setting · {label}:',
  'tools.rules.default': '(by default: {value})',
}
