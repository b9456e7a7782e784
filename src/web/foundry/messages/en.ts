import type { messages as fr } from './fr.ts'

export const messages: Record<keyof typeof fr, string> = {
  'foundryUi.drop': 'Drop here the folder of a system, a module or a world, a zip of one, or files.',
  'foundryUi.help':
    'In Foundry’s user data, the game’s compendiums are under Data/systems, and your games under Data/worlds. Quit Foundry first. Its folder is never changed, and its pictures and sounds are neither read nor sent.',
  'foundryUi.folder': '{more, select, true {Add} other {Choose}} a folder',
  'foundryUi.files': '{more, select, true {Add} other {Choose}} files',
  'foundryUi.rulesDiffer': 'This campaign does not follow the “{name}”.',
  'foundryUi.takeRules': 'Use these rules',
  'foundryUi.rulesTaken': 'The campaign now follows the “{name}”.',
  'foundryUi.startOver': 'Start over',
  'foundryUi.reading': 'Reading the files…',
  'foundryUi.nothing': 'There is nothing to import in these files.',
  'foundryUi.asPages': 'as pages',
  'foundryUi.role': 'Role of {name}',
  'foundryUi.doubtful': '{count, number} to check',
  'foundryUi.count': '{all, select, true {} other {{kept, number} of }}{count, number}',
  'foundryUi.detail': 'Details: {name}, {kept, number} of {count, number}',
  'foundryUi.leftOut': '{count, plural, one {# thing} other {# things}} left out',
  'foundryUi.submit': '{count, plural, =0 {Import} one {Import # document} other {Import # documents}}',
  'foundryUi.sending': 'Importing…',
  'foundryUi.done': 'The import is done.',
  'foundryUi.nothingNew': 'Nothing new: the campaign has all this already.',
  'foundryUi.added': '{count, plural, one {# thing} other {# things}} added',
  'foundryUi.updated': '{count, plural, one {# thing} other {# things}} updated',
  'foundryUi.kept': '{count, plural, one {# thing keeps} other {# things keep}} your edits',
  'foundryUi.same': '{count, plural, one {# thing} other {# things}} unchanged',
  'foundryUi.where':
    'Lists, pages and characters wait backstage; only the players’ own are on stage. “Undo” takes the whole import back.',
  'foundryUi.browse': 'Open the library',
  'foundryUi.finish': 'Finish',
}
