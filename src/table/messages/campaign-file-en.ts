import type { fr } from './campaign-file-fr.ts'

export const en: Record<keyof typeof fr, string> = {
  'invalid.notItsKey': 'this is not the id that it is filed under',
  'invalid.otherGame': 'this is not the game named at the top of the file',
  'invalid.noSuchCharacter': 'this character is not in the file',
  'invalid.outOfOrder': 'entries must follow one another from 1',
  'invalid.repeatedId': 'this id is already in use',
  'refusal.notACampaign': 'This file is not a campaign exported from Paravent.',
  'refusal.campaignIsCharacter': 'This file holds a character, not a campaign: open a campaign to add it there.',
  'refusal.campaignIsBackup': 'This file is a backup, not an exported campaign: “paravent restore” reads it.',
  'refusal.campaignTooDeep': '{place}: the data is nested more than {limit} levels deep.',
  'refusal.campaignPictureMissing': 'The picture “{name}” is missing from this file.',
  'refusal.campaignPictureDamaged': 'The picture “{name}” is damaged in this file.',

  'refusal.recordTooLarge':
    'At line {line}, a single record of this file is over {size, number} MB: too much for the memory that Paravent has here.',
  'refusal.noRoomForFile':
    'This file is {size, number} MB. Importing it takes {needed, number} MB of the server’s disk, which has {free, number} MB free.',
  'refusal.cannotHoldFile': 'Cannot write in {folder}, where the file waits to be checked ({cause}).',
  'refusal.transferEnded': 'The transfer was cut short, and nothing has changed. Try again.',
  'refusal.exportCutShort': 'The export was cut short, so the file is incomplete. Try again.',

  'transfer.reading': 'Reading the file…',
  'transfer.checking': 'Checking…',
  'transfer.adding': 'Adding the campaign…',
  'transfer.writing': 'Writing the file…',
  'transfer.leftOut':
    'The disk has damaged part of this campaign.{entries, plural, =0 {} one { The file lacks # journal entry.} other { The file lacks # journal entries.}}{records, plural, =0 {} one { It lacks # sheet, page or other record.} other { It lacks # sheets, pages or other records.}}{pictures, plural, =0 {} one { It lacks # picture.} other { It lacks # pictures.}} The rest is there, and can be imported.',
}
