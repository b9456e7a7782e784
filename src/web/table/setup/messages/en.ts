import type { messages as fr } from './fr.ts'

export const messages: Record<keyof typeof fr, string> = {
  'ui.invite.code': 'The invitation’s QR code',
  'ui.invite.link': 'Invitation link',
  'ui.invite.copy': 'Copy the link',
  'ui.invite.address': 'Address',
  'ui.invite.reach.computer':
    'This address works on this computer only. For phones, the table must be open to the local network.',
  'ui.invite.reach.network':
    'This address works for any device on the same network, Wi-Fi included. Nobody gets in unless you admit them.',
  'ui.invite.reach.anyone':
    'This address works for anyone who can reach it as you do. Nobody gets in unless you admit them.',
  'ui.invite.open': 'Open to the local network',
  'ui.invite.close': 'Close to the local network',
  'ui.invite.renew': 'Change the link',
  'ui.invite.seats': 'At the table',
  'ui.invite.nobody': 'Nobody yet. You can also play everything from this screen.',
  'ui.invite.plays': '{name}’s characters',
  'ui.invite.revoke': 'Take away {name}’s seat',
  'ui.knock.as': '{name} asks to play {character}.',
  'ui.knock.player': '{name} asks for a seat.',
  'ui.knock.spectator': '{name} asks to watch.',
  'ui.knock.taken': 'This character will be taken from {name}.',
  'ui.knock.admit': 'Admit',
  'ui.knock.refuse': 'Refuse',

  'seats.same': 'It is {name}',
  'seats.same.help':
    'If this is {name} coming back, they get their seat again, with their characters, notes and whispers.',
  'seats.same.online': 'Careful: {name} is already online. Make sure that this is the same person.',
  'seats.takenOtherwise': 'If it is someone else, this character will be taken from {name}.',
  'seats.admitAsNew': 'Admit as a newcomer',
  'seats.takeOver': 'Give back an earlier seat…',
  'seats.takeOver.title': 'Give {name} an earlier seat back',
  'seats.takeOver.help':
    '{name} will take over its characters, notes and whispers, and the earlier seat will end. Do this only if they are the same person.',
  'seats.takeOver.which': 'Earlier seat',
  'seats.takeOver.submit': 'Give this seat back',
  'seats.former': 'seat taken away{pages, plural, =0 {} one {, # note} other {, # notes}}',
  'seats.unnamed': 'No name',
  'seats.orphaned':
    'Some notes are waiting for whoever wrote them: {names}. Give them their earlier seat back, and the notes are theirs again.',
  'seats.heldBy': '{character} · {name}’s',
  'seats.revoke': 'Take the seat away',
  'seats.revoke.help':
    '{name} will leave the table at once, and their personal link will stop working. Their notes and whispers are kept: you can give them back if they return.',
  'seats.link.help':
    'Keep this link in your bookmarks or your notes: it gives you your seat back on another phone, or if this browser forgets it.',
  'seats.link.code': 'If the table’s address changes, open the new one and give this code:',
  'seats.link.make': 'Make my link',
  'seats.link.warning': 'Give it to nobody: it opens your notes and your whispers. A new link voids the earlier one.',
}
