import type { fr } from './fr.ts'

export const en: Record<keyof typeof fr, string> = {
  'title.usage': 'Usage:',
  'title.arguments': 'Arguments:',
  'title.options': 'Options:',
  'title.sharedOptions': 'Shared options:',
  'title.commands': 'Commands:',
  'title.examples': 'Examples:',
  'value.address': 'address',
  'value.any': 'value',
  'value.file': 'file',
  'value.folder': 'folder',
  'value.game': 'game',
  'value.seed': 'seed',

  'option.json': 'give the result as JSON',
  'option.lang': 'the language; by default, the system’s',
  'option.version': 'show the version number',
  'option.help': 'show this help',
  'option.dice': 'the faces, in the order drawn: 3,5',
  'option.seed': 'make the dice repeatable',

  'paravent.summary': 'A game master’s screen that knows the rules.',
  'paravent.usage': '<command> [options]',
  'paravent.examples': 'paravent serve\nparavent roll "4d6kh3"\nparavent check --help',

  'serve.summary': 'Open the table and print its link.',
  'serve.examples': 'paravent serve\nparavent serve --port 8080 --data ./campaigns',
  'serve.port': 'the port to listen on; 0 picks a free one',
  'serve.host': 'the address to listen on; by default, this computer alone',
  'serve.data': 'the folder where campaigns are kept',

  'export.summary': 'Write a whole campaign to one file.',
  'export.examples': 'paravent export "Les Trois Saules" --output saules.json',

  'import.summary': 'Add an exported campaign.',
  'import.examples': 'paravent import saules.json',

  'backup.summary': 'Back up every campaign.',
  'backup.examples': 'paravent backup',

  'restore.summary': 'Go back to a backup.',
  'restore.examples': 'paravent restore',

  'roll.summary': 'Roll dice.',
  'roll.examples': 'paravent roll "4d6kh3"\nparavent roll "2d6+3" --dice 3,5',
  'roll.expression': 'the roll, such as 2d6+3',

  'check.summary': 'Make a check by a game’s rules, or give its odds.',
  'check.usage': '<game> [options]',
  'check.examples':
    'paravent check reve-de-dragon --score 12 --adjustment -2\nparavent check reve-de-dragon --score 12 --odds\nparavent check reve-de-dragon --help',
  'check.game': '{games}; each game has its own options',
  'check.odds': 'give the exact chance of each outcome, without rolling',
  'check.chances': 'Exact odds',

  'sheet.summary': 'Read a character sheet and work out its derived values.',
  'sheet.examples': 'paravent sheet traveller.json',
  'sheet.file': 'a Paravent character or a Foundry actor; - reads standard input',
  'sheet.warnings': 'To check',

  'simulate.summary': 'Fight a scene’s fight many times over, and count.',
  'simulate.examples': 'paravent simulate examples/reve-de-dragon/fight.yaml --runs 10000',

  'play.summary': 'Play a scene and tell what happens.',
  'play.examples': 'paravent play examples/reve-de-dragon/fight.yaml',
  'play.file': 'the scene, in YAML or JSON; - reads standard input',
  'play.nothing': 'The scene is valid, but nothing happens in it.',

  'misuse.unknownCommand': 'There is no command “{name}”.',
  'misuse.unknownOption': 'There is no option “{name}”.',
  'misuse.missingArgument': 'The argument <{name}> is missing.',
  'misuse.missingValue': 'The option {name} needs a value.',
  'misuse.excessArguments': 'There are too many arguments for “{name}”.',
  'misuse.other': 'This command line is not valid.',
  'misuse.suggestion': 'Did you mean {suggestion}?',
  'misuse.seeHelp': 'See --help.',
  'misuse.conflict': '{one} and {other} do not go together.',
  'misuse.language': '--lang: “{language}” is neither fr nor en.',
  'misuse.face': '--dice: “{text}” is not the face of a die. Write --dice 3,5, for example.',
  'misuse.port': '--port: “{text}” is not a number from 0 to 65535.',
  'misuse.gameFirst': 'Name the game right after “check”: {games}.',

  'file.at': '{file}: {cause}',
  'file.atLine': '{file}, line {line}: {cause}',
  'file.standardInput': 'Standard input',
  'file.missing': 'There is no file “{file}”.',
  'file.folder': '“{file}” is a folder, not a file.',
  'file.forbidden': 'You are not allowed to read “{file}”.',
  'file.unreadable': 'Cannot read “{file}” ({code}).',
  'file.tooLarge': 'The file “{file}” is larger than {limit} MB.',
  'yaml.syntax': 'The YAML is malformed at column {column}. Check the indentation, quotes and brackets.',
  'yaml.duplicate': 'This field is given twice.',
  'yaml.tab': 'YAML is indented with spaces, not tabs.',
  'yaml.several': 'A second document starts here: a file holds one scene.',
  'yaml.alias': 'An alias (*name) is unknown, contains itself or is used too often.',
}
