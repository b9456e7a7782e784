import type { fr } from './fr.ts'

export const en: Record<keyof typeof fr, string> = {
  'invalid.keyTwice': 'two things have the same key',
  'refusal.archiveTooLarge': 'These files are too large: {limit, number} MB at most in all, once unpacked.',
  'refusal.archiveTooMany': 'There are too many files: {limit, number} at most.',
  'refusal.archiveFalseSize': 'Once unpacked, “{name}” is not the size that it claims.',
  'refusal.archivePath': 'This archive is refused: the path “{path}” leads out of it.',
  'refusal.archiveBroken': '“{name}” is damaged or incomplete, or is not what its name says.',
  'refusal.archiveLocked': '“{name}” is protected by a password: unpack it, then import its folder.',
}
