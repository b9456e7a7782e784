import type { fr } from './files-fr.ts'

export const en: Record<keyof typeof fr, string> = {
  'refusal.fileTooLarge': 'This file is too large: {limit, number} MB at most.',
  'file.size': 'This one is {size, number} MB.',
  'refusal.proxyTooLarge': 'The proxy in front of Paravent refuses this upload of {size, number} MB: raise its limit.',
  'refusal.fileEmpty': 'This file is empty.',
  'refusal.fileNotJson': 'This file is not JSON: it must be a character exported from Paravent or Foundry.',
  'refusal.fileBroken': 'This file is damaged: “{found}” is out of place at line {line}, column {column}.',
  'refusal.fileCutShort': 'This file is incomplete: it breaks off at line {line}, column {column}.',
  'refusal.fileNewer': 'This file comes from a newer Paravent (format {format}; this one reads up to format {known}).',
  'refusal.fileOtherKind':
    'This Paravent file holds {kind, select, scene {a scene} campaign {a campaign} other {“{kind}”}}, not a character.',
  'refusal.fileOtherGame': 'This character is for the game “{game}”. Games possible here: {games}.',
  'refusal.fileIsList': 'This file holds a list: each character needs a file of its own.',
  'refusal.fileFoundryItem':
    '“{name}” seems to be a Foundry item (type {type}), not an actor. “Import from Foundry” and paravent convert read those.',
  'refusal.fileFoundryPack':
    'This file seems to be a Foundry compendium. “Import from Foundry” and paravent convert read those.',
  'refusal.fileFoundryActor':
    '“{name}” seems to be a Foundry actor (type {type}) made for another game{named, select, true { (system {system})} other {}}.',
  'refusal.fileUnknown': 'This JSON file is neither a Paravent character nor a Foundry actor.',
}
