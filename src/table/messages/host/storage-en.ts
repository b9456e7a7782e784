import type { fr } from './storage-fr.ts'

export const en: Record<keyof typeof fr, string> = {
  'event.recordSpoiled':
    'A stored record was damaged: {record}. {fate, select, rebuilt {It has been rebuilt from the journal.} reset {It has been remade as well as could be: check it.} other {It has been set aside; a backup may still have it.}}',
  'record.character': '{name}’s sheet',
  'record.entry': 'entry {seq, number} of the journal',
  'record.other': '“{key}”',

  'preview.party': 'Player characters: {party}.',
  'preview.size':
    '{characters, plural, =0 {No characters} one {# character} other {# characters}} in all; {entries, plural, =0 {an empty journal} one {# journal entry} other {# journal entries}}.',
  'preview.fights': '{fights, plural, one {A fight is} other {# fights are}} under way.',
  'preview.pending': '{pending, plural, one {An action awaits} other {# actions await}} an answer.',
  'preview.seats':
    '{seats, plural, one {One person had a seat} other {# people had seats}}, and must be invited again.',

  'refusal.undoBeforeUpgrade':
    'This action is from before an upgrade of Paravent that reshaped the data, so it can no longer be undone. Correct the values by hand instead.',
  'refusal.campaignNewer':
    'This campaign was played with a newer Paravent (version {format} of its data; this one reads up to version {known}). Upgrade this one, or restore the backup from before.',
  'refusal.undoTooOld':
    'Only the latest {limit, number} entries of the journal can be undone. Correct the values by hand instead.',
  'refusal.notSaved':
    'The server could not write to its disk, which is probably full. Nothing has changed: free some space, then try again.',
  'refusal.dataDamaged':
    'The server’s data is damaged. Nothing has changed: its host can repair it from the home page.',
  'refusal.readOnlyDisk': 'The server can read its data, but not write to it. Nothing has changed: see its home page.',
  'refusal.awaitsBackup': 'This campaign awaits a backup before its upgrade. Try again, or see the home page.',
  'refusal.messageTooLarge': 'This is too large to send: {limit, number} KB at most.',
  'refusal.messageTooDeep': 'This is nested more than {limit} levels deep.',

  'refusal.notAPicture': 'This file is not a JPEG, PNG or WebP picture, or it is damaged.',
  'refusal.pictureTooLarge': 'A picture is {limit} MB at most.',
  'refusal.pictureTooWide':
    'This picture is {width, number} × {height, number} pixels: {limit, number} a side at most.',
  'refusal.pictureAbsurd': 'This picture is {width, number} × {height, number} pixels: {limit} million pixels at most.',
  'refusal.picturesFull':
    'A campaign keeps {megabytes} MB of pictures, and {count, number} pictures, at most. Remove some under “Pictures”.',
  'refusal.picturesNotKept': 'This campaign keeps no pictures.',
  'event.shown':
    '{what, select, passage {{titled, select, true {{title} — } other {}}{text}} page {Page shown: {title}} other {Picture shown{titled, select, true {: {title}} other {}}}}',
  'event.shownTakenBack': 'Something was shown.',
  'refusal.unknownShown': 'This is no longer shown.',
  'refusal.unknownPassage': 'This passage is no longer at that place in the page.',
  'refusal.unknownMarker': 'This marker is gone.',
  'refusal.nothingToShow': 'There is nothing there that players may read.',
  'refusal.pictureIsShown': 'Players have this picture: take it back first.',
  'refusal.unknownPicture': 'This picture cannot be found.',

  'invite.public':
    'This is the table’s public address: anyone on the Internet can load its page, but it takes this link to ask for a seat. Nobody gets in unless you admit them.',
}
