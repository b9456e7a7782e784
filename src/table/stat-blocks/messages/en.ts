import type { fr } from './fr.ts'

export const en: Record<keyof typeof fr, string> = {
  'block.unread': 'Not understood: “{text}”.',
  'block.refused': '“{text}” is left out: {cause}',
  'block.twice': '“{text}” contradicts “{earlier}”, which is kept.',
  'block.differs': '{name}: the text says {stated}, but the rules give {derived}, which is kept.',
  'block.supposed': '“{text}” is read as: {what}.',
  'block.supposedWhole': 'Since it does not say, this stat block is read as: {what}.',
  'block.missing': 'Not in the text, so left at its default: {names}.',
  'block.nameless': 'Unnamed',
  'block.noName': 'A name is missing, on the first line.',
  'block.longName': 'The first line is too long for a name: it becomes “{name}”.',
  'block.none': 'This text does not give this game’s characteristics. A stat block has some, such as “{example}”.',
  'block.tooLong': 'This text is over {limit, number} characters long: keep one stat block only.',
  'block.otherKind': 'This list cannot hold a stat block of that kind. Make it a template instead.',
  'block.notKept': 'This list does not keep: {names}. A template keeps everything.',
}
