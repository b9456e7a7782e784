export const messages = {
  'ui.invite.code': 'Code QR de l’invitation',
  'ui.invite.link': 'Lien d’invitation',
  'ui.invite.copy': 'Copier le lien',
  'ui.invite.address': 'Adresse',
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
  'ui.knock.as': '{name} demande à jouer {character}.',
  'ui.knock.player': '{name} demande une place.',
  'ui.knock.spectator': '{name} demande à regarder.',
  'ui.knock.taken': 'Ce personnage sera retiré à {name}.',
  'ui.knock.admit': 'Accepter',
  'ui.knock.refuse': 'Refuser',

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
