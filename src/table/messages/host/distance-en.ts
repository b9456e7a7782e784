import type { fr } from './distance-fr.ts'

export const en: Record<keyof typeof fr, string> = {
  'refusal.badAddress': 'This is not an address such as https://table.example/ or https://table.example/game/.',
  'refusal.addressOfDiscord': 'This address is Discord’s. A webhook goes under “Link a Discord channel”.',
  'refusal.addressIsLocal':
    'This address works only on this computer. Paste the one that your tunnel gives, or choose “Open to the Internet”.',
  'refusal.addressFixed': 'The public address was set by --public-url: restart the server to change it.',
  'refusal.discordNotAllowed': 'The host of this server has not allowed Discord.',
  'refusal.notAWebhook':
    'This is not the address of a Discord webhook, which starts with https://discord.com/api/webhooks/ and must be copied whole.',
  'refusal.webhookGone': 'Discord does not know this webhook: it was deleted, or its address is incomplete.',
  'refusal.webhookRejected': 'Discord rejected the first message. If this channel is a forum, choose a text channel.',
  'refusal.discordUnreachable': 'Discord does not answer, or asks to wait. Try again in a moment.',
}
