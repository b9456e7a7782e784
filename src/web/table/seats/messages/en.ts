import { en as refusals } from '../../../../table/messages/host/distance-en.ts'
import type { messages as fr } from './fr.ts'

export const messages: Record<keyof typeof fr, string> = {
  'ui.invite.code': 'The invitation’s QR code',
  'ui.invite.link': 'Invitation link',
  'ui.invite.copy': 'Copy the link',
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
  'seats.request.as': '{name} asks to play {character}.',
  'seats.request.player': '{name} asks for a seat.',
  'seats.request.spectator': '{name} asks to watch.',
  'seats.request.taken': 'This character will be taken from {name}.',
  'seats.request.admit': 'Admit',
  'seats.request.refuse': 'Refuse',

  'invite.where': 'Where are the players?',
  'invite.home': 'At home',
  'invite.distance': 'At a distance',
  'invite.adapters': 'If phones cannot connect, try another address',
  'invite.adapter': '{name}{kind, select, vpn { (VPN)} virtual { (virtual network)} other {}} · {address}',

  'tunnel.help':
    'Paravent can give this table an address on the Internet for the evening. It goes through a Cloudflare tunnel, which is free and needs no account.',
  'tunnel.exposes':
    'Whoever knows the address then reaches this Paravent, and nothing else on this computer. Without an invitation they see no campaign. Cloudflare can read all that goes through. Keep your host’s link to yourself: it works there too.',
  'tunnel.hostOnly': 'Only the host of this server can open it to the Internet.',
  'tunnel.open': 'Open to the Internet',
  'tunnel.close': 'Close to the Internet',
  'tunnel.close.help':
    'Distant players will be cut off, and this address will be lost: if you open again, they will need a new link.',
  'tunnel.starting': 'The tunnel is opening. This takes a few seconds…',
  'tunnel.on':
    'It goes through Cloudflare, which can read everything, and may take a minute to answer. It will change next time: your players follow the new link, and you give each their seat back with one tap.',
  'tunnel.missing': 'First install cloudflared, Cloudflare’s free program.',
  'tunnel.install':
    'Download {system, select, windows {its .msi file} mac {its .pkg file} other {its .deb or .rpm package}}, open it, then press the button again.',
  'tunnel.downloads': 'Download cloudflared from Cloudflare',
  'tunnel.install.command': 'Or, in a terminal:',
  'tunnel.install.copy': 'Copy the command',
  'tunnel.cannotRun': 'The tunnel did not open: cloudflared does not start. Install it again, then retry.',
  'tunnel.unreachable': 'The tunnel did not open: Cloudflare cannot be reached. Check your Internet connection.',
  'tunnel.refused': 'The tunnel did not open: Cloudflare gave no address. Try again in a few minutes.',
  'tunnel.blocked': 'The tunnel could not connect. A firewall or a VPN may be blocking it: try from another network.',
  'tunnel.silent': 'The tunnel did not open: cloudflared stopped answering. Try again.',
  'tunnel.reconnecting':
    'The tunnel is cut off and is trying to reconnect. If this lasts, close it, open it again and send the new link.',
  'tunnel.died': 'The tunnel has stopped: distant players are cut off. Open it again, and send them the new link.',
  'tunnel.detail': 'What cloudflared says',

  'address.use': 'Use my own address…',
  'address.change': 'Change the address…',
  'address.title': 'Your own address',
  'address.help':
    'If a tunnel or a proxy of yours already leads to this server, paste its address: invitations will lead there. Paravent opens nothing itself, and does not check it.',
  'address.label': 'Public address',
  'address.submit': 'Use this address',
  'address.forget': 'Forget it',

  'discord.open': 'Link a Discord channel…',
  'discord.open.linked': 'Discord channel linked…',
  'discord.title': 'Discord channel',
  'discord.help':
    'The channel gets what all the players may see: results, what you show, who is awaited, and your corrections. Neither secrets nor chat go there. All its members will read it, and so can Discord.',
  'discord.allow': 'Allow Discord on this server',
  'discord.allow.help': 'This holds for all its campaigns. Nothing is sent until a channel is linked.',
  'discord.webhook': 'Webhook address',
  'discord.webhook.help':
    'In Discord: Edit Channel, Integrations, Webhooks, New Webhook, Copy Webhook URL. Give it to nobody.',
  'discord.language': 'Language of the channel',
  'discord.language.fr': 'Français',
  'discord.language.en': 'English',
  'discord.link': 'Link the channel',
  'discord.unlink': 'Unlink the channel',
  'discord.linked': 'The channel is linked, and follows the game in {language, select, fr {French} other {English}}.',
  'discord.slow': 'Discord is slow to answer: the channel is falling behind. Play goes on.',
  'discord.limited': 'Discord asks to slow down: the channel is falling behind. Play goes on.',
  'discord.lost': 'Discord fell too far behind: some messages are missing from the channel. The log is complete.',
  'discord.rejected': 'Discord rejected a request: the channel is not up to date. The log is complete.',
  'discord.gone': 'The Discord webhook was deleted: the channel gets nothing more. Paste another.',
  'trouble.see': 'See',
  'trouble.dismiss': 'Hide',
  ...refusals,

  'seats.same.number': 'To be sure, ask them for the number on their screen: {number}.',
  'seats.same.rival': 'Careful: several people are asking for {name}’s seat.',
  'seats.same.otherName': 'Careful: this person did not give {name}’s name.',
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
