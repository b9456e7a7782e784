// The refusals of the routes in `distance.ts`. A page fetches them with the Invite screen.
export const fr = {
  'refusal.badAddress': 'Ce n’est pas une adresse de la forme https://table.example/ ou https://table.example/jeu/.',
  'refusal.addressOfDiscord': 'C’est une adresse de Discord. Un webhook se colle sous « Relier un salon Discord ».',
  'refusal.addressIsLocal':
    'Cette adresse ne fonctionne que sur cet ordinateur. Collez celle que donne votre tunnel, ou choisissez « Ouvrir à Internet ».',
  'refusal.addressFixed': 'L’adresse publique a été fixée par --public-url : relancez le serveur pour en changer.',
  'refusal.discordNotAllowed': 'L’hôte de ce serveur n’a pas autorisé Discord.',
  'refusal.notAWebhook':
    'Ce n’est pas l’adresse d’un webhook Discord : elle commence par https://discord.com/api/webhooks/ et se copie en entier.',
  'refusal.webhookGone': 'Discord ne connaît pas ce webhook : il a été supprimé, ou son adresse est incomplète.',
  'refusal.webhookRejected':
    'Discord a refusé le premier message. Si ce salon est un forum, choisissez plutôt un salon textuel.',
  'refusal.discordUnreachable': 'Discord ne répond pas, ou demande d’attendre. Réessayez dans un instant.',
}
