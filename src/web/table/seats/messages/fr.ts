import { fr as refusals } from '../../../../table/messages/host/distance-fr.ts'

export const messages = {
  'ui.invite.code': 'Code QR de l’invitation',
  'ui.invite.link': 'Lien d’invitation',
  'ui.invite.copy': 'Copier le lien',
  'ui.invite.reach.computer':
    'Cette adresse ne fonctionne que sur cet ordinateur. Pour les téléphones, il faut ouvrir la table au réseau local.',
  'ui.invite.reach.network':
    'Cette adresse fonctionne pour tout appareil relié au même réseau, Wi-Fi compris. Personne n’entre sans votre accord.',
  'ui.invite.reach.anyone':
    'Cette adresse fonctionne pour quiconque peut l’atteindre comme vous. Personne n’entre sans votre accord.',
  'ui.invite.open': 'Ouvrir au réseau local',
  'ui.invite.close': 'Fermer au réseau local',
  'ui.invite.renew': 'Changer de lien',
  'ui.invite.seats': 'Autour de la table',
  'ui.invite.nobody': 'Personne encore. Vous pouvez aussi tout jouer depuis cet écran.',
  'ui.invite.plays': 'Personnages de {name}',
  'ui.invite.revoke': 'Retirer sa place à {name}',
  'seats.request.as': '{name} demande à jouer {character}.',
  'seats.request.player': '{name} demande une place.',
  'seats.request.spectator': '{name} demande à regarder.',
  'seats.request.taken': 'Ce personnage sera retiré à {name}.',
  'seats.request.admit': 'Accepter',
  'seats.request.refuse': 'Refuser',

  'invite.where': 'Où sont les joueurs ?',
  'invite.home': 'Sur place',
  'invite.distance': 'À distance',
  'invite.adapters': 'Si les téléphones n’y arrivent pas, essayez une autre adresse',
  'invite.adapter': '{name}{kind, select, vpn { (VPN)} virtual { (réseau virtuel)} other {}} · {address}',

  'tunnel.help':
    'Paravent peut donner à cette table une adresse sur Internet, le temps de la soirée. Elle passe par un tunnel de Cloudflare, gratuit et sans compte.',
  'tunnel.exposes':
    'Quiconque connaît l’adresse atteint alors ce Paravent, et rien d’autre sur cet ordinateur. Sans invitation, il ne voit aucune campagne. Cloudflare peut lire tout ce qui passe. Gardez pour vous votre lien d’hôte : il y fonctionne aussi.',
  'tunnel.hostOnly': 'Seul l’hôte de ce serveur peut l’ouvrir à Internet.',
  'tunnel.open': 'Ouvrir à Internet',
  'tunnel.close': 'Fermer à Internet',
  'tunnel.close.help':
    'Les joueurs à distance seront coupés, et cette adresse sera perdue : si vous rouvrez, il faudra leur envoyer un nouveau lien.',
  'tunnel.starting': 'Le tunnel s’ouvre. Cela prend quelques secondes…',
  'tunnel.on':
    'Elle passe par Cloudflare, qui peut tout lire, et peut mettre une minute à répondre. Elle changera la prochaine fois : vos joueurs suivront le nouveau lien, et vous leur rendrez leur place d’un geste.',
  'tunnel.missing': 'Il faut d’abord installer cloudflared, le programme gratuit de Cloudflare.',
  'tunnel.install':
    'Téléchargez {system, select, windows {son fichier .msi} mac {son fichier .pkg} other {son paquet .deb ou .rpm}}, ouvrez-le, puis appuyez de nouveau sur le bouton.',
  'tunnel.downloads': 'Télécharger cloudflared chez Cloudflare',
  'tunnel.install.command': 'Ou, dans un terminal :',
  'tunnel.install.copy': 'Copier la commande',
  'tunnel.cannotRun': 'Le tunnel ne s’est pas ouvert : cloudflared ne démarre pas. Réinstallez-le, puis réessayez.',
  'tunnel.unreachable': 'Le tunnel ne s’est pas ouvert : Cloudflare est injoignable. Vérifiez votre accès à Internet.',
  'tunnel.refused':
    'Le tunnel ne s’est pas ouvert : Cloudflare n’a pas donné d’adresse. Réessayez dans quelques minutes.',
  'tunnel.blocked':
    'Le tunnel n’a pas pu se connecter. Un pare-feu ou un VPN le bloque peut-être : essayez depuis un autre réseau.',
  'tunnel.silent': 'Le tunnel ne s’est pas ouvert : cloudflared ne répondait plus. Réessayez.',
  'tunnel.reconnecting':
    'Le tunnel est coupé et tente de se reconnecter. Si cela dure, fermez-le, rouvrez-le et envoyez le nouveau lien.',
  'tunnel.died':
    'Le tunnel s’est arrêté : les joueurs à distance sont coupés. Rouvrez-le, et envoyez-leur le nouveau lien.',
  'tunnel.detail': 'Ce que dit cloudflared',

  'address.use': 'Utiliser ma propre adresse…',
  'address.change': 'Changer d’adresse…',
  'address.title': 'Votre propre adresse',
  'address.help':
    'Si un tunnel ou un proxy à vous mène déjà à ce serveur, collez son adresse : les invitations y mèneront. Paravent n’ouvre rien lui-même, et ne la vérifie pas.',
  'address.label': 'Adresse publique',
  'address.submit': 'Utiliser cette adresse',
  'address.forget': 'L’oublier',

  'discord.open': 'Relier un salon Discord…',
  'discord.open.linked': 'Salon Discord relié…',
  'discord.title': 'Salon Discord',
  'discord.help':
    'Le salon reçoit ce que tous les joueurs peuvent voir : les résultats, ce que vous montrez, qui l’on attend et vos corrections. Ni les secrets ni les messages du journal n’y vont. Tous ses membres le liront, et Discord aussi.',
  'discord.allow': 'Autoriser Discord sur ce serveur',
  'discord.allow.help': 'Cela vaut pour toutes ses campagnes. Rien ne part tant qu’un salon n’est pas relié.',
  'discord.webhook': 'Adresse du webhook',
  'discord.webhook.help':
    'Dans Discord : Modifier le salon, Intégrations, Webhooks, Nouveau webhook, Copier l’URL. Ne la donnez à personne.',
  'discord.language': 'Langue du salon',
  'discord.language.fr': 'Français',
  'discord.language.en': 'English',
  'discord.link': 'Relier le salon',
  'discord.unlink': 'Détacher le salon',
  'discord.linked': 'Le salon est relié, et suit la partie en {language, select, fr {français} other {anglais}}.',
  'discord.slow': 'Discord répond mal : le salon prend du retard. La partie continue.',
  'discord.limited': 'Discord demande de ralentir : le salon prend du retard. La partie continue.',
  'discord.lost': 'Discord a pris trop de retard : des messages manquent dans le salon. Le journal est complet.',
  'discord.rejected': 'Discord a refusé un envoi : le salon n’est pas à jour. Le journal est complet.',
  'discord.gone': 'Le webhook Discord a été supprimé : le salon ne reçoit plus rien. Collez-en un autre.',
  'trouble.see': 'Voir',
  'trouble.dismiss': 'Masquer',
  ...refusals,

  'seats.same.number': 'Pour en avoir le cœur net, demandez-lui le numéro sur son écran : {number}.',
  'seats.same.rival': 'Attention : plusieurs personnes demandent la place de {name}.',
  'seats.same.otherName': 'Attention : cette personne n’a pas donné le nom de {name}.',
  'seats.same': 'C’est {name}',
  'seats.same.help':
    'Si c’est {name} qui revient, sa place lui est rendue, avec ses personnages, ses notes et ses messages privés.',
  'seats.same.online': 'Attention : {name} est déjà en ligne. Assurez-vous que c’est la même personne.',
  'seats.takenOtherwise': 'Si c’est quelqu’un d’autre, ce personnage sera retiré à {name}.',
  'seats.admitAsNew': 'Accepter comme nouveau venu',
  'seats.takeOver': 'Rendre une ancienne place…',
  'seats.takeOver.title': 'Rendre une ancienne place à {name}',
  'seats.takeOver.help':
    '{name} en reprendra les personnages, les notes et les messages privés, et l’ancienne place sera fermée. À ne faire que s’il s’agit de la même personne.',
  'seats.takeOver.which': 'Ancienne place',
  'seats.takeOver.submit': 'Rendre cette place',
  'seats.former': 'place retirée{pages, plural, =0 {} one {, # note} other {, # notes}}',
  'seats.unnamed': 'Sans nom',
  'seats.orphaned':
    'Des notes attendent le retour de qui les a écrites : {names}. Rendez-lui son ancienne place pour qu’elles lui reviennent.',
  'seats.heldBy': '{character} · à {name}',
  'seats.revoke': 'Retirer la place',
  'seats.revoke.help':
    '{name} quittera aussitôt la table, et son lien personnel ne fonctionnera plus. Ses notes et ses messages privés sont conservés : vous pourrez les lui rendre à son retour.',
  'seats.link.help':
    'Gardez ce lien dans vos favoris ou vos notes : il vous rend votre place sur un autre téléphone, ou si ce navigateur l’oublie.',
  'seats.link.code': 'Si l’adresse de la table change, ouvrez la nouvelle et donnez ce code :',
  'seats.link.make': 'Créer mon lien',
  'seats.link.warning':
    'Ne le donnez à personne : il ouvre vos notes et vos messages privés. Un nouveau lien annule le précédent.',
}
