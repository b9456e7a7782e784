import type { messages as fr } from './fr.ts'

export const messages: Record<keyof typeof fr, string> = {
  'print.submit': 'Print',
  'print.help': 'On A4. To make a PDF of it, choose “Save as PDF” as the printer.',
  'print.tooLong': 'Even in small type, it does not all fit on {pages, plural, one {one page} other {# pages}}.',
  'print.preview': 'Preview of the page',
  'print.marked': '{title} †',
  'print.player': 'Played by',
}
