import type { fr } from './fr.ts'

export const en: Record<keyof typeof fr, string> = {
  'foundryFile.kind.character': 'Characters',
  'foundryFile.kind.page': 'Journals',
  'foundryFile.brokenLine': 'Line {line} of {file} is damaged.',
  'foundryFile.brokenKey': 'This record of {file} is damaged.',
  'foundryFile.partlyLost': 'This database is damaged, and documents may be missing. Quit Foundry, then try again.',
  'foundryFile.stale': 'It is the old copy of a database that Foundry has since converted; the new one was read.',
  'foundryFile.otherSystem': 'It is made for another game (system {system}).',
  'foundryFile.missing': 'This compendium is declared, but {path} is not among the files.',
  'foundryFile.unused': 'Users, scenes, messages, settings, macros and music are not read.',
  'foundryFile.undeclared': 'The manifest does not declare it, so Foundry does not use it. To read it, pick it alone.',
  'foundryFile.replaced': 'Another document of the same name, read after it, takes its place.',
  'foundryFile.twice': 'It appears twice, exactly the same.',
  'foundryFile.weightsRounded': 'The odds of its rows were rounded.',
  'foundryFile.formula': 'The formula “{formula}” was not understood: each row weighs as much as its range.',
  'foundryFile.neverRolled': '“{text}” cannot come up on {formula}, and was left out.',
  'foundryFile.tableAsPage':
    'A random table has 1 to {rows} rows, of {text} characters at most: this one becomes a page.',
  'foundryFile.media': '{name}: pictures, videos and PDFs are left out.',
  'foundryFile.pagesLost': '{count, plural, one {One of its pages is} other {# of its pages are}} unreadable.',
  'foundryFile.longText': '{name} ({field, select, secret {secret} other {text}})',
  'foundryFile.longTexts': 'Long texts',
  'foundryFile.movedToPage': 'Its text is too long, and is in the page “{title}”.',
  'foundryFile.secrets': 'Characters’ secrets',
  'foundryFile.secretOf': '{name} (secrets)',
  'refusal.foundryNothing': 'There is no file of Foundry’s here: no .db, .json or .yml, and no LevelDB database.',
  'refusal.foundryNotForGame': 'This game does not read Foundry’s files.',
  'refusal.foundryNotAPack': 'This file is not a Foundry compendium: none of its lines can be read.',
  'refusal.foundryNotADocument': 'It is not a Foundry document.',
  'refusal.foundryYaml': 'This YAML file is damaged, at line {line}.',
  'refusal.foundryNoUse':
    '{type, select, Scene {Scenes} Macro {Macros} Playlist {Playlists} Cards {Decks of cards} other {Documents of this type}} have no counterpart here.',
  'refusal.levelBroken': 'This LevelDB database is damaged or incomplete. Quit Foundry, then pick its whole folder.',
  'refusal.levelUnavailable':
    'LevelDB databases cannot be read on this machine. Export the documents from Foundry, as JSON.',
}
