import type { fr } from './fr.ts'

export const en: Record<keyof typeof fr, string> = {
  'invalid.keyTwice': 'two things have the same key',
  'refusal.uploadTooHeavy':
    'These {size, number} MB are too much for the server’s memory at once. Import them in several parts.',
  'refusal.archiveTooLarge': 'These files are too large: {limit, number} MB at most in all, once unpacked.',
  'refusal.archiveTooMany': 'There are too many files: {limit, number} at most.',
  'refusal.archiveFalseSize': 'Once unpacked, “{name}” is not the size that it claims.',
  'refusal.archivePath': 'This archive is refused: the path “{path}” leads out of it.',
  'refusal.archiveBroken': '“{name}” is damaged or incomplete, or is not what its name says.',
  'refusal.fileChanged': '“{name}” has changed since it was picked: pick it again.',
  'refusal.archiveLocked': '“{name}” is protected by a password: unpack it, then import its folder.',
  'refusal.inFile': '{file}: {cause}',
  'refusal.yamlBroken':
    'This YAML is malformed at line {line}, column {col}. Check the indents, and put quotes around a text that holds a colon.',
  'refusal.pageTooLong':
    '“{title}” is over {limit, number} characters, with no heading to split it at. Add some headings.',
  'refusal.nothingToImport':
    'There is nothing to import here: it takes .md, .txt, .html or .docx files, alone, in a folder or in a zip.{pdf, select, true { For a PDF, copy its text and paste it into a page.} other {}}',
  'leftOut.kind': 'this kind of file is not read',
  'leftOut.unused': 'no page shows this picture',
  'leftOut.notAPicture': 'this is not a PNG, JPEG, WebP, GIF or AVIF picture',
  'leftOut.properties': 'these properties of the pages are not taken',
  'leftOut.otherGame':
    'the adventure is made for another game ({game}): only its pages are taken{characters, plural, =0 {} one {, without its character} other {, without its # characters}}{entries, plural, =0 {} one {, without its list entry} other {, without its # list entries}}',
  'unresolved.link': 'this link leads nowhere, in “{page}”',
  'unresolved.picture': 'this picture is missing, in “{page}”',
  'unresolved.foe': 'this foe is unknown, in “{page}”',
  'adventure.pages': '{count, plural, =0 {No page} one {# page} other {# pages}}',
  'adventure.checks': '{count, plural, =0 {No check} one {# check} other {# checks}}',
  'adventure.characters': '{count, plural, =0 {No character} one {# character} other {# characters}}',
  'adventure.entries': '{count, plural, one {# list entry} other {# list entries}}',
  'adventure.pictures': '{count, plural, =0 {No picture} one {# picture} other {# pictures}}',
  'adventure.unresolved': 'Not found',
  'adventure.leftOut': 'Left out',
}
