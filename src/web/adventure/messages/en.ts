import type { messages as fr } from './fr.ts'

export const messages: Record<keyof typeof fr, string> = {
  'import.title': 'Import a scenario',
  'import.named': 'Import “{name}”',
  'import.drop': 'Drop files, a folder or a zip here.',
  'import.files': 'Choose files',
  'import.folder': 'Choose a folder',
  'import.help':
    'Markdown, text, HTML, Word (.docx), an Obsidian vault or a Paravent adventure, with their pictures: {megabytes, number} MB at most. For a PDF, copy its text and paste it into a page.',
  'import.reading': 'Reading…',
  'import.sending': 'Importing…',
  'import.backstage': 'Everything arrives backstage, except the characters that are meant for players.',
  'import.known':
    '{count, plural, one {One of these pages was imported before: it} other {# of these pages were imported before: they}} will be updated, and keep your edits.',
  'import.copy': 'Make a new copy instead',
  'import.more': 'and {count, number} more',
  'import.other': 'Other files',
  'import.submit': 'Import',
  'import.update': 'Update',
}
